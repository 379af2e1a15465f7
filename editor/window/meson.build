editor_sources += files('actions.c', 'application.c', 'chooser.c', 'dialogs.c', 'exporting.c',
                        'geometry.c', 'opening.c', 'overview_page.c', 'pack_changes.c', 'records.c',
                        'saving.c', 'titles.c', 'window.c')
editor_resources += gnome.compile_resources('window-resources', 'window.gresource.xml',
                                            c_name: 'ms_window')
