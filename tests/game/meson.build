test('game', executable('test-game', 'test_game.c', dependencies: test_dep), suite: 'game')
