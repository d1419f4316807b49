/* What fire and assaults are likely to be worth, for the general. One casualty marker on the enemy
 * is worth MOOT_SYW_A_MARKER. */
#pragma once

#include "rules/seven-years/areas.h"

#define MOOT_SYW_A_MARKER 100

/* How many bounds the battle has outlasted the usual. The general grows bolder with each, so that
 * two remnants do not dodge each other until nightfall. */
int moot_syw_lateness (const MootSyw *game);

int moot_syw_stand_worth (const MootSyw *game, int stand);

/* One round of @stand's fire at an area with this @defence. */
int moot_syw_fire_worth (const MootSyw *game, int stand, int defence);

/* What @stormers gain, or lose, by assaulting the enemy in @area, with @bonus for markers. */
int moot_syw_assault_worth (const MootSywMap *map, const MootSywGarrison *stormers, int area,
                            int bonus);

/* What the stands in @area would gain by a round of fire, and by their best assault. */
int moot_syw_volley_prospect (const MootSywMap *map, int area);
int moot_syw_assault_prospect (const MootSywMap *map, int area);
