/* Today's tables: reading them whole, and writing changes to them. Table and column names in the
 * SQL come only from the program's own descriptions; every value is bound. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "campaign/integrity.h"
#include "store/database.h"

static gboolean
read_row (MootQuery *query, MootTableId table, MootCampaign *campaign, GError **error)
{
  const char *id = moot_query_text (query, 0);
  const int position = CLAMP (sqlite3_column_int (query, 1), 0, G_MAXINT / 2);
  MootRow *row = id != NULL && g_utf8_validate (id, -1, NULL)
                     ? moot_campaign_insert (campaign, table, id, position)
                     : NULL;
  int index = 2;

  if (row == NULL)
    return moot_bad_input (error, _ ("a row has no id or position of its own"));
  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    if (!moot_row_set (row, column, moot_query_text (query, index++), error))
      return FALSE;
  return TRUE;
}

static gboolean
read_table (MootStore *store, MootTableId table, MootCampaign *campaign, GError **error)
{
  g_autoptr (GString) sql = g_string_new ("SELECT id, position");
  GError *cause = NULL;
  int status = SQLITE_OK;

  for (const MootColumn *column = moot_table (table)->columns; column->name != NULL; column++)
    g_string_append_printf (sql, ", \"%s\"", column->name);
  g_string_append_printf (sql, " FROM \"%s\" ORDER BY position", moot_table (table)->name);

  g_autoptr (MootQuery) query = moot_store_query (store, error, sql->str, "");

  while (query != NULL && (status = sqlite3_step (query)) == SQLITE_ROW)
    if (!read_row (query, table, campaign, &cause))
      {
        g_prefix_error (&cause, "%s: ", moot_table (table)->name);
        return moot_store_damaged (store, cause, error);
      }
  return query != NULL && moot_query_finished (store, status, error);
}

MootCampaign *
moot_store_read_campaign (MootStore *store, GError **error)
{
  g_autoptr (MootCampaign) campaign = moot_campaign_new_empty ();
  GError *cause = NULL;

  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    if (!read_table (store, table, campaign, error))
      return NULL;
  if (!moot_store_read_backdrops (store, campaign, error))
    return NULL;
  if (moot_campaign_check (campaign, &cause))
    return g_steal_pointer (&campaign);
  moot_store_damaged (store, cause, error);
  return NULL;
}

/* Returns: (transfer container): the names in @values that are columns of @table */
static GPtrArray *
columns_in (JsonObject *values, MootTableId table)
{
  GPtrArray *names = g_ptr_array_new ();

  if (values != NULL && json_object_has_member (values, "position"))
    g_ptr_array_add (names, (gpointer) "position");
  for (const MootColumn *column = moot_table (table)->columns; values && column->name; column++)
    if (json_object_has_member (values, column->name))
      g_ptr_array_add (names, (gpointer) column->name);
  return names;
}

/* The id is ?1, and the values of @columns follow it. */
static char *
change_sql (const char *table, const GPtrArray *columns, gboolean existed, gboolean exists)
{
  g_autoptr (GString) names = g_string_new ("id");
  g_autoptr (GString) marks = g_string_new ("?1");
  g_autoptr (GString) settings = g_string_new (NULL);

  for (guint i = 0; i < columns->len; i++)
    {
      const char *name = columns->pdata[i];

      g_string_append_printf (names, ", \"%s\"", name);
      g_string_append_printf (marks, ", ?%u", i + 2);
      g_string_append_printf (settings, "%s\"%s\" = ?%u", i > 0 ? ", " : "", name, i + 2);
    }
  if (!exists)
    return g_strdup_printf ("DELETE FROM \"%s\" WHERE id = ?1", table);
  if (existed)
    return g_strdup_printf ("UPDATE \"%s\" SET %s WHERE id = ?1", table, settings->str);
  return g_strdup_printf ("INSERT INTO \"%s\" (%s) VALUES (%s)", table, names->str, marks->str);
}

static gboolean
write_change (MootStore *store, const MootChange *change, MootDirection direction, GError **error)
{
  const JsonObject *from = direction == MOOT_FORWARD ? change->old : change->new;
  JsonObject *to = direction == MOOT_FORWARD ? change->new : change->old;
  g_autoptr (GPtrArray) columns = columns_in (to, change->table);
  g_autofree char *sql =
      change_sql (moot_table (change->table)->name, columns, from != NULL, to != NULL);
  MootQuery *query = moot_store_query (store, error, sql, "s", change->id);

  for (guint i = 0; query != NULL && i < columns->len; i++)
    {
      JsonNode *value = json_object_get_member (to, columns->pdata[i]);
      const GType type = json_node_get_value_type (value);

      if (type == G_TYPE_INT64)
        sqlite3_bind_int64 (query, (int) i + 2, json_node_get_int (value));
      else
        sqlite3_bind_text (query, (int) i + 2,
                           type == G_TYPE_STRING ? json_node_get_string (value) : NULL, -1,
                           SQLITE_TRANSIENT);
    }
  if (!moot_query_run (store, query, error))
    return FALSE;
  return sqlite3_changes (store->db) == 1
         || moot_store_damaged_by (store, _ ("a row has been taken out of it"), error);
}

gboolean
moot_store_write_changes (MootStore *store, const MootChanges *changes, MootDirection direction,
                          GError **error)
{
  for (guint i = 0; i < changes->len; i++)
    if (!write_change (store, changes->pdata[direction == MOOT_FORWARD ? i : changes->len - 1 - i],
                       direction, error))
      return FALSE;
  return TRUE;
}
