/* One army list as it was understood, with each "or" kept so that it can be settled. */
#pragma once

#include "battle/briefing.h"

#define MOOT_USUAL_ARMY_SIZE 12

typedef struct
{
  const char *type; /* interned */
  char *written;    /* "3/4Wb" */
  char *remark;     /* (nullable): "from 704BC" */
  gboolean nearest; /* Ritter has no such troops, and @type stands in */
  gboolean or_gunpowder;
  gboolean dismounted; /* what the troop before it becomes on foot */
  int taken;
} MootTroop;

/* Either some stands that are any mix of @troops, or all of one of several @options. */
typedef struct
{
  GPtrArray *troops; /* (nullable): of MootTroop */
  int least, most;   /* the same, unless the list gives a range */

  GPtrArray *options; /* (nullable): each a GPtrArray of MootContingent */
  guint chosen;

  gboolean general; /* its first stand is the general's */
} MootContingent;

typedef struct
{
  char *name;    /* "" if it has none */
  int line;      /* where it starts in its file */
  GString *text; /* the notation that was read */
  GPtrArray *contingents;
  GPtrArray *notes;   /* of char *: what was assumed or left out in reading it */
  char *fault;        /* (nullable): why it cannot be read, in which case it has no stands */
  char *figures;      /* (nullable): a troop with no count, such as "3Kn", whose digit is figures */
  gboolean gunpowder; /* its artillery has */
} MootArmyList;

/* Returns: (transfer full): with no troops; content/army/notation.h adds them */
MootArmyList *moot_army_list_new (const char *name, int line);
void moot_army_list_free (MootArmyList *list);

/* Each adds a sentence about @line. Only the first fault is kept. */
void moot_army_list_note (MootArmyList *list, int line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void moot_army_list_fail (MootArmyList *list, int line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The army as its choices stand, with one general at most.
 * Returns: (transfer full): of MootBriefedStand */
GArray *moot_army_list_stands (const MootArmyList *list);
/* What the user should know of that army: its fault, its notes, a size that is not twelve, and each
 * stand-in that it fields. Returns: (transfer full): of char * */
GPtrArray *moot_army_list_warnings (const MootArmyList *list);
/* The same, without the remark on its size. */
GPtrArray *moot_army_list_troop_warnings (const MootArmyList *list);
/* Whether that army fields artillery that may or may not have gunpowder. */
gboolean moot_army_list_asks_gunpowder (const MootArmyList *list);
/* The stand type that @troop becomes in @list. Returns: (transfer none): interned */
const char *moot_army_list_type (const MootArmyList *list, const MootTroop *troop);

/* Returns: (transfer full): an empty array that owns the MootContingent added to it */
GPtrArray *moot_contingents_new (void);
/* How many stands @contingents field as their choices stand. */
int moot_contingents_size (const GPtrArray *contingents);

/* Returns: (transfer full): with no troops yet */
MootContingent *moot_contingent_new_mix (int least, int most);
/* Takes @options. Returns: (transfer full) */
MootContingent *moot_contingent_new_either (GPtrArray *options);
/* Takes @troop. The first gets every stand, and one that would play like another is dropped. */
void moot_contingent_add_troop (MootContingent *mix, MootTroop *troop);
int moot_contingent_size (const MootContingent *contingent);
/* Fields @count of @troop, or as near as can be, at the cost of the other troops of @mix. */
void moot_contingent_take (MootContingent *mix, MootTroop *troop, int count);

void moot_troop_free (MootTroop *troop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootArmyList, moot_army_list_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootTroop, moot_troop_free)
