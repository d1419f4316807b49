#include "autoplay/autoplay.h"

#include <glib/gi18n.h>

#include "campaign/queries.h"

typedef struct
{
  MootGame *game;
  MootAi ai;
  MootView *view; /* the umpire's, renewed after every command */
  GError **error;
} Seat;

static const MootCampaign *
today (const Seat *seat)
{
  return moot_view_campaign (seat->view);
}

/* Takes @command. */
static gboolean
send (Seat *seat, MootCommand *command)
{
  g_autoptr (MootStep) step = moot_game_do (seat->game, command, NULL, seat->error);

  moot_command_free (command);
  moot_view_unref (seat->view);
  seat->view = moot_game_view (seat->game, MOOT_UMPIRE);
  return step != NULL;
}

static const MootClash *
unfinished_battle (const MootCampaign *campaign)
{
  MOOT_FOR_EACH (MootClash, clash, campaign)
    if (clash->state != MOOT_CLASH_ACCEPTED)
      return clash;
  return NULL;
}

/* Returns: (transfer full) (nullable): the next step toward having no battle waiting or on offer */
static MootCommand *
next_battle_command (const Seat *seat)
{
  const MootClash *clash = unfinished_battle (today (seat));
  g_autoptr (GArray) offers = moot_battle_offers (today (seat));
  const MootOffer *offer = (const MootOffer *) offers->data;

  if (clash != NULL && clash->state == MOOT_CLASH_SETTLED)
    return moot_command_new ("accept-result", "battle", clash->row.id, NULL);
  if (clash != NULL)
    return moot_command_new ("quick-resolve", "battle", clash->row.id, "player",
                             moot_ai_names[seat->ai], NULL);
  if (offers->len == 0)
    return NULL;
  return moot_command_new ("battle", "attacker", offer->attacker->row.id, "defender",
                           offer->defender->row.id, NULL);
}

static gboolean
fight_battles (Seat *seat)
{
  for (MootCommand *command = NULL; (command = next_battle_command (seat)) != NULL;)
    if (!send (seat, command))
      return FALSE;
  return TRUE;
}

typedef struct
{
  const char *area;
  const char *first_step; /* NULL if the force is there */
  int worth, turns;
} Aim;

/* Keeps whichever aim earns more for each turn that it takes. */
static void
weigh (Aim *best, const MootCampaign *campaign, const MootForce *force, const char *area, int worth,
       int delay)
{
  g_autoptr (GPtrArray) path = moot_area_path (campaign, force->area, area);

  if (path == NULL)
    return;

  const Aim aim = { area, path->len > 0 ? ((const MootRow *) path->pdata[0])->id : NULL, worth,
                    (int) path->len * 2 + delay + 1 };

  if (best->area == NULL || (gint64) aim.worth * best->turns > (gint64) best->worth * aim.turns)
    *best = aim;
}

/* A side that holds every town makes for the nearest enemy instead. */
static Aim
choose_aim (const MootCampaign *campaign, const MootForce *force)
{
  Aim best = { 0 };

  MOOT_FOR_EACH (MootTown, town, campaign)
    if (g_strcmp0 (town->owner, force->side) != 0)
      weigh (&best, campaign, force, town->area, town->cards,
             2 * (town->fortification - town->breaches));
  if (best.area != NULL)
    return best;
  MOOT_FOR_EACH (MootForce, enemy, campaign)
    if (!enemy->gone && !enemy->hidden && !g_str_equal (enemy->side, force->side))
      weigh (&best, campaign, force, enemy->area, 1, 0);
  return best;
}

/* Returns: (transfer full) (nullable) */
static MootCommand *
siege_command (const MootCampaign *campaign, const MootForce *force)
{
  const MootTown *town = moot_area_town (campaign, force->area);

  if (town == NULL || town->fortification == 0 || g_strcmp0 (town->owner, force->side) == 0
      || force->player == NULL || moot_player_has_argued (campaign, force->player))
    return NULL;

  g_autoptr (MootCommand) effect =
      moot_command_new ("besiege", "town", town->row.id, "side", force->side, NULL);
  g_autofree char *effects = moot_command_print (effect);
  g_autofree char *text = g_strdup_printf (_ ("We storm the walls of %s"), town->name);

  return moot_command_new ("argue", "player", force->player, "text", text, "effects", effects,
                           "roll", "yes", NULL);
}

static gboolean
has_fought_this_turn (const MootCampaign *campaign, const char *force)
{
  MOOT_FOR_EACH (MootClashForce, part, campaign)
    if (g_str_equal (part->force, force)
        && moot_find (MootClash, campaign, part->battle)->turn
               == moot_campaign_info (campaign)->turn)
      return TRUE;
  return FALSE;
}

static gboolean
play_force (Seat *seat, const char *id)
{
  const MootForce *force = moot_find (MootForce, today (seat), id);

  if (force->gone || force->destination != NULL || has_fought_this_turn (today (seat), id))
    return TRUE;

  const Aim aim = choose_aim (today (seat), force);
  MootCommand *command = NULL;

  if (aim.first_step != NULL)
    command = moot_command_new ("move", "force", id, "area", aim.first_step, NULL);
  else if (force->hidden)
    command = moot_command_new ("unhide", "force", id, NULL);
  else
    command = siege_command (today (seat), force);
  return command == NULL || (send (seat, command) && fight_battles (seat));
}

static gboolean
play_turn (Seat *seat)
{
  g_autoptr (MootView) dawn = moot_view_ref (seat->view);

  while (moot_open_argument (today (seat)) != NULL)
    if (!send (seat, moot_command_new ("roll", NULL)))
      return FALSE;
  if (!fight_battles (seat))
    return FALSE;
  if (moot_campaign_info (today (seat))->finished)
    return TRUE;
  MOOT_FOR_EACH (MootForce, force, moot_view_campaign (dawn))
    if (!play_force (seat, force->row.id))
      return FALSE;
  return send (seat, moot_command_new ("end-turn", NULL));
}

gboolean
moot_autoplay (MootGame *game, MootAi ai, GError **error)
{
  Seat seat = { game, ai, moot_game_view (game, MOOT_UMPIRE), error };
  gboolean going = TRUE;

  if (moot_cards_to_draw (today (&seat)) > 0 && !moot_campaign_info (today (&seat))->finished)
    going = send (&seat, moot_command_new ("draw-objectives", NULL));
  while (going && !moot_campaign_info (today (&seat))->finished)
    going = play_turn (&seat);
  moot_view_unref (seat.view);
  return going;
}
