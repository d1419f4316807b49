test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  # No test needs a GIO module, and GIO leaks any that it finds without a fresh cache.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
})

home_lib = static_library('home', 'support/home.c', dependencies: gio_dep)

# Each folder adds 'name': files(...) for every GLib test program that it holds.
unit_tests = {}

subdir('base')
subdir('battle')
subdir('rules')
subdir('ai')
subdir('campaign')
subdir('content')
subdir('store')
subdir('game')
subdir('autoplay')
subdir('render')

foreach name, sources : unit_tests
  test(
    name,
    executable('test-' + name, sources, dependencies: core_dep, link_with: home_lib),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 600,
  )
endforeach

subdir('trials')
subdir('bench')
subdir('fuzz')
subdir('project')
subdir('cli')
subdir('window')
