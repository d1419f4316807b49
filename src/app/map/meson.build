app_sources += files(
  'map-cues.c',
  'map-hand.c',
  'map-input.c',
  'map-menu.c',
  'map-paint.c',
  'map-stops.c',
  'map-tiles.c',
  'map-view.c',
  'map-words.c',
)
