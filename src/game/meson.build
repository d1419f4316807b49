core_sources += files(
  'battles.c',
  'example.c',
  'game.c',
  'history.c',
  'keeping.c',
  'play.c',
  'script.c',
)
