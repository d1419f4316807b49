/* What the subcommands of warmoot-cli share. docs/command-line.md is their manual. */
#pragma once

#include <json-glib/json-glib.h>

#include "game/game.h"

typedef struct
{
  char *army, *player, *ratings;
} MootCliTeam;

/* Options are NULL unless given. */
typedef struct
{
  GStrv words; /* after the subcommand; never NULL */
  gboolean json, gunpowder;
  char *scenario, *seed, *dice, *viewer, *player, *output;
  char *rules, *games, *threads;
  char *area, *margin, *until;
  MootCliTeam red, blue;
} MootCliRequest;

/* An error in the G_OPTION_ERROR domain is wrong usage, and exits 2. Any other exits 1. */
typedef gboolean (*MootCliRun) (const MootCliRequest *request, GError **error);

/* army.c */
gboolean moot_cli_army (const MootCliRequest *request, GError **error);

/* campaigns.c */
gboolean moot_cli_scenarios (const MootCliRequest *request, GError **error);
gboolean moot_cli_new (const MootCliRequest *request, GError **error);
gboolean moot_cli_log (const MootCliRequest *request, GError **error);
gboolean moot_cli_check (const MootCliRequest *request, GError **error);
gboolean moot_cli_copy (const MootCliRequest *request, GError **error);
gboolean moot_cli_rules (const MootCliRequest *request, GError **error);
/* How to go on from the last sound backup of @path. Returns: (transfer full) (nullable) */
char *moot_cli_backup_advice (const char *path);
/* Adds that to @error, if it is that the file is damaged or gone. */
void moot_cli_name_backup (const char *path, GError *error);
/* Opens the request's first word, and reads its --as into @viewer.
 * Returns: (transfer full) (nullable) */
MootGame *moot_cli_open_as (const MootCliRequest *request, MootViewer *viewer, GError **error);

/* clock.c */
gboolean moot_cli_clock (const MootCliRequest *request, GError **error);
/* Keeps a running clock going after a step. */
void moot_cli_tend_clock (MootGame *game);

/* steps.c */
gboolean moot_cli_do (const MootCliRequest *request, GError **error);
gboolean moot_cli_undo (const MootCliRequest *request, GError **error);
gboolean moot_cli_redo (const MootCliRequest *request, GError **error);
gboolean moot_cli_autoplay (const MootCliRequest *request, GError **error);
gboolean moot_cli_solo (const MootCliRequest *request, GError **error);
gboolean moot_cli_commands (const MootCliRequest *request, GError **error);

/* show.c and show-json.c */
gboolean moot_cli_show (const MootCliRequest *request, GError **error);
/* Returns: (transfer full) */
JsonObject *moot_cli_view_json (const MootView *view);

/* import-map.c */
gboolean moot_cli_import_map (const MootCliRequest *request, GError **error);

/* odds.c */
gboolean moot_cli_odds (const MootCliRequest *request, GError **error);

/* simulate.c */
gboolean moot_cli_simulate (const MootCliRequest *request, GError **error);

/* main.c. Reads an option's @text, and leaves @number alone if that is NULL. */
gboolean moot_cli_read_number (const char *text, const char *option, int min, int max, int *number,
                               GError **error);

/* report.c */
gboolean moot_cli_report (const MootCliRequest *request, GError **error);
gboolean moot_cli_print (const MootCliRequest *request, GError **error);

/* table.c */
gboolean moot_cli_attack (const MootCliRequest *request, GError **error);
gboolean moot_cli_chance (const MootCliRequest *request, GError **error);

/* output.c. Text is UTF-8 whatever the locale, and each line is flushed. */
void moot_cli_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
void moot_cli_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Each prints one line and takes its argument. */
void moot_cli_say_object (JsonObject *object);
void moot_cli_say_array (JsonArray *array);
/* Returns: (transfer full) */
JsonArray *moot_cli_strings (const GPtrArray *strings);

/* Returns: (transfer full): the text of a command whose words a shell has split */
char *moot_cli_join_words (const char *const *words);

typedef gboolean (*MootCliLine) (const char *line, gpointer data, GError **error);
/* Calls @each for every line of standard input that is not blank or a # comment, as it arrives. It
 * stops at a failure, whose message gains the line's number. */
gboolean moot_cli_read_lines (MootCliLine each, gpointer data, GError **error);
