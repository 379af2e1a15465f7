editor_sources += files('attempt_list.c', 'people.c', 'people_plot.c', 'people_row.c')
editor_resources += gnome.compile_resources('records_resources', 'records.gresource.xml',
                                            c_name: 'ms_records')
