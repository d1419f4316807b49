/* A view in words. Ids are in [brackets], because commands need them. */
#include <glib/gi18n.h>

#include "campaign/effect-words.h"
#include "campaign/odds.h"
#include "campaign/queries.h"
#include "cli/cli.h"

/* The spellings of verdicts, and of the states of effects and battles, are also English words. */
G_GNUC_UNUSED static const char *const states[] = {
  NC_ ("state", "open"),       NC_ ("state", "succeeded"), NC_ ("state", "failed"),
  NC_ ("state", "overturned"), NC_ ("state", "waiting"),   NC_ ("state", "applied"),
  NC_ ("state", "cancelled"),  NC_ ("state", "pending"),   NC_ ("state", "fighting"),
  NC_ ("state", "settled"),    NC_ ("state", "accepted"),
};

static const char *
describe_state (const char *spelling)
{
  return g_dpgettext2 (NULL, "state", spelling);
}

static void
show_force (const MootCampaign *campaign, const MootForce *force)
{
  g_autoptr (GPtrArray) stands = moot_force_stands (campaign, force->row.id);

  moot_cli_say (_ ("  %s [%s] at %s [%s]: stands %u, numbers %d/%d/%d%s"), force->name,
                force->row.id, moot_campaign_title (campaign, MOOT_TABLE_AREA, force->area),
                force->area, stands->len, moot_force_rating (campaign, force, MOOT_RATING_MOVEMENT),
                moot_force_rating (campaign, force, MOOT_RATING_ATTACKS),
                moot_force_rating (campaign, force, MOOT_RATING_BREAK_POINT),
                force->hidden ? _ (", hidden") : "");
  if (force->destination != NULL)
    moot_cli_say (_ ("      marching on %s"),
                  moot_campaign_title (campaign, MOOT_TABLE_AREA, force->destination));
  MOOT_FOR_EACH (MootRatingChange, change, campaign)
    if (!change->term.ended && g_str_equal (change->force, force->row.id))
      {
        g_autofree char *lasts = moot_term_describe (&change->term);

        moot_cli_say ("      %+d %s, %s: %s [%s]", change->amount,
                      moot_rating_label (change->rating), lasts,
                      moot_rating_change_cause (campaign, change), change->row.id);
      }
}

static void
show_side (const MootCampaign *campaign, const MootSide *side)
{
  moot_cli_say (_ ("\n%s [%s]: score %d"), side->name, side->row.id,
                moot_side_score (campaign, side->row.id));
  MOOT_FOR_EACH (MootPlayer, player, campaign)
    if (!player->gone && g_str_equal (player->side, side->row.id))
      {
        moot_cli_say (_ ("  %s [%s]: score %d"), player->name, player->row.id,
                      moot_player_score (campaign, player));
        MOOT_FOR_EACH (MootGoal, goal, campaign)
          if (g_str_equal (goal->player, player->row.id))
            moot_cli_say ("      %s %+d %s [%s]", moot_goal_is_met (campaign, goal) ? "✓" : "·",
                          goal->points, goal->text, goal->row.id);
      }
  MOOT_FOR_EACH (MootForce, force, campaign)
    if (!force->gone && g_str_equal (force->side, side->row.id))
      show_force (campaign, force);
}

static void
show_argument (const MootCampaign *campaign, const MootArgument *argument)
{
  g_autoptr (GPtrArray) effects = moot_argument_effects (campaign, argument->row.id);
  g_autofree char *needs = moot_argument_needs (argument);
  const char *player = moot_campaign_title (campaign, MOOT_TABLE_PLAYER, argument->player);

  if (argument->text == NULL)
    moot_cli_say (_ ("  %s: a secret argument"), player);
  else
    moot_cli_say (_ ("  %s: “%s” [%s], needs %s: %s%s"), player, argument->text, argument->row.id,
                  needs, describe_state (moot_verdict_names[argument->verdict]),
                  argument->secret ? _ (", secret") : "");
  for (guint i = 0; i < effects->len; i++)
    {
      const MootEffect *effect = effects->pdata[i];
      g_autofree char *words = moot_effect_describe (campaign, effect);

      moot_cli_say ("      %s [%s]: %s", words, effect->row.id,
                    describe_state (moot_effect_state_names[effect->state]));
    }
}

static void
show_battles (const MootCampaign *campaign)
{
  g_autoptr (GArray) offers = moot_battle_offers (campaign);

  if (offers->len > 0 || moot_campaign_count (campaign, MOOT_TABLE_CLASH) > 0)
    moot_cli_say ("\n%s", _ ("Battles"));
  MOOT_FOR_EACH (MootClash, clash, campaign)
    {
      g_autofree char *title = moot_clash_title (campaign, clash);

      moot_cli_say (_ ("  %s [%s], turn %d: %s"), title, clash->row.id, clash->turn,
                    describe_state (moot_clash_state_names[clash->state]));
      MOOT_FOR_EACH (MootClashForce, part, campaign)
        if (g_str_equal (part->battle, clash->row.id))
          moot_cli_say (_ ("      %s: stands lost %d%s"), part->name,
                        moot_clash_losses (campaign, clash->row.id, part->force),
                        part->role == moot_clash_winner (clash) ? _ (", won") : "");
    }
  for (guint i = 0; i < offers->len; i++)
    moot_cli_say (_ ("  On offer: %s against %s"),
                  g_array_index (offers, MootOffer, i).attacker->name,
                  g_array_index (offers, MootOffer, i).defender->name);
}

static void
show_campaign (const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);
  const char *date = moot_turn_name (campaign, info->turn);
  gboolean any = FALSE;

  moot_cli_say (_ ("%s\nTurn %d of %d%s%s%s"), info->name, info->turn, info->turns,
                date ? ", " : "", date ? date : "",
                info->finished ? _ (". The campaign is over") : "");
  MOOT_FOR_EACH (MootSide, side, campaign)
    show_side (campaign, side);
  moot_cli_say ("\n%s", _ ("Towns"));
  MOOT_FOR_EACH (MootTown, town, campaign)
    moot_cli_say (_ ("  %s [%s]: cards %d, fortification %d, held by %s"), town->name, town->row.id,
                  town->cards, town->fortification,
                  town->owner != NULL ? moot_campaign_title (campaign, MOOT_TABLE_SIDE, town->owner)
                                      : _ ("nobody"));
  MOOT_FOR_EACH (MootStatus, status, campaign)
    if (!status->term.ended)
      moot_cli_say (_ ("  Status: %s [%s]"), status->label, status->row.id);
  MOOT_FOR_EACH (MootArgument, argument, campaign)
    if (argument->turn == info->turn || argument->verdict == MOOT_VERDICT_OPEN || argument->secret)
      {
        if (!any)
          moot_cli_say ("\n%s", _ ("Arguments"));
        any = TRUE;
        show_argument (campaign, argument);
      }
  show_battles (campaign);
}

gboolean
moot_cli_show (const MootCliRequest *request, GError **error)
{
  MootViewer viewer = MOOT_PUBLIC;
  g_autoptr (MootGame) game = moot_cli_open_as (request, &viewer, error);
  g_autoptr (MootView) view = game != NULL ? moot_game_view (game, viewer) : NULL;

  if (view != NULL && request->json)
    moot_cli_say_object (moot_cli_view_json (view));
  else if (view != NULL)
    show_campaign (moot_view_campaign (view));
  return view != NULL;
}
