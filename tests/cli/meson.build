test(
  'cli',
  find_program('python3'),
  args: [files('test_cli.py'), cli],
  env: test_env,
  protocol: 'tap',
  suite: 'cli',
  timeout: 900,
)
