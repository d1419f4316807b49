/* The SQLite connection under a store. Private to the store layer. */
#pragma once

#include <sqlite3.h>

#include "store/store.h"

struct MootStore
{
  sqlite3 *db;
  char *name;             /* of the file, for messages */
  GHashTable *statements; /* prepared once, by their SQL */
  GHashTable *backdrops;  /* MootBackdrop by id: read once, for they never change */
};

/* A prepared statement on loan, which is reset when it goes out of scope. */
typedef sqlite3_stmt MootQuery;

/* Opens @path, which an error calls @name, trusting nothing in it.
 * Returns: (transfer full) (nullable) */
MootStore *moot_store_connect (const char *path, const char *name, GError **error);

/* Turns the connection's last error into words for the GM. Returns: FALSE */
gboolean moot_store_fail (const MootStore *store, GError **error);
/* Turns @cause (transfer full) into the news that the file is damaged. Returns: FALSE */
gboolean moot_store_damaged (const MootStore *store, GError *cause, GError **error);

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

gboolean moot_store_write_changes (MootStore *store, const MootChanges *changes,
                                   MootDirection direction, GError **error);

/* Makes @campaign hold every picture in the file. */
gboolean moot_store_read_backdrops (MootStore *store, MootCampaign *campaign, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootQuery, sqlite3_reset)
