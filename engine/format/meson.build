engine_sources += files('characters.c', 'escapes.c', 'foreign.c', 'names.c', 'printer.c', 'read_aims.c',
                        'read_art.c', 'read_board.c', 'read_calibration.c',
                        'read_effects.c', 'read_fields.c',
                        'read_file.c', 'read_kit.c', 'read_legend.c', 'read_mechanics.c',
                        'read_meta.c', 'read_options.c', 'read_refill.c', 'read_text.c',
                        'read_things.c', 'reader.c', 'sense.c', 'source.c', 'syntax.c', 'tree.c',
                        'values.c', 'words.c', 'write_kit.c', 'write_legend.c', 'write_things.c',
                        'writer.c')
