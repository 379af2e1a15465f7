toolkit_sources += files(
  'goals.c', 'palette.c', 'sites.c', 'tweak.c', 'tweak_words.c', 'twins.c', 'vetting.c',
)
