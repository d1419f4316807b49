# Each name is a file test_NAME.py that drives the real window; harness.py says how.
window_tests = [
  'whole_game',
  'dark_ages',
  'samurai',
  'arguments',
  'armies',
  'effects',
  'hearing',
  'map',
  'monitors',
  'workshop',
  'odds',
  'order_cards',
  'ancient_warrior',
  'campaign',
  'desk',
  'desktop',
  'editor',
  'every_page',
  'everywhere',
  'export',
  'faults',
  'history',
  'house_rules',
  'projector',
  'solo',
  'german',
  'start',
  'battle_canvas',
  'battles_page',
  'general',
  'seven_years',
]

# The system's own Python is the one that has PyGObject.
system_python = find_program('/usr/bin/python3', 'python3', required: false)

window_env = test_env
window_env.set('WARMOOT_BUILD', meson.project_build_root())
window_env.set('PYTHONDONTWRITEBYTECODE', '1')

true_extents = shared_module('true-extents', 'true-extents.c', dependencies: [app_deps, math_dep])

if system_python.found()
  foreach name : window_tests
    test(
      'window-' + name,
      system_python,
      args: files('test_' + name + '.py'),
      depends: [warmoot, catalogues, true_extents],
      env: window_env,
      protocol: 'tap',
      suite: 'window',
      timeout: 1800,
    )
  endforeach
endif
