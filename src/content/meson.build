core_sources += files(
  'csv.c',
  'files.c',
  'image.c',
  'manual.c',
  'node-print.c',
  'plain-text.c',
  'map-picture.c',
  'rule-tables.c',
  'translation.c',
  'xml-errors.c',
  'xml.c',
)

subdir('army')
subdir('import')
subdir('scenario')
