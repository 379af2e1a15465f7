bot_sources = files('bots.c')
toolkit_sources += bot_sources
