test('page-figures', executable('test-page-figures', 'test_figures.c', dependencies: test_dep),
     suite: 'web', timeout: 120)

if not with_web
  subdir_done()
endif
node = find_program('node', required: get_option('tests'))
chromium = find_program('chromium', 'chromium-browser', required: get_option('tests'))
if not node.found() or not chromium.found()
  subdir_done()
endif

binding = custom_target(
  input: meson.project_source_root() / 'bindings/js/src/index.ts',
  output: 'binding.mjs',
  depend_files: binding_sources,
  command: [esbuild, '@INPUT@', '--outfile=@OUTPUT@', '--bundle', '--format=esm',
            '--log-level=warning'],
)

test('page', node,
  args: files('all.mjs'),
  env: {
    'MATCHSMITH': command.full_path(),
    'CHROMIUM': chromium.full_path(),
    'BINDING': binding.full_path(),
    'ENGINE': wasm_module.full_path(),
  },
  depends: [command, binding, wasm_module],
  suite: 'web',
  timeout: 900,
)
