app_sources += files(
  'chronicle-page.c',
  'story.c',
)
