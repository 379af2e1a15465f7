editor_sources += files('explain_page.c', 'explainer.c', 'preview.c', 'remedy_list.c')
editor_resources += gnome.compile_resources('explain_resources', 'explain.gresource.xml',
                                            c_name: 'ms_explain')
