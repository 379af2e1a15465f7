editor_sources += files('clipboard.c', 'document.c', 'drafts.c', 'history.c', 'workspace.c')
