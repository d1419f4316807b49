core_sources += files(
  'general.c',
  'greedy.c',
  'odds-tally.c',
  'player.c',
  'simulation.c',
)
