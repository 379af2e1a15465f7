engine_sources += files('area.c', 'board.c', 'cell.c', 'clip.c', 'edits.c', 'events.c',
                        'findings.c', 'level.c', 'memory.c', 'moving.c', 'rules.c', 'state.c',
                        'things.c', 'transform.c')
