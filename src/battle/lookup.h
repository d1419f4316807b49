/* The referee's table: a rule set answers a question about one fight, for a GM with real figures.
 * The question is a command whose arguments are the keys below. */
#pragma once

#include "base/command.h"
#include "battle/scene.h"

typedef struct MootRules MootRules;

typedef enum
{
  MOOT_LOOKUP_TYPE,  /* one of MootRules.types; must be given */
  MOOT_LOOKUP_FLAG,  /* yes or no */
  MOOT_LOOKUP_COUNT, /* from 0 to @most */
} MootLookupKind;

typedef struct
{
  const char *key;
  const char *label; /* marked for translation */
  MootLookupKind kind;
  MootRole about; /* whose column it belongs in, or MOOT_NOBODY */
  int most;
} MootLookupKey;

typedef struct
{
  int row;            /* from 1 */
  const char *result; /* its spelling for scripts: "kill", "held", "draw" */
  const char *label;  /* the same, translated */
  MootTone tone;
} MootLookupAnswer;

/* A word that a row of the table's XML may use. */
typedef struct
{
  const char *id;
  const char *label; /* marked for translation */
} MootLookupWord;

typedef struct
{
  const MootLookupKey *keys; /* ends with a NULL key */
  /* Refuses unknown keys and values. */
  gboolean (*answer) (const MootRules *rules, const MootCommand *question, MootLookupAnswer *answer,
                      GError **error);
  /* Returns: (transfer full): each row of the table in words, the first at index 0 */
  GStrv (*rows) (const MootRules *rules);
  /* Returns: (transfer full): for each row, whether there is any fight that it decides */
  gboolean *(*deciders) (const MootRules *rules);
  /* What a house rule may say. Each ends with a NULL id. */
  const MootLookupWord *classes, *conditions, *results;
} MootLookup;
