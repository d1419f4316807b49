unit_tests += {
  'arguments': files('../support/game.c', 'test-arguments.c'),
  'battles': files('../support/game.c', 'test-battles.c'),
  'odds': files('../support/game.c', 'test-odds.c'),
  'secrets': files('../support/game.c', 'test-secrets.c'),
  'turns': files('../support/game.c', 'test-turns.c'),
}
