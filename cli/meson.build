command_sources = files(
  'arguments.c', 'baseline.c', 'command.c', 'console.c', 'judging.c', 'kits.c',
  'main.c', 'pairing.c', 'playback.c', 'refusal.c', 'result.c', 'run.c', 'saving.c', 'selection.c',
  'signals.c',
  'commands/export.c', 'commands/generate.c',
  'commands/analyze.c', 'commands/fmt.c', 'commands/new.c', 'commands/render.c',
  'commands/replay.c', 'commands/report.c', 'commands/solve.c', 'commands/tune.c',
  'commands/validate.c',
  'commands/explain.c', 'output/json_explain.c', 'output/text_explain.c',
  'commands/calibrate.c', 'output/json_calibrate.c', 'output/scatter.c', 'output/text_calibrate.c',
  'output/cards.c', 'output/charts.c', 'output/csv.c', 'output/details.c', 'output/excerpt.c',
  'output/gallery.c', 'output/github.c', 'output/html.c', 'output/junit.c', 'output/picture.c',
  'output/json.c', 'output/json_analyze.c', 'output/json_proofs.c', 'output/json_replay.c',
  'output/json_tune.c',
  'output/text.c', 'output/text_analyze.c', 'output/text_replay.c', 'output/text_solve.c',
  'output/text_tune.c', 'output/text_validate.c',
)

report_style = import('gnome').compile_resources('report-style', 'output/report.gresource.xml',
  source_dir: 'output',
)

command = executable('matchsmith', command_sources, report_style, page_parts,
  dependencies: toolkit_dep,
  install: true,
)

install_man('matchsmith.1')
install_data('matchsmith.bash',
  rename: 'matchsmith',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
