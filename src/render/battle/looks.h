/* How the armies of a campaign's battle look. */
#pragma once

#include "campaign/campaign.h"
#include "render/battle/style.h"

/* Plain and nameless if @side is NULL. */
MootArmyLook moot_side_look (const MootSide *side);

/* An army called @name, in the colours of the side whose id is @side. */
MootArmyLook moot_army_look (const MootCampaign *campaign, const char *name, const char *side);

/* Fills @armies from the forces that command in @battle. The two always differ in colour. */
void moot_army_looks (const MootCampaign *campaign, const char *battle,
                      MootArmyLook armies[MOOT_N_ROLES]);
/* Makes them differ if they do not: the GM may set two forces of one side against each other. */
void moot_army_looks_tell_apart (MootArmyLook armies[MOOT_N_ROLES]);
