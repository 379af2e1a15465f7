test('game', executable('test-game', 'test_game.c', dependencies: test_dep), suite: 'game')
test('game-kits', executable('test-game-kits', 'test_kits.c', dependencies: test_dep), suite: 'game')
test('saves', executable('test-saves', 'test_saves.c', '../falling/wells.c', dependencies: test_dep),
     suite: 'game', timeout: 120)
