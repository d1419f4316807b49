# `./dev bench` runs these, by way of bench.py. The test suite only builds them.
meter_lib = static_library('bench-meter', 'meter.c', dependencies: gio_dep)
frames_lib = static_library('bench-frames', 'frames.c', dependencies: [app_deps, math_dep])

alias_target(
  'bench',
  executable('bench-battles', 'battles.c', dependencies: core_dep, link_with: meter_lib),
  executable('bench-files', 'files.c', dependencies: core_dep, link_with: meter_lib),
  executable('bench-empty', 'empty.c', dependencies: app_deps, link_with: [frames_lib, meter_lib]),
  executable(
    'bench-window',
    'window.c',
    settings_schema,
    dependencies: app_dep,
    link_with: [frames_lib, meter_lib],
  ),
)
