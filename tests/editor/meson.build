if with_editor
  subdir('playtest')
endif
