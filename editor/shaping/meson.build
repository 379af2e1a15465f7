editor_sources += files(
  'candidate_card.c', 'candidates.c', 'gallery.c', 'profile.c', 'profile_chooser.c', 'shaping.c',
  'style_sources.c', 'tune_dialog.c', 'tuned.c', 'tuning_row.c',
)
editor_resources += gnome.compile_resources('shaping_resources', 'shaping.gresource.xml',
                                            c_name: 'ms_shaping')
