/* Before the first card: the random table, deployment, and the fate cards. */
#pragma once

#include "rules/order-cards/state.h"

gboolean moot_oc_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
                        MootEvents *events, GError **error);

/* Dices for each army's fate card, and plays those that leave no choice. */
void moot_oc_roll_fates (const MootOcRun *run);
/* Asks about the next fate card that does leave one. Returns: whether there is any */
gboolean moot_oc_ask_fate (MootOc *game);
/* Plays a legal answer to it. Returns: whether the card is then done with */
gboolean moot_oc_answer_fate (const MootOcRun *run, const MootOrder *order);

/* Where a fate card's shift would leave a unit. */
MootBox moot_oc_shifted (const MootOc *game, const MootOrder *order);

/* Brings on each late unit for which there is room. */
void moot_oc_bring_on (const MootOcRun *run);
