#include "store/database.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "base/error.h"

/* Long enough for another program's longest step, and short enough not to look like a hang. */
#define BUSY_MILLISECONDS 4000

static gboolean
fail_full (const MootStore *store, GError **error)
{
  return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s cannot be saved: the disk is full"),
                    store->name);
}

static gboolean
fail_moved (const MootStore *store, GError **error)
{
  return moot_fail (error, MOOT_ERROR_STORAGE,
                    _ ("%s cannot be saved: it has been moved or deleted"), store->name);
}

static gboolean
fail_in_system (const MootStore *store, GError **error)
{
  /* SQLite does not keep the cause of a failed commit with the connection, only with the file. */
  int cause = sqlite3_system_errno (store->db);

  if (cause == 0)
    sqlite3_file_control (store->db, "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
  if (cause == ENOSPC || cause == EDQUOT)
    return fail_full (store, error);
  return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s cannot be read or saved: %s"), store->name,
                    cause != 0 ? g_strerror (cause) : sqlite3_errmsg (store->db));
}

gboolean
moot_store_fail (const MootStore *store, GError **error)
{
  switch (sqlite3_errcode (store->db))
    {
    case SQLITE_FULL:
      return fail_full (store, error);
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s is locked by another program"),
                        store->name);
    case SQLITE_READONLY:
      if (sqlite3_extended_errcode (store->db) == SQLITE_READONLY_DBMOVED)
        return fail_moved (store, error);
      return moot_fail (error, MOOT_ERROR_STORAGE,
                        _ ("%s cannot be saved: it or its folder is read-only"), store->name);
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
    case SQLITE_NOMEM:
    case SQLITE_PERM:
      return fail_in_system (store, error);
    case SQLITE_CONSTRAINT:
    case SQLITE_TOOBIG:
      return moot_refuse (error, _ ("%s cannot hold this change: %s"), store->name,
                          sqlite3_errmsg (store->db));
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return moot_store_damaged_by (store, _ ("part of it is missing or has been overwritten"),
                                    error);
    default:
      return moot_store_damaged_by (store, sqlite3_errmsg (store->db), error);
    }
}

gboolean
moot_store_damaged_by (const MootStore *store, const char *cause, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (cause, -1);

  return moot_fail (error, MOOT_ERROR_NOT_A_CAMPAIGN, _ ("%s is damaged: %s"), store->name, valid);
}

gboolean
moot_store_damaged (const MootStore *store, GError *cause, GError **error)
{
  moot_store_damaged_by (store, cause->message, error);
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
  g_autofree char *absolute =
      path != NULL ? g_canonicalize_filename (path, NULL) : g_strdup (":memory:");

  store->name = g_strdup (name);
  store->backdrops = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  store->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, finalize_statement);

  gboolean ready = sqlite3_open_v2 (absolute, &store->db, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK
                   && sqlite3_busy_timeout (store->db, BUSY_MILLISECONDS) == SQLITE_OK;

  for (gsize i = 0; ready && i < G_N_ELEMENTS (settings); i++)
    ready = sqlite3_db_config (store->db, settings[i][0], settings[i][1], NULL) == SQLITE_OK;
  ready = ready ? moot_store_execute (store,
                                      "PRAGMA temp_store = MEMORY; PRAGMA cell_size_check = ON;"
                                      " PRAGMA synchronous = FULL",
                                      error)
                : moot_store_fail (store, error);
  return ready ? g_steal_pointer (&store) : NULL;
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
moot_store_execute (MootStore *store, const char *sql, GError **error)
{
  return sqlite3_exec (store->db, sql, NULL, NULL, NULL) == SQLITE_OK
         || moot_store_fail (store, error);
}

gboolean
moot_store_read_number (MootStore *store, const char *sql, int *number, GError **error)
{
  g_autoptr (MootQuery) query = moot_store_query (store, error, sql, "");

  if (query == NULL)
    return FALSE;
  if (sqlite3_step (query) != SQLITE_ROW)
    return moot_store_fail (store, error);
  *number = sqlite3_column_int (query, 0);
  return TRUE;
}

gboolean
moot_store_forbid_writing (MootStore *store, GError **error)
{
  return moot_store_execute (store, "PRAGMA query_only = ON", error);
}

gboolean
moot_store_check_place (const MootStore *store, GError **error)
{
  int moved = FALSE;

  sqlite3_file_control (store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return !moved || fail_moved (store, error);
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

/* Reports @cause if @sql finds any row. */
static gboolean
find_nothing (MootStore *store, const char *sql, const char *cause, GError **error)
{
  g_autoptr (MootQuery) query = moot_store_query (store, error, sql, "");

  if (query == NULL)
    return FALSE;

  const int status = sqlite3_step (query);

  return status == SQLITE_ROW ? moot_store_damaged_by (store, cause, error)
                              : moot_query_finished (store, status, error);
}

gboolean
moot_store_verify (MootStore *store, GError **error)
{
  return find_nothing (store, "SELECT 1 FROM pragma_integrity_check WHERE integrity_check <> 'ok'",
                       _ ("part of it is missing or has been overwritten"), error)
         && find_nothing (store, "PRAGMA foreign_key_check",
                          _ ("a row refers to another that is missing"), error);
}
