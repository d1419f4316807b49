#include "battle/words.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/tally.h"

static void
take (MootEvent *words, const char *key, char *text)
{
  moot_command_set (words, key, text);
  g_free (text);
}

char *
moot_battle_tell (const MootBattle *battle, const MootEvent *event, const char *pattern)
{
  g_autoptr (MootEvent) words = moot_command_copy (event);

  take (words, "stand",
        moot_battle_piece_name (battle, moot_command_get_int (event, "piece", MOOT_NO_PIECE)));
  take (words, "other",
        moot_battle_piece_name (battle, moot_command_get_int (event, "target", MOOT_NO_PIECE)));
  take (words, "roll", moot_event_describe_roll (event, "roll"));
  take (words, "other-roll", moot_event_describe_roll (event, "other-roll"));
  return moot_event_fill (words, pattern);
}

char *
moot_battle_say (const MootBattle *battle, const char *pattern, int stand, int other)
{
  g_autoptr (MootEvents) events = moot_events_new ();

  return moot_battle_tell (
      battle, moot_events_add (events, "said", "piece", stand, "target", other, NULL), pattern);
}

gboolean
moot_battle_refuse (const MootBattle *battle, int stand, const char *pattern, GError **error)
{
  g_autofree char *why =
      error != NULL ? moot_battle_say (battle, pattern, stand, MOOT_NO_PIECE) : NULL;

  return moot_refuse (error, "%s", why);
}

void
moot_actions_add_concessions (MootActions *actions, int kind)
{
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    moot_actions_add (actions, MOOT_ACTION_MENU, _ ("Concede"),
                      &(MootOrder){ .kind = kind, .option = role })
        ->role = role;
}
