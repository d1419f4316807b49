/* The parts of the computer general, by file. A point of a unit's strength is worth 10. */
#pragma once

#include "battle/choices.h"
#include "rules/dark-ages/parts.h"

/* worth.c */

/* Where the melees that are being fought will leave things in a few rounds. */
typedef struct
{
  MootPieceSet engaged;
  int lead;                    /* the attacker's */
  int prices[MOOT_MAX_PIECES]; /* for each commander, of a point of his morale value */
} MootDarkForecast;

void moot_dark_forecast (const MootDark *game, MootDarkForecast *forecast);
/* What @id's side gains by one round of melee with @enemy, on average. It is negative for a loss.
 */
int moot_dark_melee_worth (const MootDark *game, const MootDarkForecast *forecast, int id,
                           int enemy);
int moot_dark_judge (const MootBattle *battle, MootRole role);

/* instinct.c */

/* Ranks the orders for the piece that should act next, or for the phase: at least one. */
void moot_dark_choose (const MootDark *game, MootChoices *choices);
