editor_sources += files(
  'findings_view.c', 'jobs.c', 'judge.c', 'kept_results.c', 'pack_level.c', 'questions.c',
  'round.c', 'standing.c',
)
editor_resources += gnome.compile_resources('judge_resources', 'judge.gresource.xml',
                                            c_name: 'ms_judge')
