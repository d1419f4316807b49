/* The vocabulary of army lists, from data/dba-codes.xml. Any thread may use it. */
#pragma once

#include <glib.h>

typedef enum
{
  /* In the order of their names in the data file. */
  MOOT_WORD_OR,
  MOOT_WORD_DISMOUNTING,
  MOOT_WORD_AND,
  MOOT_WORD_TO,
  MOOT_WORD_TIMES,
  MOOT_WORD_GENERAL,
  MOOT_WORD_INCLUDING,
  MOOT_WORD_MOUNTED,
  MOOT_WORD_CONDITION,
  MOOT_WORD_FILLER,
  MOOT_WORD_NO_STAND,
  MOOT_WORD_NAME_HEADING,
  MOOT_WORD_TROOPS_HEADING,
  MOOT_WORD_COUNT_HEADING,
  MOOT_WORD_ASIDE,

  MOOT_WORD_TROOP,
  MOOT_WORD_NUMBER,
  MOOT_WORD_UNKNOWN,

  /* Punctuation. */
  MOOT_WORD_COMMA, /* or a semicolon, a full stop or the end of a line */
  MOOT_WORD_DASH,  /* or a colon */
  MOOT_WORD_OPEN,
  MOOT_WORD_CLOSE,
  MOOT_WORD_END,
} MootWordKind;

typedef struct
{
  MootWordKind kind;
  int number;

  /* For a troop. */
  const char *type;    /* interned */
  const char *figures; /* the digits that may stand before its code; NULL for a plain word */
  gboolean nearest, or_gunpowder;
} MootArmyWord;

/* Returns: (transfer full): the letters of @length bytes of @text, without case or accents */
char *moot_army_word_key (const char *text, gssize length);

/* What @key, or the singular of it, means. Returns: (transfer none) (nullable) */
const MootArmyWord *moot_army_word_find (const char *key);

/* What the letters of @text mean as one word or phrase, or MOOT_WORD_UNKNOWN. */
MootWordKind moot_army_word_kind (const char *text);

/* Returns: (transfer full): a sentence saying that @written is no troop, with the nearest that is
 */
char *moot_army_word_complain (const char *written);
