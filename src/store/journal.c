/* The journal: steps, their changes, and the moves of battles. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "store/database.h"

static void
step_record_free (gpointer data)
{
  MootStepRecord *step = data;

  g_free (step->command);
  g_free (step->rolls);
  g_free (step->events);
  g_free (step);
}

static void
move_record_free (gpointer data)
{
  MootMoveRecord *move = data;

  g_free (move->battle);
  g_free (move->command);
  g_free (move->events);
  g_free (move->changes);
  g_free (move);
}

GPtrArray *
moot_move_records_new (void)
{
  return g_ptr_array_new_with_free_func (move_record_free);
}

static char *
dup_text (MootQuery *query, int column)
{
  const char *text = moot_query_text (query, column);

  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

gboolean
moot_store_read_mark (MootStore *store, MootJournalMark *mark, GError **error)
{
  g_autoptr (MootQuery) query =
      moot_store_check_outline (store, error) ? moot_store_query (
          store, error, "SELECT head, revision, (SELECT max (number) FROM step) FROM journal", "")
                                              : NULL;

  if (query == NULL)
    return FALSE;

  const int status = sqlite3_step (query);

  if (status != SQLITE_ROW && !moot_query_finished (store, status, error))
    return FALSE;
  *mark = (MootJournalMark){ .head = sqlite3_column_int (query, 0),
                             .revision = sqlite3_column_int64 (query, 1),
                             .last = sqlite3_column_int (query, 2) };
  return (status == SQLITE_ROW && mark->head >= 0 && mark->head <= mark->last
          && mark->last < G_MAXINT - 1 && mark->revision < G_MAXINT64 / 2)
         || moot_store_damaged_by (store, _ ("its journal has lost its place"), error);
}

GPtrArray *
moot_store_read_steps (MootStore *store, int first, int last, GError **error)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (step_record_free);
  g_autoptr (MootQuery) query =
      moot_store_query (store, error,
                        "SELECT number, turn, command, rolls, events, ruling FROM step"
                        " WHERE number BETWEEN ? AND ? ORDER BY number",
                        "ii", first, last);
  int status = SQLITE_OK;

  while (query != NULL && (status = sqlite3_step (query)) == SQLITE_ROW)
    {
      const MootStepRecord step = { .number = sqlite3_column_int (query, 0),
                                    .turn = sqlite3_column_int (query, 1),
                                    .command = dup_text (query, 2),
                                    .rolls = dup_text (query, 3),
                                    .events = dup_text (query, 4),
                                    .ruling = sqlite3_column_int (query, 5) != 0 };

      g_ptr_array_add (steps, g_memdup2 (&step, sizeof step));
    }
  return query != NULL && moot_query_finished (store, status, error) ? g_steal_pointer (&steps)
                                                                     : NULL;
}

MootChanges *
moot_store_read_changes (MootStore *store, int step, GError **error)
{
  g_autoptr (MootChanges) changes = moot_changes_new ();
  g_autoptr (MootQuery) query = moot_store_query (
      store, error,
      "SELECT table_name, row_id, old, new FROM change WHERE step = ? ORDER BY number", "i", step);
  GError *cause = NULL;
  int status = SQLITE_OK;

  while (query != NULL && (status = sqlite3_step (query)) == SQLITE_ROW)
    if (!moot_changes_add (changes, moot_query_text (query, 0), moot_query_text (query, 1),
                           moot_query_text (query, 2), moot_query_text (query, 3), &cause))
      {
        moot_store_damaged (store, cause, error);
        return NULL;
      }
  return query != NULL && moot_query_finished (store, status, error) ? g_steal_pointer (&changes)
                                                                     : NULL;
}

GPtrArray *
moot_store_read_moves (MootStore *store, const char *battle, int head, GError **error)
{
  g_autoptr (GPtrArray) moves = moot_move_records_new ();
  g_autoptr (MootQuery) query =
      moot_store_query (store, error,
                        "SELECT number, command, events, changes FROM battle_move"
                        " WHERE battle = ? AND step <= ? ORDER BY step, number",
                        "si", battle, head);
  int status = SQLITE_OK;

  while (query != NULL && (status = sqlite3_step (query)) == SQLITE_ROW)
    {
      const MootMoveRecord move = { g_strdup (battle), sqlite3_column_int (query, 0),
                                    dup_text (query, 1), dup_text (query, 2), dup_text (query, 3) };

      /* A battle that was called off leaves its id free for the next. */
      if (move.number == 0)
        g_ptr_array_set_size (moves, 0);
      g_ptr_array_add (moves, g_memdup2 (&move, sizeof move));
    }
  return query != NULL && moot_query_finished (store, status, error) ? g_steal_pointer (&moves)
                                                                     : NULL;
}

static gboolean
digest_rows (MootStore *store, const char *sql, int last, GChecksum *sum, GError **error)
{
  g_autoptr (MootQuery) query = moot_store_query (store, error, sql, "i", last);
  int status = SQLITE_OK;

  while (query != NULL && (status = sqlite3_step (query)) == SQLITE_ROW)
    for (int column = 0; column < sqlite3_column_count (query); column++)
      {
        const guchar *text = sqlite3_column_text (query, column);

        if (text != NULL)
          g_checksum_update (sum, text, sqlite3_column_bytes (query, column));
        g_checksum_update (sum, (const guchar *) "", 1);
      }
  return query != NULL && moot_query_finished (store, status, error);
}

char *
moot_store_digest_journal (MootStore *store, int last, GError **error)
{
  static const char *const parts[] = {
    "SELECT * FROM step WHERE number <= ?",
    "SELECT * FROM change WHERE step <= ?",
    "SELECT * FROM battle_move WHERE step <= ?",
  };
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (!digest_rows (store, parts[i], last, sum, error))
      return NULL;
  return g_strdup (g_checksum_get_string (sum));
}

static gboolean
insert_changes (MootStore *store, int step, const MootChanges *changes, GError **error)
{
  for (guint i = 0; i < changes->len; i++)
    {
      const MootChange *change = changes->pdata[i];
      g_autofree char *old = moot_values_print (change->old);
      g_autofree char *new = moot_values_print (change->new);

      if (!moot_query_run (
              store,
              moot_store_query (store, error, "INSERT INTO change VALUES (?, ?, ?, ?, ?, ?)",
                                "iissss", step, (int) i, moot_table (change->table)->name,
                                change->id, old, new),
              error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
insert_moves (MootStore *store, int step, const GPtrArray *moves, GError **error)
{
  for (guint i = 0; moves != NULL && i < moves->len; i++)
    {
      const MootMoveRecord *move = moves->pdata[i];

      if (!moot_query_run (store,
                           moot_store_query (store, error,
                                             "INSERT INTO battle_move VALUES (?, ?, ?, ?, ?, ?)",
                                             "isisss", step, move->battle, move->number,
                                             move->command, move->events, move->changes),
                           error))
        return FALSE;
    }
  return TRUE;
}

gboolean
moot_store_append (MootStore *store, const MootStepRecord *step, const MootChanges *changes,
                   const GPtrArray *moves, GError **error)
{
  static const char insert[] =
      "INSERT INTO step VALUES (?, strftime ('%Y-%m-%dT%H:%M:%SZ', 'now'), ?, ?, ?, ?, ?)";

  return moot_query_run (store,
                         moot_store_query (store, error, "DELETE FROM step WHERE number >= ?", "i",
                                           step->number),
                         error)
         && moot_query_run (store,
                            moot_store_query (store, error, insert, "iissis", step->number,
                                              step->turn, step->command, step->rolls, step->ruling,
                                              step->events),
                            error)
         && insert_changes (store, step->number, changes, error)
         && insert_moves (store, step->number, moves, error)
         && moot_store_travel (store, changes, MOOT_FORWARD, step->number, error);
}

gboolean
moot_store_travel (MootStore *store, const MootChanges *changes, MootDirection direction, int head,
                   GError **error)
{
  return moot_store_write_changes (store, changes, direction, error)
         && moot_query_run (
             store,
             moot_store_query (store, error, "UPDATE journal SET head = ?, revision = revision + 1",
                               "i", head),
             error);
}
