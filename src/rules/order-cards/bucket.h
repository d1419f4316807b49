/* Buckets of d10: what a unit throws when it shoots or fights, the odds, and the throw itself. */
#pragma once

#include "rules/order-cards/unit.h"

/* The dice of all the stands that use one weapon. */
typedef struct
{
  const MootOcWeapon *weapon;
  int dice;
  int to_hit;      /* 0 in melee, which rolls only to penetrate */
  MootTally tally; /* to hit when shooting, and to penetrate in melee */
} MootOcBucket;

typedef struct
{
  int unit, target;
  int n_buckets;
  MootOcBucket buckets[MOOT_MAX_PARTS];
} MootOcAttack;

/* How far @unit can shoot in this weather, at short range only or at any; 0 if it cannot. */
int moot_oc_range (const MootOc *game, int unit, gboolean short_only);

/* @unit's volley on its present order, were it at @from. It has no buckets if none can reach. */
MootOcAttack moot_oc_volley (const MootOc *game, int unit, const MootBox *from, int target);
MootOcAttack moot_oc_blows (const MootOc *game, int unit, int target, gboolean charging);

/* The enemy that @unit would shoot at from @from on @order, or MOOT_NO_PIECE: its own target if it
 * can, and otherwise the nearest that is not in melee. */
int moot_oc_find_mark (const MootOc *game, int unit, const MootBox *from, MootOcStanding order);

/* The hits to be expected, in thousandths. @any: (out) (optional): the percent chance of one */
int moot_oc_expect (const MootOc *game, const MootOcAttack *attack, int *any);

/* Returns: (transfer full): the scores that penetrate @target's armour: "5+" or "5+/7+" */
char *moot_oc_penetration_scores (const MootOc *game, const MootOcWeapon *weapon, int target);

/* Throws @attack and marks the target's stands. Returns: the hits */
int moot_oc_throw (const MootOcRun *run, const MootOcAttack *attack);
