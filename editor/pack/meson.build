editor_sources += files(
  'curve.c', 'folder_watch.c', 'level_row.c', 'pack.c', 'pack_actions.c', 'pack_files.c',
  'pack_level.c', 'recent.c', 'samples.c', 'sidebar.c', 'survey.c', 'thumbnail.c', 'welcome.c',
)
editor_resources += gnome.compile_resources('pack_resources', 'pack.gresource.xml',
                                            c_name: 'ms_pack')

folders = configuration_data()
folders.set_quoted('MS_BUILD_FOLDER', meson.project_build_root())
folders.set_quoted('MS_SOURCE_SAMPLES', meson.project_source_root() / 'levels')
folders.set_quoted('MS_INSTALLED_SAMPLES',
                   get_option('prefix') / get_option('datadir') / 'matchsmith' / 'levels')
configure_file(output: 'folders.h', configuration: folders)
