core_sources += files('player.c', 'simulation.c')
