toolkit_sources += files('attempt.c', 'records.c', 'sorting.c')
