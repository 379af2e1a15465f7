# The playable page's script and style, as resources that engine/export/page.c looks up. A program
# that exports pages adds `page_parts` to its sources. Without the tools, that list is empty.
page_parts = []
if not with_web
  subdir_done()
endif

page_sources = files(
  'art.ts', 'atlas.ts', 'dom.ts', 'icons.ts', 'names.ts', 'pack.ts', 'progress.ts', 'records.ts',
  'sound.ts', 'storage.ts', 'texts.ts',
  'board/blasts.ts', 'board/board.ts', 'board/effects.ts', 'board/grid.ts', 'board/ground.ts',
  'board/light.ts', 'board/stage.ts', 'board/things.ts', 'board/timeline.ts',
  'play/advice.ts', 'play/attempt.ts', 'play/boosters.ts', 'play/controls.ts', 'play/play.ts',
  'play/steering.ts', 'play/swapping.ts', 'play/tutorial.ts',
  'screens/cards.ts', 'screens/cheers.ts', 'screens/counter.ts', 'screens/game.ts',
  'screens/goals.ts', 'screens/list.ts', 'screens/scoreboard.ts', 'screens/screen.ts',
  'screens/thumbnail.ts', 'screens/view.ts',
  '../sounds/loss.wav', '../sounds/match-1.wav', '../sounds/match-2.wav', '../sounds/match-3.wav',
  '../sounds/match-4.wav', '../sounds/match-5.wav', '../sounds/special.wav', '../sounds/win.wav',
)
bundle = [esbuild, '@INPUT0@', '--outfile=@OUTPUT@', '--bundle', '--minify', '--log-level=warning']

# A page that is sent as a file is compressed by no server.
packed_engine = custom_target(
  input: wasm_module,
  output: 'matchsmith.wasm.gz',
  command: [find_program('gzip'), '--best', '--no-name', '--stdout', '@INPUT@'],
  capture: true,
)

page_script = custom_target(
  input: ['main.ts', packed_engine],
  output: 'page.js',
  depend_files: [page_sources, binding_sources],
  command: [bundle, '--target=es2022', '--alias:matchsmith.wasm.gz=./@INPUT1@',
            '--loader:.gz=binary', '--loader:.wav=binary'],
)

page_style = custom_target(
  input: 'style/page.css',
  output: 'page.css',
  depend_files: files('style/board.css', 'style/buttons.css', 'style/cards.css', 'style/game.css',
                      'style/list.css', 'style/scoreboard.css', 'style/theme.css'),
  command: bundle,
)

page_parts = import('gnome').compile_resources('page-parts', 'page.gresource.xml',
  dependencies: [page_script, page_style],
  c_name: 'ms_page',
)
