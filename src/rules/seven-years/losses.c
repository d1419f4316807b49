#include "rules/seven-years/losses.h"

#include <glib/gi18n.h>

#include "rules/seven-years/words.h"

static void
value_area (MootSywAct *act, int area, int suffered[MOOT_N_ROLES])
{
  const MootSywGarrison *garrison = &act->map.at[area];
  const int stand = garrison->count > 0 ? garrison->stands[0] : MOOT_NO_PIECE;
  const int face = moot_syw_roll (act, 6,
                                  stand != MOOT_NO_PIECE
                                      ? N_ ("The worth of the casualty markers with {stand}")
                                      : N_ ("The worth of the casualty markers in an empty area"),
                                  stand, MOOT_NO_PIECE);
  const int worth = moot_syw_read_scale (&moot_syw_tables (act->game)->worth, face)->value;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      MootSywHeap *heap = &act->game->heaps[area][role];

      if (heap->markers == 0)
        continue;
      moot_events_add (act->events, "valued", "role", role, "piece",
                       garrison->role == role ? stand : MOOT_NO_PIECE, "count", heap->markers,
                       "roll", face, "worth", worth, "points", heap->markers * worth, NULL);
      heap->valued = heap->unpaid = heap->markers * worth;
      heap->markers = heap->fresh = 0;
      suffered[role] += heap->valued;
    }
}

void
moot_syw_value_markers (MootSywAct *act)
{
  const int loss = moot_syw_tables (act->game)->loss;
  int suffered[MOOT_N_ROLES] = { 0 };

  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    if (act->game->heaps[area][MOOT_ATTACKER].markers > 0
        || act->game->heaps[area][MOOT_DEFENDER].markers > 0)
      value_area (act, area, suffered);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      MootSywArmy *army = &act->game->armies[role];
      const int points = army->carried + suffered[role];

      if (suffered[role] == 0)
        continue;
      army->owed = points / loss;
      army->carried = points % loss;
      army->elan = MAX (army->elan - army->owed, 0);
      moot_events_add (act->events, "toll", "role", role, "points", points, "count", army->owed,
                       "elan", army->elan, "carried", army->carried, NULL);
    }
}

MootPieceSet
moot_syw_forfeits (const MootSyw *game, MootRole role)
{
  MootPieceSet forfeits = { 0 };
  int most = G_MININT;

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    {
      if (!moot_syw_serves (game, id, role))
        continue;

      const MootSywHeap *heap = &game->heaps[moot_syw_area_of (game, id)][role];
      /* An area that was not hit comes after every one that was. */
      const int points = heap->valued > 0 ? heap->unpaid : G_MININT;

      if (points > most)
        forfeits = (MootPieceSet){ 0 };
      if (points >= most)
        moot_piece_set_add (&forfeits, id);
      most = MAX (most, points);
    }
  return forfeits;
}

void
moot_syw_lose (MootSywAct *act, int stand)
{
  const MootRole role = moot_syw_piece (act->game, stand)->role;
  MootSywHeap *heap = &act->game->heaps[moot_syw_area_of (act->game, stand)][role];

  heap->unpaid -= moot_syw_tables (act->game)->loss;
  act->game->armies[role].owed = MAX (act->game->armies[role].owed - 1, 0);
  moot_syw_destroy (act, stand, heap->valued > 0 ? heap->cause : stand);
}

/* It does not if every tied area is to lose a stand anyway, and has two of a kind. */
static gboolean
tie_matters (const MootSywMap *map, const MootPieceSet *tied, int owed)
{
  const MootSyw *game = map->game;
  int areas = 0;

  MOOT_FOR_EACH_PIECE (id, tied)
    {
      const int front = map->at[moot_syw_area_of (game, id)].stands[0];

      if (moot_syw_piece (game, id)->type != moot_syw_piece (game, front)->type
          || game->stands[id].guns != game->stands[front].guns)
        return moot_piece_set_count (tied) > 1;
      areas += id == front ? 1 : 0;
    }
  return areas > owed;
}

static int
find_weakest (const MootSyw *game, const MootPieceSet *stands)
{
  int weakest = MOOT_NO_PIECE;
  int least = G_MAXINT;

  MOOT_FOR_EACH_PIECE (id, stands)
    {
      const int men =
          moot_syw_type (game, id)->men + game->stands[id].guns * moot_syw_tables (game)->gun_men;
      const int worth = 2 * men + (moot_syw_piece (game, id)->general ? 1 : 0);

      if (worth <= least)
        weakest = id;
      least = MIN (least, worth);
    }
  return weakest;
}

gboolean
moot_syw_take_losses (MootSywAct *act, MootRole role, gboolean asking)
{
  MootSywArmy *army = &act->game->armies[role];

  while (army->owed > 0)
    {
      const MootPieceSet tied = moot_syw_forfeits (act->game, role);

      if (moot_piece_set_count (&tied) == 0)
        army->owed = 0;
      else if (asking && tie_matters (&act->map, &tied, army->owed))
        return FALSE;
      else
        moot_syw_lose (act, find_weakest (act->game, &tied));
    }
  return TRUE;
}

MootRole
moot_syw_winner (const MootSyw *game)
{
  const int lead =
      moot_syw_town_points (game, MOOT_ATTACKER) - moot_syw_town_points (game, MOOT_DEFENDER);

  if (game->armies[MOOT_ATTACKER].beaten != game->armies[MOOT_DEFENDER].beaten)
    return game->armies[MOOT_ATTACKER].beaten ? MOOT_DEFENDER : MOOT_ATTACKER;
  return lead == 0 ? MOOT_NOBODY : lead > 0 ? MOOT_ATTACKER : MOOT_DEFENDER;
}

/* One campaign stand goes for every three lost here: those that lost most, and the general's last.
 * Kills are counted in threes likewise. */
static void
settle_fates (const MootBoard *board, MootRole role, GArray *stands)
{
  int harm[MOOT_MAX_PIECES] = { 0 };
  int due = moot_board_count (board, role, MOOT_PIECE_DESTROYED) / MOOT_SYW_COPIES;
  int spare_kills = 0;

  for (int id = 0; id < board->n_pieces; id++)
    {
      const MootPiece *piece = &board->pieces[id];

      if (piece->role == role && piece->stand != MOOT_NO_STAND)
        harm[piece->stand] +=
            (piece->status == MOOT_PIECE_DESTROYED ? 2 : 0) - (piece->general ? 1 : 0);
    }
  for (guint i = 0; i < stands->len; i++)
    {
      MootStandOutcome *stand = &g_array_index (stands, MootStandOutcome, i);
      const int kills = spare_kills + stand->kills;

      *stand = (MootStandOutcome){ MOOT_FATE_STOOD, kills / MOOT_SYW_COPIES };
      spare_kills = kills % MOOT_SYW_COPIES;
    }
  for (int level = 2 * MOOT_SYW_COPIES; level > 0; level--)
    for (guint i = 0; i < stands->len && due > 0; i++)
      if (harm[i] == level)
        {
          g_array_index (stands, MootStandOutcome, i).fate = MOOT_FATE_DESTROYED;
          due--;
        }
}

void
moot_syw_outcome (const MootBattle *battle, MootOutcome *outcome)
{
  outcome->winner = moot_syw_winner (moot_syw_of (battle));
  outcome->ending = moot_syw_of (battle)->play.ending;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    settle_fates (&battle->board, role, outcome->stands[role]);
}
