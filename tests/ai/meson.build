unit_tests += {'players': ritter_field + files('test-players.c')}
unit_tests += {'general': ritter_field + files('test-general.c')}
unit_tests += {'odds-engine': files('../support/armies.c', 'test-odds-engine.c')}
