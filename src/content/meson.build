core_sources += files(
  'army-notation.c',
  'files.c',
  'rule-tables.c',
  'scenario-map.c',
  'scenario-reader.c',
  'scenario-tables.c',
  'scenario.c',
  'xml-errors.c',
  'xml.c',
)
