# Each layer adds its files to this list. docs/architecture.md describes the layers.
core_sources = [data_resources, manual_resources, schema_resources]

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

core_deps = [gio_dep, json_dep, xml_dep, sqlite_dep, pango_dep, pixbuf_dep, math_dep]
core_lib = static_library(
  'moot',
  core_sources,
  include_directories: includes,
  dependencies: core_deps,
)

# Linked whole, because the bundled files register themselves and nothing names them.
core_dep = declare_dependency(
  link_whole: core_lib,
  include_directories: includes,
  dependencies: core_deps,
)

subdir('cli')
subdir('app')
