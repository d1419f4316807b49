core_sources += files(
  'check.c',
  'combat.c',
  'dark-ages.c',
  'general.c',
  'hand.c',
  'move.c',
  'play.c',
  'setup.c',
  'show.c',
  'tactics.c',
  'words.c',
)
