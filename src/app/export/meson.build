app_sources += files(
  'export-dialog.c',
  'preview.c',
  'printing.c',
)
