if with_editor
  test('drafts', executable('test-compat-drafts', 'test_drafts.c', '../../files/scratch.c',
                            dependencies: [test_dep, editor_dep]),
       env: {'G_DEBUG': 'fatal-warnings'}, suite: 'compat')
endif
