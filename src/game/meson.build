core_sources += files(
  'battles.c',
  'game.c',
  'history.c',
  'keeping.c',
  'play.c',
)
