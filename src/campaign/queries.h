/* Questions about a campaign, or about a view of one. Arrays hold rows that belong to @campaign. */
#pragma once

#include "campaign/campaign.h"

/* Today's number: the base plus every change that has not ended, and never below 1. */
int moot_force_rating (const MootCampaign *campaign, const MootForce *force, MootRating rating);
/* Returns: (transfer container): its MootStand rows */
GPtrArray *moot_force_stands (const MootCampaign *campaign, const char *force);
/* The first force that @player still commands, or NULL. */
const MootForce *moot_player_force (const MootCampaign *campaign, const char *player);
/* Why a number changed: its own cause, or else its argument's text. Never NULL. */
const char *moot_rating_change_cause (const MootCampaign *campaign, const MootRatingChange *change);
/* Returns: (transfer full): "until cancelled", "next battle", "until the end of turn 4" */
char *moot_term_describe (const MootTerm *term);

/* Returns: (transfer container): the MootArea rows that an open route joins to @area */
GPtrArray *moot_area_neighbours (const MootCampaign *campaign, const char *area);
/* The shortest way by open routes, without @from and ending with @to.
 * Returns: (transfer container) (nullable): MootArea rows, or NULL if there is no way */
GPtrArray *moot_area_path (const MootCampaign *campaign, const char *from, const char *to);
/* The first town in @area, or NULL. */
const MootTown *moot_area_town (const MootCampaign *campaign, const char *area);

/* "March 1241", or NULL if the turn has no name. */
const char *moot_turn_name (const MootCampaign *campaign, int turn);
/* How many objective cards are still to be drawn. */
int moot_cards_to_draw (const MootCampaign *campaign);

/* The cards of the towns that @side holds, and the points awarded to it. */
int moot_side_score (const MootCampaign *campaign, const char *side);
/* The side with the highest score, or NULL if it is shared. */
const MootSide *moot_leading_side (const MootCampaign *campaign);
gboolean moot_goal_is_met (const MootCampaign *campaign, const MootGoal *goal);
/* Their side's score, their own awards, and their goals that are met. */
int moot_player_score (const MootCampaign *campaign, const MootPlayer *player);

/* "Average", or the middle of a ladder that lacks it; NULL if the ladder is empty. */
const MootRung *moot_usual_rung (const MootCampaign *campaign);
/* Whether @player has made their own argument this turn. Counters and replies do not count. */
gboolean moot_player_has_argued (const MootCampaign *campaign, const char *player);
/* The first player who has not argued this turn, or NULL. */
const MootPlayer *moot_next_player (const MootCampaign *campaign);
/* What a bare `roll` settles: the earliest open argument that waits on no trigger, or NULL. */
const MootArgument *moot_open_argument (const MootCampaign *campaign);
/* Returns: (transfer container): the MootArgument rows of its contest in rolling order, itself
 * among them */
GPtrArray *moot_argument_rivals (const MootCampaign *campaign, const MootArgument *argument);
/* Returns: (transfer container): its MootEffect rows */
GPtrArray *moot_argument_effects (const MootCampaign *campaign, const char *argument);
/* How many arguments of the big project @project have succeeded. */
int moot_project_progress (const MootCampaign *campaign, const char *project);

/* Enemy forces in one area, neither of which has a battle waiting or has fought this turn. */
typedef struct
{
  const MootForce *attacker, *defender;
} MootOffer;

/* Returns: (transfer full): a MootOffer for each area in which a battle is on offer */
GArray *moot_battle_offers (const MootCampaign *campaign);
/* Returns: (transfer container): the other MootForce rows that are free to fight beside @force */
GPtrArray *moot_offer_allies (const MootCampaign *campaign, const MootForce *force);
/* Returns: (transfer container): its MootClashForce rows for @role, the commanding force first */
GPtrArray *moot_clash_forces (const MootCampaign *campaign, const char *battle, MootRole role);
/* The force that commands for @role, or NULL. */
const MootClashForce *moot_clash_commander (const MootCampaign *campaign, const char *battle,
                                            MootRole role);
/* Returns: (transfer container): its MootClashStand rows for @role, in the briefing's order */
GPtrArray *moot_clash_stands (const MootCampaign *campaign, const char *battle, MootRole role);
/* How many stands of @force were destroyed in @battle. */
int moot_clash_losses (const MootCampaign *campaign, const char *battle, const char *force);
MootRole moot_clash_winner (const MootClash *clash);
/* Returns: (transfer full): "Battle of Opole" */
char *moot_clash_title (const MootCampaign *campaign, const MootClash *clash);
/* The battle that @force is in whose result is not yet accepted, or NULL. */
const MootClash *moot_force_clash (const MootCampaign *campaign, const char *force);
