toolkit_sources += files('contents.c', 'csv.c', 'errors.c', 'escape.c', 'ignore.c', 'json_file.c',
                         'kind.c', 'kit_calibration.c', 'kit_file.c', 'level_file.c', 'order.c',
                         'order_edits.c', 'pack.c', 'paths.c', 'replace.c', 'update.c')
