core_sources += files(
  'problems.c',
  'read-map.c',
  'read-picture.c',
  'read-sides.c',
  'read-tables.c',
  'reader.c',
  'scenario.c',
  'write-sides.c',
  'write.c',
  'writer.c',
)
