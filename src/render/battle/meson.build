core_sources += files(
  'field.c',
  'figures.c',
  'looks.c',
  'marks.c',
  'outcome-words.c',
  'scatter.c',
  'stand.c',
  'style.c',
  'terrain.c',
)
