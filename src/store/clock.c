#include "store/clock.h"

#include "store/database.h"

/* Far beyond any game, and small enough that no file's figures can overflow a sum. */
#define MOST_SECONDS (1000 * 3600)

static int
column_seconds (MootQuery *query, int column)
{
  const gint64 seconds = sqlite3_column_int64 (query, column);

  return (int) CLAMP (seconds, 0, (gint64) MOST_SECONDS);
}

GArray *
moot_store_read_clock (MootStore *store, GError **error)
{
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (MootClockRecord));
  g_autoptr (MootQuery) query = moot_store_query (
      store, error, "SELECT turn, seconds, max (since, 0), patience FROM clock ORDER BY turn", "");
  int status = SQLITE_OK;

  while (query != NULL && (status = sqlite3_step (query)) == SQLITE_ROW)
    {
      const MootClockRecord record = { sqlite3_column_int (query, 0), column_seconds (query, 1),
                                       sqlite3_column_int64 (query, 2), column_seconds (query, 3) };

      g_array_append_val (records, record);
    }
  return query != NULL && moot_query_finished (store, status, error) ? g_steal_pointer (&records)
                                                                     : NULL;
}

gboolean
moot_store_write_clock (MootStore *store, const MootClockRecord *record, GError **error)
{
  MootQuery *query = moot_store_query (
      store, error,
      "REPLACE INTO clock (turn, seconds, patience, since) VALUES (?, ?, nullif (?, 0), nullif (?, 0))",
      "iii", record->turn, record->seconds, record->patience);

  if (query != NULL)
    sqlite3_bind_int64 (query, 4, record->since);
  return moot_query_run (store, query, error);
}
