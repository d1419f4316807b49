/* Questions about arguments. */
#include "campaign/queries.h"

const MootRung *
moot_usual_rung (const MootCampaign *campaign)
{
  const MootRung *rung = moot_find (MootRung, campaign, "average");
  const guint middle = moot_campaign_count (campaign, MOOT_TABLE_RUNG) / 2;

  return rung != NULL ? rung
                      : (const MootRung *) moot_campaign_at (campaign, MOOT_TABLE_RUNG, middle);
}

gboolean
moot_player_has_argued (const MootCampaign *campaign, const char *player)
{
  const int turn = moot_campaign_info (campaign)->turn;

  for (guint i = moot_campaign_count (campaign, MOOT_TABLE_ARGUMENT); i-- > 0;)
    {
      const MootArgument *argument =
          (const MootArgument *) moot_campaign_at (campaign, MOOT_TABLE_ARGUMENT, i);

      if (argument->turn < turn)
        break;
      if (argument->turn == turn && argument->kind == MOOT_ARGUMENT_PLAIN
          && argument->answers == NULL && g_strcmp0 (argument->player, player) == 0)
        return TRUE;
    }
  return FALSE;
}

const MootPlayer *
moot_next_player (const MootCampaign *campaign)
{
  MOOT_FOR_EACH (MootPlayer, player, campaign)
    if (!player->gone && !moot_player_has_argued (campaign, player->row.id))
      return player;
  return NULL;
}

const MootArgument *
moot_open_argument (const MootCampaign *campaign)
{
  const int turn = moot_campaign_info (campaign)->turn;
  const MootArgument *earliest = NULL;

  /* One left open in an earlier turn must not take the die that was meant for today's. */
  for (guint i = moot_campaign_count (campaign, MOOT_TABLE_ARGUMENT); i-- > 0;)
    {
      const MootArgument *argument =
          (const MootArgument *) moot_campaign_at (campaign, MOOT_TABLE_ARGUMENT, i);

      if (earliest != NULL && argument->turn < turn)
        break;
      if (argument->verdict == MOOT_VERDICT_OPEN && argument->trigger == NULL)
        earliest = argument;
    }
  return earliest;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (*(const MootArgument *const *) a)->rank - (*(const MootArgument *const *) b)->rank;
}

GPtrArray *
moot_argument_rivals (const MootCampaign *campaign, const MootArgument *argument)
{
  GPtrArray *rivals = g_ptr_array_new ();

  if (argument->contest == NULL)
    {
      g_ptr_array_add (rivals, (gpointer) argument);
      return rivals;
    }
  MOOT_FOR_EACH (MootArgument, other, campaign)
    if (g_strcmp0 (other->contest, argument->contest) == 0)
      g_ptr_array_add (rivals, (gpointer) other);
  g_ptr_array_sort (rivals, compare_ranks);
  return rivals;
}

GPtrArray *
moot_argument_effects (const MootCampaign *campaign, const char *argument)
{
  g_autofree char *stem = g_strconcat (argument, MOOT_EFFECT_STEM, NULL);

  return moot_campaign_list_numbered (campaign, MOOT_TABLE_EFFECT, stem);
}

int
moot_project_progress (const MootCampaign *campaign, const char *project)
{
  int successes = 0;

  MOOT_FOR_EACH (MootArgument, argument, campaign)
    if (argument->verdict == MOOT_VERDICT_SUCCEEDED && argument->project != NULL
        && g_strcmp0 (argument->project, project) == 0)
      successes++;
  return successes;
}
