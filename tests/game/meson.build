unit_tests += {'clock': files('test-clock.c')}
