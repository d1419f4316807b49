/* The parts of the computer general, by file. A fresh unit of heavy troops is worth 1,000. */
#pragma once

#include "battle/choices.h"
#include "rules/ancient-warrior/rolls.h"
#include "rules/ancient-warrior/tactics.h"

/* worth.c. Each is an average over the dice, and is negative for a loss to @id's side. */

/* Of a round of melee, as the two stand. They need not yet be in contact. */
int moot_ancient_melee_worth (const MootAncient *game, int id, int enemy,
                              MootAncientImpetus impetus);
/* Of a charge that gets home: the enemy's test, any shot that it allows, and the melee. */
int moot_ancient_charge_worth (const MootAncient *game, int id, int enemy);
/* Of a shot at @target, to the side that shoots. */
int moot_ancient_shot_worth (const MootAncient *game, int target, gboolean charging);
/* Of losing its disorder. */
int moot_ancient_rally_worth (const MootAncient *game, int id);
/* How many faces of the die would have @test bring @effect. */
int moot_ancient_faces (const MootAncient *game, const MootAncientTest *test,
                        MootAncientEffect effect);
int moot_ancient_judge (const MootBattle *battle, MootRole role);

/* instinct.c */

/* Ranks the orders for the unit or group that should act next: at least one. */
void moot_ancient_choose (const MootAncient *game, MootChoices *choices);
