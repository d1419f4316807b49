/* The state of play: enough to finish the campaign with pencil and paper. */
#include <glib/gi18n.h>

#include "campaign/events.h"
#include "campaign/queries.h"
#include "campaign/words.h"
#include "render/paper/parts.h"

static MootGrid *
list_forces (const MootCampaign *campaign)
{
  MootGrid *grid = moot_grid_new ("ttttnnn", _ ("Force"), _ ("Side"), _ ("Where"), _ ("Stands"),
                                  moot_rating_label (MOOT_RATING_MOVEMENT),
                                  moot_rating_label (MOOT_RATING_ATTACKS),
                                  moot_rating_label (MOOT_RATING_BREAK_POINT));

  MOOT_FOR_EACH (MootForce, force, campaign)
    {
      if (force->gone)
        continue;
      moot_grid_add (grid, force->name);
      moot_grid_add (grid, moot_campaign_title (campaign, MOOT_TABLE_SIDE, force->side));
      moot_grid_take (grid, moot_whereabouts_describe (campaign, force));
      moot_grid_take (grid, moot_stands_describe (campaign, force->row.id));
      for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
        moot_grid_add_int (grid, moot_force_rating (campaign, force, rating));
    }
  return grid;
}

static MootGrid *
list_towns (const MootCampaign *campaign)
{
  MootGrid *grid = moot_grid_new ("tttnn", _ ("Town"), _ ("Held by"), _ ("State"),
                                  _ ("Fortification"), _ ("Cards"));

  MOOT_FOR_EACH (MootTown, town, campaign)
    {
      GString *state = g_string_new (town->burnt ? _ ("Burnt") : NULL);

      if (town->besieger != NULL)
        moot_list_add (state, ". ", _ ("Besieged by %s; layers overcome: %d"),
                       moot_campaign_title (campaign, MOOT_TABLE_SIDE, town->besieger),
                       town->breaches);
      moot_grid_add (grid, town->name);
      moot_grid_add (grid, moot_campaign_title (campaign, MOOT_TABLE_SIDE, town->owner));
      moot_grid_take (grid, g_string_free (state, FALSE));
      moot_grid_add_int (grid, town->fortification);
      moot_grid_add_int (grid, town->cards);
    }
  return grid;
}

static MootGrid *
list_players (const MootCampaign *campaign)
{
  MootGrid *grid = moot_grid_new ("tttnn", _ ("Player"), _ ("Side"), _ ("Has argued this turn"),
                                  _ ("Fail chits"), _ ("Score"));

  MOOT_FOR_EACH (MootPlayer, player, campaign)
    {
      if (player->gone)
        continue;
      moot_grid_take (grid, moot_player_describe (player));
      moot_grid_add (grid, moot_campaign_title (campaign, MOOT_TABLE_SIDE, player->side));
      moot_grid_add (grid,
                     moot_player_has_argued (campaign, player->row.id) ? _ ("Yes") : _ ("No"));
      moot_grid_add_int (grid, player->chits);
      moot_grid_add_int (grid, moot_player_score (campaign, player));
    }
  return grid;
}

/* @text: (transfer full) */
static void
add_note (MootGrid *grid, const char *kind, char *text)
{
  moot_grid_add (grid, kind);
  moot_grid_take (grid, text);
}

static MootGrid *
list_notes (const MootCampaign *campaign)
{
  MootGrid *grid = moot_grid_new ("tt", _ ("What"), _ ("Details"));

  MOOT_FOR_EACH (MootRatingChange, change, campaign)
    {
      const MootForce *force = moot_find (MootForce, campaign, change->force);

      if (!change->term.ended && !force->gone)
        add_note (grid, force->name, moot_change_describe (campaign, change));
    }
  MOOT_FOR_EACH (MootStatus, status, campaign)
    if (!status->term.ended)
      add_note (grid, _ ("Status"), moot_status_describe (campaign, status));
  MOOT_FOR_EACH (MootRoute, route, campaign)
    if (route->closed)
      add_note (grid, _ ("Closed route"),
                moot_row_describe (campaign, MOOT_TABLE_ROUTE, &route->row));
  MOOT_FOR_EACH (MootArgument, argument, campaign)
    if (argument->steps > moot_project_progress (campaign, argument->row.id))
      add_note (grid, _ ("Project"),
                g_strdup_printf (_ ("“%s”: %d of %d successes"), argument->text,
                                 moot_project_progress (campaign, argument->row.id),
                                 argument->steps));
  MOOT_FOR_EACH (MootFact, fact, campaign)
    if (!fact->term.ended)
      add_note (grid, fact->term.secret ? _ ("Secret fact") : _ ("Fact"), g_strdup (fact->text));
  MOOT_FOR_EACH (MootReminder, reminder, campaign)
    if (!reminder->done)
      add_note (grid, _ ("Reminder"),
                g_strdup_printf (_ ("Turn %d: %s"), reminder->turn, reminder->text));
  return grid;
}

static void
add_arguments (MootDocument *document, const MootCampaign *campaign)
{
  gboolean any = FALSE;

  MOOT_FOR_EACH (MootArgument, argument, campaign)
    if (argument->verdict == MOOT_VERDICT_OPEN || argument->secret)
      {
        if (!any)
          moot_document_add (document, MOOT_BLOCK_HEADING, _ ("Open and secret arguments"));
        any = TRUE;
        moot_add_argument (document, campaign, campaign, argument);
      }
}

static char *
describe_ladder (const MootCampaign *campaign)
{
  g_autoptr (GString) rungs = g_string_new (NULL);

  MOOT_FOR_EACH (MootRung, rung, campaign)
    moot_list_add (rungs, ", ", "%s\u00a0%d+", moot_rung_label (rung), rung->target);
  return g_strdup_printf (_ ("Each turn: marches go on, everyone argues, battles are fought, and "
                             "durations run down. To succeed on one die: %s."),
                          rungs->str);
}

gboolean
moot_build_state (MootDocument *document, MootGame *game, MootViewer viewer, GError **error)
{
  MootView *view = moot_keep_view (document, game, viewer);
  const MootCampaign *campaign = moot_view_campaign (view);
  g_autofree char *secrets = moot_secrets_describe (campaign, viewer);

  moot_document_add (document, MOOT_BLOCK_TITLE, moot_campaign_info (campaign)->name);
  moot_document_take (document, MOOT_BLOCK_SUBTITLE, moot_progress_describe (campaign));
  moot_document_add_prose (document, MOOT_BLOCK_NOTE, secrets);
  moot_add_map (document, view, MOOT_MAP_WHITE, NULL);
  moot_document_add_table (document, _ ("Forces"), list_forces (campaign));
  moot_add_side_scores (document, campaign, _ ("Score"));
  moot_document_add_table (document, _ ("Towns"), list_towns (campaign));
  moot_document_add_table (document, _ ("In force"), list_notes (campaign));
  add_arguments (document, campaign);
  MOOT_FOR_EACH (MootClash, clash, campaign)
    if (clash->state != MOOT_CLASH_ACCEPTED
        && !moot_add_battle (document, game, campaign, clash, error))
      return FALSE;
  moot_document_add_table (document, _ ("Players"), list_players (campaign));
  moot_add_goals (document, campaign);
  moot_document_take (document, MOOT_BLOCK_NOTE, describe_ladder (campaign));
  return TRUE;
}
