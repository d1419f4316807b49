core_sources += files(
  'check.c',
  'general.c',
  'hand.c',
  'play.c',
  'samurai.c',
  'show.c',
  'tactics.c',
  'words.c',
  'wounds.c',
)
