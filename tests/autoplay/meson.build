unit_tests += {'solo': files('../support/game.c', 'test-solo.c')}
