toolkit_sources += files('attempt.c', 'merging.c', 'records.c', 'sorting.c')
