editor_sources += files('canonical.c', 'clipboard.c', 'document.c', 'drafts.c', 'history.c',
                        'workspace.c')
