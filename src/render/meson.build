core_sources += files(
  'emblem.c',
  'lettering.c',
  'palette.c',
  'path.c',
)
subdir('battle')
subdir('map')
