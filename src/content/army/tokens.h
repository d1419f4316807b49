/* The text of an army list, cut into words whose meaning is known. */
#pragma once

#include "content/army/words.h"

typedef struct
{
  MootWordKind kind;
  const char *start, *end; /* in the text */
  int line;
  int number;               /* a number's value; for a code, the digits before it, or 0 */
  const MootArmyWord *word; /* for a troop */
  gboolean mounted;         /* Mtd-4Lb */
} MootArmyToken;

/* Cuts up @text, which is tidy UTF-8, starts on @line and must outlive the result. Bullets and
 * quotation marks are left out.
 * Returns: (transfer full): of MootArmyToken; the last is MOOT_WORD_END */
GArray *moot_army_tokens (const char *text, int line);

/* Returns: (transfer none): @line after its indent and its bullet, such as "-" or "2." */
const char *moot_army_skip_bullet (const char *line);

/* What a line or a cell seems to be, before it is parsed. */
typedef struct
{
  int troops;       /* how many it names */
  gboolean counted; /* it has a count, even of something unknown: "3xTank" */
  gboolean general;
  gboolean strange; /* it has an unknown word outside brackets */
  gboolean several; /* it has a comma or an "and" between troops */
} MootArmyGlance;

MootArmyGlance moot_army_glance (const char *text);

/* Whether it is more likely to be troops than a name: "Teutonic Knights" is not. */
static inline gboolean
moot_army_glance_is_troops (MootArmyGlance glance)
{
  return glance.counted || (glance.troops > 0 && !glance.strange);
}

static inline gboolean
moot_army_token_is_code (const MootArmyToken *token)
{
  return token->kind == MOOT_WORD_TROOP && token->word->figures != NULL;
}
