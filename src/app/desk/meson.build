app_sources += files(
  'desk-file.c',
  'desk-toasts.c',
  'desk.c',
  'dice-prompt.c',
)
