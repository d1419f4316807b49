/* The parts of the rule set, by file. battle/rule-set.h gives the contracts of those it names. */
#pragma once

#include "battle/tally.h"
#include "rules/dark-ages/state.h"

/* setup.c */

gboolean moot_dark_load (MootRules *rules, const MootNode *root, GError **error);
gboolean moot_dark_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
                          MootEvents *events, GError **error);
/* What @id's morale and strength were at the start. */
int moot_dark_full_morale (const MootDark *game, int id);
int moot_dark_full_strength (const MootDark *game, int id);

/* move.c */

MootPieceSet moot_dark_units (const MootDark *game, MootRole role);
/* The enemy units that @id is in melee with. */
MootPieceSet moot_dark_opponents (const MootDark *game, int id);
gboolean moot_dark_is_engaged (const MootDark *game, int id);
/* Whole inches between two pieces, rounded up. */
int moot_dark_inches (const MootDark *game, int a, int b);
/* What is left of @id's move. */
MootPace moot_dark_pace (const MootDark *game, int id);
/* @id's box in @formation. */
MootBox moot_dark_formed_box (const MootDark *game, int id, MootDarkFormation formation);
/* Plays an order to move, charge, hold or form. */
void moot_dark_manoeuvre (MootDark *game, const MootOrder *order, MootEvents *events);
/* A full move toward its own edge. Returns: FALSE if that takes it off the table */
gboolean moot_dark_fall_back (MootDark *game, int id);

/* combat.c. A tally is all that is added to a d10; a chance is a percentage. */

MootTally moot_dark_melee_tally (const MootDark *game, int id, int enemy);
MootTally moot_dark_shot_tally (const MootDark *game, int id, int target);
MootTally moot_dark_interdiction_tally (const MootDark *game, int id, int charger);
MootTally moot_dark_morale_tally (const MootDark *game, int id);
/* What a total takes off the enemy's strength. */
int moot_dark_damage (const MootDark *game, int total);
void moot_dark_shoot (MootDark *game, int id, int target, MootChance *chance, MootEvents *events);
void moot_dark_interdict (MootDark *game, int id, int charger, MootChance *chance,
                          MootEvents *events);
void moot_dark_fight (MootDark *game, int id, int enemy, MootChance *chance, MootEvents *events);
void moot_dark_test_morale (MootDark *game, int id, MootChance *chance, MootEvents *events);

/* check.c */

gboolean moot_dark_check (const MootBattle *battle, const MootOrder *order, GError **error);
gboolean moot_dark_check_mover (const MootDark *game, int id, GError **error);
/* The index of that melee among those still to be fought, or -1. */
int moot_dark_find_melee (const MootDark *game, int id, int enemy);
/* The order by which @id attacks @target in this phase. It may not be legal. */
MootOrder moot_dark_attack_order (const MootDark *game, int id, int target);
/* The enemy that it is best for @id to shoot at, interdict or fight now, or MOOT_NO_PIECE. */
int moot_dark_best_target (const MootDark *game, int id);

/* play.c */

MootPrompt moot_dark_prompt (const MootBattle *battle);
void moot_dark_apply (MootBattle *battle, const MootOrder *order, MootChance *chance,
                      MootEvents *events);
void moot_dark_outcome (const MootBattle *battle, MootOutcome *outcome);
/* How many of @role's units are out, and in @limit, how many make it withdraw. */
int moot_dark_units_out (const MootDark *game, MootRole role, int *limit);

/* hand.c */

MootPieceSet moot_dark_select (const MootBattle *battle, int piece);
void moot_dark_actions (const MootBattle *battle, const MootPieceSet *selection,
                        MootActions *actions);
gboolean moot_dark_gesture (const MootBattle *battle, const MootGesture *gesture, MootOrder *order,
                            GError **error);

/* show.c */

void moot_dark_scene (const MootBattle *battle, MootRole viewer, MootScene *scene);
void moot_dark_preview (const MootBattle *battle, const MootOrder *order, MootPreview *preview);

/* tactics.c */

void moot_dark_candidates (const MootBattle *battle, GArray *candidates);
int moot_dark_evaluate (const MootBattle *battle, MootRole role);
extern const MootGeneralship moot_dark_generalship;

/* words.c */

char *moot_dark_describe (const MootBattle *battle, const MootEvent *event);
char *moot_dark_read_rating (const MootRules *rules, MootRating rating, int points);
void moot_dark_reference (const MootRules *rules, MootReference *sheet);
