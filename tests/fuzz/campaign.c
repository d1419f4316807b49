/* A campaign file with altered rows. It may be refused, but whatever opens must show and play.
 *
 * Each line of the input alters one value: "TABLE COLUMN ROW AT LENGTH TEXT" puts TEXT in place of
 * LENGTH letters. With no TEXT the value becomes NULL, and with no AT the row is deleted. */
#include "fuzz.h"

#include <sqlite3.h>

#include "game/history.h"
#include "game/keeping.h"
#include "game/script.h"

#define MOST_LINES 6

enum
{
  TABLE,
  COLUMN,
  ROW,
  AT,
  LENGTH,
  TEXT,
  N_WORDS
};

static int
number (const char *word)
{
  return (int) (g_ascii_strtoull (word, NULL, 10) % 100000);
}

static int
note_row (void *touched, int n_values, char **values, char **names)
{
  for (int i = 0; i < n_values; i++)
    if (values[i] != NULL)
      g_hash_table_add (touched, g_strdup (values[i]));
  return 0;
}

/* Adds the table's name, and each value of the altered row, to @touched. */
static void
alter (sqlite3 *db, const char *line, GHashTable *touched)
{
  g_auto (GStrv) words = g_strsplit (line, " ", N_WORDS);
  const guint n_words = g_strv_length (words);

  if (n_words <= ROW)
    return;

  const char *table = words[TABLE];
  const char *column = words[COLUMN];
  const char *key = g_str_equal (table, "change") ? "step, number" : "rowid";
  char *row = sqlite3_mprintf (
      "(%s) = (SELECT %s FROM \"%w\" LIMIT 1 OFFSET %d %% (SELECT count (*) FROM \"%w\"))", key,
      key, table, number (words[ROW]), table);
  char *sql = NULL;

  if (n_words <= AT)
    sql = sqlite3_mprintf ("DELETE FROM \"%w\" WHERE %s", table, row);
  else if (n_words <= TEXT)
    sql = sqlite3_mprintf ("UPDATE \"%w\" SET \"%w\" = NULL WHERE %s", table, column, row);
  else
    sql = sqlite3_mprintf ("UPDATE \"%w\" SET \"%w\" = substr (coalesce (\"%w\", ''), 1, %d) || %Q"
                           " || substr (coalesce (\"%w\", ''), %d) WHERE %s",
                           table, column, column, number (words[AT]), words[TEXT], column,
                           number (words[AT]) + number (words[LENGTH]) + 1, row);

  g_autofree char *returning = g_strconcat (sql, " RETURNING *", NULL);

  if (sqlite3_exec (db, returning, note_row, touched, NULL) == SQLITE_OK
      && sqlite3_changes (db) > 0)
    g_hash_table_add (touched, g_strdup (fuzz_shapes_map (table) ? "map" : table));
  sqlite3_free (sql);
  sqlite3_free (row);
}

static void
alter_file (const char *path, GBytes *input, GHashTable *touched)
{
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (input, NULL), "\n", -1);
  sqlite3 *db = NULL;

  sqlite3_open (path, &db);
  sqlite3_exec (db, "PRAGMA synchronous = OFF", NULL, NULL, NULL);
  for (int i = 0; i < MOST_LINES && lines[i] != NULL; i++)
    alter (db, lines[i], touched);
  sqlite3_close (db);
}

static void
run_script (MootGame *game, const char *script)
{
  g_auto (GStrv) lines = g_strsplit (script, "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    moot_step_free (moot_game_do_line (game, lines[i], NULL, NULL));
}

/* What is slow is done only if something that it reads was @touched. */
static void
look_and_play (MootGame *game, GHashTable *touched)
{
  g_autoptr (MootView) view = moot_game_view (game, MOOT_PUBLIC);
  g_autoptr (GPtrArray) log G_GNUC_UNUSED = moot_game_log (game, MOOT_UMPIRE, NULL);
  const gboolean journal =
      g_hash_table_contains (touched, "change") || g_hash_table_contains (touched, "step");
  g_autoptr (GPtrArray) moments G_GNUC_UNUSED =
      journal ? moot_game_moments (game, MOOT_PUBLIC, NULL) : NULL;

  if (g_hash_table_contains (touched, "map") || g_hash_table_contains (touched, "campaign"))
    fuzz_draw_map (view);
  MOOT_FOR_EACH (MootClash, clash, moot_view_campaign (view))
    if (g_hash_table_contains (touched, clash->row.id)
        || (g_hash_table_contains (touched, "rule_table")
            && g_hash_table_contains (touched, clash->rules)))
      {
        g_autofree char *ending =
            g_strdup_printf ("result battle=%s winner=attacker\naccept-result", clash->row.id);

        fuzz_play_battle (game, clash->row.id);
        run_script (game, ending);
      }
  moot_game_redo (game, NULL);
  moot_game_undo (game, NULL);
  run_script (
      game,
      "cancel argument=argument-1\nroll\nargue player=henry text=a roll=yes attacks=+1\nend-turn");
}

void
fuzz_one (GBytes *input)
{
  g_autoptr (GHashTable) touched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *path = fuzz_copy_campaign ();
  g_autoptr (GError) error = NULL;

  if (!fuzz_names_a_file (input))
    alter_file (path, input, touched);
  if (g_hash_table_size (touched) == 0)
    return;

  g_autoptr (MootGame) game = moot_game_open (path, &error);

  if (game == NULL)
    fuzz_check_refusal (error);
  else
    look_and_play (game, touched);
}
