editor_sources += files(
  'binding.c', 'clicked_controls.c', 'difficulty_page.c', 'form.c', 'goals_page.c', 'inspector.c',
  'layout.c', 'level_page.c', 'moves_chart.c', 'numbers.c', 'seed_finder.c', 'settings.c',
  'settings_table.c', 'texts.c', 'typed_controls.c',
)
editor_resources += gnome.compile_resources('inspector_resources', 'inspector.gresource.xml',
                                            c_name: 'ms_inspector')
