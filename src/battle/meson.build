core_sources += files(
  'battle.c',
  'board.c',
  'briefing.c',
  'deployment.c',
  'fields.c',
  'landscape.c',
  'levy.c',
  'order.c',
  'scene.c',
  'space.c',
  'tally.c',
  'travel.c',
)
