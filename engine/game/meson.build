engine_sources += files('advice.c', 'game.c', 'journal.c', 'position.c', 'questions.c', 'save.c')
