app_sources += files(
  'chances.c',
  'dialog.c',
  'gauges.c',
  'panel.c',
  'shelf.c',
  'worth-table.c',
)
