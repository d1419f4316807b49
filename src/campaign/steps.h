/* What one file of verbs needs from another. Private to the campaign layer. */
#pragma once

#include "campaign/verbs.h"

/* strength.c */

/* Adds a rating change that lasts for @terms' duration=, with its cause= and secret=. */
void moot_force_change_rating (MootAct *act, const char *force, MootRating rating, int amount,
                               const MootCommand *terms);
void moot_force_add_stands (MootAct *act, const char *force, const char *type, int count,
                            gboolean general);
/* The stands that @command's stands=, or type= and count=, pick from its force=: the last first,
 * and the general last of all. Returns: (transfer container) (nullable): MootStand rows */
GPtrArray *moot_force_pick_stands (const MootAct *act, const MootCommand *command, int usual_count,
                                   GError **error);
/* Marks @force as gone if it has no stands. */
void moot_force_retire_if_empty (MootAct *act, const char *force);

/* marches.c */

/* Puts @force in @area, and notes who came in last. */
void moot_force_place (MootAct *act, const char *force, const char *area);
void moot_force_halt (MootAct *act, const char *force);
void moot_force_unhide (MootAct *act, const char *force);
/* Whether a force in plain sight that is not of @side stands in @area. */
gboolean moot_area_has_enemy (const MootCampaign *campaign, const char *area, const char *side);
void moot_marches_advance (MootAct *act);

/* world.c */

void moot_town_take (MootAct *act, const char *town, const char *side);
/* Ends a rating change, status or fact. */
void moot_lasting_end (MootAct *act, MootTableId table, const char *id);

/* turns.c */

void moot_campaign_finish (MootAct *act);

/* arguments.c */

/* The command's argument=, or else @usual, or else an error with the text @none. */
const MootArgument *moot_argument_pick (const MootAct *act, const MootCommand *command,
                                        const MootArgument *usual, const char *none,
                                        GError **error);

/* verdicts.c */

/* Rolls for an argument and its open rivals. */
gboolean moot_argument_roll (MootAct *act, const char *argument, GError **error);
void moot_argument_rule (MootAct *act, const char *argument, gboolean pass);
/* Whether the open ones among @argument and its rivals could produce a winner. */
gboolean moot_argument_check_contest (const MootAct *act, const char *argument, GError **error);

/* effects.c */

/* Adds an effect, once a trial shows that it could be done today. */
gboolean moot_effect_attach (MootAct *act, const char *argument, const MootCommand *effect,
                             GError **error);
/* Runs those of an argument's waiting effects whose time has come. */
void moot_effects_release (MootAct *act, const char *argument);
void moot_effects_cancel (MootAct *act, const char *argument);

/* reversal.c */

/* Takes back an effect's recorded @changes, except where later play has built on them.
 * Returns: whether all of them could be */
gboolean moot_changes_reverse (MootAct *act, const char *changes);
