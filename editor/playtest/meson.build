# These know no widget.
editor_sources += files('backdrop.c', 'blasts.c', 'demo.c', 'effects.c', 'frame.c', 'held_keys.c',
                        'marks.c', 'play.c', 'pose.c', 'replay.c', 'session.c', 'speaker.c',
                        'steering.c', 'swapping.c', 'timeline.c', 'tutorial.c', 'watch.c')

editor_sources += files('actions.c', 'booster_bar.c', 'card.c', 'options.c', 'playtest.c',
                        'scoreboard.c', 'stage.c', 'stars.c', 'tutorial_bar.c')
editor_resources += gnome.compile_resources('playtest_resources', 'playtest.gresource.xml',
                                            c_name: 'ms_playtest')

canberra = dependency('libcanberra', required: get_option('sound'), include_type: 'system')
configure_file(output: 'sound_support.h', configuration: {'MS_WITH_SOUND': canberra.found().to_int()})
install_subdir(meson.project_source_root() / 'sounds',
               install_dir: get_option('datadir') / 'matchsmith')
