#include "render/paper/parts.h"

#include <glib/gi18n.h>

#include "campaign/events.h"
#include "campaign/queries.h"
#include "render/battle/looks.h"
#include "render/map/map.h"
#include "rules/registry.h"

#define MAP_WIDTH 1080.0

MootView *
moot_keep_view (MootDocument *document, MootGame *game, MootViewer viewer)
{
  return moot_document_keep (document, moot_game_view (game, viewer),
                             (GDestroyNotify) moot_view_unref);
}

MootRecords *
moot_keep_records (MootDocument *document, MootGame *game, MootViewer viewer, GError **error)
{
  MootRecords *records = moot_records_new (game, viewer, error);

  return records != NULL
             ? moot_document_keep (document, records, (GDestroyNotify) moot_records_free)
             : NULL;
}

void
moot_list_add (GString *list, const char *separator, const char *format, ...)
{
  va_list args;

  g_string_append (list, list->len > 0 ? separator : "");
  va_start (args, format);
  g_string_append_vprintf (list, format, args);
  va_end (args);
}

static void
draw_map (cairo_t *cr, const MootPicture *picture)
{
  moot_draw_map (cr, picture->subject, MOOT_THEME_LIGHT, picture->width, picture->height);
}

/* Dodging divides by the parchment's colour, which turns it white and leaves the ink dark. */
static void
draw_white_map (cairo_t *cr, const MootPicture *picture)
{
  const MootColour paper =
      moot_colour_shade (moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_PAPER), -0.06);

  draw_map (cr, picture);
  cairo_set_operator (cr, CAIRO_OPERATOR_COLOR_DODGE);
  cairo_set_source_rgb (cr, 1 - paper.red, 1 - paper.green, 1 - paper.blue);
  cairo_paint (cr);
}

static char *
describe_map (const MootCampaign *campaign)
{
  GString *text = g_string_new (_ ("Map."));

  MOOT_FOR_EACH (MootForce, force, campaign)
    if (!force->gone)
      moot_list_add (text, " ", "%s: %s.", force->name,
                     moot_campaign_title (campaign, MOOT_TABLE_AREA, force->area));
  return g_string_free (text, FALSE);
}

void
moot_add_map (MootDocument *document, MootView *view, MootMapStock stock, char *caption)
{
  const MootCampaign *campaign = moot_view_campaign (view);
  const MootInfo *info = moot_campaign_info (campaign);
  const double shape = info->map_width > 0 ? (double) info->map_height / info->map_width : 0.7;

  moot_block_add_picture (moot_document_add (document, MOOT_BLOCK_PICTURES, NULL),
                          (MootPicture){ MOOT_PICTURE_PAINTING,
                                         stock == MOOT_MAP_WHITE ? draw_white_map : draw_map,
                                         MAP_WIDTH, (int) (MAP_WIDTH * CLAMP (shape, 0.4, 1)), view,
                                         NULL, caption, describe_map (campaign) });
}

void
moot_add_side_scores (MootDocument *document, const MootCampaign *campaign, const char *heading)
{
  MootGrid *grid =
      moot_grid_new ("ttnnn", _ ("Side"), _ ("Towns held"), _ ("Cards"), _ ("Awards"), _ ("Score"));

  MOOT_FOR_EACH (MootSide, side, campaign)
    {
      const int score = moot_side_score (campaign, side->row.id);
      GString *towns = g_string_new (NULL);
      int cards = 0;

      MOOT_FOR_EACH (MootTown, town, campaign)
        if (g_strcmp0 (town->owner, side->row.id) == 0)
          {
            moot_list_add (towns, ", ", "%s\u00a0(%d)", town->name, town->cards);
            cards += town->cards;
          }
      moot_grid_add (grid, side->name);
      moot_grid_take (grid, g_string_free (towns, FALSE));
      moot_grid_add_int (grid, cards);
      moot_grid_add_int (grid, score - cards);
      moot_grid_add_int (grid, score);
    }
  moot_document_add_table (document, heading, grid);
}

void
moot_add_goals (MootDocument *document, const MootCampaign *campaign)
{
  MootGrid *grid = moot_grid_new ("tttn", _ ("Player"), _ ("Goal"), _ ("Met"), _ ("Points"));

  MOOT_FOR_EACH (MootGoal, goal, campaign)
    {
      moot_grid_add (grid, moot_campaign_title (campaign, MOOT_TABLE_PLAYER, goal->player));
      moot_grid_add (grid, goal->text);
      moot_grid_add (grid, moot_goal_is_met (campaign, goal) ? _ ("Yes") : _ ("No"));
      moot_grid_add_int (grid, goal->points);
    }
  moot_document_add_table (document, _ ("Personal goals"), grid);
}

MootBlock *
moot_add_badged (MootDocument *document, MootBlockKind kind, const char *text,
                 const MootCampaign *campaign, const char *side)
{
  MootBlock *block = moot_document_add (document, kind, text);

  block->badge = moot_army_look (campaign, NULL, side);
  return block;
}

static void
add_rule_set (GPtrArray *sets, const char *id)
{
  const MootRuleSet *set = moot_rule_set_find (id != NULL ? id : MOOT_CAMPAIGN_RULES, NULL);

  if (set != NULL && !g_ptr_array_find (sets, set, NULL))
    g_ptr_array_add (sets, (gpointer) set);
}

GPtrArray *
moot_rule_sets_used (const MootCampaign *campaign)
{
  GPtrArray *sets = g_ptr_array_new ();

  add_rule_set (sets, moot_campaign_info (campaign)->rules);
  MOOT_FOR_EACH (MootClash, clash, campaign)
    add_rule_set (sets, clash->rules);
  return sets;
}

GArray *
moot_count_stands (const MootCampaign *campaign, const char *force)
{
  GArray *counts = g_array_new (FALSE, TRUE, sizeof (MootStandCount));

  MOOT_FOR_EACH (MootStand, stand, campaign)
    {
      guint i = 0;

      if (!g_str_equal (stand->force, force))
        continue;
      while (i < counts->len
             && !g_str_equal (g_array_index (counts, MootStandCount, i).type, stand->type))
        i++;
      g_array_set_size (counts, MAX (counts->len, i + 1));

      MootStandCount *count = &g_array_index (counts, MootStandCount, i);

      *count = (MootStandCount){ stand->type, count->count + 1, count->general || stand->general };
    }
  return counts;
}

char *
moot_stands_describe (const MootCampaign *campaign, const char *force)
{
  g_autoptr (GArray) counts = moot_count_stands (campaign, force);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < counts->len; i++)
    {
      const MootStandCount *count = &g_array_index (counts, MootStandCount, i);

      moot_list_add (text, ", ", count->general ? _ ("%d %s (with the general)") : "%d %s",
                     count->count, moot_stand_type_label (count->type));
    }
  return g_string_free (text, FALSE);
}

char *
moot_whereabouts_describe (const MootCampaign *campaign, const MootForce *force)
{
  GString *text = g_string_new (moot_campaign_title (campaign, MOOT_TABLE_AREA, force->area));

  if (force->destination != NULL)
    moot_list_add (text, ", ",
                   force->forced_march ? _ ("by forced march on %s") : _ ("marching on %s"),
                   moot_campaign_title (campaign, MOOT_TABLE_AREA, force->destination));
  if (force->hidden)
    moot_list_add (text, ", ", "%s", _ ("hidden"));
  return g_string_free (text, FALSE);
}

char *
moot_status_describe (const MootCampaign *campaign, const MootStatus *status)
{
  const struct
  {
    MootTableId table;
    const char *id;
  } bearers[] = {
    { MOOT_TABLE_SIDE, status->side },   { MOOT_TABLE_FORCE, status->force },
    { MOOT_TABLE_TOWN, status->town },   { MOOT_TABLE_AREA, status->area },
    { MOOT_TABLE_ROUTE, status->route },
  };
  g_autofree char *term = moot_term_describe (&status->term);
  g_autofree char *bearer = NULL;

  for (gsize i = 0; bearer == NULL && i < G_N_ELEMENTS (bearers); i++)
    {
      const MootRow *row = moot_campaign_find (campaign, bearers[i].table, bearers[i].id);

      bearer = row != NULL ? moot_row_describe (campaign, bearers[i].table, row) : NULL;
    }
  return g_strdup_printf (status->term.secret ? _ ("%s: %s, %s (secret)") : "%s: %s, %s",
                          bearer != NULL ? bearer : _ ("Everywhere"), status->label, term);
}

char *
moot_change_describe (const MootCampaign *campaign, const MootRatingChange *change)
{
  g_autofree char *term = moot_term_describe (&change->term);

  return g_strdup_printf (change->term.secret ? _ ("%s%d %s, %s (secret): %s") : "%s%d %s, %s: %s",
                          change->amount < 0 ? "−" : "+", ABS (change->amount),
                          moot_rating_label (change->rating), term,
                          moot_rating_change_cause (campaign, change));
}

GPtrArray *
moot_force_notes (const MootCampaign *campaign, const MootForce *force)
{
  GPtrArray *notes = g_ptr_array_new_with_free_func (g_free);

  MOOT_FOR_EACH (MootRatingChange, change, campaign)
    if (!change->term.ended && g_str_equal (change->force, force->row.id))
      g_ptr_array_add (notes, moot_change_describe (campaign, change));
  MOOT_FOR_EACH (MootStatus, status, campaign)
    if (!status->term.ended
        && (g_strcmp0 (status->force, force->row.id) == 0
            || g_strcmp0 (status->side, force->side) == 0))
      g_ptr_array_add (notes, moot_status_describe (campaign, status));
  return notes;
}

char *
moot_secrets_describe (const MootCampaign *campaign, MootViewer viewer)
{
  if (viewer.kind == MOOT_VIEWER_PUBLIC)
    return NULL;
  if (viewer.kind == MOOT_VIEWER_UMPIRE)
    return g_strdup (_ ("For the GM only: holds every secret."));
  return g_strdup_printf (
      _ ("For %s only: holds their secrets."),
      moot_campaign_title (campaign,
                           viewer.kind == MOOT_VIEWER_SIDE ? MOOT_TABLE_SIDE : MOOT_TABLE_PLAYER,
                           viewer.id));
}

char *
moot_footer_describe (const char *title, const MootCampaign *campaign, MootViewer viewer)
{
  g_autofree char *secrets = moot_secrets_describe (campaign, viewer);

  return secrets != NULL ? g_strdup_printf ("%s  %s", secrets, title) : g_strdup (title);
}
