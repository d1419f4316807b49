app_sources += files(
  'clock-button.c',
  'timekeeper.c',
)
