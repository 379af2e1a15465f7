
if with_editor
  benchmark('frames', executable('bench-frames', 'frames.c', dependencies: editor_dep), timeout: 300)
endif

executable('bench-engine', 'main.c', 'bots.c', 'solver.c', 'speed.c',
  dependencies: [test_dep, reference_dep],
)
