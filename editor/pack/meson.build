editor_sources += files(
  'export_job.c',
  'curve.c', 'folder_watch.c', 'level_row.c', 'pack.c', 'pack_actions.c', 'pack_files.c',
  'pack_level.c', 'recent.c', 'samples.c', 'sidebar.c', 'survey.c', 'thumbnail.c', 'welcome.c',
)
editor_resources += gnome.compile_resources('pack_resources', 'pack.gresource.xml',
                                            c_name: 'ms_pack')
