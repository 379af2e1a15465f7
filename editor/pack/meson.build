# A pack as the editor knows it, and the page from which one is opened.
editor_sources += files(
  'cell_texts.c', 'change.c', 'columns.c', 'edit.c', 'export_job.c', 'folder_watch.c',
  'level_list.c', 'level_reader.c', 'list_model.c', 'open_levels.c', 'order_files.c', 'pack.c',
  'pack_files.c', 'pack_history.c', 'query.c', 'recent.c', 'samples.c', 'tally.c',
  'thing_uses.c', 'welcome.c',
)
editor_resources += gnome.compile_resources('pack_resources', 'pack.gresource.xml',
                                            c_name: 'ms_pack')
