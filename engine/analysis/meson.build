toolkit_sources += files(
  'advice.c', 'deals.c', 'description.c', 'difficulty.c', 'duplicates.c', 'fields.c', 'forecast.c',
  'histogram.c', 'idle_options.c', 'pace.c', 'rate.c', 'solver.c', 'statistics.c', 'validation.c',
  'workers.c',
)
subdir('calibrate')
