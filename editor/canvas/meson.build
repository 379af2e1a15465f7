editor_sources += files('actions.c', 'board_view.c', 'brush_panel.c', 'canvas.c', 'cursor.c',
                        'board_editor.c', 'floating.c', 'flow_tools.c', 'flow_view.c', 'grips.c',
                        'heat_bar.c', 'keys.c', 'layout.c', 'palette.c', 'pasting.c', 'picture.c', 'question.c',
                        'replacing.c', 'stamps.c', 'stroke.c', 'tile_chooser.c', 'tools.c',
                        'wording.c')
editor_resources += gnome.compile_resources('canvas-resources', 'canvas.gresource.xml',
                                            c_name: 'ms_canvas')
