/* Questions about forces, the map and the score. */
#include "campaign/queries.h"

#include <glib/gi18n.h>

int
moot_force_rating (const MootCampaign *campaign, const MootForce *force, MootRating rating)
{
  int value = force->base[rating];

  MOOT_FOR_EACH (MootRatingChange, change, campaign)
    if (!change->term.ended && change->rating == rating
        && g_str_equal (change->force, force->row.id))
      value += change->amount;
  return MAX (value, 1);
}

GPtrArray *
moot_force_stands (const MootCampaign *campaign, const char *force)
{
  GPtrArray *stands = g_ptr_array_new ();

  MOOT_FOR_EACH (MootStand, stand, campaign)
    if (g_strcmp0 (stand->force, force) == 0)
      g_ptr_array_add (stands, (gpointer) stand);
  return stands;
}

const MootForce *
moot_player_force (const MootCampaign *campaign, const char *player)
{
  MOOT_FOR_EACH (MootForce, force, campaign)
    if (!force->gone && force->player != NULL && g_strcmp0 (force->player, player) == 0)
      return force;
  return NULL;
}

const char *
moot_rating_change_cause (const MootCampaign *campaign, const MootRatingChange *change)
{
  const MootArgument *argument = moot_find (MootArgument, campaign, change->term.argument);

  if (change->cause != NULL)
    return change->cause;
  return argument != NULL && argument->text != NULL ? argument->text : _ ("The GM’s ruling");
}

char *
moot_term_describe (const MootTerm *term)
{
  if (term->duration == MOOT_DURATION_TURNS)
    return g_strdup_printf (_ ("until the end of turn %d"), term->last_turn);
  return g_strdup (term->duration == MOOT_DURATION_NEXT_BATTLE ? _ ("next battle")
                                                               : _ ("until cancelled"));
}

GPtrArray *
moot_area_neighbours (const MootCampaign *campaign, const char *area)
{
  GPtrArray *neighbours = g_ptr_array_new ();

  MOOT_FOR_EACH (MootRoute, route, campaign)
    {
      const gboolean outward = g_strcmp0 (route->from, area) == 0;

      if (route->closed || (!outward && g_strcmp0 (route->to, area) != 0))
        continue;

      const MootArea *other = moot_find (MootArea, campaign, outward ? route->to : route->from);

      if (other != NULL && !g_ptr_array_find (neighbours, other, NULL))
        g_ptr_array_add (neighbours, (gpointer) other);
    }
  return neighbours;
}

GPtrArray *
moot_area_path (const MootCampaign *campaign, const char *from, const char *to)
{
  const MootArea *start = moot_find (MootArea, campaign, from);
  const MootArea *goal = moot_find (MootArea, campaign, to);
  g_autoptr (GHashTable) reached_from = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();

  if (start == NULL || goal == NULL)
    return NULL;
  g_hash_table_insert (reached_from, (gpointer) start, NULL);
  g_ptr_array_add (queue, (gpointer) start);
  for (guint i = 0; i < queue->len && !g_hash_table_contains (reached_from, goal); i++)
    {
      const MootArea *here = queue->pdata[i];
      g_autoptr (GPtrArray) neighbours = moot_area_neighbours (campaign, here->row.id);

      for (guint n = 0; n < neighbours->len; n++)
        if (!g_hash_table_contains (reached_from, neighbours->pdata[n]))
          {
            g_hash_table_insert (reached_from, neighbours->pdata[n], (gpointer) here);
            g_ptr_array_add (queue, neighbours->pdata[n]);
          }
    }
  if (!g_hash_table_contains (reached_from, goal))
    return NULL;

  GPtrArray *path = g_ptr_array_new ();

  for (gconstpointer at = goal; at != start; at = g_hash_table_lookup (reached_from, at))
    g_ptr_array_insert (path, 0, (gpointer) at);
  return path;
}

const MootTown *
moot_area_town (const MootCampaign *campaign, const char *area)
{
  MOOT_FOR_EACH (MootTown, town, campaign)
    if (g_strcmp0 (town->area, area) == 0)
      return town;
  return NULL;
}

const char *
moot_turn_name (const MootCampaign *campaign, int turn)
{
  MOOT_FOR_EACH (MootDate, date, campaign)
    if (date->turn == turn)
      return date->name;
  return NULL;
}

int
moot_cards_to_draw (const MootCampaign *campaign)
{
  const int drawn = (int) moot_campaign_count (campaign, MOOT_TABLE_CARD_DRAW);

  MOOT_FOR_EACH (MootTown, town, campaign)
    if (town->cards > 0)
      return MAX (moot_campaign_info (campaign)->card_draws - drawn, 0);
  return 0;
}

int
moot_side_score (const MootCampaign *campaign, const char *side)
{
  int score = 0;

  MOOT_FOR_EACH (MootTown, town, campaign)
    if (g_strcmp0 (town->owner, side) == 0)
      score += town->cards;
  MOOT_FOR_EACH (MootAward, award, campaign)
    if (g_strcmp0 (award->side, side) == 0)
      score += award->points;
  return score;
}

const MootSide *
moot_leading_side (const MootCampaign *campaign)
{
  const MootSide *leader = NULL;
  int best = G_MININT;

  MOOT_FOR_EACH (MootSide, side, campaign)
    {
      const int score = moot_side_score (campaign, side->row.id);

      if (score >= best)
        leader = score > best ? side : NULL;
      best = MAX (best, score);
    }
  return leader;
}

gboolean
moot_goal_is_met (const MootCampaign *campaign, const MootGoal *goal)
{
  const MootTown *town = moot_find (MootTown, campaign, goal->town);
  const MootPlayer *player = moot_find (MootPlayer, campaign, goal->player);

  return goal->achieved
         || (town != NULL && player != NULL && g_strcmp0 (town->owner, player->side) == 0);
}

int
moot_player_score (const MootCampaign *campaign, const MootPlayer *player)
{
  int score = moot_side_score (campaign, player->side);

  MOOT_FOR_EACH (MootAward, award, campaign)
    if (award->side == NULL && g_strcmp0 (award->player, player->row.id) == 0)
      score += award->points;
  MOOT_FOR_EACH (MootGoal, goal, campaign)
    if (g_str_equal (goal->player, player->row.id) && moot_goal_is_met (campaign, goal))
      score += goal->points;
  return score;
}
