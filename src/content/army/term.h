/* The inside of the parser: the part of a list between two commas or "or"s. */
#pragma once

#include "content/army/list.h"
#include "content/army/tokens.h"

typedef struct
{
  const MootArmyToken *at;
  MootArmyList *list; /* takes the notes and the fault */
  int depth;          /* of brackets */
} MootArmyParser;

/* "3 x Kn (Gen)", "four units of longbowmen", "Knights x3" or "2 x (…)". It may name no troops. */
typedef struct
{
  const MootArmyToken *first;
  int least, most;
  gboolean counted, count_follows, times;
  gboolean general, including, no_stand;
  const MootArmyToken *troop; /* (nullable) */
  const MootArmyToken *other; /* (nullable): a second troop that the same words may mean */
  GPtrArray *group;           /* (nullable): of MootContingent */
  GString *remark;
  GString *unknown; /* the words that were not understood */
} MootArmyTerm;

/* Reads one term into the zeroed @term. @after_times says that it follows an "or" in something
 * like "3x4Sp or 2 Ps", where a digit before a code is still figures. */
void moot_army_term_read (MootArmyParser *parser, MootArmyTerm *term, gboolean after_times);
void moot_army_term_clear (MootArmyTerm *term);

/* Reads the troops in the brackets that open at the parser's place. It is in notation.c.
 * Returns: (transfer full): of MootContingent */
GPtrArray *moot_army_read_group (MootArmyParser *parser);

/* Returns: (transfer full): the text from @first to @last, cut short if it is long */
char *moot_army_quote (const MootArmyToken *first, const MootArmyToken *last);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MootArmyTerm, moot_army_term_clear)
