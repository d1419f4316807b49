/* What a unit does when it is activated, worked out before any die is thrown. The same plan serves
 * the preview and the deed. */
#pragma once

#include "rules/order-cards/state.h"

typedef enum
{
  MOOT_OC_NOTHING, /* but perhaps a move */
  MOOT_OC_SHOOT,
  MOOT_OC_FIGHT,
  MOOT_OC_MEND,
  MOOT_OC_HALT, /* it has got where it was going, and goes to Stand */
  MOOT_OC_LEAVE,
} MootOcDeed;

typedef struct
{
  MootBox box; /* where it moves first */
  MootOcDeed deed;
  int foe;           /* to shoot or fight */
  gboolean charging; /* it has just charged home */
} MootOcPlan;

/* How far @unit moves on @order in this weather, over open ground. */
int moot_oc_allowance (const MootOc *game, int unit, MootOcStanding order);
/* The point that @unit's order takes it toward. */
MootPoint moot_oc_destination (const MootOc *game, int unit);

/* @way: (nullable): the way that its player steers it */
MootOcPlan moot_oc_plan (const MootOc *game, int unit, const MootPoint *way);
/* The single move that a unit makes as soon as its morale fails. */
MootOcPlan moot_oc_plan_recoil (const MootOc *game, int unit);

/* Gives a unit the new order or target that @order names, as if its roll had succeeded. */
void moot_oc_instruct (MootOc *game, const MootOrder *order);
/* The order that a change or a march asks for. */
MootOcStanding moot_oc_order_asked (const MootOrder *order);
