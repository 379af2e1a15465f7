engine_sources += files('board.c', 'cell.c', 'events.c', 'findings.c', 'level.c', 'memory.c',
                        'rules.c', 'state.c', 'things.c')
engine_sources += files('area.c', 'clip.c', 'edits.c', 'moving.c')
