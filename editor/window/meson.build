editor_sources += files('actions.c', 'application.c', 'dialogs.c', 'files.c', 'geometry.c',
                        'window.c')
editor_resources += gnome.compile_resources('window-resources', 'window.gresource.xml',
                                            c_name: 'ms_window')
