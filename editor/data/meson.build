editor_resources += gnome.compile_resources('data-resources', 'data.gresource.xml',
                                            c_name: 'ms_data')

data_folder = get_option('datadir')
desktop_data = []
foreach file : [
  {'name': 'org.matchsmith.Editor.desktop', 'type': 'desktop', 'folder': 'applications'},
  {'name': 'org.matchsmith.Editor.metainfo.xml', 'type': 'xml', 'folder': 'metainfo'},
]
  if with_translations
    desktop_data += i18n.merge_file(input: file['name'], output: file['name'], type: file['type'],
                                    po_dir: '../../po',
                                    install: true, install_dir: data_folder / file['folder'])
  else
    install_data(file['name'], install_dir: data_folder / file['folder'])
  endif
endforeach
install_data('icons/scalable/apps/org.matchsmith.Editor.svg',
             install_dir: data_folder / 'icons/hicolor/scalable/apps')
