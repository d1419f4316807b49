core_sources += files(
  'database.c',
  'file.c',
  'journal.c',
  'rows.c',
)
