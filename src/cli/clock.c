/* The table's clock. */
#include <glib/gi18n.h>

#include "base/text.h"
#include "cli/cli.h"
#include "game/clock.h"

/* Nothing runs between two commands, so only a long silence can be told from play. */
#define PATIENCE 3600

static const char *const state_names[] = { "unstarted", "running", "paused" };

static void
say_json (const MootClockReading *reading)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "state", state_names[reading->state]);
  json_object_set_int_member (object, "used", reading->used);
  json_object_set_int_member (object, "left", reading->left);
  json_object_set_int_member (object, "this_turn", reading->this_turn);
  json_object_set_int_member (object, "turns_to_play", reading->turns_to_play);
  if (reading->average > 0)
    {
      json_object_set_int_member (object, "average", reading->average);
      json_object_set_int_member (object, "turns_that_fit", reading->turns_that_fit);
    }
  moot_cli_say_object (object);
}

static void
say_words (const MootClockReading *reading)
{
  static const char *const states[] = { N_ ("Not started"), N_ ("Running"), N_ ("Paused") };
  g_autofree char *used = moot_clock_digits (reading->used);
  g_autofree char *left = moot_clock_describe_left (reading);
  g_autofree char *turn = moot_clock_describe_turn (reading);
  g_autofree char *outlook = moot_clock_describe_outlook (reading);

  /* Translators: "Running: 1:04 used, 2:56 left." */
  moot_cli_say (_ ("%s: %s used, %s."), _ (states[reading->state]), used, left);
  moot_cli_say ("%s\n%s", turn, outlook);
}

static gboolean
obey (MootGame *game, const char *word, gint64 now, GError **error)
{
  static const char *const words[] = { "start", "pause", NULL };
  const int index = moot_names_parse (words, word, _ ("clock command"), error);

  if (index >= 0)
    return index == 0 ? moot_clock_start (game, now, PATIENCE, error)
                      : moot_clock_pause (game, now, error);
  (*error)->domain = G_OPTION_ERROR;
  return FALSE;
}

gboolean
moot_cli_clock (const MootCliRequest *request, GError **error)
{
  const gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  g_autoptr (MootGame) game = moot_game_open (request->words[0], error);

  if (game == NULL || (request->words[1] != NULL && !obey (game, request->words[1], now, error)))
    return FALSE;

  g_autoptr (MootClock) clock = moot_clock_load (game, error);
  g_autoptr (MootView) view = moot_game_view (game, MOOT_UMPIRE);

  if (clock == NULL)
    return FALSE;

  const MootClockReading reading =
      moot_clock_read (clock, moot_campaign_info (moot_view_campaign (view)), now);

  (request->json ? say_json : say_words) (&reading);
  return TRUE;
}

void
moot_cli_tend_clock (MootGame *game)
{
  /* The step is already saved, so a clock that cannot be is no reason to fail. */
  moot_clock_tend (game, g_get_real_time () / G_USEC_PER_SEC, NULL);
}
