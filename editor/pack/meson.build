editor_sources += files(
  'change.c', 'curve.c', 'curve_plot.c', 'edit.c', 'export_job.c', 'folder_watch.c',
  'level_card.c', 'level_item.c', 'level_reader.c', 'list_model.c', 'open_levels.c',
  'order_files.c', 'pack.c', 'pack_actions.c', 'pack_files.c', 'pack_history.c', 'pack_level.c',
  'query.c', 'recent.c', 'reordering.c', 'samples.c', 'sidebar.c', 'thumbnail.c', 'welcome.c',
)
editor_resources += gnome.compile_resources('pack_resources', 'pack.gresource.xml',
                                            c_name: 'ms_pack')
