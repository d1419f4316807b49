unit_tests += {
  'chance': files('test-chance.c'),
  'command': files('test-command.c'),
  'outline': files('test-outline.c'),
  'stored-json': files('test-stored-json.c'),
}
