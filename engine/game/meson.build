engine_sources += files('game.c', 'hints.c', 'journal.c', 'position.c', 'questions.c', 'save.c')
