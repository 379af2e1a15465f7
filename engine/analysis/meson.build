toolkit_sources += files(
  'advice.c', 'beam.c', 'deals.c', 'difficulty.c', 'duplicates.c', 'exhaustive.c',
  'fields.c', 'forecast.c', 'histogram.c', 'idle_options.c', 'pace.c', 'playouts.c',
  'rate.c', 'search.c',
  'seen.c', 'solver.c', 'statistics.c', 'sweeps.c', 'tuning.c', 'validation.c', 'workers.c',
)
