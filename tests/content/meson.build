unit_tests += {
  'army-book': files('army-text.c', 'test-army-book.c'),
  'army-notation': files('army-text.c', 'test-army-notation.c'),
  'plain-text': files('test-plain-text.c'),
  'import': files('test-import.c'),
  'manual': files('test-manual.c'),
  'scenario': files('scenario-text.c', 'test-scenario.c'),
  'scenario-errors': files('scenario-text.c', 'test-scenario-errors.c'),
  'scenario-playing': files('scenario-text.c', 'test-playing.c'),
  'scenario-writing': files('scenario-text.c', 'test-scenario-writing.c'),
  'scenarios-bundled': files('test-bundled.c'),
  'xml': files('scenario-text.c', 'test-xml.c'),
}
