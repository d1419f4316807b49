app_sources += files(
  'backdrops.c',
  'baking.c',
  'choices.c',
  'form-row.c',
  'form.c',
  'live.c',
  'pictures.c',
  'row-list.c',
  'widgets.c',
  'words.c',
)
