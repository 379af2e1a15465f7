test('csharp-api', python, args: ['-B', files('test_api.py')], suite: 'csharp')
test('csharp-source', python, args: ['-B', files('test_source.py'), engine_sources], suite: 'csharp')

# An instrumented library does not load into a plain program.
if get_option('b_sanitize') == 'none' and not get_option('b_coverage')
  foreach runtime : ['mono', 'dotnet']
    test('csharp-' + runtime, python,
      args: ['-B', files('test_binding.py'), runtime],
      env: {'MATCHSMITH_BUILD': meson.project_build_root()},
      depends: [libmatchsmith.get_shared_lib(), port_programs],
      suite: ['csharp', 'ports'],
      timeout: 600,
    )
  endforeach
endif
