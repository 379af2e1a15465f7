engine_sources += files('area.c', 'board.c', 'cell.c', 'clip.c', 'edits.c', 'events.c',
                        'findings.c', 'kit.c', 'legend.c', 'level.c', 'memory.c', 'moving.c',
                        'options.c', 'rules.c', 'sources.c', 'state.c', 'things.c', 'tile.c',
                        'transform.c')
engine_sources += files('ends.c', 'extent.c', 'fitting.c', 'streams.c')
