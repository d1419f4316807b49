/* The parts of the rule set, by file. battle/rule-set.h gives the contracts of those it names. */
#pragma once

#include "battle/tally.h"
#include "rules/samurai/state.h"

/* wounds.c */

/* The row that @total strikes, or -1 for a miss. */
int moot_samurai_row_struck (const MootSamurai *game, int total);
/* A chart's boxes after a hit on @row. */
int moot_samurai_cross (int crossed, int row);
/* The percentage at which @id tests morale. */
MootTally moot_samurai_morale (const MootSamurai *game, int id);
/* What @id adds to a hit total against @target, by an arrow or a blow. */
MootTally moot_samurai_hit_tally (const MootSamurai *game, int id, int target, gboolean shot);
/* Whom @id would strike in melee, or MOOT_NO_PIECE. */
int moot_samurai_foe (const MootSamurai *game, int id);
gboolean moot_samurai_test_morale (const MootSamurai *game, int id, const char *passed,
                                   const char *failed, MootChance *chance, MootEvents *events);
/* Returns: whether @target is still where he was */
gboolean moot_samurai_shoot (MootSamurai *game, int id, int target, MootChance *chance,
                             MootEvents *events);
void moot_samurai_melee (MootSamurai *game, MootChance *chance, MootEvents *events);

/* check.c */

MootPace moot_samurai_pace (const MootSamurai *game, int id);
/* Where an order to move takes @id. It never ends against an enemy. */
MootTrip moot_samurai_trip (const MootSamurai *game, int id, MootPoint shift);
/* The attacker whom the next helper would take on, or MOOT_NO_PIECE if nobody may be called. */
int moot_samurai_attacker_to_soak (const MootSamurai *game);
gboolean moot_samurai_check_actor (const MootSamurai *game, int id, GError **error);
gboolean moot_samurai_check_helper (const MootSamurai *game, int id, GError **error);
gboolean moot_samurai_check (const MootBattle *battle, const MootOrder *order, GError **error);

/* play.c */

/* The actions on one of a side's cards. */
int moot_samurai_card (const MootSamurai *game, MootRole role, int card);
/* How many of @role's men are dead or gone, and in @limit, how many lose it the fight. */
int moot_samurai_men_lost (const MootSamurai *game, MootRole role, int *limit);
/* Takes @id on @trip, and spends the actions that it costs. */
void moot_samurai_travel (MootSamurai *game, int id, const MootTrip *trip);
MootPrompt moot_samurai_prompt (const MootBattle *battle);
void moot_samurai_apply (MootBattle *battle, const MootOrder *order, MootChance *chance,
                         MootEvents *events);

/* tactics.c */

/* The first man of the active side who can still act, or MOOT_NO_PIECE. */
int moot_samurai_next_actor (const MootSamurai *game);
/* What a man who can act would do if nobody told him: shoot, load, charge or close. */
MootOrder moot_samurai_obvious (const MootSamurai *game, int id);
void moot_samurai_candidates (const MootBattle *battle, GArray *candidates);
int moot_samurai_evaluate (const MootBattle *battle, MootRole role);
extern const MootGeneralship moot_samurai_generalship;

/* hand.c */

MootPieceSet moot_samurai_select (const MootBattle *battle, int piece);
void moot_samurai_actions (const MootBattle *battle, const MootPieceSet *selection,
                           MootActions *actions);
gboolean moot_samurai_gesture (const MootBattle *battle, const MootGesture *gesture,
                               MootOrder *order, GError **error);

/* show.c */

void moot_samurai_scene (const MootBattle *battle, MootRole viewer, MootScene *scene);
void moot_samurai_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview);

/* words.c */

char *moot_samurai_describe (const MootBattle *battle, const MootEvent *event);
char *moot_samurai_read_rating (const MootRules *rules, MootRating rating, int points);
void moot_samurai_reference (const MootRules *rules, MootReference *sheet);
