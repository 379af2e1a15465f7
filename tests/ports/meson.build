trace = executable('trace', 'trace.c', dependencies: matchsmith_dep)
random_levels = executable('random-levels', 'random_levels.c', dependencies: test_dep)

# A port's test is: python compare.py BUILD COMMAND..., and depends on these.
port_programs = [trace, random_levels]
compare_port = [files('compare.py'), meson.project_build_root()]

test('ports', python,
  args: ['-B', files('test_reference.py')],
  env: {'MATCHSMITH_BUILD': meson.project_build_root()},
  depends: port_programs,
  suite: 'ports',
  timeout: 600,
)
