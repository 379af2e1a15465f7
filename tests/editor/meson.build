if with_editor
  subdir('playtest')
endif

if with_editor
  editor_test_support = static_library('editor-test-support',
    'desk.c', 'shelf.c', 'sketch.c', '../files/scratch.c',
    dependencies: [test_dep, editor_needs],
  )
  foreach name : ['clipboard', 'document', 'board_editor', 'edits', 'kit_edits', 'moves', 'random_edits', 'workspace']
    test(name, executable('test-editor-' + name, 'test_@0@.c'.format(name),
                          link_with: editor_test_support, dependencies: [test_dep, editor_dep]),
         env: {'G_DEBUG': 'fatal-warnings'}, suite: 'editor', timeout: 300)
  endforeach
  subdir('balancing')
  subdir('kit')
endif
