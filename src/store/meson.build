core_sources += files(
  'backdrop.c',
  'clock.c',
  'database.c',
  'file.c',
  'journal.c',
  'migrations.c',
  'restate.c',
  'rows.c',
)
