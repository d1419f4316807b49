/* The SQLite connection under a store. Private to the store layer. */
#pragma once

#include <sqlite3.h>

#include "store/store.h"

struct MootStore
{
  sqlite3 *db;
  char *name;             /* of the file, for messages */
  int format;             /* its version, when it was opened or last upgraded */
  GHashTable *statements; /* prepared once, by their SQL */
  GHashTable *backdrops;  /* MootBackdrop by id: read once, for they never change */
};

/* A prepared statement on loan, which is reset when it goes out of scope. */
typedef sqlite3_stmt MootQuery;

/* Opens @path, or with NULL an empty database in memory, trusting nothing in it. An error calls it
 * @name.
 * Returns: (transfer full) (nullable) */
MootStore *moot_store_connect (const char *path, const char *name, GError **error);

/* Turns the connection's last error into words for the GM. Returns: FALSE */
gboolean moot_store_fail (const MootStore *store, GError **error);
/* Says that the file is damaged, and how. Returns: FALSE */
gboolean moot_store_damaged_by (const MootStore *store, const char *cause, GError **error);

gboolean moot_store_execute (MootStore *store, const char *sql, GError **error);
/* Reads the one number that @sql gives. */
gboolean moot_store_read_number (MootStore *store, const char *sql, int *number, GError **error);
/* Fails if the file has lost its end, or another program has changed its format. */
gboolean moot_store_check_outline (MootStore *store, GError **error);

/* Binds one value for each letter of @types: "i" an int, "s" a string or NULL.
 * Returns: (nullable) */
MootQuery *moot_store_query (MootStore *store, GError **error, const char *sql, const char *types,
                             ...);
/* Runs @query (nullable, after an error) to its end, and resets it. */
gboolean moot_query_run (const MootStore *store, MootQuery *query, GError **error);
/* Whether the last sqlite3_step(), which gave @status, ended the rows without an error. */
gboolean moot_query_finished (const MootStore *store, int status, GError **error);
/* Returns: (transfer none) (nullable) */
const char *moot_query_text (MootQuery *query, int column);

/* Takes the file from its own format to the newest, inside the caller's transaction. */
gboolean moot_store_migrate (MootStore *store, GError **error);
/* Carries out what a migration has listed in `column_change` on every row that is kept as JSON. */
gboolean moot_store_restate_journal (MootStore *store, GError **error);

gboolean moot_store_write_changes (MootStore *store, const MootChanges *changes,
                                   MootDirection direction, GError **error);

/* Makes @campaign hold every picture in the file. */
gboolean moot_store_read_backdrops (MootStore *store, MootCampaign *campaign, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootQuery, sqlite3_reset)
