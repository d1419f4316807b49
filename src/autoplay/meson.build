core_sources += files(
  'arguments.c',
  'autoplay.c',
  'battles.c',
  'marches.c',
  'solo.c',
  'survey.c',
)
