# The plain, slow models that the engine must equal.
reference_sources = files(
  'swap/blasts.c', 'swap/clock.c', 'swap/deal.c', 'swap/effects.c', 'swap/events.c', 'swap/flow.c',
  'swap/goals.c', 'swap/grid.c', 'swap/hits.c', 'swap/homing.c', 'swap/matches.c', 'swap/moves.c',
  'swap/patterns.c', 'swap/puts.c', 'swap/random.c', 'swap/refill.c', 'swap/settle.c',
  'swap/shuffle.c', 'swap/step.c', 'swap/turn.c', 'swap/words.c',
)

reference_includes = include_directories('..')
reference_dep = declare_dependency(
  link_with: static_library('reference', reference_sources,
                            include_directories: reference_includes, dependencies: engine_dep),
  include_directories: reference_includes,
  dependencies: engine_dep,
)
