toolkit_sources += files('contents.c', 'errors.c', 'ignore.c', 'level_file.c', 'pack.c',
                         'replace.c')
