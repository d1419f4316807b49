/* The records as single tables, for a spreadsheet. */
#include <glib/gi18n.h>

#include "render/paper/parts.h"

typedef void (*AddRows) (MootGrid *grid, const MootForceRecord *record);

/* @grid: (transfer full). It is shown even with no rows, for a spreadsheet wants its headings. */
static gboolean
tabulate (MootDocument *document, MootGame *game, MootViewer viewer, MootGrid *grid,
          AddRows add_rows, GError **error)
{
  g_autoptr (MootRecords) records = moot_records_new (game, viewer, error);

  document->landscape = TRUE;
  moot_document_add (document, MOOT_BLOCK_CHAPTER, document->title);
  moot_document_add (document, MOOT_BLOCK_TABLE, NULL)->grid = grid;
  for (guint i = 0; records != NULL && i < records->forces->len; i++)
    add_rows (grid, records->forces->pdata[i]);
  return records != NULL;
}

static void
add_force (MootGrid *grid, const MootForceRecord *record)
{
  const MootForce *force = record->force;
  MootForcePoint first = { 0 };
  MootForcePoint last = { 0 };

  for (guint i = 0; i < record->points->len; i++)
    if (g_array_index (record->points, MootForcePoint, i).seen)
      {
        last = g_array_index (record->points, MootForcePoint, i);
        first = first.seen ? first : last;
      }
  moot_grid_add (grid, force->name);
  moot_grid_add (grid, moot_campaign_title (record->campaign, MOOT_TABLE_SIDE, force->side));
  moot_grid_add (grid, moot_campaign_title (record->campaign, MOOT_TABLE_PLAYER, force->player));
  moot_grid_add (grid, force->gone            ? _ ("Gone")
                       : record->out_of_sight ? _ ("Out of sight")
                                              : _ ("In the field"));
  moot_grid_add_int (grid, first.stands);
  moot_grid_add_int (grid, last.stands);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    moot_grid_add_int (grid, last.ratings[rating]);
  moot_grid_add_int (grid, (int) record->battles->len);
  for (MootResult result = 0; result < MOOT_N_RESULTS; result++)
    moot_grid_add_int (grid, record->results[result]);
  moot_grid_add_int (grid, record->lost);
  moot_grid_add_int (grid, record->kills);
}

gboolean
moot_build_army_statistics (MootDocument *document, MootGame *game, MootViewer viewer,
                            GError **error)
{
  MootGrid *grid = moot_grid_new (
      "ttttnnnnnnnnnnn", _ ("Force"), _ ("Side"), _ ("Player"), _ ("State"), _ ("Stands at first"),
      _ ("Stands"), moot_rating_label (MOOT_RATING_MOVEMENT),
      moot_rating_label (MOOT_RATING_ATTACKS), moot_rating_label (MOOT_RATING_BREAK_POINT),
      _ ("Battles"), moot_result_label (MOOT_RESULT_WON), moot_result_label (MOOT_RESULT_DRAWN),
      moot_result_label (MOOT_RESULT_LOST), _ ("Stands lost"), _ ("Kills"));

  return tabulate (document, game, viewer, grid, add_force, error);
}

static void
add_battles (MootGrid *grid, const MootForceRecord *record)
{
  for (guint i = 0; i < record->battles->len; i++)
    {
      const MootBattleRecord *battle = &g_array_index (record->battles, MootBattleRecord, i);
      const int numbers[] = { battle->clash->turn, battle->stands, battle->lost,
                              battle->fled,        battle->kills,  battle->enemy_lost };

      moot_grid_add (grid, record->force->name);
      moot_grid_add (grid,
                     moot_campaign_title (record->campaign, MOOT_TABLE_SIDE, battle->part->side));
      moot_grid_add (grid, battle->title);
      moot_grid_add (grid, battle->part->role == MOOT_ATTACKER ? _ ("Attacker") : _ ("Defender"));
      moot_grid_add (grid, battle->opponent);
      moot_grid_add (grid, moot_result_label (battle->result));
      for (gsize n = 0; n < G_N_ELEMENTS (numbers); n++)
        moot_grid_add_int (grid, numbers[n]);
    }
}

gboolean
moot_build_battle_statistics (MootDocument *document, MootGame *game, MootViewer viewer,
                              GError **error)
{
  MootGrid *grid = moot_grid_new ("ttttttnnnnnn", _ ("Force"), _ ("Side"), _ ("Battle"), _ ("Role"),
                                  _ ("Against"), _ ("Result"), _ ("Turn"), _ ("Stands"),
                                  _ ("Stands lost"), _ ("Fled"), _ ("Kills"), _ ("Enemy lost"));

  return tabulate (document, game, viewer, grid, add_battles, error);
}
