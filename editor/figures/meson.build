# Pictures that several parts of the window draw.
editor_sources += files('bot_chooser.c', 'bot_names.c', 'plot.c', 'thing_icon.c',
                        'thumbnail.c')
editor_resources += gnome.compile_resources('figures_resources', 'figures.gresource.xml',
                                            c_name: 'ms_figures')
