swap_test_needs = [test_dep, reference_dep]
swap_test_dep = declare_dependency(
  link_with: static_library('swap-support', 'duel.c', 'events.c', 'invariants.c', 'picture.c',
                            'scene.c',
                            dependencies: swap_test_needs),
  dependencies: swap_test_needs,
)

foreach name : ['matches', 'specials', 'obstacles', 'gravity', 'turns', 'clock', 'deal',
                'statistics', 'vectors', 'traits', 'effects', 'rules', 'arrivals', 'pairs',
                'digests', 'agreement']
  test(name, executable('test-swap-' + name, 'test_@0@.c'.format(name),
                        dependencies: swap_test_dep),
       suite: 'swap', timeout: 600)
endforeach

# CI builds this one with several compilers and flags.
test('pinned', executable('test-pinned', 'test_pinned.c', dependencies: swap_test_needs),
     suite: 'swap', timeout: 600)
