foreach name : ['judge', 'settings', 'form', 'pack', 'pack_edits', 'overview']
  test(name,
    executable('test-editor-' + name, 'test_@0@.c'.format(name),
               link_with: editor_test_support, dependencies: [test_dep, editor_dep]),
    env: {'G_DEBUG': 'fatal-warnings', 'GIO_USE_VFS': 'local'}, suite: 'editor', timeout: 300,
  )
endforeach
