#include "store/database.h"

#include <glib/gi18n.h>

#include "base/error.h"

/* Long enough for another program's longest step, and short enough not to look like a hang. */
#define BUSY_MILLISECONDS 4000

gboolean
moot_store_fail (const MootStore *store, GError **error)
{
  const char *name = store->name;

  switch (sqlite3_errcode (store->db))
    {
    case SQLITE_FULL:
      return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s cannot be saved: the disk is full"),
                        name);
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s is locked by another program"), name);
    case SQLITE_READONLY:
      return moot_fail (error, MOOT_ERROR_STORAGE,
                        sqlite3_extended_errcode (store->db) == SQLITE_READONLY_DBMOVED
                            ? _ ("%s cannot be saved: it has been moved or deleted")
                            : _ ("%s cannot be saved: it or its folder is read-only"),
                        name);
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
    case SQLITE_PERM:
      return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s cannot be read or saved: %s"), name,
                        sqlite3_system_errno (store->db) != 0
                            ? g_strerror (sqlite3_system_errno (store->db))
                            : sqlite3_errmsg (store->db));
    default:
      return moot_store_damaged (
          store, g_error_new_literal (MOOT_ERROR, MOOT_ERROR_BAD_INPUT, sqlite3_errmsg (store->db)),
          error);
    }
}

gboolean
moot_store_damaged (const MootStore *store, GError *cause, GError **error)
{
  g_set_error (error, MOOT_ERROR, MOOT_ERROR_NOT_A_CAMPAIGN, _ ("%s is damaged: %s"), store->name,
               cause->message);
  g_error_free (cause);
  return FALSE;
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

MootStore *
moot_store_connect (const char *path, const char *name, GError **error)
{
  /* Files get mailed, so none of a file's own triggers, views or functions may run. */
  static const int settings[][2] = {
    { SQLITE_DBCONFIG_DEFENSIVE, 1 },      { SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0 },
    { SQLITE_DBCONFIG_ENABLE_TRIGGER, 0 }, { SQLITE_DBCONFIG_ENABLE_VIEW, 0 },
    { SQLITE_DBCONFIG_DQS_DML, 0 },        { SQLITE_DBCONFIG_ENABLE_FKEY, 1 }
  };
  g_autoptr (MootStore) store = g_new0 (MootStore, 1);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  store->name = g_filename_display_name (name);
  store->backdrops = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  store->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, finalize_statement);

  gboolean ready = sqlite3_open_v2 (absolute, &store->db, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK
                   && sqlite3_busy_timeout (store->db, BUSY_MILLISECONDS) == SQLITE_OK;

  for (gsize i = 0; ready && i < G_N_ELEMENTS (settings); i++)
    ready = sqlite3_db_config (store->db, settings[i][0], settings[i][1], NULL) == SQLITE_OK;
  if (ready
      && sqlite3_exec (store->db, "PRAGMA synchronous = FULL; PRAGMA cell_size_check = ON", NULL,
                       NULL, NULL)
             == SQLITE_OK)
    return g_steal_pointer (&store);
  moot_store_fail (store, error);
  return NULL;
}

void
moot_store_free (MootStore *store)
{
  if (store == NULL)
    return;
  g_hash_table_unref (store->statements);
  sqlite3_close (store->db);
  g_hash_table_unref (store->backdrops);
  g_free (store->name);
  g_free (store);
}

MootQuery *
moot_store_query (MootStore *store, GError **error, const char *sql, const char *types, ...)
{
  MootQuery *query = g_hash_table_lookup (store->statements, sql);
  va_list values;

  if (query == NULL)
    {
      if (sqlite3_prepare_v3 (store->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &query, NULL)
          != SQLITE_OK)
        {
          moot_store_fail (store, error);
          return NULL;
        }
      g_hash_table_insert (store->statements, g_strdup (sql), query);
    }
  va_start (values, types);
  for (int i = 0; types[i] != '\0'; i++)
    if (types[i] == 'i')
      sqlite3_bind_int (query, i + 1, va_arg (values, int));
    else
      sqlite3_bind_text (query, i + 1, va_arg (values, const char *), -1, SQLITE_TRANSIENT);
  va_end (values);
  return query;
}

gboolean
moot_query_finished (const MootStore *store, int status, GError **error)
{
  return status == SQLITE_DONE || moot_store_fail (store, error);
}

gboolean
moot_query_run (const MootStore *store, MootQuery *query, GError **error)
{
  g_autoptr (MootQuery) running = query;

  return running != NULL && moot_query_finished (store, sqlite3_step (running), error);
}

const char *
moot_query_text (MootQuery *query, int column)
{
  return (const char *) sqlite3_column_text (query, column);
}

gboolean
moot_store_begin (MootStore *store, MootStoreAccess access, GError **error)
{
  const char *sql = access == MOOT_STORE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN";

  return moot_query_run (store, moot_store_query (store, error, sql, ""), error);
}

gboolean
moot_store_end (MootStore *store, gboolean keep, GError **error)
{
  if (keep && moot_query_run (store, moot_store_query (store, error, "COMMIT", ""), error))
    return TRUE;
  if (!sqlite3_get_autocommit (store->db))
    sqlite3_exec (store->db, "ROLLBACK", NULL, NULL, NULL);
  return FALSE;
}

gboolean
moot_store_verify (MootStore *store, GError **error)
{
  static const char *const checks[] = {
    "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'",
    "SELECT \"table\" || ' → ' || parent FROM pragma_foreign_key_check",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
    {
      g_autoptr (MootQuery) query = moot_store_query (store, error, checks[i], "");

      if (query == NULL)
        return FALSE;

      const int status = sqlite3_step (query);

      if (status == SQLITE_ROW)
        return moot_store_damaged (
            store,
            g_error_new_literal (MOOT_ERROR, MOOT_ERROR_BAD_INPUT, moot_query_text (query, 0)),
            error);
      if (!moot_query_finished (store, status, error))
        return FALSE;
    }
  return TRUE;
}
