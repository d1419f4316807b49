core_sources += files(
  'backdrop.c',
  'clock.c',
  'database.c',
  'file.c',
  'journal.c',
  'rows.c',
)
