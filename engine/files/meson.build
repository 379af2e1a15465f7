toolkit_sources += files('contents.c', 'errors.c', 'level_file.c', 'pack.c', 'replace.c')
