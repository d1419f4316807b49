unit_tests += {'battle-drawing': files('test-battle-drawing.c')}
unit_tests += {'map-drawing': files('test-map-drawing.c', 'map-stage.c')}
unit_tests += {'map-layout': files('test-map-layout.c', 'map-stage.c')}
unit_tests += {'document': files('../support/game.c', 'test-document.c')}
unit_tests += {
  'map-picture': files(
    '../content/scenario-text.c',
    '../support/game.c',
    'map-stage.c',
    'test-map-picture.c',
  ),
}
