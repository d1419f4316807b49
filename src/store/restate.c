/* Keeps old steps undoable when a migration adds, renames or drops a column. Rows are kept as JSON
 * in `change`, and in `effect.changes`, whose own values are in `change` again. What cannot be read
 * is passed over here, and found by the check that ends an upgrade. */
#include "base/stored-json.h"
#include "store/database.h"

/* One row of `column_change`. */
typedef struct
{
  const char *table;
  const char *old_name; /* NULL if the column is added */
  const char *new_name; /* NULL if it is dropped */
  JsonNode *value;      /* what an added column holds in rows that are older than it */
} ColumnChange;

static char *restate_effect (const ColumnChange *change, const char *text);

static void
restate_values (const ColumnChange *change, const char *table, JsonNode *node)
{
  JsonObject *values =
      node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;

  if (values == NULL)
    return;

  JsonNode *made =
      g_strcmp0 (table, "effect") == 0 ? json_object_get_member (values, "changes") : NULL;

  if (made != NULL && json_node_get_value_type (made) == G_TYPE_STRING)
    {
      g_autofree char *text = restate_effect (change, json_node_get_string (made));

      json_object_set_string_member (values, "changes", text);
    }
  if (g_strcmp0 (table, change->table) != 0)
    return;

  /* Only a whole row, which has its position, gains a column. */
  JsonNode *value = change->old_name != NULL ? json_object_get_member (values, change->old_name)
                    : json_object_has_member (values, "position") ? change->value
                                                                  : NULL;

  if (value != NULL && change->new_name != NULL)
    json_object_set_member (values, change->new_name, json_node_copy (value));
  if (value != NULL && change->old_name != NULL)
    json_object_remove_member (values, change->old_name);
}

/* @text is a list of [table, id, old, new]. Returns: (transfer full) */
static char *
restate_effect (const ColumnChange *change, const char *text)
{
  g_autoptr (JsonNode) root = moot_stored_json_parse (text);

  if (root == NULL || !JSON_NODE_HOLDS_ARRAY (root))
    return g_strdup (text);
  for (guint i = 0; i < json_array_get_length (json_node_get_array (root)); i++)
    {
      JsonNode *node = json_array_get_element (json_node_get_array (root), i);
      JsonArray *entry = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

      if (entry == NULL || json_array_get_length (entry) != 4)
        continue;

      const char *table = json_node_get_string (json_array_get_element (entry, 0));

      restate_values (change, table, json_array_get_element (entry, 2));
      restate_values (change, table, json_array_get_element (entry, 3));
    }
  return json_to_string (root, FALSE);
}

/* The SQL function restate_row (table, json). */
static void
restate_row_in_sql (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  const char *text = (const char *) sqlite3_value_text (values[1]);
  g_autoptr (JsonNode) row = moot_stored_json_parse (text);

  restate_values (sqlite3_user_data (context), (const char *) sqlite3_value_text (values[0]), row);
  if (row != NULL)
    sqlite3_result_text (context, json_to_string (row, FALSE), -1, g_free);
  else
    sqlite3_result_value (context, values[1]);
}

/* The SQL function restate_effect (json). */
static void
restate_effect_in_sql (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  const char *text = (const char *) sqlite3_value_text (values[0]);

  if (text != NULL)
    sqlite3_result_text (context, restate_effect (sqlite3_user_data (context), text), -1, g_free);
}

static gboolean
restate_all (MootStore *store, MootQuery *listed, ColumnChange *change, GError **error)
{
  static const char journal[] = "UPDATE change SET old = restate_row (table_name, old),"
                                " new = restate_row (table_name, new)"
                                " WHERE table_name IN (?, 'effect')";
  g_autoptr (JsonNode) value = json_node_new (JSON_NODE_NULL);

  if (sqlite3_column_type (listed, 3) == SQLITE_INTEGER)
    json_node_init_int (value, sqlite3_column_int64 (listed, 3));
  else if (sqlite3_column_type (listed, 3) != SQLITE_NULL)
    json_node_init_string (value, moot_query_text (listed, 3));
  *change = (ColumnChange){ moot_query_text (listed, 0), moot_query_text (listed, 1),
                            moot_query_text (listed, 2), value };
  return moot_query_run (store, moot_store_query (store, error, journal, "s", change->table), error)
         && moot_store_execute (store, "UPDATE effect SET changes = restate_effect (changes)",
                                error);
}

static gboolean
restate_listed (MootStore *store, ColumnChange *change, GError **error)
{
  g_autoptr (MootQuery) listed =
      moot_store_query (store, error, "SELECT * FROM temp.column_change ORDER BY rowid", "");
  int status = SQLITE_OK;

  while (listed != NULL && (status = sqlite3_step (listed)) == SQLITE_ROW)
    if (!restate_all (store, listed, change, error))
      return FALSE;
  return listed != NULL && moot_query_finished (store, status, error);
}

gboolean
moot_store_restate_journal (MootStore *store, GError **error)
{
  const int flags = SQLITE_UTF8 | SQLITE_DIRECTONLY;
  ColumnChange change = { 0 };

  sqlite3_create_function (store->db, "restate_row", 2, flags, &change, restate_row_in_sql, NULL,
                           NULL);
  sqlite3_create_function (store->db, "restate_effect", 1, flags, &change, restate_effect_in_sql,
                           NULL, NULL);

  const gboolean done = restate_listed (store, &change, error);

  sqlite3_create_function (store->db, "restate_row", 2, flags, NULL, NULL, NULL, NULL);
  sqlite3_create_function (store->db, "restate_effect", 1, flags, NULL, NULL, NULL, NULL);
  return done;
}
