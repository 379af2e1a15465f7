falling_test_dep = declare_dependency(
  link_with: static_library('falling-support', 'wells.c', '../reference/falling_model.c',
                            dependencies: test_dep),
  dependencies: test_dep,
)

foreach name : ['pieces', 'clearing', 'gravity', 'checks', 'model', 'pinned', 'players']
  test('falling-' + name,
       executable('test-falling-' + name, 'test_@0@.c'.format(name), dependencies: falling_test_dep),
       suite: 'falling', timeout: 600)
endforeach
