app_sources += files(
  'armies-page.c',
  'force-parts.c',
)
