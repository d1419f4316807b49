/* Taking back one old effect while later play stands. It works from the effect's recorded changes,
 * so no effect needs a reverse of its own. A value is put back only if nothing has changed it
 * since. */
#include "campaign/changes.h"
#include "campaign/integrity.h"
#include "campaign/queries.h"
#include "campaign/steps.h"

static gboolean
take_away (MootAct *act, const MootChange *change)
{
  const MootRow *row = moot_campaign_find (act->campaign, change->table, change->id);

  /* These go with their battle, or stay with it. */
  if (change->table == MOOT_TABLE_CLASH_FORCE || change->table == MOOT_TABLE_CLASH_STAND)
    return TRUE;
  if (row == NULL)
    return FALSE;
  if (moot_row_term (change->table, row) != NULL)
    {
      moot_row_term (change->table, moot_campaign_edit (act->campaign, change->table, change->id))
          ->ended = TRUE;
      return TRUE;
    }
  /* A force goes when its stands have, which is seen to afterwards. */
  if (change->table == MOOT_TABLE_FORCE)
    return TRUE;
  if (change->table == MOOT_TABLE_CLASH && ((const MootClash *) row)->state != MOOT_CLASH_PENDING)
    return FALSE;
  return moot_campaign_remove (act->campaign, change->table, change->id, NULL);
}

static gboolean
bring_back (MootAct *act, const MootChange *change)
{
  MootRow *row = moot_campaign_add (act->campaign, change->table, change->id);

  if (row == NULL)
    row = moot_campaign_add_numbered (act->campaign, change->table, change->id);
  if (moot_values_apply (change->old, change->table, row, NULL)
      && moot_campaign_check_row (act->campaign, change->table, row, NULL))
    return TRUE;
  moot_campaign_drop (act->campaign, change->table, row->id);
  return FALSE;
}

static gboolean
put_back (MootAct *act, const MootChange *change)
{
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  MootRow *row = moot_campaign_edit (act->campaign, change->table, change->id);
  g_autoptr (JsonObject) values = json_object_new ();
  gboolean whole = row != NULL;

  for (const MootColumn *column = moot_table (change->table)->columns; whole && column->name;
       column++)
    {
      JsonNode *old = json_object_get_member (change->old, column->name);
      JsonNode *new = json_object_get_member (change->new, column->name);
      g_autoptr (JsonNode) now = moot_value_of (row, column);

      if (old == NULL || new == NULL)
        continue;
      /* A count gives back what it gained, whatever has been added since. */
      if (column->type == MOOT_COLUMN_INT)
        {
          const gint64 less =
              json_node_get_int (now) - json_node_get_int (new) + json_node_get_int (old);

          json_object_set_int_member (values, column->name, CLAMP (less, column->min, column->max));
        }
      else if (json_node_equal (now, new))
        json_object_set_member (values, column->name, json_node_copy (old));
      else
        whole = FALSE;
    }
  if (whole && moot_values_apply (values, change->table, row, NULL)
      && moot_campaign_check_row (act->campaign, change->table, row, NULL))
    return TRUE;
  moot_campaign_assign (act->campaign, before);
  return FALSE;
}

/* A force that has been left with no stands is gone, and one that has been given some is back. */
static void
tidy_forces (MootAct *act, const MootCampaign *before)
{
  MOOT_FOR_EACH (MootForce, force, act->campaign)
    {
      g_autoptr (GPtrArray) had = moot_force_stands (before, force->row.id);
      g_autoptr (GPtrArray) has = moot_force_stands (act->campaign, force->row.id);

      if (had->len > 0 && has->len == 0)
        moot_force_retire_if_empty (act, force->row.id);
      else if (force->gone && has->len > had->len)
        moot_edit (MootForce, act->campaign, force->row.id)->gone = FALSE;
    }
}

gboolean
moot_changes_reverse (MootAct *act, const char *changes)
{
  g_autoptr (MootChanges) made = moot_changes_parse (changes, NULL);
  g_autoptr (MootCampaign) before = moot_campaign_copy (act->campaign);
  gboolean whole = made != NULL;

  for (guint i = made != NULL ? made->len : 0; i-- > 0;)
    {
      const MootChange *change = made->pdata[i];

      if (change->old == NULL)
        whole &= take_away (act, change);
      else if (change->new == NULL)
        whole &= bring_back (act, change);
      else
        whole &= put_back (act, change);
    }
  tidy_forces (act, before);
  return whole;
}
