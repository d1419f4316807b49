/* Makes campaign files by real commands, and times the game layer on them.
 *
 *     bench-files example FILE
 *     bench-files new FILE SCENARIO    with its cards drawn, or its battle begun
 *     bench-files play FILE STEPS      a campaign in Poland
 *     bench-files resolve FOLDER
 *     bench-files commit BARE_FILE EARLY_FILE LATE_FILE
 *     bench-files open NEW_FILE LONG_FILE */
#include <sqlite3.h>

#include "ai/player.h"
#include "campaign/queries.h"
#include "content/import/import.h"
#include "content/scenario/scenario.h"
#include "game/example.h"
#include "game/script.h"
#include "meter.h"

#define SEED 1
#define ROUNDS 101
#define STANDS 12

static void run (MootGame *game, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
run (MootGame *game, const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  va_list values;

  va_start (values, format);

  g_autofree char *line = g_strdup_vprintf (format, values);
  g_autoptr (MootStep) step = moot_game_do_line (game, line, NULL, &error);

  va_end (values);
  meter_require (step != NULL, line, &error);
}

static MootCampaign *
load (const char *name)
{
  g_autoptr (GError) error = NULL;
  MootCampaign *scenario = moot_scenario_load (name, &error);

  meter_require (scenario != NULL, name, &error);
  return scenario;
}

/* A quick battle is left waiting to be fought. */
static MootGame *
create (const char *path, const MootCampaign *scenario)
{
  g_autoptr (GError) error = NULL;
  MootGame *game = moot_game_create (path, scenario, SEED, &error);

  meter_require (game != NULL, path, &error);
  if (moot_campaign_info (scenario)->quick_battle)
    run (game, "battle attacker=%s defender=%s",
         moot_campaign_at (scenario, MOOT_TABLE_FORCE, 0)->id,
         moot_campaign_at (scenario, MOOT_TABLE_FORCE, 1)->id);
  return game;
}

static MootGame *
open_game (const char *path)
{
  g_autoptr (GError) error = NULL;
  MootGame *game = moot_game_open (path, &error);

  meter_require (game != NULL, path, &error);
  return game;
}

static const MootBattle *
latest_battle (MootGame *game)
{
  g_autoptr (MootView) view = moot_game_view (game, MOOT_UMPIRE);
  const MootCampaign *campaign = moot_view_campaign (view);
  const guint count = moot_campaign_count (campaign, MOOT_TABLE_CLASH);
  g_autoptr (GError) error = NULL;
  const MootBattle *battle =
      moot_game_battle (game, moot_campaign_at (campaign, MOOT_TABLE_CLASH, count - 1)->id, &error);

  meter_require (battle != NULL, "finding the battle", &error);
  return battle;
}

/* One order is one step, as it is on the canvas. */
static void
give_order (MootGame *game)
{
  const MootBattle *battle = latest_battle (game);
  const MootOrder order = moot_ai_choose (MOOT_AI_GREEDY, battle, moot_game_head (game), NULL);
  g_autoptr (MootCommand) command = moot_order_to_command (battle->rules->set->orders, &order);
  g_autofree char *line = moot_command_print (command);

  run (game, "%s", line);
}

static void
make_new (const char *path, const char *name)
{
  g_autoptr (MootCampaign) scenario = load (name);
  g_autoptr (MootGame) game = create (path, scenario);

  if (!moot_campaign_info (scenario)->quick_battle)
    {
      run (game, "draw-objectives");
      return;
    }
  run (game, "fight");
  while (moot_battle_prompt (latest_battle (game)).deploying)
    give_order (game);
}

/* The commonest command that writes much: an argument that is rated, rolled and takes effect. */
static void
argue (MootGame *game, const char *player)
{
  run (game,
       "--dice 6 argue player=%s text=\"We drill all winter, foot and horse together\" "
       "rating=strong force=silesians attacks=+1 duration=1 roll=yes",
       player);
}

static void
reinforce (MootGame *game, const char *force, const char *type)
{
  g_autoptr (MootView) view = moot_game_view (game, MOOT_UMPIRE);
  g_autoptr (GPtrArray) stands = moot_force_stands (moot_view_campaign (view), force);

  if (stands->len < STANDS)
    run (game, "add-stands force=%s type=%s count=%u", force, type, STANDS - stands->len);
}

/* In every turn each player argues, and one battle is fought order by order. */
static void
play_turn (MootGame *game, const MootCampaign *scenario, int steps)
{
  MOOT_FOR_EACH (MootPlayer, player, scenario)
    argue (game, player->row.id);
  reinforce (game, "baidar", "light-cavalry");
  reinforce (game, "silesians", "blade");
  run (game, "edit table=force id=baidar area=opole");
  run (game, "edit table=force id=silesians area=opole");
  run (game, "battle attacker=baidar defender=silesians");
  run (game, "fight");
  while (!moot_battle_prompt (latest_battle (game)).over && moot_game_head (game) < steps)
    give_order (game);
  run (game, moot_battle_prompt (latest_battle (game)).over ? "accept-result" : "call-off");
  run (game, "end-turn");
}

static void
make_played (const char *path, int steps)
{
  g_autoptr (MootCampaign) scenario = load (MOOT_EXAMPLE_SCENARIO);

  moot_campaign_edit_info (scenario)->turns = 9999;

  g_autoptr (MootGame) game = create (path, scenario);

  run (game, "draw-objectives");
  while (moot_game_head (game) < steps)
    play_turn (game, scenario, steps);

  g_autoptr (MootView) view = moot_game_view (game, MOOT_UMPIRE);

  meter_report ("steps", moot_game_head (game));
  meter_report ("battles", moot_campaign_count (moot_view_campaign (view), MOOT_TABLE_CLASH));
}

static void
time_quick_resolve (const char *folder)
{
  g_auto (GStrv) ids = moot_scenario_list ();

  for (GStrv id = ids; *id != NULL; id++)
    {
      g_autoptr (MootCampaign) scenario = load (*id);
      g_autofree char *path = g_strdup_printf ("%s/%s.warmoot", folder, *id);
      g_autoptr (MootGame) game =
          moot_campaign_info (scenario)->quick_battle ? create (path, scenario) : NULL;
      const double start = meter_now ();

      if (game == NULL)
        continue;
      run (game, "quick-resolve player=%s", moot_ai_names[MOOT_AI_CAPTAIN]);
      meter_report (moot_campaign_info (scenario)->rules, meter_now () - start);
    }
}

static void
execute (sqlite3 *db, const char *sql)
{
  meter_require (sqlite3_exec (db, sql, NULL, NULL, NULL) == SQLITE_OK, sql, NULL);
}

/* Each is undone again, so that every sample is of the same step. */
static void
time_command (MootGame *game, const char *name)
{
  g_autoptr (GError) error = NULL;
  const double start = meter_now ();

  argue (game, "henry");
  meter_report (name, meter_now () - start);
  meter_require (moot_game_undo (game, &error), "undoing", &error);
}

/* The three take turns, so that a change in the disk's mood falls on all alike. */
static void
time_commits (const char *bare_path, const char *early_path, const char *late_path)
{
  g_autoptr (MootGame) early = open_game (early_path);
  g_autoptr (MootGame) late = open_game (late_path);
  sqlite3 *bare = NULL;

  meter_require (sqlite3_open (bare_path, &bare) == SQLITE_OK, bare_path, NULL);
  execute (bare, "PRAGMA synchronous = FULL; CREATE TABLE bare (value)");
  for (int round = 0; round < ROUNDS; round++)
    {
      const double start = meter_now ();

      execute (bare, "INSERT INTO bare VALUES (1)");
      meter_report ("bare", meter_now () - start);
      time_command (early, "early");
      time_command (late, "late");
    }
  sqlite3_close (bare);
}

static void
time_opening (const char *path, const char *name)
{
  const double start = meter_now ();
  g_autoptr (MootGame) game = open_game (path);
  G_GNUC_UNUSED g_autoptr (MootView) view = moot_game_view (game, MOOT_UMPIRE);

  meter_report (name, meter_now () - start);
}

static void
make_example (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootGame) game = moot_game_create_example (path, MOOT_EXAMPLE_IN_PROGRESS, &error);

  meter_require (game != NULL, path, &error);
}

/* What `warmoot-cli import-map` does. */
static void
time_import (const char *map, const char *scenario)
{
  g_autoptr (GError) error = NULL;
  const double start = meter_now ();
  g_autoptr (MootCampaign) campaign = moot_map_import (map, NULL, NULL, &error);

  meter_require (campaign != NULL && moot_scenario_save (campaign, scenario, &error), map, &error);
  meter_report ("seconds", meter_now () - start);
  meter_report ("areas", moot_campaign_count (campaign, MOOT_TABLE_AREA));
  meter_report ("routes", moot_campaign_count (campaign, MOOT_TABLE_ROUTE));
  meter_report_memory ();
}

static void
time_new (const char *path, const char *scenario)
{
  const double start = meter_now ();

  make_new (path, scenario);
  meter_report ("seconds", meter_now () - start);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "example"))
    make_example (argv[2]);
  else if (argc == 4 && g_str_equal (argv[1], "new"))
    time_new (argv[2], argv[3]);
  else if (argc == 4 && g_str_equal (argv[1], "import"))
    time_import (argv[2], argv[3]);
  else if (argc == 4 && g_str_equal (argv[1], "play"))
    make_played (argv[2], (int) g_ascii_strtoll (argv[3], NULL, 10));
  else if (argc == 3 && g_str_equal (argv[1], "resolve"))
    time_quick_resolve (argv[2]);
  else if (argc == 5 && g_str_equal (argv[1], "commit"))
    time_commits (argv[2], argv[3], argv[4]);
  else if (argc == 4 && g_str_equal (argv[1], "open"))
    for (int round = 0; round < ROUNDS; round++)
      {
        time_opening (argv[2], "new");
        time_opening (argv[3], "long");
      }
  else
    meter_fail ("reading the arguments", NULL);
  return 0;
}
