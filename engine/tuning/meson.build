toolkit_sources += files(
  'board_dials.c', 'color_dials.c', 'dials.c', 'goal_dials.c', 'limit.c', 'probes.c', 'search.c',
  'seeds.c', 'target.c', 'tuner.c', 'tuning.c',
)
