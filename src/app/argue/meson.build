app_sources += files(
  'hearing.c',
)
