core_sources += files(
  'chance.c',
  'collision.c',
  'command.c',
  'error.c',
  'event.c',
  'geometry.c',
  'grid.c',
  'node.c',
  'outline-text.c',
  'outline.c',
  'sight.c',
  'text.c',
)
