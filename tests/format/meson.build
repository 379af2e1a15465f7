format_test_dep = declare_dependency(
  link_with: static_library('format-support', 'any_kit.c', 'any_level.c', 'any_value.c',
                            'likeness.c', 'refusals.c', dependencies: test_dep),
  dependencies: test_dep,
)

foreach name : ['syntax', 'foreign', 'wrong_values', 'reader', 'writer', 'kit_reader',
                'kit_writer', 'kit_levels']
  test(name, executable('test-format-' + name, 'test_@0@.c'.format(name),
                        dependencies: format_test_dep),
       suite: 'format', timeout: 180)
endforeach

format_probe = executable('format-probe', 'format_probe.c', dependencies: format_test_dep)
schema_python = import('python').find_installation('/usr/bin/python3', modules: ['jsonschema'],
                                                   required: get_option('tests'))
if schema_python.found()
  test('schema', schema_python, args: ['-B', files('test_schema.py')],
       env: {'FORMAT_PROBE': format_probe.full_path()}, depends: format_probe,
       suite: 'format', timeout: 180)
endif
