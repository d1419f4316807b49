core_sources += files(
  'clock.c',
  'database.c',
  'file.c',
  'journal.c',
  'rows.c',
)
