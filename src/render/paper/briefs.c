/* The sheets that a player is handed: their brief, and the rules. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "campaign/queries.h"
#include "campaign/words.h"
#include "render/paper/parts.h"

static void
add_section (MootDocument *document, const char *heading, const char *prose)
{
  if (prose == NULL)
    return;
  moot_document_add (document, MOOT_BLOCK_HEADING, heading);
  moot_document_add_prose (document, MOOT_BLOCK_PARAGRAPH, prose);
}

static void
add_goals (MootDocument *document, const MootCampaign *campaign, const char *player)
{
  gboolean any = FALSE;

  MOOT_FOR_EACH (MootGoal, goal, campaign)
    if (g_str_equal (goal->player, player))
      {
        if (!any)
          moot_document_add (document, MOOT_BLOCK_HEADING, _ ("Your own goals"));
        any = TRUE;
        moot_document_add (document, MOOT_BLOCK_ITEM, goal->text)->lead = g_strdup_printf (
            ngettext ("%d point.", "%d points.", ABS (goal->points)), goal->points);
      }
}

static void
add_force (MootDocument *document, const MootCampaign *campaign, const MootForce *force)
{
  g_autoptr (GPtrArray) notes = moot_force_notes (campaign, force);
  GString *numbers = g_string_new (NULL);

  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    moot_list_add (numbers, ", ", "%s\u00a0%d", moot_rating_label (rating),
                   moot_force_rating (campaign, force, rating));
  moot_document_add (document, MOOT_BLOCK_HEADING, force->name)->aside =
      moot_whereabouts_describe (campaign, force);
  moot_document_take (document, MOOT_BLOCK_ITEM, moot_stands_describe (campaign, force->row.id));
  moot_document_take (document, MOOT_BLOCK_ITEM, g_string_free (numbers, FALSE));
  for (guint i = 0; i < notes->len; i++)
    moot_document_add (document, MOOT_BLOCK_ITEM, notes->pdata[i]);
}

static void
add_brief (MootDocument *document, MootView *view)
{
  const MootCampaign *campaign = moot_view_campaign (view);
  const MootInfo *info = moot_campaign_info (campaign);
  const MootPlayer *player = moot_find (MootPlayer, campaign, moot_view_viewer (view).id);
  const MootSide *side = moot_find (MootSide, campaign, player->side);
  g_autofree char *name = moot_player_describe (player);
  g_autofree char *progress = moot_progress_describe (campaign);
  GString *subtitle = g_string_new (player->role);

  moot_document_take (document, MOOT_BLOCK_SHEET,
                      moot_footer_describe (info->name, campaign, moot_view_viewer (view)));
  moot_add_badged (document, MOOT_BLOCK_TITLE, name, campaign, player->side);
  moot_list_add (subtitle, " · ", "%s · %s", side->name, progress);
  moot_document_take (document, MOOT_BLOCK_SUBTITLE, g_string_free (subtitle, FALSE));
  moot_add_map (document, view, MOOT_MAP_WHITE, NULL);
  moot_document_add (document, MOOT_BLOCK_COLUMNS, NULL);
  add_section (document, _ ("The situation"), info->description);
  add_section (document, _ ("Your side"), side->brief);
  add_section (document, _ ("You"), player->brief);
  add_goals (document, campaign, player->row.id);
  MOOT_FOR_EACH (MootForce, force, campaign)
    if (!force->gone && g_strcmp0 (force->player, player->row.id) == 0)
      add_force (document, campaign, force);
  MOOT_FOR_EACH (MootArgument, argument, campaign)
    if (argument->secret && argument->text != NULL)
      moot_add_argument (document, campaign, campaign, argument);
  moot_document_add (document, MOOT_BLOCK_NOTE,
                     _ ("Each turn, say what happens next and why. The GM rates your argument, and "
                        "if the die agrees it is a fact. You may argue about any force."));
}

static gboolean
is_wanted (const MootPlayer *player, MootViewer viewer)
{
  if (viewer.kind == MOOT_VIEWER_PLAYER)
    return g_str_equal (viewer.id, player->row.id);
  return !player->gone
         && (viewer.kind == MOOT_VIEWER_UMPIRE || g_strcmp0 (viewer.id, player->side) == 0);
}

gboolean
moot_build_briefs (MootDocument *document, MootGame *game, MootViewer viewer, GError **error)
{
  g_autoptr (MootView) cast = moot_game_view (game, MOOT_PUBLIC);

  if (viewer.kind == MOOT_VIEWER_PUBLIC)
    return moot_refuse (error, _ ("A brief holds secrets, so there is no public one"));
  MOOT_FOR_EACH (MootPlayer, player, moot_view_campaign (cast))
    if (is_wanted (player, viewer))
      add_brief (document, moot_keep_view (document, game,
                                           (MootViewer){ MOOT_VIEWER_PLAYER, player->row.id }));
  return document->blocks->len > 0 || moot_refuse (error, _ ("There are no players to brief"));
}

static void
add_rules (MootDocument *document, const MootRules *rules)
{
  g_autoptr (MootReference) reference = moot_reference_new ();

  rules->set->reference (rules, reference);
  moot_document_add (document, MOOT_BLOCK_SHEET, NULL);
  moot_document_add (document, MOOT_BLOCK_TITLE, _ (rules->set->name))->aside =
      g_strdup_printf (_ ("by %s, with this campaign’s tables"), _ (rules->set->author));
  moot_document_add (document, MOOT_BLOCK_COLUMNS, NULL);
  for (guint i = 0; i < reference->len; i++)
    {
      MootReferencePart *part = &g_array_index (reference, MootReferencePart, i);

      if (part->grid != NULL)
        moot_document_add_table (document, NULL, g_steal_pointer (&part->grid));
      else if (part->text != NULL)
        moot_document_add (document, MOOT_BLOCK_PARAGRAPH, part->text)->lead =
            g_strdup (part->name);
      else
        moot_document_add (document, MOOT_BLOCK_HEADING, part->name);
    }
}

gboolean
moot_build_reference (MootDocument *document, MootGame *game, MootViewer viewer, GError **error)
{
  g_autoptr (MootView) view = moot_game_view (game, viewer);
  g_autoptr (GPtrArray) sets = moot_rule_sets_used (moot_view_campaign (view));

  for (guint i = 0; i < sets->len; i++)
    {
      const MootRules *rules =
          moot_game_rules (game, ((const MootRuleSet *) sets->pdata[i])->id, error);

      if (rules == NULL)
        return FALSE;
      if (rules->set->reference != NULL)
        add_rules (document, rules);
    }
  return document->blocks->len > 0
         || moot_refuse (error, _ ("This campaign’s battle game has no reference sheet"));
}
