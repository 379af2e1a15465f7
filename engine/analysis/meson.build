toolkit_sources += files(
  'advice.c', 'cache.c', 'cache_entry.c', 'deals.c', 'description.c', 'difficulty.c',
  'duplicates.c', 'fields.c', 'forecast.c', 'histogram.c', 'idle_options.c', 'pace.c', 'rate.c',
  'solver.c', 'statistics.c', 'validation.c', 'workers.c',
)

# A result can be corrected between two version numbers, so the cache goes by the source itself.
toolkit_sources += vcs_tag(input: 'engine_digest.c.in', output: 'engine_digest.c',
                           command: [find_program('../../scripts/engine-digest')])
subdir('calibrate')
