toolkit_sources += files('checks.c', 'export.c', 'folder.c', 'index.c', 'pack.c', 'page.c')
