#include "rules/ancient-warrior/tactics.h"

#include "battle/battle.h"
#include "rules/ancient-warrior/check.h"
#include "rules/ancient-warrior/gesture.h"
#include "rules/ancient-warrior/play.h"

/* The army is worked from its right, as in the author's example, a few groups at a time. */
#define MOST_CANDIDATES 3
/* From this turn nobody waits for better odds, or behind works. */
#define IMPATIENT_TURN 8
/* A charge is worth making at this much less than even. */
#define WORST_EDGE (-1)
/* An enemy this many degrees off the front is met by marching on. */
#define AHEAD 40

#define VICTORY 100000
#define UNIT_WORTH 60
#define VALUE_WORTH 120
#define DISORDER_PERCENT 15
#define DEPLETION_PERCENT 40
/* An order that fails is no worse than one never given, so trying must count for something. */
#define IDLE_COST 25

static void
add (GArray *candidates, const MootOrder *order, MootIntent intent)
{
  const MootCandidate candidate = { *order, intent };

  g_array_append_val (candidates, candidate);
}

/* By how much the chargers' modifiers would beat the enemy's, on average. */
static int
weigh_charge (const MootAncient *game, const MootOrder *order)
{
  g_autoptr (MootBattle) copy = moot_battle_copy (&game->battle);
  MootAncient *after = (MootAncient *) copy;
  MootAncientMarch march;
  int edge = 0;

  moot_ancient_plan_charge (game, &order->pieces, order->target, &march, NULL);
  moot_ancient_carry_out (after, &march);
  MOOT_FOR_EACH_PIECE (id, &march.chargers)
    {
      const MootPieceSet contacts = moot_ancient_contacts (after, id);
      const int enemy = moot_ancient_rightmost (after, &contacts, id);

      edge += moot_ancient_melee_tally (after, id, enemy, MOOT_ANCIENT_CHARGING).total
              - moot_ancient_melee_tally (after, enemy, id, MOOT_ANCIENT_STANDING).total;
    }
  return edge / MAX (moot_piece_set_count (&march.chargers), 1);
}

typedef enum
{
  PLAN_WAIT,
  PLAN_CHARGE,
  PLAN_SHOOT,
  PLAN_RALLY,
  PLAN_ADVANCE,
  PLAN_WHEEL,
} Plan;

typedef struct
{
  Plan plan;
  int target;
  int angle; /* to the nearest enemy */
} Aim;

static gboolean
is_impatient (const MootAncient *game)
{
  return game->battle.board.turn >= IMPATIENT_TURN;
}

static Aim
take_aim (const MootAncient *game, int id, const MootPieceSet *enemies)
{
  const MootAncientType *type = moot_ancient_type (game, id);
  const MootBox *box = moot_ancient_box (game, id);
  const MootPieceSet itself = moot_piece_set_of (id);
  /* Two lines of archers could shoot and rally all day, so in the end they close. */
  const gboolean shoots = type->range > 0 && !(type->heavy && is_impatient (game));
  const MootPieceSet targets = shoots ? moot_ancient_targets (game, id) : (MootPieceSet){ 0 };
  const int nearest = moot_board_nearest_of (&game->battle.board, enemies, box->centre);
  const int angle =
      moot_angle_between (box->facing, moot_point_bearing (moot_point_towards (
                                           box->centre, moot_ancient_box (game, nearest)->centre)));
  MootAncientMarch march;
  MootBox end;
  const int ahead = moot_ancient_rush (game, id, type->move, &end);

  if (type->must_charge && ahead != MOOT_NO_PIECE && moot_ancient_type (game, ahead)->heavy)
    return (Aim){ PLAN_CHARGE, ahead };
  if (game->units[id].disordered)
    return (Aim){ PLAN_RALLY };
  if (moot_piece_set_count (&targets) > 0)
    return (Aim){ PLAN_SHOOT, moot_board_nearest_of (&game->battle.board, &targets, box->centre) };
  if (!is_impatient (game) && moot_ancient_role (game, id) == MOOT_DEFENDER
      && moot_ancient_is_on (game, id, MOOT_GOING_WORKS))
    return (Aim){ PLAN_WAIT };
  if (ahead != MOOT_NO_PIECE && (!shoots || moot_ancient_in_melee (game, ahead)))
    return (Aim){ PLAN_CHARGE, ahead };
  if (!shoots
      && moot_box_may_reach (moot_ancient_box (game, nearest), box->centre, type->move + box->depth)
      && moot_ancient_plan_charge (game, &itself, nearest, &march, NULL))
    return (Aim){ PLAN_CHARGE, nearest };
  if (ABS (angle) > AHEAD)
    return (Aim){ PLAN_WHEEL, nearest, angle };
  return (Aim){ moot_point_within (box->centre, end.centre, MOOT_UNIT) ? PLAN_WAIT : PLAN_ADVANCE,
                nearest };
}

/* @alike are the ready units that have the same plan as @id. */
static gboolean
find_order (const MootAncient *game, int id, const Aim *aim, const MootPieceSet *alike,
            MootOrder *order)
{
  const MootPieceSet itself = moot_piece_set_of (id);
  const int move = moot_ancient_type (game, id)->move;

  switch (aim->plan)
    {
    case PLAN_CHARGE:
      return moot_ancient_find_charge (game, id, aim->target, alike, order, NULL)
             && (moot_ancient_compulsion (game, id) != MOOT_NO_PIECE
                 || weigh_charge (game, order) >= WORST_EDGE
                 || (is_impatient (game) && !moot_ancient_skirmishes (game, id)));
    case PLAN_SHOOT:
      *order = (MootOrder){ itself, MOOT_ANCIENT_SHOOT, aim->target };
      return TRUE;
    case PLAN_RALLY:
      *order = (MootOrder){ itself, MOOT_ANCIENT_RALLY };
      return TRUE;
    case PLAN_WHEEL:
      return moot_ancient_steer (game, &itself, aim->angle, move / 2, order, NULL)
             || moot_ancient_steer (game, &itself, 0, move / 2, order, NULL);
    case PLAN_ADVANCE:
      {
        const MootPieceSet line = moot_ancient_group (game, id, alike);

        return moot_ancient_steer (game, &line, 0, move, order, NULL);
      }
    default:
      return FALSE;
    }
}

static void
add_activations (const MootAncient *game, GArray *candidates)
{
  const MootPieceSet enemies =
      moot_board_army (&game->battle.board, moot_role_enemy (game->play.active));
  MootPieceSet ready = moot_ancient_ready (game);
  MootPieceSet by_plan[PLAN_WHEEL + 1] = { 0 };
  Aim aims[MOOT_MAX_PIECES];
  MootAncientFile file;

  MOOT_FOR_EACH_PIECE (id, &ready)
    {
      aims[id] = take_aim (game, id, &enemies);
      moot_piece_set_add (&by_plan[aims[id].plan], id);
    }
  /* A unit in echelon goes forward with the one in front of it. */
  MOOT_FOR_EACH_PIECE (id, &ready)
    if (aims[id].plan == PLAN_ADVANCE || aims[id].plan == PLAN_CHARGE)
      {
        const int second = moot_ancient_second (game, id);

        if (moot_piece_set_has (&by_plan[PLAN_WAIT], second))
          moot_piece_set_add (&by_plan[aims[id].plan], second);
      }
  moot_ancient_from_right (game, &ready, &file);
  for (int i = 0; i < file.count && candidates->len < MOST_CANDIDATES; i++)
    {
      const int id = file.ids[i];
      MootOrder order;

      if (!moot_piece_set_has (&ready, id)
          || !find_order (game, id, &aims[id], &by_plan[aims[id].plan], &order))
        continue;
      add (candidates, &order,
           aims[id].plan == PLAN_CHARGE || aims[id].plan == PLAN_SHOOT ? MOOT_INTENT_STRIKE
                                                                       : MOOT_INTENT_MANOEUVRE);
      MOOT_FOR_EACH_PIECE (member, &order.pieces)
        moot_piece_set_remove (&ready, member);
    }
}

void
moot_ancient_candidates (const MootBattle *battle, GArray *candidates)
{
  const MootAncient *game = moot_ancient_of (battle);
  const MootPieceSet army = moot_board_army (&battle->board, game->play.active);

  if (battle->board.turn > 0
      && moot_board_count (&battle->board, moot_role_enemy (game->play.active), MOOT_PIECE_ON_FIELD)
             > 0)
    add_activations (game, candidates);
  MOOT_FOR_EACH_PIECE (id, &army)
    {
      const int opponent = battle->board.turn > 0 && candidates->len < MOST_CANDIDATES
                               ? moot_ancient_opponent (game, id)
                               : MOOT_NO_PIECE;

      if (opponent != MOOT_NO_PIECE)
        add (candidates, &(MootOrder){ moot_piece_set_of (id), MOOT_ANCIENT_FIGHT, opponent },
             MOOT_INTENT_STRIKE);
    }
  add (candidates,
       &(MootOrder){ .kind = battle->board.turn == 0 ? MOOT_ANCIENT_BEGIN : MOOT_ANCIENT_END_TURN },
       MOOT_INTENT_PROCEED);
}

static int
worth (const MootAncient *game, int id)
{
  const MootAncientUnit *unit = &game->units[id];
  const int whole = UNIT_WORTH + VALUE_WORTH * moot_ancient_type (game, id)->value;

  return whole
         * (100 - (unit->disordered ? DISORDER_PERCENT : 0)
            - (unit->depletion > 0 ? DEPLETION_PERCENT : 0))
         / 100;
}

int
moot_ancient_evaluate (const MootBattle *battle, MootRole role)
{
  const MootAncient *game = moot_ancient_of (battle);
  const MootRole winner = moot_ancient_winner (game);
  int score = 0;

  if (winner != MOOT_NOBODY)
    return winner == role ? VICTORY : -VICTORY;
  for (int id = 0; id < battle->board.n_pieces; id++)
    {
      if (!moot_ancient_stands (game, id))
        continue;
      score += moot_ancient_role (game, id) == role ? worth (game, id) : -worth (game, id);
      if (moot_ancient_role (game, id) == role && role == game->play.active
          && !game->units[id].ordered)
        score -= IDLE_COST;
    }
  return score;
}
