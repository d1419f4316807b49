/* The parts of the computer general, by file. A box of a wound chart is worth 100. */
#pragma once

#include "battle/choices.h"
#include "rules/samurai/parts.h"

/* worth.c */

/* What @id's side would lose with him. */
int moot_samurai_worth (const MootSamurai *game, int id);
/* What a blow or an arrow that adds @bonus to its total takes from that, on average. */
int moot_samurai_harm (const MootSamurai *game, int target, int bonus);
/* The same for @id's blow at @target with @spare actions, or for his arrow. */
int moot_samurai_blow (const MootSamurai *game, int id, int target, int spare);
int moot_samurai_arrow (const MootSamurai *game, int id, int target);
/* The men of either side who are in contact with an enemy. */
MootPieceSet moot_samurai_engaged (const MootSamurai *game);
/* Fills @perils with the harm that @id can expect from the enemy's next card at each of @spots. */
void moot_samurai_perils (const MootSamurai *game, int id, const MootPieceSet *engaged,
                          const MootPoint *spots, int *perils, int n_spots);
int moot_samurai_judge (const MootBattle *battle, MootRole role);

/* instinct.c */

/* Whether @id is a leader who should leave the fighting to his men. */
gboolean moot_samurai_hangs_back (const MootSamurai *game, int id);
/* Ranks the orders for the man who should act next, or the answers to a charge: at least one. */
void moot_samurai_choose (const MootSamurai *game, MootChoices *choices);
