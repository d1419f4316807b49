foreach name : ['backups', 'file', 'formats', 'interruptions', 'migrations']
  unit_tests += {name: files('../support/game.c', 'files.c', 'test-' + name + '.c')}
endforeach
