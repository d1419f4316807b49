core_sources += files(
  'files.c',
  'scenario-map.c',
  'scenario-reader.c',
  'scenario.c',
  'xml-errors.c',
  'xml.c',
)
