/* A script, one command a line. Whatever is accepted must be read back alike, and undo. */
#include "fuzz.h"

#include "campaign/changes.h"
#include "game/history.h"
#include "game/keeping.h"
#include "game/script.h"

#define MOST_LINES 12

static void
run_line (MootGame *game, const char *line)
{
  /* The other computer players think for seconds. */
  if (strstr (line, "quick-resolve") != NULL && !g_str_equal (line, "quick-resolve player=greedy"))
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (MootStep) step = moot_game_do_line (game, line, NULL, &error);

  if (step == NULL)
    fuzz_check_refusal (error);
  else if (step->subject != NULL)
    fuzz_play_battle (game, step->subject);
}

/* Returns: (transfer full) */
static MootGame *
open_game (const char *path)
{
  g_autoptr (GError) error = NULL;
  MootGame *game = moot_game_open (path, &error);

  g_assert_no_error (error);
  return game;
}

/* Returns: (transfer full): what differs between @view and @game as it is now */
static MootChanges *
changes_since (const MootView *view, MootGame *game)
{
  g_autoptr (MootView) now = moot_game_view (game, MOOT_UMPIRE);

  return moot_changes_between (moot_view_campaign (view), moot_view_campaign (now));
}

static void
check_steps (MootGame *game, const MootView *start)
{
  g_autoptr (MootGame) reopened = open_game (moot_game_path (game));
  g_autoptr (MootView) stored = moot_game_view (reopened, MOOT_UMPIRE);
  g_autoptr (MootView) public = moot_game_view (game, MOOT_PUBLIC);
  g_autoptr (MootChanges) unsaved = changes_since (stored, game);
  g_autoptr (MootChanges) made = changes_since (start, game);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) log G_GNUC_UNUSED = moot_game_log (game, MOOT_PUBLIC, &error);
  gboolean redraw = FALSE;

  g_assert_no_error (error);
  g_assert_no_error (moot_game_damage (game));
  g_assert_cmpuint (unsaved->len, ==, 0);
  for (guint i = 0; i < made->len; i++)
    redraw |= fuzz_shapes_map (moot_table (((const MootChange *) made->pdata[i])->table)->name);
  if (redraw)
    fuzz_draw_map (public);
}

/* One game serves every input, for reading its rules takes longer than most scripts. */
void
fuzz_one (GBytes *input)
{
  static MootGame *game;

  if (game == NULL)
    {
      g_autofree char *path = fuzz_copy_campaign ();

      game = open_game (path);
    }

  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (input, NULL), "\n", -1);
  g_autoptr (MootView) start = moot_game_view (game, MOOT_UMPIRE);
  g_autoptr (GError) error = NULL;
  const int head = moot_game_head (game);

  for (int i = 0; i < MOST_LINES && lines[i] != NULL && !fuzz_names_a_file (input); i++)
    run_line (game, lines[i]);
  if (moot_game_head (game) == head)
    return;
  check_steps (game, start);
  while (moot_game_head (game) > head && moot_game_undo (game, &error))
    continue;
  g_assert_no_error (error);

  g_autoptr (MootChanges) left = changes_since (start, game);

  g_assert_cmpuint (left->len, ==, 0);
}
