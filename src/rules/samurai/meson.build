core_sources += files(
  'check.c',
  'general.c',
  'hand.c',
  'instinct.c',
  'play.c',
  'samurai.c',
  'show.c',
  'tactics.c',
  'words.c',
  'worth.c',
  'wounds.c',
)
