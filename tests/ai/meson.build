unit_tests += {'players': ritter_field + files('test-players.c')}
unit_tests += {'general': ritter_field + files('test-general.c')}
