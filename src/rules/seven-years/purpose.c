#include "rules/seven-years/purpose.h"

#include <glib/gi18n.h>

#include "battle/space.h"
#include "rules/seven-years/assault.h"
#include "rules/seven-years/fire.h"
#include "rules/seven-years/play.h"

/* How the stands of a move are placed, summed over them all. */
typedef struct
{
  int firing;   /* those that have a mark */
  int adjacent; /* those beside the enemy */
  int gap;      /* steps to the nearest enemy */
  int cover;
} Posture;

static int
steps_to_enemy (const MootSyw *game, int stand)
{
  const MootPieceSet enemies =
      moot_board_army (&game->battle.board, moot_role_enemy (moot_syw_piece (game, stand)->role));
  const MootPoint cell = moot_syw_cell (moot_syw_area_of (game, stand));
  int least = MOOT_SYW_FAR;

  MOOT_FOR_EACH_PIECE (id, &enemies)
    least = MIN (least, moot_syw_steps (cell, moot_syw_cell (moot_syw_area_of (game, id))));
  return least;
}

static Posture
find_posture (const MootSyw *game, const MootPieceSet *stands)
{
  Posture posture = { 0 };
  MootSywMap map;

  moot_syw_survey (&map, game);
  MOOT_FOR_EACH_PIECE (id, stands)
    {
      const int area = moot_syw_area_of (game, id);
      const int gap = steps_to_enemy (game, id);

      if (moot_syw_shots (game, id) > 0 && moot_syw_best_mark (&map, id, area) != MOOT_SYW_NO_AREA)
        posture.firing++;
      posture.adjacent += gap == 1 ? 1 : 0;
      posture.gap += gap;
      posture.cover -= moot_syw_defence (game, area);
    }
  return posture;
}

static char *
explain_move (const MootSyw *game, const MootOrder *order)
{
  g_autoptr (MootBattle) trial = moot_syw_try (game, order);
  const MootSyw *moved = moot_syw_of (trial);
  const Posture before = find_posture (game, &order->pieces);
  const Posture after = find_posture (moved, &order->pieces);
  const int more = after.firing - before.firing;

  if (more > 0)
    return g_strdup_printf (ngettext ("It brings %d more stand into musket range.",
                                      "It brings %d more stands into musket range.", more),
                            more);
  for (int i = 0; i < MOOT_SYW_N_TOWNS; i++)
    if (moved->towns[i].holder != game->towns[i].holder)
      return g_strdup_printf (ngettext ("It takes %s, which is worth %d card.",
                                        "It takes %s, which is worth %d cards.",
                                        game->towns[i].cards),
                              moot_syw_tables (game)->town_names[i], game->towns[i].cards);
  if (after.adjacent > before.adjacent)
    return g_strdup (_ ("It closes for an assault."));
  if (after.adjacent < before.adjacent)
    return g_strdup (_ ("It breaks off a fight that does not pay."));
  if (after.cover > before.cover)
    return g_strdup (_ ("It gains cover against fire and assault."));
  if (after.firing > 0)
    return g_strdup (_ ("It shifts the firing line to a better place."));
  if (after.gap < before.gap)
    return g_strdup (_ ("It closes on the enemy."));
  return g_strdup (_ ("It takes up a better place for the next bound."));
}

static char *
explain_assault (const MootSyw *game, const MootOrder *order)
{
  const int from = moot_syw_area_of (game, moot_piece_set_next (&order->pieces, 0));
  const int area = moot_syw_area_of (game, order->target);
  MootSywMap map;

  moot_syw_survey (&map, game);

  const int odds = moot_syw_scale_odds (&moot_syw_tables (game)->melee,
                                        moot_syw_melee_tally (&map, from, area).total,
                                        MOOT_SYW_PUSHED, MOOT_SYW_OVERRUN);

  if (moot_syw_find_refuge (&map, area, map.at[area].role) == MOOT_SYW_NO_AREA)
    return g_strdup_printf (
        _ ("The assault has a %d%% chance, and the defenders have nowhere to fall back."), odds);
  return g_strdup_printf (_ ("The assault has a %d%% chance of carrying the area."), odds);
}

char *
moot_syw_purpose (const MootBattle *battle, const MootOrder *order, const MootBattle *planned)
{
  const MootSyw *game = moot_syw_of (battle);

  switch (order->kind)
    {
    case MOOT_SYW_MOVE:
      return explain_move (game, order);
    case MOOT_SYW_ADVANCE:
      return g_strdup (_ ("The whole line goes forward together."));
    case MOOT_SYW_UNLIMBER:
      return g_strdup (_ ("The enemy is in range of the guns, or about to be."));
    case MOOT_SYW_LIMBER:
      return g_strdup (_ ("The guns have nothing to fire at from here."));
    case MOOT_SYW_VOLLEY:
      return g_strdup (_ ("Each stand fires at the area with the least cover."));
    case MOOT_SYW_ASSAULT:
      return explain_assault (game, order);
    case MOOT_SYW_TAKE_LOSSES:
      return g_strdup (_ ("Any stand costs the same elan, so the weakest should go."));
    case MOOT_SYW_PASS:
      return g_strdup (game->play.phase == MOOT_SYW_MOVING
                           ? _ ("Those that have not moved are best where they are.")
                           : _ ("No assault that is left is worth its risk."));
    default:
      return NULL;
    }
}
