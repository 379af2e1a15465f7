engine_sources += files('advice.c', 'game.c', 'position.c')
