unit_tests += {'file': files('../support/game.c', 'test-file.c')}
