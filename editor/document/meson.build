editor_sources += files('document.c', 'history.c', 'workspace.c')
