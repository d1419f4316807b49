/* What can be said of a unit or an army as it stands. */
#pragma once

#include "battle/tally.h"
#include "rules/order-cards/state.h"

/* The units of @role that are on the field, and those of them that have yet to act this turn. */
MootPieceSet moot_oc_units (const MootOc *game, MootRole role);
MootPieceSet moot_oc_ready (const MootOc *game, MootRole role);
MootPieceSet moot_oc_enemies (const MootOc *game, int unit);

/* The enemy units that would touch @unit if it stood at @box. */
MootPieceSet moot_oc_foes_at (const MootOc *game, int unit, const MootBox *box);
gboolean moot_oc_in_melee (const MootOc *game, int unit);

/* The enemy that @unit was sent against, or else the nearest, or MOOT_NO_PIECE. */
int moot_oc_quarry (const MootOc *game, int unit);

int moot_oc_stands_left (const MootOc *game, int unit);
int moot_oc_damage_points (const MootOc *game, int unit);
/* The most stands that a rally could mend. */
int moot_oc_mendable (const MootOc *game, int unit);
gboolean moot_oc_is_sound (const MootOc *game, int unit);
gboolean moot_oc_is_cover (const MootOc *game, MootPoint point);

/* How many of @role's units are no longer sound. @limit: (out): how many beat it */
int moot_oc_count_unsound (const MootOc *game, MootRole role, int *limit);

/* The unit that @role's leader is with, or else his own piece, or MOOT_NO_PIECE if he is dead. */
int moot_oc_leader_post (const MootOc *game, MootRole role);

/* The modifiers of @unit's roll to change its order. */
MootTally moot_oc_order_tally (const MootOc *game, int unit);
/* The chance of that change as a percentage, over every quality that it may turn out to have. */
int moot_oc_change_chance (const MootOc *game, int unit, MootOcStanding order);

/* Rolls a die about @unit. @why is marked for translation, and calls it {stand}. */
int moot_oc_roll (const MootOcRun *run, int sides, const char *why, int unit);
/* Rolls @unit's quality, unless it is known. */
void moot_oc_need_quality (const MootOcRun *run, int unit);
/* Puts @unit on @order, against the nearest enemy. */
void moot_oc_set_order (MootOc *game, int unit, MootOcStanding order);
/* Returns: (transfer none) (nullable): a new event about @unit and its army */
MootEvent *moot_oc_tell (const MootOcRun *run, const char *kind, int unit);
/* Each does nothing if @event is NULL. */
void moot_oc_note (MootEvent *event, const char *key, int number);
void moot_oc_note_word (MootEvent *event, const char *key, const char *word);
