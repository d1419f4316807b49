core_sources += files(
  'cards.c',
  'field.c',
  'figures.c',
  'looks.c',
  'marks.c',
  'scatter.c',
  'sheet.c',
  'stand.c',
  'style.c',
  'terrain.c',
  'tokens.c',
  'troops.c',
)
