#include "rules/seven-years/tactics.h"

#include "rules/seven-years/assault.h"
#include "rules/seven-years/losses.h"

#define VICTORY 1000000
#define A_MAN 40
#define AN_ELAN 400
#define A_MARKER 100
#define A_CARD 60

static void
offer (GArray *candidates, MootOrder order, MootIntent intent)
{
  const MootCandidate candidate = { order, intent };

  g_array_append_val (candidates, candidate);
}

static void
offer_assaults (const MootSyw *game, GArray *candidates)
{
  MootSywMap map;

  moot_syw_survey (&map, game);
  for (int from = 0; from < MOOT_SYW_N_AREAS; from++)
    {
      const int area = moot_syw_good_assault (&map, from);

      if (area != MOOT_SYW_NO_AREA)
        offer (candidates, moot_syw_assault_order (&map, from, area), MOOT_INTENT_STRIKE);
    }
}

void
moot_syw_candidates (const MootBattle *battle, GArray *candidates)
{
  const MootSyw *game = moot_syw_of (battle);

  if (game->play.phase == MOOT_SYW_DEPLOYING)
    offer (candidates, (MootOrder){ .kind = MOOT_SYW_BEGIN }, MOOT_INTENT_PROCEED);
  else if (game->play.phase == MOOT_SYW_LOSING)
    offer (candidates, (MootOrder){ .kind = MOOT_SYW_TAKE_LOSSES }, MOOT_INTENT_ANSWER);
  else if (moot_syw_is_fire_phase (game))
    offer (candidates, (MootOrder){ .kind = MOOT_SYW_VOLLEY }, MOOT_INTENT_STRIKE);
  else
    {
      if (game->play.phase == MOOT_SYW_MOVING)
        offer (candidates, (MootOrder){ .kind = MOOT_SYW_ADVANCE }, MOOT_INTENT_PROCEED);
      else
        offer_assaults (game, candidates);
      offer (candidates, (MootOrder){ .kind = MOOT_SYW_PASS }, MOOT_INTENT_PROCEED);
    }
}

static int
strength (const MootSyw *game, MootRole role)
{
  int score = AN_ELAN * game->armies[role].elan + A_CARD * moot_syw_town_points (game, role);

  for (int id = 0; id < game->battle.board.n_pieces; id++)
    if (moot_syw_serves (game, id, role))
      score += A_MAN * moot_syw_type (game, id)->men;
  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    score -= A_MARKER * game->heaps[area][role].markers;
  return score;
}

int
moot_syw_evaluate (const MootBattle *battle, MootRole role)
{
  const MootSyw *game = moot_syw_of (battle);
  int score = strength (game, role) - strength (game, moot_role_enemy (role));

  if (game->play.phase == MOOT_SYW_OVER && moot_syw_winner (game) != MOOT_NOBODY)
    return score + (moot_syw_winner (game) == role ? VICTORY : -VICTORY);
  /* Other things being equal, an army that has used its move is the better placed. */
  for (int id = 0; id < battle->board.n_pieces; id++)
    score += moot_syw_serves (game, id, role) && game->stands[id].moved ? 1 : 0;
  return score;
}
