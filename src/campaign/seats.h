/* Which players' seats the computer has. Such a player's `person` is the reserved word "computer".
 */
#pragma once

#include "campaign/verbs.h"

extern const MootVerb moot_seat_verbs[];

/* Whether the computer plays @player, who has not left the game. */
gboolean moot_player_is_computer (const MootPlayer *player);
/* Who plays @player, for display, or NULL if that is not known. */
const char *moot_player_person (const MootPlayer *player);

/* Whether the computer has every seat of @side, or with NULL every seat at the table. There must be
 * at least one. */
gboolean moot_side_is_computer (const MootCampaign *campaign, const char *side);
/* Whether it has any seat of @side, or with NULL any seat at the table. */
gboolean moot_side_has_computer (const MootCampaign *campaign, const char *side);
/* Whether it commands @force: as its player, or as the whole of its side if it has no player. */
gboolean moot_force_is_computer (const MootCampaign *campaign, const MootForce *force);

/* Gives the general each army of a new battle whose commanding force is the computer's. */
void moot_clash_seat_generals (MootCampaign *campaign, const char *battle);
