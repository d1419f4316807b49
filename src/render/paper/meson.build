core_sources += files(
  'army-records.c',
  'briefs.c',
  'cards.c',
  'papers.c',
  'parts.c',
  'report.c',
  'state.c',
  'statistics.c',
  'story.c',
)
