core_sources += files(
  'battles.c',
  'clock.c',
  'example.c',
  'game.c',
  'history.c',
  'house-rules.c',
  'keeping.c',
  'matchup.c',
  'play.c',
  'records.c',
  'resolution.c',
  'script.c',
)
