# These know no widget.
editor_sources += files('backdrop.c', 'demo.c', 'effects.c', 'frame.c', 'held_keys.c', 'play.c',
                        'pose.c', 'session.c', 'steering.c', 'swapping.c', 'timeline.c', 'watch.c')

editor_sources += files('actions.c', 'booster_bar.c', 'card.c', 'options.c', 'playtest.c',
                        'scoreboard.c', 'stage.c', 'stars.c')
editor_resources += gnome.compile_resources('playtest_resources', 'playtest.gresource.xml',
                                            c_name: 'ms_playtest')
