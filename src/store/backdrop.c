/* The `map_picture` table. A row never changes, and is no part of the journal, which only names it.
 */
#include "store/database.h"

/* Those that only an abandoned step named would make every backup larger for nothing. */
static const char drop_unnamed[] =
    "DELETE FROM map_picture WHERE NOT EXISTS (SELECT 1 FROM change"
    " WHERE table_name = 'campaign' AND instr (new, map_picture.id) > 0)";

static void
remember (MootStore *store, MootBackdrop *backdrop)
{
  g_hash_table_replace (store->backdrops, (gpointer) moot_backdrop_id (backdrop),
                        g_object_ref (backdrop));
}

gboolean
moot_store_write_backdrop (MootStore *store, MootBackdrop *backdrop, GError **error)
{
  if (backdrop == NULL)
    return TRUE;
  if (!moot_query_run (store, moot_store_query (store, error, drop_unnamed, ""), error))
    return FALSE;

  GBytes *file = moot_backdrop_file (backdrop);
  MootQuery *query = moot_store_query (store, error, "REPLACE INTO map_picture VALUES (?, ?)", "s",
                                       moot_backdrop_id (backdrop));

  if (query != NULL)
    sqlite3_bind_blob64 (query, 2, g_bytes_get_data (file, NULL), g_bytes_get_size (file),
                         SQLITE_STATIC);
  if (!moot_query_run (store, query, error))
    return FALSE;
  remember (store, backdrop);
  return TRUE;
}

static gboolean
read_one (MootStore *store, const char *id, GError **error)
{
  g_autoptr (MootQuery) query =
      moot_store_query (store, error, "SELECT file FROM map_picture WHERE id = ?", "s", id);
  const int status = query != NULL ? sqlite3_step (query) : SQLITE_ERROR;

  if (status != SQLITE_ROW)
    return query != NULL && moot_query_finished (store, status, error);

  const void *data = sqlite3_column_blob (query, 0);
  g_autoptr (GBytes) file = g_bytes_new (data, sqlite3_column_bytes (query, 0));
  g_autoptr (MootBackdrop) backdrop = moot_backdrop_new_with_id (file, id);

  remember (store, backdrop);
  return TRUE;
}

static gboolean
read_each (MootStore *store, MootCampaign *campaign, GError **error)
{
  g_autoptr (MootQuery) ids =
      moot_store_query (store, error, "SELECT id FROM map_picture WHERE id NOT NULL", "");
  int status = SQLITE_OK;

  while (ids != NULL && (status = sqlite3_step (ids)) == SQLITE_ROW)
    {
      const char *id = moot_query_text (ids, 0);

      if (g_hash_table_lookup (store->backdrops, id) == NULL && !read_one (store, id, error))
        return FALSE;
      moot_campaign_hold_backdrop (campaign, g_hash_table_lookup (store->backdrops, id));
    }
  return ids != NULL && moot_query_finished (store, status, error);
}

gboolean
moot_store_read_backdrops (MootStore *store, MootCampaign *campaign, GError **error)
{
  g_autoptr (MootQuery) table =
      moot_store_query (store, error, "SELECT 1 FROM sqlite_schema WHERE name = 'map_picture'", "");
  const int status = table != NULL ? sqlite3_step (table) : SQLITE_ERROR;

  /* A file that lacks the table is a campaign with no picture. */
  if (status != SQLITE_ROW)
    return table != NULL && moot_query_finished (store, status, error);
  return read_each (store, campaign, error);
}
