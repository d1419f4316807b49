app_sources += files(
  'driver.c',
  'seat-buttons.c',
  'solo-bar.c',
)
