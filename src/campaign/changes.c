#include "campaign/changes.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/stored-json.h"

static void
change_free (gpointer data)
{
  MootChange *change = data;

  g_free (change->id);
  g_clear_pointer (&change->old, json_object_unref);
  g_clear_pointer (&change->new, json_object_unref);
  g_free (change);
}

MootChanges *
moot_changes_new (void)
{
  return g_ptr_array_new_with_free_func (change_free);
}

/* Takes @old and @new. */
static void
add_change (MootChanges *changes, MootTableId table, const char *id, JsonObject *old,
            JsonObject *new)
{
  MootChange *change = g_new0 (MootChange, 1);

  *change = (MootChange){ table, g_strdup (id), old, new };
  g_ptr_array_add (changes, change);
}

JsonNode *
moot_value_of (const MootRow *row, const MootColumn *column)
{
  if (column->type == MOOT_COLUMN_INT || column->type == MOOT_COLUMN_FLAG)
    return json_node_init_int (json_node_alloc (), G_STRUCT_MEMBER (int, row, column->offset));

  g_autofree char *text = moot_row_get (row, column);

  return text != NULL ? json_node_init_string (json_node_alloc (), text)
                      : json_node_new (JSON_NODE_NULL);
}

/* The values of @row that differ from @other's; with no @other, all of them. */
static JsonObject *
values_of (MootTableId table, const MootRow *row, const MootRow *other)
{
  JsonObject *values = json_object_new ();

  if (other == NULL)
    json_object_set_int_member (values, "position", row->position);
  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    if (other == NULL || !moot_row_same (row, other, column))
      json_object_set_member (values, column->name, moot_value_of (row, column));
  return values;
}

/* The same row in @campaign. One that has moved counts as removed and added again. */
static const MootRow *
counterpart (const MootCampaign *campaign, MootTableId table, const MootRow *row, guint index)
{
  const MootRow *same = moot_campaign_at (campaign, table, index);

  if (same != row)
    same = moot_campaign_find (campaign, table, row->id);
  return same != NULL && same->position == row->position ? same : NULL;
}

static void
diff_table (MootChanges *changes, MootTableId table, const MootCampaign *before,
            const MootCampaign *after)
{
  const guint first = moot_campaign_count_shared (before, after, table);

  for (guint i = first; i < moot_campaign_count (before, table); i++)
    {
      const MootRow *old = moot_campaign_at (before, table, i);

      if (counterpart (after, table, old, i) == NULL)
        add_change (changes, table, old->id, values_of (table, old, NULL), NULL);
    }
  for (guint i = first; i < moot_campaign_count (after, table); i++)
    {
      const MootRow *new = moot_campaign_at (after, table, i);
      const MootRow *old = counterpart (before, table, new, i);
      g_autoptr (JsonObject) values = old != new ? values_of (table, new, old) : NULL;

      if (values != NULL && json_object_get_size (values) > 0)
        add_change (changes, table, new->id, old != NULL ? values_of (table, old, new) : NULL,
                    g_steal_pointer (&values));
    }
}

MootChanges *
moot_changes_between (const MootCampaign *before, const MootCampaign *after)
{
  MootChanges *changes = moot_changes_new ();

  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    if (!moot_campaign_shares (before, after, table))
      diff_table (changes, table, before, after);
  return changes;
}

gboolean
moot_values_apply (JsonObject *values, MootTableId table, MootRow *row, GError **error)
{
  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    {
      JsonNode *value = json_object_get_member (values, column->name);
      g_autofree char *text = NULL;

      if (value == NULL)
        continue;
      if (json_node_get_value_type (value) == G_TYPE_INT64)
        text = g_strdup_printf ("%" G_GINT64_FORMAT, json_node_get_int (value));
      else if (json_node_get_value_type (value) == G_TYPE_STRING)
        text = json_node_dup_string (value);
      if (!moot_row_set (row, column, text, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
apply_change (const MootChange *change, MootDirection direction, MootCampaign *campaign,
              GError **error)
{
  JsonObject *from = direction == MOOT_FORWARD ? change->old : change->new;
  JsonObject *to = direction == MOOT_FORWARD ? change->new : change->old;
  MootRow *row = NULL;

  if (to == NULL)
    {
      moot_campaign_drop (campaign, change->table, change->id);
      return TRUE;
    }
  if (from != NULL)
    row = moot_campaign_edit (campaign, change->table, change->id);
  else
    {
      JsonNode *position = json_object_get_member (to, "position");

      if (position != NULL && json_node_get_value_type (position) == G_TYPE_INT64)
        row = moot_campaign_insert (campaign, change->table, change->id,
                                    (int) CLAMP (json_node_get_int (position), 0, G_MAXINT / 2));
    }
  if (row == NULL)
    return moot_bad_input (error, _ ("The journal does not fit the table %s at “%s”"),
                           moot_table (change->table)->name, change->id);
  return moot_values_apply (to, change->table, row, error);
}

gboolean
moot_changes_apply (const MootChanges *changes, MootDirection direction, MootCampaign *campaign,
                    GError **error)
{
  for (guint i = 0; i < changes->len; i++)
    if (!apply_change (changes->pdata[direction == MOOT_FORWARD ? i : changes->len - 1 - i],
                       direction, campaign, error))
      return FALSE;
  return TRUE;
}

char *
moot_values_print (JsonObject *values)
{
  if (values == NULL)
    return NULL;

  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), values);

  return json_to_string (node, FALSE);
}

static gboolean
parse_values (const char *text, JsonObject **values)
{
  g_autoptr (JsonNode) node = moot_stored_json_parse (text);

  if (node != NULL && JSON_NODE_HOLDS_OBJECT (node))
    *values = json_node_dup_object (node);
  return text == NULL || *values != NULL;
}

gboolean
moot_changes_add (MootChanges *changes, const char *table, const char *id, const char *old,
                  const char *new, GError **error)
{
  g_autoptr (JsonObject) old_values = NULL;
  g_autoptr (JsonObject) new_values = NULL;
  const int found = table != NULL ? moot_table_find (table, NULL) : -1;

  if (found < 0 || id == NULL || (old == NULL && new == NULL) || !parse_values (old, &old_values)
      || !parse_values (new, &new_values))
    return moot_bad_input (error, _ ("A recorded change cannot be read"));
  add_change (changes, found, id, g_steal_pointer (&old_values), g_steal_pointer (&new_values));
  return TRUE;
}

char *
moot_changes_print (const MootChanges *changes)
{
  g_autoptr (JsonArray) list = json_array_new ();
  g_autoptr (JsonNode) root = json_node_init_array (json_node_alloc (), list);

  for (guint i = 0; i < changes->len; i++)
    {
      const MootChange *change = changes->pdata[i];
      JsonArray *entry = json_array_new ();

      json_array_add_string_element (entry, moot_table (change->table)->name);
      json_array_add_string_element (entry, change->id);
      json_array_add_object_element (entry, change->old ? json_object_ref (change->old) : NULL);
      json_array_add_object_element (entry, change->new ? json_object_ref (change->new) : NULL);
      json_array_add_array_element (list, entry);
    }
  return json_to_string (root, FALSE);
}

/* Returns: (transfer full) (nullable): a string as it is, and an object as JSON */
static char *
element_text (JsonNode *entry, guint index)
{
  if (!JSON_NODE_HOLDS_ARRAY (entry) || json_array_get_length (json_node_get_array (entry)) != 4)
    return NULL;

  JsonNode *element = json_array_get_element (json_node_get_array (entry), index);

  if (JSON_NODE_HOLDS_OBJECT (element))
    return json_to_string (element, FALSE);
  return json_node_get_value_type (element) == G_TYPE_STRING ? json_node_dup_string (element)
                                                             : NULL;
}

MootChanges *
moot_changes_parse (const char *text, GError **error)
{
  g_autoptr (MootChanges) changes = moot_changes_new ();
  g_autoptr (JsonNode) root = moot_stored_json_parse (text);

  if (root == NULL || !JSON_NODE_HOLDS_ARRAY (root))
    {
      g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("A recorded change cannot be read"));
      return NULL;
    }
  for (guint i = 0; i < json_array_get_length (json_node_get_array (root)); i++)
    {
      JsonNode *entry = json_array_get_element (json_node_get_array (root), i);
      g_autofree char *table = element_text (entry, 0);
      g_autofree char *id = element_text (entry, 1);
      g_autofree char *old = element_text (entry, 2);
      g_autofree char *new = element_text (entry, 3);

      if (!moot_changes_add (changes, table, id, old, new, error))
        return NULL;
    }
  return g_steal_pointer (&changes);
}
