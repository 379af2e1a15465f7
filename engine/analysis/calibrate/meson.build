toolkit_sources += files('calibrate.c', 'columns.c', 'cross_validation.c', 'fit.c', 'level_names.c',
                         'misses.c', 'players.c', 'table.c')
