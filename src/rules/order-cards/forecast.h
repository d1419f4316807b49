/* What shooting and melee are likely to be worth, for the general. These are averages, worked out
 * from centres and without the ground between, so that all can be weighed on every card. */
#pragma once

#include "rules/order-cards/state.h"

/* What one unit can give and take. */
typedef struct
{
  int dice;
  int armour[MOOT_OC_N_ARMOURS]; /* the percentage of its stands in each */
  /* Against each armour: the faces that penetrate, summed over its dice. */
  int blows[MOOT_OC_N_ARMOURS], charge[MOOT_OC_N_ARMOURS], shots[MOOT_OC_N_ARMOURS];
  int short_range, long_range;
  int move;
  int edge;          /* its melee modifier, but for its order and the ground */
  int stamina;       /* the hits, in hundredths, that are likely to break it; 0 if it is broken */
  int a_hit;         /* what each of those hits is worth */
  int a_die;         /* and each of its dice */
  int quarry;        /* the enemy that it is advancing on, or MOOT_NO_PIECE */
  MootPieceSet foes; /* that it touches */
  gboolean engaged, covered, uphill, entrenched;
} MootOcProfile;

typedef struct
{
  const MootOc *game;
  MootPieceSet units[MOOT_N_ROLES];
  MootOcProfile of[MOOT_MAX_PIECES]; /* only for @units */
} MootOcForecast;

void moot_oc_forecast (MootOcForecast *forecast, const MootOc *game);

/* What is left of @unit's worth. */
int moot_oc_unit_worth (const MootOcForecast *forecast, int unit);

/* About how far apart two units are. */
int moot_oc_gap (const MootOc *game, int unit, int other);
/* The same, but measured where it decides whether @unit can shoot at all. */
int moot_oc_range_to (const MootOcForecast *forecast, int unit, int target);

/* What @unit gains by one volley at @target from @gap away, on @order. */
int moot_oc_volley_worth (const MootOcForecast *forecast, int unit, MootOcStanding order,
                          int target, int gap);

/* What @unit, on @order, gains or loses by two rounds of melee with @enemy on its present order. */
int moot_oc_melee_worth (const MootOcForecast *forecast, int unit, MootOcStanding order, int enemy);
