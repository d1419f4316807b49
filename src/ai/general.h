/* The general's search, the same for every game; battle/generalship.h is what a game supplies.
 *
 * It never sees the battle's dice, only dice of its own. Its budget is a count of positions and
 * never a time, so one seed gives one order on every machine. */
#pragma once

#include <gio/gio.h>

#include "battle/battle.h"

typedef struct
{
  int breadth; /* how many unfinished plans are carried forward at each order */
  int percent; /* of a game's own finalists and positions */
} MootEffort;

typedef struct
{
  MootEffort effort;
  guint64 seed;
  GCancellable *cancellable; /* (nullable) */
} MootBrief;

/* What the chosen plan came to. The counts are sums over its playouts. */
typedef struct
{
  MootBattle *planned; /* the caller's room for the field at the plan's end, short of any roll */
  int playouts, wins, kills, losses;
} MootOutlook;

/* @outlook: (nullable) (inout): left alone if there was no choice */
MootOrder moot_general_choose (const MootBattle *battle, const MootBrief *brief,
                               MootOutlook *outlook);

/* Returns: FALSE if no other deployment does better than the one that @role has */
gboolean moot_general_deploy (const MootBattle *battle, MootRole role, const MootBrief *brief,
                              MootOrder *order);
