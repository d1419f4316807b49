test(
  'cli',
  find_program('python3'),
  args: [files('test_cli.py'), cli],
  env: test_env,
  protocol: 'tap',
  suite: 'cli',
  timeout: 900,
)

paper_env = test_env
paper_env.set('PYTHONDONTWRITEBYTECODE', '1')

test(
  'armies',
  find_program('python3'),
  args: [files('test_armies.py'), cli],
  env: paper_env,
  protocol: 'tap',
  suite: 'cli',
  timeout: 900,
)

test(
  'papers',
  find_program('python3'),
  args: [files('test_papers.py'), cli],
  env: paper_env,
  protocol: 'tap',
  suite: 'cli',
  timeout: 1800,
)

test(
  'german',
  find_program('python3'),
  args: [files('test_german.py'), cli],
  depends: catalogues,
  env: paper_env,
  protocol: 'tap',
  suite: 'cli',
  timeout: 900,
)
foreach name : ['faults', 'import_map', 'kills']
  test(
    name,
    find_program('python3'),
    args: [files('test_' + name + '.py'), cli],
    env: paper_env,
    protocol: 'tap',
    suite: 'cli',
    timeout: 1800,
  )
endforeach
