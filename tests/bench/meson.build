
if with_editor
  benchmark('frames', executable('bench-frames', 'frames.c', dependencies: editor_dep), timeout: 300)
endif
