test('game', executable('test-game', 'test_game.c', dependencies: test_dep), suite: 'game')
test('game-kits', executable('test-game-kits', 'test_kits.c', dependencies: test_dep), suite: 'game')
