editor_sources += files(
  'controls.c', 'effects_view.c', 'fields_view.c', 'form.c', 'knob_changes.c',
  'knob_values.c', 'layout.c', 'offer_view.c', 'page.c', 'pictures_view.c', 'players_view.c',
  'presets.c', 'thing_dialogs.c', 'thing_view.c', 'things_view.c', 'users.c',
)
editor_resources += gnome.compile_resources('kit-resources', 'kit.gresource.xml', c_name: 'ms_kit')
