/* The computer general's rules of thumb. He takes the first unit that has something better to do
 * than stand, alone or with its group, and weighs each order by the fights that it starts and by
 * where it leaves everyone for the next turn. */
#include "battle/battle.h"
#include "battle/deployment.h"
#include "rules/ancient-warrior/check.h"
#include "rules/ancient-warrior/general.h"
#include "rules/ancient-warrior/play.h"

/* Added to each charge for each turn after this one, so that armies come to blows. */
#define PATIENT_TURNS 3
#define GROWING_KEENNESS 10
/* What the two sides could do in their next turns counts for these percentages. */
#define THREAT_PERCENT 60
#define PROSPECT_PERCENT 25
#define FIRE_PERCENT 50
#define SUPPORT_WORTH 70
/* For a defender in works, less twice the keenness. */
#define WORKS_WORTH 140
/* For each centimetre to the nearest enemy, and each ten degrees that it is not ahead. */
#define MARCH_COST 5
#define TURNING_COST 10
/* An order must gain this much to be given. */
#define LEAST_GAIN 5
/* Degrees off the front. */
#define AHEAD 25
#define ASIDE 50
#define BEHIND 125

typedef struct
{
  const MootAncient *game;
  MootAncient *trial; /* a copy, on which units are tried in other places */
  MootPieceSet enemies;
  MootPieceSet free;  /* enemies that are not in melee */
  MootPieceSet ready; /* but for those that must charge */
  MootPieceSet weighed;
  int places[MOOT_MAX_PIECES]; /* what it is worth for each of @weighed to stay where it is */
  MootChoices *choices;
} Council;

static int
keenness (const MootAncient *game)
{
  return GROWING_KEENNESS * MAX (game->battle.board.turn - PATIENT_TURNS, 0);
}

/* Roughly, whether @other is in @id's arc and within @reach of its front. */
static gboolean
bears_on (const MootAncient *game, int id, int other, int reach)
{
  const MootBox *box = moot_ancient_box (game, id);
  const MootPoint there = moot_ancient_box (game, other)->centre;

  if (reach == 0 || !moot_point_within (box->centre, there, reach + box->depth * 5 / 4))
    return FALSE;

  const MootPoint at = moot_box_from_field (box, there);

  return at.y < 0 && ABS (at.x) <= MAX (-at.y, box->width);
}

static gboolean
has_lane (const MootAncient *game, int id, int other)
{
  MootPieceSet both = moot_piece_set_of (id);

  moot_piece_set_add (&both, other);
  return moot_board_find_across (&game->battle.board, moot_ancient_box (game, id)->centre,
                                 moot_ancient_box (game, other)->centre, MOOT_GRAZE, &both)
             .kind
         == MOOT_OBSTACLE_NONE;
}

static int
angle_to (const MootAncient *game, int id, int other)
{
  const MootBox *box = moot_ancient_box (game, id);

  return moot_angle_between (
      box->facing, moot_point_bearing (
                       moot_point_towards (box->centre, moot_ancient_box (game, other)->centre)));
}

/* Missile troops want to be in range, and the rest at arm's length. Support is no use to a unit
 * that has its flank to the enemy, as a column has. */
static int
weigh_approach (const Council *council, const MootAncient *game, int id)
{
  const MootBox *box = moot_ancient_box (game, id);
  const MootAncientType *type = moot_ancient_type (game, id);
  const int nearest = moot_board_nearest_of (&game->battle.board, &council->enemies, box->centre);
  const int distance = moot_point_distance (box->centre, moot_ancient_box (game, nearest)->centre);
  const int angle = ABS (angle_to (game, id, nearest));
  const gboolean in_line = angle < ASIDE || box->facing == moot_role_facing (game->play.active);
  const int support = in_line && moot_ancient_is_supported (game, id)
                          ? MAX (SUPPORT_WORTH - keenness (game) / 2, 0)
                          : 0;

  return support - MAX (distance - MAX (type->range, type->move / 2), 0) * MARCH_COST / MOOT_UNIT
         - MAX (angle - AHEAD, 0) * TURNING_COST / 10;
}

static int
weigh_works (const MootAncient *game, int id)
{
  const gboolean holds = moot_ancient_role (game, id) == MOOT_DEFENDER
                         && moot_ancient_is_on (game, id, MOOT_GOING_WORKS);

  return holds ? MAX (WORKS_WORTH - 2 * keenness (game), 0) : 0;
}

/* What it is worth for @id to end the turn where it stands in @game. */
static int
weigh_place (const Council *council, const MootAncient *game, int id)
{
  const MootAncientType *type = moot_ancient_type (game, id);
  const int keen = keenness (game);
  int threat = 0;
  int prospect = 0;
  int shot = 0;
  gboolean under_fire = FALSE;

  MOOT_FOR_EACH_PIECE (enemy, &council->enemies)
    {
      const MootAncientType *theirs = moot_ancient_type (game, enemy);
      const gboolean is_free = moot_piece_set_has (&council->free, enemy);
      const gboolean charged = is_free && bears_on (game, enemy, id, theirs->move);
      const gboolean shot_at = is_free && !under_fire && bears_on (game, enemy, id, theirs->range);
      const gboolean charges = bears_on (game, id, enemy, type->move);
      const gboolean shoots =
          is_free && !game->units[enemy].fired_on && bears_on (game, id, enemy, type->range);

      if (!(charged || shot_at || charges || shoots) || !has_lane (game, id, enemy))
        continue;

      const int theirs_worth = charged ? moot_ancient_charge_worth (game, enemy, id) - keen : 0;
      const int ours_worth = charges ? moot_ancient_charge_worth (game, id, enemy) + keen : 0;
      const int shot_worth = shoots ? moot_ancient_shot_worth (game, enemy, FALSE) : 0;

      threat = MAX (threat, theirs_worth);
      prospect = MAX (prospect, ours_worth);
      shot = MAX (shot, shot_worth);
      under_fire = under_fire || shot_at;
    }

  const int fire = under_fire ? MAX (moot_ancient_shot_worth (game, id, FALSE) - keen, 0) : 0;

  return shot + (prospect * PROSPECT_PERCENT - threat * THREAT_PERCENT - fire * FIRE_PERCENT) / 100
         + weigh_works (game, id) + weigh_approach (council, game, id);
}

static int
weigh_staying (Council *council, int id)
{
  if (!moot_piece_set_has (&council->weighed, id))
    council->places[id] = weigh_place (council, council->game, id);
  moot_piece_set_add (&council->weighed, id);
  return council->places[id];
}

/* A unit that joins a melee starts a round at once, and nobody tests for it. */
static int
weigh_contact (const Council *council, int id)
{
  const MootAncient *trial = council->trial;
  const MootPieceSet contacts = moot_ancient_contacts (trial, id);
  const int enemy = moot_ancient_rightmost (trial, &contacts, id);

  if (enemy == MOOT_NO_PIECE)
    return 0;
  return keenness (trial)
         + (moot_piece_set_has (&council->free, enemy)
                ? moot_ancient_charge_worth (trial, id, enemy)
                : moot_ancient_melee_worth (trial, id, enemy, MOOT_ANCIENT_CHARGING));
}

/* Offers @order at its @gain over standing still, if it is obeyed. */
static void
offer (Council *council, const MootOrder *order, int gain)
{
  MootAncientTest test;

  if (gain < LEAST_GAIN || !moot_choices_would_take (council->choices, gain))
    return;
  if (moot_ancient_order_roll (council->game, order, &test))
    gain = gain * moot_ancient_faces (council->game, &test, MOOT_ANCIENT_GOES) / MOOT_ANCIENT_DIE;
  if (gain > 0)
    moot_choices_offer (council->choices, order, gain);
}

static void
offer_march (Council *council, const MootOrder *order, const MootAncientMarch *march)
{
  int gain = 0;

  moot_ancient_carry_out (council->trial, march);
  MOOT_FOR_EACH_PIECE (id, &march->pieces)
    gain += (moot_piece_set_has (&march->chargers, id) ? weigh_contact (council, id)
                                                       : weigh_place (council, council->trial, id))
            - weigh_staying (council, id);
  MOOT_FOR_EACH_PIECE (id, &march->pieces)
    council->trial->battle.board.pieces[id].box = *moot_ancient_box (council->game, id);
  offer (council, order, gain);
}

/* Returns: how far it would go after any wheel, or -1 if it cannot */
static int
offer_move (Council *council, const MootPieceSet *pieces, int angle, int distance)
{
  const int facing = moot_ancient_box (council->game, moot_piece_set_next (pieces, 0))->facing;
  const MootOrder order = { *pieces, angle != 0 ? MOOT_ANCIENT_WHEEL : MOOT_ANCIENT_ADVANCE,
                            .point =
                                moot_point_ahead (moot_angle_normal (facing + angle), distance),
                            .angle = angle };
  MootAncientMarch march;

  if (!moot_ancient_plan_move (council->game, &order, &march, NULL))
    return -1;
  offer_march (council, &order, &march);
  return march.distance;
}

static void
offer_advances (Council *council, const MootPieceSet *pieces, int move)
{
  const int most = offer_move (council, pieces, 0, move);

  for (int thirds = 2; thirds > 0 && most * thirds / 3 >= 2 * MOOT_UNIT; thirds--)
    offer_move (council, pieces, 0, most * thirds / 3);
}

/* If there is no room for the whole wheel, there may be for half of it. */
static void
offer_turn (Council *council, int id, int angle)
{
  const MootPieceSet itself = moot_piece_set_of (id);
  const int move = moot_ancient_type (council->game, id)->move;
  const int gone = offer_move (council, &itself, angle, move);

  if (gone > MOOT_UNIT)
    offer_move (council, &itself, angle, 0);
  else if (gone < 0 && angle != MOOT_ANCIENT_ABOUT_TURN && angle / 2 != 0)
    offer_move (council, &itself, angle / 2, move);
}

static void
offer_charge (Council *council, const MootOrder *order)
{
  MootAncientMarch march;

  if (moot_ancient_plan_charge (council->game, &order->pieces, order->target, &march, NULL))
    offer_march (council, order, &march);
}

static void
offer_lone_orders (Council *council, int id)
{
  const MootAncient *game = council->game;
  const MootAncientType *type = moot_ancient_type (game, id);
  const MootPieceSet itself = moot_piece_set_of (id);
  const MootPoint here = moot_ancient_box (game, id)->centre;
  const int widest = moot_ancient_widest_wheel (game, &itself);
  const int angle =
      angle_to (game, id, moot_board_nearest_of (&game->battle.board, &council->enemies, here));

  MOOT_FOR_EACH_PIECE (enemy, &council->enemies)
    if (bears_on (game, id, enemy, type->move + MOOT_UNIT))
      offer_charge (council, &(MootOrder){ itself, MOOT_ANCIENT_CHARGE, enemy });
  offer_advances (council, &itself, type->move);
  if (ABS (angle) >= BEHIND)
    offer_turn (council, id, MOOT_ANCIENT_ABOUT_TURN);
  else if (ABS (angle) > AHEAD)
    offer_turn (council, id, CLAMP (angle, -widest, widest));
  if (game->units[id].disordered)
    offer (council, &(MootOrder){ itself, MOOT_ANCIENT_RALLY },
           moot_ancient_rally_worth (game, id));
}

static void
offer_group_orders (Council *council, const MootPieceSet *group)
{
  const MootAncient *game = council->game;
  MootPieceSet charged = { 0 };
  int move = 0;

  MOOT_FOR_EACH_PIECE (id, group)
    {
      MootOrder order;
      MootBox end;
      const int ahead =
          moot_piece_set_has (&charged, id)
              ? MOOT_NO_PIECE
              : moot_ancient_rush (game, id, moot_ancient_type (game, id)->move, &end);

      move = MAX (move, moot_ancient_type (game, id)->move);
      if (ahead == MOOT_NO_PIECE
          || !moot_ancient_find_charge (game, id, ahead, group, &order, NULL))
        continue;
      offer_charge (council, &order);
      if (moot_piece_set_count (&charged) == 0
          && moot_piece_set_count (&order.pieces) < moot_piece_set_count (group))
        offer_charge (council, &(MootOrder){ *group, MOOT_ANCIENT_CHARGE, ahead });
      MOOT_FOR_EACH_PIECE (member, &order.pieces)
        moot_piece_set_add (&charged, member);
    }
  offer_advances (council, group, move);
}

/* Shots come before anything that might put their targets in melee, or out of sight. */
static void
offer_shots (Council *council, int id)
{
  const MootAncient *game = council->game;
  const MootPieceSet targets = moot_ancient_targets (game, id);
  const MootPieceSet itself = moot_piece_set_of (id);

  MOOT_FOR_EACH_PIECE (target, &targets)
    offer (council, &(MootOrder){ itself, MOOT_ANCIENT_SHOOT, target },
           moot_ancient_shot_worth (game, target, FALSE));
  if (council->choices->count == 0)
    return;
  offer_lone_orders (council, id);
}

static void
offer_compulsion (Council *council, const MootPieceSet *compelled)
{
  MOOT_FOR_EACH_PIECE (id, compelled)
    {
      MootOrder order;

      if (council->choices->count == 0
          && moot_ancient_find_charge (council->game, id,
                                       moot_ancient_compulsion (council->game, id), compelled,
                                       &order, NULL))
        moot_choices_offer (council->choices, &order, 0);
    }
}

/* The ready unit that is nearest to the enemy's edge, and so may be in the way of others. */
static int
foremost (const MootAncient *game, const MootPieceSet *pieces)
{
  const int sign = game->play.active == MOOT_ATTACKER ? 1 : -1;
  int first = MOOT_NO_PIECE;

  MOOT_FOR_EACH_PIECE (id, pieces)
    if (first == MOOT_NO_PIECE
        || sign * moot_ancient_box (game, id)->centre.y
               < sign * moot_ancient_box (game, first)->centre.y)
      first = id;
  return first;
}

static void
offer_activations (Council *council)
{
  const MootAncient *game = council->game;
  const MootChoices *choices = council->choices;
  MootPieceSet compelled = { 0 };

  MOOT_FOR_EACH_PIECE (id, &council->ready)
    if (moot_ancient_compulsion (game, id) != MOOT_NO_PIECE)
      {
        moot_piece_set_add (&compelled, id);
        moot_piece_set_remove (&council->ready, id);
      }
    else if (choices->count == 0)
      offer_shots (council, id);
  offer_compulsion (council, &compelled);

  MootPieceSet left = council->ready;

  for (int id = 0; choices->count == 0 && (id = foremost (game, &left)) != MOOT_NO_PIECE;)
    {
      const MootPieceSet group = moot_ancient_group (game, id, &left);

      if (moot_piece_set_count (&group) > 1)
        offer_group_orders (council, &group);
      MOOT_FOR_EACH_PIECE (member, &group)
        {
          offer_lone_orders (council, member);
          moot_piece_set_remove (&left, member);
        }
    }
}

static void
hold_council (const MootAncient *game, MootChoices *choices)
{
  const MootPieceSet enemies =
      moot_board_army (&game->battle.board, moot_role_enemy (game->play.active));
  const MootPieceSet ready = moot_ancient_ready (game);

  if (moot_piece_set_count (&enemies) == 0 || moot_piece_set_count (&ready) == 0)
    return;

  g_autoptr (MootBattle) trial = moot_battle_copy (&game->battle);
  Council council = { game, (MootAncient *) trial, enemies, .ready = ready, .choices = choices };

  MOOT_FOR_EACH_PIECE (enemy, &enemies)
    if (!moot_ancient_in_melee (game, enemy))
      moot_piece_set_add (&council.free, enemy);
  offer_activations (&council);
}

void
moot_ancient_choose (const MootAncient *game, MootChoices *choices)
{
  const gboolean begun = game->battle.board.turn > 0;

  if (begun)
    hold_council (game, choices);
  /* Ending the turn fights every melee that is left. */
  if (choices->count == 0)
    moot_choices_offer (
        choices, &(MootOrder){ .kind = begun ? MOOT_ANCIENT_END_TURN : MOOT_ANCIENT_BEGIN }, 0);
}
