cli = executable(
  'warmoot-cli',
  files(
    'army.c',
    'campaigns.c',
    'clock.c',
    'main.c',
    'odds.c',
    'output.c',
    'report.c',
    'show-json.c',
    'show.c',
    'simulate.c',
    'steps.c',
    'table.c',
  ),
  dependencies: core_dep,
  install: true,
)
