core_sources += files(
  'xml-errors.c',
  'xml.c',
)
