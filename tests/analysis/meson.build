foreach name : ['solver', 'proofs', 'validation', 'causes', 'advice', 'bots', 'difficulty',
                'explain', 'tweaks', 'tuning', 'fingerprint', 'forecast', 'generate',
                'kit_copy', 'kit_findings', 'turned',
                'players_table', 'cross_validation', 'misses', 'player', 'player_pinned']
  test(name,
       executable('test-' + name, 'test_@0@.c'.format(name),
                  dependencies: [falling_test_dep, reference_dep]),
       suite: 'analysis', timeout: 600, priority: name == 'proofs' ? 2 : 0)
endforeach
