#include "config.h"

#include <glib/gi18n.h>
#include <signal.h>

#include "base/text.h"
#include "cli/cli.h"

enum
{
  EXIT_REFUSED = 1,
  EXIT_USAGE = 2,
};

typedef struct
{
  const char *name;
  const char *usage; /* it takes the options that this names, and --json */
  guint least_words, most_words;
  MootCliRun run;
  const char *summary;
} Subcommand;

/* clang-format off */
static const Subcommand subcommands[] = {
  { "scenarios", "", 0, 0, moot_cli_scenarios, N_ ("List the scenarios") },
  { "new", "FILE --scenario ID|PATH [--seed N]", 1, 1, moot_cli_new, N_ ("Start a campaign") },
  { "do", "FILE [--dice N,N…] [COMMAND]", 1, G_MAXUINT, moot_cli_do, N_ ("Run a command, or one from each line of standard input") },
  { "commands", "", 0, 0, moot_cli_commands, N_ ("List the commands that “do” takes") },
  { "undo", "FILE", 1, 1, moot_cli_undo, N_ ("Take back the last step") },
  { "redo", "FILE", 1, 1, moot_cli_redo, N_ ("Do again the last step that was taken back") },
  { "show", "FILE [--as VIEWER]", 1, 1, moot_cli_show, N_ ("Show the campaign as umpire, public, a side or a player sees it") },
  { "log", "FILE [--as VIEWER]", 1, 1, moot_cli_log, N_ ("Tell what has happened") },
  { "clock", "FILE [start|pause]", 1, 2, moot_cli_clock, N_ ("Show the time used and left, or start or pause the clock") },
  { "report", "FILE [--as VIEWER] --output PATH", 1, 1, moot_cli_report, N_ ("Write the after-action report as .html, .pdf or .md, or army statistics as .csv") },
  { "print", "FILE PAPER [--as VIEWER] --output PATH", 2, 2, moot_cli_print, N_ ("Write briefs, army-cards, objective-cards, reference, state or battle-statistics") },
  { "check", "FILE", 1, 1, moot_cli_check, N_ ("Check that the file is sound, and that its journal and tables agree") },
  { "copy", "FILE COPY", 2, 2, moot_cli_copy, N_ ("Save a copy, even while the campaign is open") },
  { "autoplay", "FILE [--player NAME]", 1, 1, moot_cli_autoplay, N_ ("Let the computer play on to the end") },
  { "solo", "FILE", 1, 1, moot_cli_solo, N_ ("Let the computer’s seats play the rest of this turn") },
  { "attack", "[KEY=VALUE…]", 0, G_MAXUINT, moot_cli_attack, N_ ("Look up a fight in Ritter’s table, or one from each line of standard input") },
  { "chance", "METHOD …", 2, G_MAXUINT, moot_cli_chance, N_ ("Give the exact chance for ladder, pros-cons, vote, dice-off or conflict") },
  { "simulate", "--red ARMY --blue ARMY [--rules ID] [--games N] [--seed N] [--red-player NAME] [--blue-player NAME] [--red-ratings M/K/B] [--blue-ratings M/K/B] [--threads N]", 0, 0, moot_cli_simulate, N_ ("Play many battles between two armies") },
  { "odds", "FILE [ATTACKER DEFENDER] [--area ID] [--rules ID] [--until first|worth|refined] [--games N] [--margin POINTS] [--seed N] [--threads N]", 1, 3, moot_cli_odds, N_ ("Give the odds between two forces, and what +1 to each number is worth") },
  { "army", "FILE|- [--gunpowder]", 1, 1, moot_cli_army, N_ ("Read the army lists in a text, CSV or TSV file, taking the first of each “or”") },
  { "import-map", "PATH --output PATH", 1, 1, moot_cli_import_map, N_ ("Make a scenario from a TripleA, Azgaar or GeoJSON map") },
  { "rules", "ID", 1, 1, moot_cli_rules, N_ ("Print a battle game’s tables, as a start for house rules") },
};
/* clang-format on */

gboolean
moot_cli_read_number (const char *text, const char *option, int min, int max, int *number,
                      GError **error)
{
  if (text == NULL || moot_parse_int (text, min, max, option, number, error))
    return TRUE;
  (*error)->domain = G_OPTION_ERROR;
  return FALSE;
}

static char *
describe_subcommands (void)
{
  GString *text = g_string_new (_ ("Run Warmoot campaigns with no display."));

  g_string_append_c (text, '\n');
  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    g_string_append_printf (text, "\n  %s %s\n      %s", subcommands[i].name, subcommands[i].usage,
                            _ (subcommands[i].summary));
  return g_string_free (text, FALSE);
}

static const Subcommand *
find_subcommand (const char *name, GError **error)
{
  const char *names[G_N_ELEMENTS (subcommands) + 1] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    names[i] = subcommands[i].name;

  const int index = moot_names_parse (names, name, _ ("subcommand"), error);

  if (index >= 0)
    return &subcommands[index];
  (*error)->domain = G_OPTION_ERROR;
  return NULL;
}

static gboolean
check_usage (const Subcommand *subcommand, const MootCliRequest *request,
             const GOptionEntry *options, GError **error)
{
  const guint n_words = g_strv_length (request->words);
  gboolean right = n_words >= subcommand->least_words && n_words <= subcommand->most_words;

  for (const GOptionEntry *option = options; option->long_name != NULL; option++)
    if (option->arg == G_OPTION_ARG_FILENAME)
      {
        g_autofree char *flag = g_strconcat ("--", option->long_name, " ", NULL);
        const char *mention = strstr (subcommand->usage, flag);
        const gboolean given = *(char **) option->arg_data != NULL;

        right &=
            mention != NULL ? given || (mention > subcommand->usage && mention[-1] == '[') : !given;
      }
  if (!right)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Usage: warmoot-cli %s %s"),
                 subcommand->name, subcommand->usage);
  return right;
}

/* Values are taken as file names, so that their bytes come through in any locale. */
static gboolean
run (int argc, char **argv, GError **error)
{
  MootCliRequest request = { 0 };
  gboolean version = FALSE;
  g_auto (GStrv) words = NULL;
  /* clang-format off */
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &request.json, N_ ("Print JSON") },
    { "scenario", 0, 0, G_OPTION_ARG_FILENAME, &request.scenario, N_ ("A scenario’s id, or the path of its XML"), "ID|PATH" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &request.seed, N_ ("The same seed gives the same dice"), "N" },
    { "dice", 0, 0, G_OPTION_ARG_FILENAME, &request.dice, N_ ("Real dice, in the order in which they are wanted"), "N,N…" },
    { "as", 0, 0, G_OPTION_ARG_FILENAME, &request.viewer, N_ ("umpire, public, or the id of a side or player"), "VIEWER" },
    { "player", 0, 0, G_OPTION_ARG_FILENAME, &request.player, N_ ("The computer player for battles"), "NAME" },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &request.output, N_ ("The file to write"), "PATH" },
    { "rules", 0, 0, G_OPTION_ARG_FILENAME, &request.rules, N_ ("The battle game"), "ID" },
    { "games", 0, 0, G_OPTION_ARG_FILENAME, &request.games, N_ ("How many battles to play"), "N" },
    { "threads", 0, 0, G_OPTION_ARG_FILENAME, &request.threads, N_ ("How many to play at once"), "N" },
    { "area", 0, 0, G_OPTION_ARG_FILENAME, &request.area, N_ ("Where the battle would be fought"), "ID" },
    { "until", 0, 0, G_OPTION_ARG_FILENAME, &request.until, N_ ("How far to take the odds: first, worth or refined"), "STAGE" },
    { "margin", 0, 0, G_OPTION_ARG_FILENAME, &request.margin, N_ ("How closely to measure what +1 is worth"), "POINTS" },
    { "red", 0, 0, G_OPTION_ARG_FILENAME, &request.red.army, N_ ("An army, such as “3xBw, 4xBd, 3xKn”"), "ARMY" },
    { "blue", 0, 0, G_OPTION_ARG_FILENAME, &request.blue.army, N_ ("Its enemy"), "ARMY" },
    { "red-player", 0, 0, G_OPTION_ARG_FILENAME, &request.red.player, N_ ("The computer player for red"), "NAME" },
    { "blue-player", 0, 0, G_OPTION_ARG_FILENAME, &request.blue.player, N_ ("The computer player for blue"), "NAME" },
    { "red-ratings", 0, 0, G_OPTION_ARG_FILENAME, &request.red.ratings, N_ ("Red’s three numbers, such as 3/2/3"), "M/K/B" },
    { "blue-ratings", 0, 0, G_OPTION_ARG_FILENAME, &request.blue.ratings, N_ ("Blue’s three numbers"), "M/K/B" },
    { "gunpowder", 0, 0, G_OPTION_ARG_NONE, &request.gunpowder, N_ ("The artillery in an army list has gunpowder") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words },
    { NULL },
  };
  /* clang-format on */
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("SUBCOMMAND …"));
  g_autofree char *summary = describe_subcommands ();
  const Subcommand *subcommand = NULL;
  gboolean done = FALSE;

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  if ((done = version))
    moot_cli_say ("warmoot-cli %s", MOOT_VERSION);
  else if (words == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "%s", summary);
  else if ((subcommand = find_subcommand (words[0], error)) != NULL)
    {
      request.words = words + 1;
      done =
          check_usage (subcommand, &request, options, error) && subcommand->run (&request, error);
      if (!done && g_str_has_prefix (subcommand->usage, "FILE") && request.words[0] != NULL)
        moot_cli_name_backup (request.words[0], *error);
    }
  for (const GOptionEntry *option = options; option->long_name != NULL; option++)
    if (option->arg == G_OPTION_ARG_FILENAME)
      g_free (*(char **) option->arg_data);
  return done;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  moot_init_locale ();
  /* A limit on the size of files is to fail one write, and not to end the program. */
  signal (SIGXFSZ, SIG_IGN);
  if (run (argc, argv, &error))
    return EXIT_SUCCESS;
  moot_cli_complain ("warmoot-cli: %s", error->message);
  return error->domain == G_OPTION_ERROR ? EXIT_USAGE : EXIT_REFUSED;
}
