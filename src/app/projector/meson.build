app_sources += files(
  'argument-band.c',
  'band.c',
  'battle-band.c',
  'column.c',
  'monitors.c',
  'projector.c',
  'screen.c',
  'show.c',
  'spotlight.c',
  'stage.c',
)
