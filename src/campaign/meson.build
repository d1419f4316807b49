core_sources += files(
  'campaign.c',
  'changes.c',
  'columns.c',
  'integrity.c',
  'odds.c',
  'queries-arguments.c',
  'queries-battles.c',
  'queries.c',
  'tables.c',
  'view.c',
)
