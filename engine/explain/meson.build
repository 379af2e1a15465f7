toolkit_sources += files(
  'board_proposals.c', 'diagnosis.c', 'heat_map.c', 'losses.c', 'luck.c', 'proposals.c',
  'remedy.c', 'sentences.c', 'shortlist.c', 'trial.c',
)
