editor_resources += gnome.compile_resources('data-resources', 'data.gresource.xml',
                                            c_name: 'ms_data')

data_folder = get_option('datadir')
install_data('org.matchsmith.Editor.desktop', install_dir: data_folder / 'applications')
install_data('org.matchsmith.Editor.metainfo.xml', install_dir: data_folder / 'metainfo')
install_data('icons/scalable/apps/org.matchsmith.Editor.svg',
             install_dir: data_folder / 'icons/hicolor/scalable/apps')
