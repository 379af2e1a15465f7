engine_sources += files(
  'area.c', 'board.c', 'bot.c', 'cell.c', 'clip.c', 'edits.c', 'ends.c', 'events.c', 'extent.c',
  'findings.c', 'fingerprint.c', 'fitting.c', 'kit.c', 'kit_edits.c', 'legend.c', 'level.c',
  'memory.c', 'moving.c', 'options.c', 'refit.c', 'rules.c', 'sources.c', 'state.c', 'streams.c',
  'things.c', 'tile.c', 'transform.c',
)
