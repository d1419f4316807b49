core_sources += files(
  'battle.c',
  'board.c',
  'briefing.c',
  'fields.c',
  'landscape.c',
  'order.c',
  'scene.c',
  'space.c',
)
