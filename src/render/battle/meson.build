core_sources += files(
  'field.c',
  'figures.c',
  'looks.c',
  'marks.c',
  'scatter.c',
  'stand.c',
  'style.c',
  'terrain.c',
)
