bot_sources = files('bots.c', 'player.c')
toolkit_sources += bot_sources
