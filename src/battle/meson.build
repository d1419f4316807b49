core_sources += files(
  'battle.c',
  'board.c',
  'briefing.c',
  'fields.c',
  'order.c',
  'scene.c',
)
