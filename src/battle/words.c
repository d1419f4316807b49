#include "battle/words.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/space.h"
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
  take (words, "chance", moot_event_describe_chance (event));
  return moot_event_fill (words, pattern);
}

char *
moot_battle_tell_from (const MootBattle *battle, const MootEvent *event,
                       const MootWording *wordings)
{
  for (const MootWording *wording = wordings; wording->kind != NULL; wording++)
    if (g_str_equal (wording->kind, moot_command_verb (event)))
      return moot_battle_tell (battle, event, _ (wording->pattern));
  return NULL;
}

MootEvent *
moot_battle_note (const MootBattle *battle, MootEvents *events, const char *kind, int piece,
                  int target)
{
  return moot_events_add (events, kind, "role", battle->board.pieces[piece].role, "piece", piece,
                          "target", target, NULL);
}

/* Naming a piece is slow, so it is done only if somebody will read it. */
int
moot_battle_roll (const MootBattle *battle, int piece, int sides, const char *what,
                  MootChance *chance)
{
  if (chance->rolls == NULL && chance->dice == NULL)
    return moot_chance_roll (chance, sides, "%s", what);

  g_autofree char *name = moot_battle_piece_name (battle, piece);
  const gboolean attacking = battle->board.pieces[piece].role == MOOT_ATTACKER;

  /* Translators: "Melee: the attacker’s Archers 2" */
  return moot_chance_roll (chance, sides,
                           attacking ? _ ("%s: the attacker’s %s") : _ ("%s: the defender’s %s"),
                           _ (what), name);
}

char *
moot_distance_describe (int distance)
{
  return g_strdup_printf ("%.4g", (double) distance / MOOT_UNIT);
}

gboolean
moot_battle_attack_by_hand (const MootBattle *battle, const MootPieceSet *selection, int target,
                            MootOrder (*attack) (const MootBattle *battle, int piece, int target),
                            MootOrder *order, GError **error)
{
  const MootBoard *board = &battle->board;
  const MootPoint there = board->pieces[target].box.centre;
  MootPieceSet untried = moot_piece_set_count (selection) > 0
                             ? *selection
                             : moot_board_army (board, moot_battle_prompt (battle).role);
  const int nearest = moot_board_nearest_of (board, &untried, there);

  for (int id = nearest; id != MOOT_NO_PIECE; id = moot_board_nearest_of (board, &untried, there))
    {
      *order = attack (battle, id, target);
      if (moot_battle_check (battle, order, NULL))
        return TRUE;
      moot_piece_set_remove (&untried, id);
    }
  if (nearest == MOOT_NO_PIECE)
    return moot_refuse (error, _ ("Nobody is left to attack with"));
  *order = attack (battle, nearest, target);
  return moot_battle_check (battle, order, error);
}

char *
moot_battle_say (const MootBattle *battle, const char *pattern, int stand, int other)
{
  g_autoptr (MootEvents) events = moot_events_new ();

  return moot_battle_tell (
      battle, moot_events_add (events, "said", "piece", stand, "target", other, NULL), pattern);
}

char *
moot_battle_say_of (const MootBattle *battle, const char *pattern, const MootOrder *order)
{
  if (pattern == NULL)
    return NULL;
  return moot_battle_say (battle, pattern, moot_piece_set_next (&order->pieces, 0), order->target);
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
