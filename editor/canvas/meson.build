editor_sources += files('actions.c', 'board_view.c', 'canvas.c', 'cursor.c', 'easel.c',
                        'floating.c', 'grips.c', 'keys.c', 'layout.c', 'palette.c', 'pasting.c',
                        'picture.c', 'question.c', 'replacing.c', 'tile_chooser.c', 'tools.c',
                        'wording.c')
editor_resources += gnome.compile_resources('canvas-resources', 'canvas.gresource.xml',
                                            c_name: 'ms_canvas')
