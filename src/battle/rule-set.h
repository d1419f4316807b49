/* The interface that every battle game implements. Rules are pure: they never draw, wait or read a
 * file, and they use no floating point. A choice in mid-combat is state that says who must decide.
 * Front ends call the wrappers in battle/battle.h. */
#pragma once

#include "base/chance.h"
#include "base/event.h"
#include "base/node.h"
#include "battle/generalship.h"
#include "battle/lookup.h"
#include "battle/reference.h"

typedef struct MootRuleSet MootRuleSet;

typedef struct
{
  const char *id;     /* interned: "light-cavalry" */
  const char *label;  /* interned, translated */
  const char *symbol; /* interned: the picture that it wears; see render/battle/figures.h */
  const char
      *from; /* interned, nullable: the campaign stand types that become it, with spaces between */
} MootPieceType;

/* A rule set with one edition of its tables. It never changes, so threads may share it. */
struct MootRules
{
  const MootRuleSet *set;
  GArray *types;   /* of MootPieceType */
  gpointer tables; /* the rule set's own */
};

/* A rule set's state is a struct that starts with this, followed by int-sized fields only. */
struct MootBattle
{
  const MootRules *rules; /* (unowned): outlives the battle */
  MootBoard board;
};

/* One int-sized field of the state. It is saved under its name, and only once it differs from zero,
 * so the first of @names must keep its meaning. Values outside @min to @max are refused on loading,
 * which is what lets rules use a saved number as an index. */
typedef struct
{
  const char *name;
  gsize offset;
  int min, max;
  const char *const *names; /* (nullable): for an enum, the spellings of 0, 1, 2... */
} MootField;

#define MOOT_FIELD_INT(name, type, member, min, max)                                               \
  {                                                                                                \
    name, G_STRUCT_OFFSET (type, member), min, max, NULL                                           \
  }
#define MOOT_FIELD_FLAG(name, type, member) MOOT_FIELD_INT (name, type, member, 0, 1)
#define MOOT_FIELD_ENUM(name, type, member, names)                                                 \
  {                                                                                                \
    name, G_STRUCT_OFFSET (type, member), 0, 0, names                                              \
  }

/* A struct in the state, or an array of @count of them, saved as "name.field" or "name.3.field". */
typedef struct
{
  const char *name;
  gsize offset; /* from the start of the state */
  gsize stride;
  int count;
  const MootField *fields; /* ends with a NULL name */
} MootFieldGroup;

typedef struct
{
  gboolean over;
  MootRole role;      /* who decides; while deploying, who may begin */
  gboolean deploying; /* either side may still adjust its pieces */
} MootPrompt;

/* What a candidate is for, so that simple players can choose without knowing the game. */
typedef enum
{
  MOOT_INTENT_MANOEUVRE,
  MOOT_INTENT_STRIKE,  /* an attack that can do harm */
  MOOT_INTENT_ANSWER,  /* an answer to a question in mid-combat */
  MOOT_INTENT_PROCEED, /* begin, end the turn, pass */
} MootIntent;

typedef struct
{
  MootOrder order;
  MootIntent intent;
} MootCandidate;

struct MootRuleSet
{
  const char *id;
  const char *name;   /* marked for translation */
  const char *author; /* credited wherever the game is named */
  int most_stands;    /* campaign stands a side */

  gsize state_size;
  const MootFieldGroup *fields; /* all that follows the MootBattle; ends with a NULL name */
  const MootOrderKind *orders;
  const MootLookup *lookup; /* (nullable) */
  const MootGeneralship *generalship;

  /* Fills @rules->types and @rules->tables from the root of its XML, which the schema has passed.
   */
  gboolean (*load) (MootRules *rules, const MootNode *root, GError **error);
  GDestroyNotify free_tables;

  /* (nullable): adds a printed page of rules, with every number taken from @rules. */
  void (*reference) (const MootRules *rules, MootReference *reference);

  /* Deploys both armies on a zeroed @battle, or says why these armies cannot fight this game. */
  gboolean (*setup) (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
                     MootEvents *events, GError **error);

  /* (nullable): what @points above or below the usual in one of the campaign's numbers are in this
   * game, for the briefing: "General's rating +1". Returns: (transfer full) */
  char *(*read_rating) (const MootRules *rules, MootRating rating, int points);

  MootPrompt (*prompt) (const MootBattle *battle);

  /* Whether @order is legal, and if not, why, in the game's words. Its pieces and target are known
   * to exist, though perhaps no longer on the field. */
  gboolean (*check) (const MootBattle *battle, const MootOrder *order, GError **error);

  /* Plays a legal @order up to the next decision that has more than one answer. */
  void (*apply) (MootBattle *battle, const MootOrder *order, MootChance *chance,
                 MootEvents *events);

  /* What a legal @order would do, worked out by the code that apply() uses. */
  void (*preview) (const MootBattle *battle, const MootOrder *order, MootPreview *preview);

  /* Completes a scene that already holds the board. @viewer is an army, or MOOT_NOBODY for the
   * public; it must be shown nothing that the rules hide from it. */
  void (*scene) (const MootBattle *battle, MootRole viewer, MootScene *scene);

  /* What a click on @piece selects: its group. Empty if it can be given no order now. */
  MootPieceSet (*select) (const MootBattle *battle, int piece);

  /* The legal buttons and the handles for @selection, which may be empty. */
  void (*actions) (const MootBattle *battle, const MootPieceSet *selection, MootActions *actions);

  /* The legal order that comes nearest to what the hand asked for, or why there is none. */
  gboolean (*gesture) (const MootBattle *battle, const MootGesture *gesture, MootOrder *order,
                       GError **error);

  /* Adds a short list of sensible, legal MootCandidate: at least one until the battle is over, and
   * never one that concedes, flips an option, or takes an unbeaten army off the field. */
  void (*candidates) (const MootBattle *battle, GArray *candidates);

  /* How well @role stands. Higher is better. */
  int (*evaluate) (const MootBattle *battle, MootRole role);

  /* Completes an outcome of a finished battle that already holds each stand's fate from the board.
   */
  void (*outcome) (const MootBattle *battle, MootOutcome *outcome);

  /* One of its events in words. An event's `role` argument says which army it is about.
   * Returns: (transfer full) (nullable): NULL for one that is not worth a line */
  char *(*describe) (const MootBattle *battle, const MootEvent *event);
};
