/* Format versions. Migration n, the bundled file schemas/migrations/00n-NAME.sql, takes a file from
 * version n - 1 to n. A new file is made by running them all. */
#include <gio/gio.h>

#include "store/database.h"

#define MIGRATIONS "/org/warmoot/Warmoot/schemas/migrations/"

/* Returns: (transfer full) (nullable): the SQL that leads to @format */
static GBytes *
find_migration (int format)
{
  g_auto (GStrv) names = g_resources_enumerate_children (MIGRATIONS, 0, NULL);
  g_autofree char *prefix = g_strdup_printf ("%03d-", format);

  for (int i = 0; names != NULL && names[i] != NULL; i++)
    if (g_str_has_prefix (names[i], prefix))
      {
        g_autofree char *path = g_strconcat (MIGRATIONS, names[i], NULL);

        return g_resources_lookup_data (path, 0, NULL);
      }
  return NULL;
}

int
moot_store_newest_format (void)
{
  for (int format = 0;; format++)
    {
      g_autoptr (GBytes) next = find_migration (format + 1);

      if (next == NULL)
        return format;
    }
}

int
moot_store_format (const MootStore *store)
{
  return store->format;
}

/* A migration that committed by itself could leave a file half way. */
static int
forbid_transactions (void *data, int action, const char *first, const char *second,
                     const char *database, const char *trigger)
{
  return action == SQLITE_TRANSACTION ? SQLITE_DENY : SQLITE_OK;
}

static gboolean
run_migration (MootStore *store, int format, GError **error)
{
  static const char prepare[] = "CREATE TEMP TABLE column_change (table_name TEXT NOT NULL,"
                                " old_name TEXT, new_name TEXT, value)";
  g_autoptr (GBytes) sql = find_migration (format);
  g_autofree char *finish =
      g_strdup_printf ("DROP TABLE temp.column_change; PRAGMA user_version = %d", format);

  if (!moot_store_execute (store, prepare, error))
    return FALSE;
  sqlite3_set_authorizer (store->db, forbid_transactions, NULL);

  const gboolean ran = moot_store_execute (store, g_bytes_get_data (sql, NULL), error);

  sqlite3_set_authorizer (store->db, NULL, NULL);
  return ran && moot_store_restate_journal (store, error)
         && moot_store_execute (store, finish, error);
}

gboolean
moot_store_migrate (MootStore *store, GError **error)
{
  /* Another program may have migrated the file since it was opened. */
  if (!moot_store_read_number (store, "PRAGMA user_version", &store->format, error))
    return FALSE;
  store->format = CLAMP (store->format, 0, moot_store_newest_format ());
  for (; store->format < moot_store_newest_format (); store->format++)
    if (!run_migration (store, store->format + 1, error))
      return FALSE;
  return TRUE;
}

gboolean
moot_store_upgrade (MootStore *store, MootStoreJudge judge, gpointer data, GError **error)
{
  const int format = store->format;

  /* Otherwise a migration that rebuilt a table would delete every row that refers to it. */
  sqlite3_db_config (store->db, SQLITE_DBCONFIG_ENABLE_FKEY, 0, NULL);

  const gboolean done =
      moot_store_begin (store, MOOT_STORE_WRITE, error)
      && moot_store_end (store, moot_store_migrate (store, error) && judge (data, error), error);

  sqlite3_db_config (store->db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
  if (!done)
    store->format = format;
  return done;
}
