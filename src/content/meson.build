core_sources += files(
  'army-notation.c',
  'files.c',
  'image.c',
  'rule-tables.c',
  'scenario-map.c',
  'scenario-picture.c',
  'scenario-reader.c',
  'scenario-tables.c',
  'scenario.c',
  'xml-errors.c',
  'xml.c',
)
