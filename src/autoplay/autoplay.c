#include "autoplay/autoplay.h"

#include <glib/gi18n.h>

#include "autoplay/solo.h"
#include "base/error.h"
#include "campaign/queries.h"
#include "campaign/seats.h"

/* Returns: (transfer full) (nullable): the next step toward having no battle unfinished */
static MootCommand *
settle_battles (const MootCampaign *campaign, MootAi ai)
{
  MOOT_FOR_EACH (MootClash, clash, campaign)
    if (clash->state == MOOT_CLASH_SETTLED)
      return moot_command_new ("accept-result", "battle", clash->row.id, NULL);
    else if (clash->state != MOOT_CLASH_ACCEPTED)
      return moot_command_new ("quick-resolve", "battle", clash->row.id, "player",
                               moot_ai_names[ai], NULL);
  return NULL;
}

/* Returns: (transfer full) (nullable): what the GM must do before any player can go on */
static MootCommand *
next_chore (const MootCampaign *campaign, MootAi ai)
{
  if (moot_cards_to_draw (campaign) > 0)
    return moot_command_new ("draw-objectives", NULL);
  if (moot_open_argument (campaign) != NULL)
    return moot_command_new ("roll", NULL);
  if (moot_campaign_info (campaign)->quick_battle
      && moot_campaign_count (campaign, MOOT_TABLE_CLASH) == 0
      && moot_campaign_count (campaign, MOOT_TABLE_FORCE) >= 2)
    return moot_command_new ("battle", "attacker",
                             moot_campaign_at (campaign, MOOT_TABLE_FORCE, 0)->id, "defender",
                             moot_campaign_at (campaign, MOOT_TABLE_FORCE, 1)->id, NULL);
  return settle_battles (campaign, ai);
}

gboolean
moot_autoplay (MootGame *game, MootAi ai, GError **error)
{
  g_autoptr (MootSolo) solo = moot_solo_new ();

  while (TRUE)
    {
      g_autoptr (MootView) view = moot_game_view (game, MOOT_UMPIRE);

      if (moot_campaign_info (moot_view_campaign (view))->finished)
        return TRUE;

      g_autoptr (MootCommand) command = next_chore (moot_view_campaign (view), ai);

      if (command == NULL && !moot_solo_look (solo, game, MOOT_SOLO_EVERY_SEAT, error))
        return FALSE;
      if (command == NULL)
        command = moot_solo_decide (solo);
      if (command == NULL)
        command = moot_command_new ("end-turn", NULL);

      g_autoptr (MootStep) step = moot_game_do (game, command, NULL, error);

      if (step == NULL)
        return FALSE;
    }
}

gboolean
moot_autoplay_seats (MootGame *game, GError **error)
{
  g_autoptr (MootSolo) solo = moot_solo_new ();
  g_autoptr (MootView) view = moot_game_view (game, MOOT_PUBLIC);

  if (!moot_side_has_computer (moot_view_campaign (view), NULL))
    return moot_refuse (error, _ ("The computer has no seat. Give it one with “hand-over”"));
  while (moot_solo_look (solo, game, MOOT_SOLO_FINISH, error))
    {
      g_autoptr (MootCommand) command = moot_solo_decide (solo);

      if (command == NULL)
        return TRUE;

      g_autoptr (MootStep) step = moot_game_do (game, command, NULL, error);
      g_autoptr (MootView) after = moot_game_view (game, MOOT_PUBLIC);

      if (step == NULL || moot_solo_challenge (step, moot_view_campaign (after)) != NULL)
        return step != NULL;
    }
  return FALSE;
}
