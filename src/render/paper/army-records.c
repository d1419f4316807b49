/* The report's chapter on each force. */
#include <glib/gi18n.h>

#include "render/chart.h"
#include "render/paper/parts.h"

static void
draw_chart (cairo_t *cr, const MootPicture *picture)
{
  moot_draw_force_chart (cr, picture->subject, picture->detail, MOOT_THEME_LIGHT, picture->width,
                         picture->height);
}

static char *
summarise (const MootForceRecord *record)
{
  const int *results = record->results;
  g_autofree char *stands = moot_stands_describe (record->campaign, record->force->row.id);
  GString *text = g_string_new (record->battles->len == 0 ? _ ("It fought no battle.") : NULL);

  if (results[MOOT_RESULT_WON] > 0)
    moot_list_add (text, ", ", ngettext ("%d victory", "%d victories", results[MOOT_RESULT_WON]),
                   results[MOOT_RESULT_WON]);
  if (results[MOOT_RESULT_DRAWN] > 0)
    moot_list_add (text, ", ", ngettext ("%d draw", "%d draws", results[MOOT_RESULT_DRAWN]),
                   results[MOOT_RESULT_DRAWN]);
  if (results[MOOT_RESULT_LOST] > 0)
    moot_list_add (text, ", ", ngettext ("%d defeat", "%d defeats", results[MOOT_RESULT_LOST]),
                   results[MOOT_RESULT_LOST]);
  if (record->battles->len > 0)
    moot_list_add (text, ", ", ngettext ("%d stand lost.", "%d stands lost.", record->lost),
                   record->lost);
  if (record->force->gone)
    moot_list_add (text, " ", "%s", _ ("It is no longer in the field."));
  else
    moot_list_add (text, " ",
                   /* Translators: %s is a list of stands. */
                   record->out_of_sight ? _ ("When last seen it had %s.") : _ ("It has %s."),
                   stands);
  return g_string_free (text, FALSE);
}

static MootGrid *
list_battles (const MootForceRecord *record)
{
  MootGrid *grid = moot_grid_new ("ttttnnn", _ ("Turn"), _ ("Battle"), _ ("Against"), _ ("Result"),
                                  _ ("Stands"), _ ("Lost"), _ ("Enemy lost"));

  for (guint i = 0; i < record->battles->len; i++)
    {
      const MootBattleRecord *battle = &g_array_index (record->battles, MootBattleRecord, i);

      moot_grid_add_int (grid, battle->clash->turn);
      moot_grid_add (grid, battle->title);
      moot_grid_add (grid, battle->opponent);
      moot_grid_add (grid, moot_result_label (battle->result));
      moot_grid_add_int (grid, battle->stands);
      moot_grid_add_int (grid, battle->lost);
      moot_grid_add_int (grid, battle->enemy_lost);
    }
  return grid;
}

static MootGrid *
list_changes (const MootForceRecord *record)
{
  MootGrid *grid = moot_grid_new ("tttt", _ ("Turn"), _ ("Change"), _ ("Lasts"), _ ("Cause"));

  for (guint i = 0; i < record->changes->len; i++)
    {
      const MootChangeRecord *change = &g_array_index (record->changes, MootChangeRecord, i);

      moot_grid_add_int (grid, change->change->term.turn);
      moot_grid_add (grid, change->what);
      moot_grid_add (grid, change->lasts);
      moot_grid_take (grid, change->player != NULL
                                ? g_strdup_printf ("%s (%s)", change->cause, change->player)
                                : g_strdup (change->cause));
    }
  return grid;
}

/* Only the stands that have a story: they killed, or they fell. */
static MootGrid *
list_honours (const MootForceRecord *record)
{
  MootGrid *grid =
      moot_grid_new ("ttnn", _ ("Roll of honour"), _ ("Fate"), _ ("Battles"), _ ("Kills"));

  for (guint i = 0; i < record->stands->len; i++)
    {
      const MootStandRecord *stand = &g_array_index (record->stands, MootStandRecord, i);

      if (stand->kills == 0 && stand->service != MOOT_SERVICE_DESTROYED)
        continue;
      moot_grid_take (
          grid, g_strdup_printf (stand->general ? _ ("%s (the general)") : "%s", stand->name));
      moot_grid_add (grid, stand->fate);
      moot_grid_add_int (grid, stand->battles);
      moot_grid_add_int (grid, stand->kills);
    }
  return grid;
}

void
moot_add_army_records (MootDocument *document, MootRecords *records)
{
  moot_document_add (document, MOOT_BLOCK_CHAPTER, _ ("Army records"));
  for (guint i = 0; i < records->forces->len; i++)
    {
      const MootForceRecord *record = records->forces->pdata[i];
      const MootForce *force = record->force;

      moot_add_badged (document, MOOT_BLOCK_HEADING, force->name, records->campaign, force->side)
          ->aside = g_strdup (force->leader);
      moot_document_take (document, MOOT_BLOCK_PARAGRAPH, summarise (record))->leads_on = TRUE;
      if (!moot_campaign_info (records->campaign)->quick_battle)
        moot_block_add_picture (moot_document_add (document, MOOT_BLOCK_PICTURES, NULL),
                                (MootPicture){ MOOT_PICTURE_DRAWING, draw_chart, 540, 220, records,
                                               record, NULL, moot_force_chart_describe (record) });
      moot_document_add_table (document, NULL, list_battles (record));
      moot_document_add_table (document, NULL, list_changes (record));
      moot_document_add_table (document, NULL, list_honours (record));
    }
}
