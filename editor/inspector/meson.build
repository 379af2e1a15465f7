editor_sources += files(
  'binding.c', 'clicked_controls.c', 'difficulty_page.c', 'drop_settings.c', 'drops_section.c',
  'field_settings.c', 'fields_section.c', 'form.c', 'goal_chooser.c', 'goals_page.c', 'inspector.c',
  'layout.c', 'level_page.c', 'moves_chart.c', 'numbers.c', 'option_settings.c', 'options_view.c',
  'seed_finder.c', 'settings.c', 'settings_table.c', 'texts.c', 'tutorial_section.c',
  'typed_controls.c',
)
editor_resources += gnome.compile_resources('inspector_resources', 'inspector.gresource.xml',
                                            c_name: 'ms_inspector')
