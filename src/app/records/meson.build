app_sources += files(
  'charts.c',
  'force-record.c',
  'past-battle.c',
  'records-page.c',
)
