toolkit_sources += files('checks.c', 'export.c', 'folder.c', 'index.c', 'pack.c', 'page.c',
                         'page_art.c', 'page_atlas.c', 'page_data.c', 'page_figures.c')
