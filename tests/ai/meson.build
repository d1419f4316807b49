unit_tests += {'players': ritter_field + files('test-players.c')}
