if with_editor
  executable('bench-frames', 'frames.c', dependencies: editor_dep)
  executable('bench-editor', 'editor.c', 'window.c', dependencies: editor_dep)
  executable('bench-overview', 'overview.c', 'window.c', dependencies: editor_dep)
endif

executable('bench-engine', 'main.c', 'bots.c', 'explain.c', 'generate.c', 'solver.c', 'speed.c',
  dependencies: [test_dep, reference_dep],
)
