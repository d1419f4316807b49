/* Where advances, wheels and charges would take their units. Nothing here changes the game. */
#pragma once

#include "rules/ancient-warrior/stance.h"

#define MOOT_ANCIENT_ABOUT_TURN 180
#define MOOT_ANCIENT_MOST_WHEEL 90

typedef struct
{
  MootPieceSet pieces;
  MootPieceSet chargers;          /* those of them that end against an enemy */
  int distance;                   /* gone straight ahead, after any wheel */
  MootBox boxes[MOOT_MAX_PIECES]; /* by id, and set only for @pieces */
} MootAncientMarch;

/* How far @allowance takes @id from @from along @heading. From where it meets rough ground, all but
 * the nimble go at half speed. */
int moot_ancient_reach (const MootAncient *game, int id, MootPoint from, int heading,
                        int allowance);

/* Where @id would stop after going straight ahead for @allowance.
 * Returns: the enemy that it would be against, or MOOT_NO_PIECE */
int moot_ancient_rush (const MootAncient *game, int id, int allowance, MootBox *end);
/* The enemy that @id has no choice but to charge when it is activated, or MOOT_NO_PIECE. */
int moot_ancient_compulsion (const MootAncient *game, int id);

/* The front corner on which @pieces would wheel by @angle. */
MootPoint moot_ancient_pivot (const MootAncient *game, const MootPieceSet *pieces, int angle);
/* The greatest angle through which @pieces can wheel in one move. */
int moot_ancient_widest_wheel (const MootAncient *game, const MootPieceSet *pieces);

/* Plans an advance or a wheel. The group turns by the order's angle, and then goes as much of its
 * shift as lies straight ahead and is open to it. */
gboolean moot_ancient_plan_move (const MootAncient *game, const MootOrder *order,
                                 MootAncientMarch *march, GError **error);
/* Plans a charge that reaches @target. Each of a group goes straight ahead, and those that meet no
 * enemy keep level. A lone unit may first swing toward its target. */
gboolean moot_ancient_plan_charge (const MootAncient *game, const MootPieceSet *pieces, int target,
                                   MootAncientMarch *march, GError **error);

void moot_ancient_carry_out (MootAncient *game, const MootAncientMarch *march);
