core_sources += files('player.c')
