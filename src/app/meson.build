# Each folder adds its files to this list.
app_sources = [ui_resources]
app_sources += files(
  'application.c',
  'backdrops.c',
  'baking.c',
  'campaign-actions.c',
  'campaign-page.c',
  'card-table.c',
  'choices.c',
  'compat.c',
  'desk-file.c',
  'desk-toasts.c',
  'desk.c',
  'dice-prompt.c',
  'form-row.c',
  'form.c',
  'goals.c',
  'inspector.c',
  'keeping-dialogs.c',
  'live.c',
  'map-card.c',
  'map-page.c',
  'menu-names.c',
  'pictures.c',
  'players-dialog.c',
  'recovery.c',
  'result-page.c',
  'row-list.c',
  'score-bar.c',
  'settings.c',
  'start-page.c',
  'statuses.c',
  'table-dialogs.c',
  'turn-report.c',
  'widgets.c',
  'window-editing.c',
  'window.c',
  'words.c',
)

subdir('argue')
subdir('armies')
subdir('battle')
subdir('chronicle')
subdir('clock')
subdir('desktop')
subdir('editor')
subdir('export')
subdir('house-rules')
subdir('map')
subdir('map-tools')
subdir('odds')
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
