unit_tests += {'toolkit': files('../battle/test-toolkit.c')}
