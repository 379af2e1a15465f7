toolkit_sources += files('pack.c')
