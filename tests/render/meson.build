unit_tests += {'battle-drawing': files('test-battle-drawing.c')}
