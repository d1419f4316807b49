core_sources += files(
  'chart.c',
  'emblem.c',
  'lettering.c',
  'palette.c',
  'path.c',
)
subdir('battle')
subdir('document')
subdir('map')
subdir('paper')
