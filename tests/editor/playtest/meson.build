playtest_tests = ['play', 'replay', 'session', 'taps', 'timeline', 'tutorial']
if canberra.found()
  playtest_tests += 'sound'
endif

playtest_player = static_library('playtest-player', 'player.c',
                                 dependencies: [test_dep, editor_needs])
foreach name : playtest_tests
  test(name,
    executable('test-' + name, 'test_' + name + '.c', link_with: playtest_player,
               dependencies: [test_dep, editor_dep]),
    env: {'LSAN_OPTIONS': leak_options},
    suite: 'editor', timeout: 120,
  )
endforeach
