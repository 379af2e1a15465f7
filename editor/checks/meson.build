editor_sources += files(
  'checks.c', 'findings_view.c', 'jobs.c', 'questions.c', 'standing.c',
)
editor_resources += gnome.compile_resources('checks_resources', 'checks.gresource.xml',
                                            c_name: 'ms_checks')
