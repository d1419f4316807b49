# Each folder adds its files to this list.
app_sources = [ui_resources]
app_sources += files(
  'accessible-names.c',
  'application.c',
  'compat.c',
  'recovery.c',
  'settings.c',
  'start-page.c',
  'window-editing.c',
  'window.c',
)

subdir('argue')
subdir('armies')
subdir('battle')
subdir('campaign')
subdir('chronicle')
subdir('clock')
subdir('desk')
subdir('desktop')
subdir('editor')
subdir('export')
subdir('house-rules')
subdir('map')
subdir('map-tools')
subdir('odds')
subdir('parts')
subdir('projector')
subdir('records')
subdir('solo')

app_deps = [gtk_dep, adwaita_dep]
app_lib = static_library(
  'moot-app',
  app_sources,
  include_directories: includes,
  dependencies: [core_deps, app_deps],
)
app_dep = declare_dependency(link_whole: app_lib, dependencies: [core_dep, app_deps])

warmoot = executable('warmoot', 'main.c', settings_schema, dependencies: app_dep, install: true)
