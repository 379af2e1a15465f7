toolkit_sources += files('workers.c')
