engine_sources += files('characters.c', 'foreign.c', 'names.c', 'printer.c', 'read_aims.c',
                        'read_board.c', 'read_mechanics.c', 'read_meta.c', 'reader.c', 'source.c',
                        'syntax.c', 'values.c', 'writer.c')
