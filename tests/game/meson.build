unit_tests += {'clock': files('test-clock.c')}
unit_tests += {'portal': files('../support/game.c', 'test-portal.c')}
unit_tests += {'history': files('../support/game.c', 'test-history.c')}
unit_tests += {'house-rules': files('../support/game.c', 'test-house-rules.c')}
unit_tests += {'resolution': files('../support/game.c', 'test-resolution.c')}
unit_tests += {'records': files('../support/game.c', 'test-records.c')}
unit_tests += {'matchup': files('../support/game.c', 'test-matchup.c')}
unit_tests += {'draft': files('../support/game.c', 'test-draft.c')}
