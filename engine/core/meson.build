engine_sources += files('board.c', 'cell.c', 'edits.c', 'events.c', 'findings.c', 'level.c', 'memory.c',
                        'rules.c', 'state.c', 'things.c')
