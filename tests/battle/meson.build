unit_tests += {
  'collision': files('test-collision.c'),
  'conformance': files('../support/armies.c', 'test-conformance.c'),
}
unit_tests += {'toolkit': files('test-toolkit.c')}
