unit_tests += {
  'arguments': files('../support/game.c', 'test-arguments.c'),
  'battles': files('../support/game.c', 'test-battles.c'),
  'map-borders': files('../support/game.c', 'test-map-borders.c'),
  'map-edits': files('../support/game.c', 'test-map-edits.c'),
  'map-verbs': files('../support/game.c', 'test-map-verbs.c'),
  'odds': files('../support/game.c', 'test-odds.c'),
  'row-sharing': files('../support/game.c', 'test-row-sharing.c'),
  'secrets': files('../support/game.c', 'test-secrets.c'),
  'turns': files('../support/game.c', 'test-turns.c'),
}
