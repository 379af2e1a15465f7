kit_test_support = static_library('kit-test-support', 'orchard.c',
                                  dependencies: [test_dep, editor_needs])
foreach name : ['changes', 'files', 'form']
  test('kit-' + name,
    executable('test-editor-kit-' + name, 'test_@0@.c'.format(name),
               link_with: [kit_test_support, editor_test_support],
               dependencies: [test_dep, editor_dep]),
    env: {'G_DEBUG': 'fatal-warnings', 'GIO_USE_VFS': 'local'}, suite: 'editor', timeout: 300,
  )
endforeach
