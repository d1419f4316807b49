core_sources += files(
  'general.c',
  'greedy.c',
  'player.c',
  'simulation.c',
)
