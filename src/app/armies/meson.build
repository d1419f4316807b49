app_sources += files(
  'armies-page.c',
  'army-choices.c',
  'army-entry.c',
  'army-muster.c',
  'army-picker.c',
  'army-reading.c',
  'army-shelf.c',
  'force-parts.c',
  'quick-army.c',
  'quick-battle.c',
  'stand-pictures.c',
)
