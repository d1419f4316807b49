/* The verbs of docs/commands.md, each described by its parameters. Checking a command, the help
 * text and the window's effect form are all written once against these descriptions. */
#pragma once

#include "campaign/act.h"

typedef enum
{
  MOOT_PARAM_TEXT,
  MOOT_PARAM_INT, /* from @min to @max */
  MOOT_PARAM_FLAG,
  MOOT_PARAM_ENUM, /* one of @names */
  MOOT_PARAM_REF,  /* the id of a row of @table */
  MOOT_PARAM_REFS, /* a list of them */
  MOOT_PARAM_DURATION,
  MOOT_PARAM_STAND_TYPE,
  MOOT_PARAM_RULE_SET,
} MootParamType;

typedef struct
{
  const char *name;
  const char *label; /* (nullable): marked for translation; a form offers those with one */
  MootParamType type;
  gboolean required;
  MootTableId table;
  int min, max;
  const char *const *names;
} MootParam;

typedef enum
{
  MOOT_VERB_EFFECT = 1 << 0,    /* an argument may have it as an effect */
  MOOT_VERB_DISCREET = 1 << 1,  /* an effect that can happen while its argument stays secret */
  MOOT_VERB_OPEN_KEYS = 1 << 2, /* it takes other keys than its parameters, and checks them */
  MOOT_VERB_MAP = 1 << 3,       /* it changes the map itself, which is no move in the game */
} MootVerbFlags;

/* Its command has passed moot_verb_check(). */
typedef gboolean (*MootVerbRun) (MootAct *act, const MootCommand *command, GError **error);

typedef struct
{
  const char *name;
  const char *label; /* marked for translation */
  MootVerbFlags flags;
  MootVerbRun run;
  const MootParam *params; /* ends with a NULL name */
} MootVerb;

/* clang-format off */
#define MOOT_NEEDED TRUE
#define MOOT_OPTIONAL FALSE
#define MOOT_PARAMS(...) (const MootParam[]) { __VA_ARGS__, { NULL } }
#define MOOT_NO_PARAMS (const MootParam[]) { { NULL } }
#define MOOT_PARAM(type, name, label, need) { name, label, MOOT_PARAM_##type, need }
#define MOOT_INT(name, label, need, low, high) { name, label, MOOT_PARAM_INT, need, .min = low, .max = high }
#define MOOT_ENUM(name, label, need, spellings) { name, label, MOOT_PARAM_ENUM, need, .names = spellings }
#define MOOT_REF(name, label, need, to) { name, label, MOOT_PARAM_REF, need, MOOT_TABLE_##to }
#define MOOT_REFS(name, label, need, to) { name, label, MOOT_PARAM_REFS, need, MOOT_TABLE_##to }
/* clang-format on */

/* Each file of verbs exports its list, ending with a NULL name. */
extern const MootVerb moot_turn_verbs[];
extern const MootVerb moot_argument_verbs[];
extern const MootVerb moot_verdict_verbs[];
extern const MootVerb moot_effect_verbs[];
extern const MootVerb moot_strength_verbs[];
extern const MootVerb moot_march_verbs[];
extern const MootVerb moot_force_verbs[];
extern const MootVerb moot_world_verbs[];
extern const MootVerb moot_clash_verbs[];
extern const MootVerb moot_result_verbs[];
extern const MootVerb moot_edit_verbs[];

/* Returns: (transfer container): the campaign's MootVerb entries, then those of @more (nullable) */
GPtrArray *moot_verbs_list (const MootVerb *more);
/* Returns: (transfer none) (nullable): NULL and an error that offers the nearest */
const MootVerb *moot_verb_find (const char *name, const MootVerb *more, GError **error);

/* Whether every key is known, every value is of its type, and what it names exists. */
gboolean moot_verb_check (const MootVerb *verb, const MootAct *act, const MootCommand *command,
                          GError **error);

/* Checks and runs a command of the campaign's or of @more's. */
gboolean moot_act_run (MootAct *act, const MootCommand *command, const MootVerb *more,
                       GError **error);

/* Announces a command as an event of its own name, with everything that it refers to named. One
 * with secret=yes is for the umpire. Returns: (transfer none) */
MootEvent *moot_act_announce_command (MootAct *act, const MootCommand *command);
