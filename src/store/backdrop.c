/* The `map_picture` table. It is written when the file is made, and is no part of the journal. */
#include "store/database.h"

gboolean
moot_store_write_backdrop (MootStore *store, MootBackdrop *backdrop, GError **error)
{
  if (backdrop == NULL)
    return TRUE;

  GBytes *file = moot_backdrop_file (backdrop);
  MootQuery *query = moot_store_query (store, error, "INSERT INTO map_picture VALUES (?)", "");

  if (query != NULL)
    sqlite3_bind_blob64 (query, 1, g_bytes_get_data (file, NULL), g_bytes_get_size (file),
                         SQLITE_STATIC);
  return moot_query_run (store, query, error);
}

/* Runs @sql as far as its first row. Returns: (nullable): NULL if there is none, or on failure */
static MootQuery *
first_row (MootStore *store, const char *sql, gboolean *failed, GError **error)
{
  g_autoptr (MootQuery) query = moot_store_query (store, error, sql, "");
  const int status = query != NULL ? sqlite3_step (query) : SQLITE_ERROR;

  if (status == SQLITE_ROW)
    return g_steal_pointer (&query);
  *failed = query == NULL || !moot_query_finished (store, status, error);
  return NULL;
}

gboolean
moot_store_read_backdrop (MootStore *store, GError **error)
{
  if (store->backdrop != NULL)
    return TRUE;

  /* A file that lacks the table is a campaign with no picture. */
  gboolean failed = FALSE;
  g_autoptr (MootQuery) table =
      first_row (store, "SELECT 1 FROM sqlite_schema WHERE name = 'map_picture'", &failed, error);
  g_autoptr (MootQuery) row =
      table != NULL ? first_row (store, "SELECT file FROM map_picture", &failed, error) : NULL;

  if (row != NULL)
    {
      const void *data = sqlite3_column_blob (row, 0);
      g_autoptr (GBytes) file = g_bytes_new (data, sqlite3_column_bytes (row, 0));

      store->backdrop = moot_backdrop_new (file);
    }
  return !failed;
}
