engine_sources += files('checks.c', 'clearing.c', 'judgement.c', 'mode.c', 'places.c', 'reach.c',
                        'recorder.c', 'rules.c', 'shapes.c', 'survey.c', 'turn.c', 'words.c')
