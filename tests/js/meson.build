if not with_web
  subdir_done()
endif
node = find_program('node', required: get_option('tests'))
chromium = find_program('chromium', 'chromium-browser', required: get_option('tests'))
if not node.found() or not chromium.found()
  subdir_done()
endif

js_environment = {'MATCHSMITH_BUILD': meson.project_build_root(), 'CHROMIUM': chromium.full_path()}

foreach name : ['api', 'arguments', 'memory', 'solver', 'package']
  test('js-' + name, node,
    args: ['--expose-gc', files(name + '.test.js')],
    env: js_environment,
    depends: [npm_module, command],
    suite: 'js',
    timeout: 300,
  )
endforeach

test('ports-node', python,
  args: ['-B', compare_port, node.full_path(), files('trace.js')],
  env: js_environment,
  depends: [npm_module, port_programs],
  suite: 'ports',
  timeout: 300,
)
