core_sources += files(
  'general.c',
  'greedy.c',
  'odds-tally.c',
  'odds.c',
  'player.c',
  'simulation.c',
)
