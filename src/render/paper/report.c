/* The after-action report. */
#include <glib/gi18n.h>

#include "campaign/queries.h"
#include "campaign/words.h"
#include "render/chart.h"
#include "render/paper/parts.h"

static char *
headline (const MootCampaign *campaign)
{
  const MootSide *leader = moot_leading_side (campaign);
  const gboolean over = moot_campaign_info (campaign)->finished;
  int second = G_MININT;

  if (leader == NULL)
    return g_strdup (over ? _ ("The campaign is drawn") : _ ("The lead is shared"));
  MOOT_FOR_EACH (MootSide, side, campaign)
    if (side != leader)
      second = MAX (second, moot_side_score (campaign, side->row.id));
  return g_strdup_printf (over ? _ ("Victory for %s, %d to %d") : _ ("In the lead: %s, %d to %d"),
                          leader->name, moot_side_score (campaign, leader->row.id),
                          second == G_MININT ? 0 : second);
}

static char *
count_play (const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);
  const guint n_arguments = moot_campaign_count (campaign, MOOT_TABLE_ARGUMENT);
  const guint n_battles = moot_campaign_count (campaign, MOOT_TABLE_CLASH);
  g_autofree char *progress = moot_progress_describe (campaign);
  GString *text = g_string_new (info->finished ? NULL : progress);

  if (info->finished)
    g_string_printf (text, ngettext ("%d turn", "%d turns", info->turn), info->turn);
  moot_list_add (text, " · ", ngettext ("%u argument", "%u arguments", n_arguments), n_arguments);
  moot_list_add (text, " · ", ngettext ("%u battle", "%u battles", n_battles), n_battles);
  return g_string_free (text, FALSE);
}

static void
add_cover (MootDocument *document, const MootRecords *records)
{
  const MootCampaign *campaign = records->campaign;
  const MootInfo *info = moot_campaign_info (campaign);

  moot_document_take (document, MOOT_BLOCK_HEADLINE, headline (campaign));
  moot_document_take (document, MOOT_BLOCK_SUBTITLE, count_play (campaign));
  moot_add_map (document, records->view, MOOT_MAP_PARCHMENT,
                g_strdup (info->finished ? _ ("The map at the end") : _ ("The map today")));
  moot_add_side_scores (document, campaign, NULL);
  moot_document_add (document, MOOT_BLOCK_PAGE, NULL);
}

static void
add_cast (MootDocument *document, const MootCampaign *campaign, const MootSide *side)
{
  MootGrid *players = moot_grid_new ("ttt", _ ("Player"), _ ("Role"), _ ("Command"));

  moot_add_badged (document, MOOT_BLOCK_HEADING, side->name, campaign, side->row.id);
  moot_document_add_prose (document, MOOT_BLOCK_PARAGRAPH, side->brief);
  MOOT_FOR_EACH (MootPlayer, player, campaign)
    {
      if (!g_str_equal (player->side, side->row.id))
        continue;

      GString *command = g_string_new (NULL);

      MOOT_FOR_EACH (MootForce, force, campaign)
        if (g_strcmp0 (force->player, player->row.id) == 0 && !force->gone)
          {
            g_autofree char *stands = moot_stands_describe (campaign, force->row.id);

            moot_list_add (command, "; ", "%s: %s", force->name, stands);
          }
      moot_grid_take (players, moot_player_describe (player));
      moot_grid_add (players, player->role);
      moot_grid_take (players, g_string_free (command, FALSE));
    }
  moot_document_add_table (document, NULL, players);
}

static void
add_situation (MootDocument *document, const MootRecords *records)
{
  MootView *start = ((const MootMoment *) records->moments->pdata[0])->view;
  const MootCampaign *campaign = moot_view_campaign (start);

  moot_document_add (document, MOOT_BLOCK_CHAPTER, _ ("The situation"));
  moot_document_add_prose (document, MOOT_BLOCK_PARAGRAPH,
                           moot_campaign_info (records->campaign)->description);
  MOOT_FOR_EACH (MootSide, side, campaign)
    add_cast (document, campaign, side);
  moot_add_map (document, start, MOOT_MAP_PARCHMENT, g_strdup (_ ("The map at the start")));
}

static void
draw_scores (cairo_t *cr, const MootPicture *picture)
{
  moot_draw_score_chart (cr, picture->subject, MOOT_THEME_LIGHT, picture->width, picture->height);
}

static MootGrid *
list_players (const MootCampaign *campaign)
{
  MootGrid *grid = moot_grid_new ("ttnnn", _ ("Player"), _ ("Side"), _ ("Side’s score"),
                                  _ ("Own points"), _ ("Total"));

  MOOT_FOR_EACH (MootPlayer, player, campaign)
    {
      const int shared = moot_side_score (campaign, player->side);

      moot_grid_take (grid, moot_player_describe (player));
      moot_grid_add (grid, moot_campaign_title (campaign, MOOT_TABLE_SIDE, player->side));
      moot_grid_add_int (grid, shared);
      moot_grid_add_int (grid, moot_player_score (campaign, player) - shared);
      moot_grid_add_int (grid, moot_player_score (campaign, player));
    }
  return grid;
}

static void
add_score (MootDocument *document, MootRecords *records)
{
  const MootCampaign *campaign = records->campaign;

  moot_document_add (document, MOOT_BLOCK_CHAPTER,
                     moot_campaign_info (campaign)->finished ? _ ("Final score")
                                                             : _ ("The score so far"));
  moot_block_add_picture (moot_document_add (document, MOOT_BLOCK_PICTURES, NULL),
                          (MootPicture){ MOOT_PICTURE_DRAWING, draw_scores, 540, 250, records, NULL,
                                         g_strdup (_ ("The score, turn by turn")),
                                         moot_score_chart_describe (records) });
  moot_document_add_table (document, NULL, list_players (campaign));
  if (moot_view_viewer (records->view).kind != MOOT_VIEWER_UMPIRE)
    moot_document_add (document, MOOT_BLOCK_NOTE,
                       _ ("Goals that others still keep secret are not counted."));
  moot_add_goals (document, campaign);
}

static void
add_credits (MootDocument *document, const MootCampaign *campaign)
{
  g_autoptr (GPtrArray) sets = moot_rule_sets_used (campaign);

  moot_document_add (document, MOOT_BLOCK_HEADING, _ ("Credits"));
  moot_document_add_prose (document, MOOT_BLOCK_NOTE, moot_campaign_info (campaign)->credit);
  for (guint i = 0; i < sets->len; i++)
    {
      const MootRuleSet *set = sets->pdata[i];

      moot_document_take (
          document, MOOT_BLOCK_NOTE,
          g_strdup_printf (_ ("Battle rules: %s, by %s."), _ (set->name), _ (set->author)));
    }
  moot_document_add (document, MOOT_BLOCK_NOTE,
                     _ ("Played with Warmoot, which runs Chris Engle’s Matrix Games."));
}

gboolean
moot_build_report (MootDocument *document, MootGame *game, MootViewer viewer, GError **error)
{
  MootRecords *records = moot_keep_records (document, game, viewer, error);

  if (records == NULL)
    return FALSE;

  const MootCampaign *campaign = records->campaign;
  const MootInfo *info = moot_campaign_info (campaign);
  g_autofree char *secrets = moot_secrets_describe (campaign, viewer);

  document->book = TRUE;
  moot_document_add (document, MOOT_BLOCK_TITLE, info->name);
  moot_document_add (document, MOOT_BLOCK_SUBTITLE, _ ("An after-action report"));
  moot_document_add_prose (document, MOOT_BLOCK_SUBTITLE, secrets);
  if (info->quick_battle)
    {
      MOOT_FOR_EACH (MootClash, clash, campaign)
        if (!moot_add_battle (document, game, campaign, clash, error))
          return FALSE;
    }
  else
    {
      add_cover (document, records);
      add_situation (document, records);
      if (!moot_add_story (document, game, records, error))
        return FALSE;
    }
  moot_add_army_records (document, records);
  if (!info->quick_battle)
    add_score (document, records);
  add_credits (document, campaign);
  return TRUE;
}
