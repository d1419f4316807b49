core_sources += files(
  'battle.c',
  'book.c',
  'columns.c',
  'list.c',
  'notation.c',
  'prose.c',
  'table.c',
  'term.c',
  'tokens.c',
  'words.c',
)
