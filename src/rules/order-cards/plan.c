#include "rules/order-cards/plan.h"

#include "battle/deployment.h"
#include "battle/travel.h"
#include "rules/order-cards/bucket.h"

/* A unit on the move, and the field as it finds it. */
typedef struct
{
  const MootOc *game;
  const MootBoard *board;
  int unit;
  const MootBox *box;
  MootPace pace;
} Mover;

int
moot_oc_allowance (const MootOc *game, int unit, MootOcStanding order)
{
  const MootOcTables *tables = moot_oc_tables (game);
  const MootOcType *type = moot_oc_type (game, unit);
  int move = tables->width;

  for (int i = 0; i < type->n_stands; i++)
    if (game->units[unit].hits[i] < MOOT_OC_LOST)
      move = MIN (move, type->stands[i]->move);
  return MAX (move - (game->play.rain ? tables->rain_move : 0), 0) * tables->orders[order].pace / 2;
}

MootPoint
moot_oc_destination (const MootOc *game, int unit)
{
  if (game->units[unit].aim == MOOT_OC_AT_PLACE)
    return game->units[unit].place;

  const int quarry = moot_oc_quarry (game, unit);

  return moot_oc_piece (game, quarry != MOOT_NO_PIECE ? quarry : unit)->box.centre;
}

/* Units pass through their friends, and a leader on his own is in nobody's way, so he is left off
 * a copy of the board in @spare. */
static Mover
start_moving (const MootOc *game, int unit, int allowance, MootBoard *spare)
{
  const MootPiece *piece = moot_oc_piece (game, unit);
  Mover mover = { game,
                  &game->battle.board,
                  unit,
                  &piece->box,
                  { allowance, TRUE, moot_oc_tables (game)->stream_cost,
                    moot_oc_units (game, piece->role) } };

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    if (moot_oc_piece (game, game->armies[role].leader)->status == MOOT_PIECE_ON_FIELD)
      {
        if (mover.board != spare)
          *spare = game->battle.board;
        spare->pieces[game->armies[role].leader].status = MOOT_PIECE_AWAITED;
        mover.board = spare;
      }
  return mover;
}

/* Its own target if it touches that, and otherwise the worst hurt. */
static MootOcPlan
fight_from (const MootOc *game, int unit, const MootBox *box)
{
  const MootOcUnit *state = &game->units[unit];
  const MootPieceSet foes = moot_oc_foes_at (game, unit, box);
  MootOcPlan plan = { *box, MOOT_OC_NOTHING, MOOT_NO_PIECE };

  MOOT_FOR_EACH_PIECE (id, &foes)
    if (plan.foe == MOOT_NO_PIECE
        || moot_oc_damage_points (game, id) > moot_oc_damage_points (game, plan.foe))
      plan.foe = id;
  if (state->aim == MOOT_OC_AT_UNIT && moot_piece_set_has (&foes, state->target))
    plan.foe = state->target;
  if (plan.foe != MOOT_NO_PIECE)
    plan.deed = MOOT_OC_FIGHT;
  return plan;
}

/* Straight at @foe, or round to a free side of it when its front is taken. */
static gboolean
reach (const Mover *mover, int foe, MootBox *end)
{
  MootPace pace = mover->pace;
  MootTrip trip;

  if (!moot_box_may_reach (&mover->board->pieces[foe].box, mover->box->centre,
                           pace.allowance + moot_box_radius (mover->box)))
    return FALSE;
  if (moot_board_close_with (mover->board, mover->unit, foe, &pace, &trip))
    {
      *end = trip.box;
      return TRUE;
    }
  if (!moot_board_find_station (mover->board, mover->unit, foe, end)
      || !moot_point_within (mover->box->centre, end->centre, pace.allowance))
    return FALSE;
  moot_piece_set_add (&pace.through, foe);
  trip = moot_board_slide (mover->board, mover->unit,
                           moot_point_towards (mover->box->centre, end->centre), &pace);
  return trip.spent < pace.allowance
         && moot_point_within (trip.box.centre, end->centre, moot_box_radius (end) / 2);
}

static MootBox
march (const Mover *mover, MootPoint to)
{
  return moot_board_travel_round (mover->board, mover->unit, to, &mover->pace, NULL).box;
}

/* A unit that can get no farther falls on whatever enemy it can reach. */
static MootBox
advance (const Mover *mover)
{
  const MootOc *game = mover->game;
  const int quarry = moot_oc_quarry (game, mover->unit);
  MootBox end;

  if (game->units[mover->unit].aim == MOOT_OC_AT_PLACE || quarry == MOOT_NO_PIECE)
    return march (mover, moot_oc_destination (game, mover->unit));
  if (reach (mover, quarry, &end))
    return end;

  const MootBox marched = march (mover, moot_oc_piece (game, quarry)->box.centre);
  const MootPieceSet enemies = moot_oc_enemies (game, mover->unit);

  if (moot_point_within (marched.centre, mover->box->centre, mover->pace.allowance / 4))
    MOOT_FOR_EACH_PIECE (id, &enemies)
      if (id != quarry && reach (mover, id, &end))
        return end;
  return marched;
}

static MootBox
steer (const Mover *mover, MootPoint way)
{
  return moot_board_travel (mover->board, mover->unit, moot_point_add (mover->box->centre, way),
                            &mover->pace)
      .box;
}

static MootOcPlan
plan_advance (const Mover *mover, const MootPoint *way)
{
  const MootOcUnit *state = &mover->game->units[mover->unit];
  const MootBox end =
      way != NULL
          ? steer (mover, moot_point_ahead (moot_point_bearing (*way), mover->pace.allowance))
          : advance (mover);
  MootOcPlan plan = fight_from (mover->game, mover->unit, &end);

  plan.charging = plan.deed == MOOT_OC_FIGHT && state->order == MOOT_OC_CHARGE;
  if (plan.deed == MOOT_OC_NOTHING && state->aim == MOOT_OC_AT_PLACE
      && (moot_point_within (end.centre, state->place, MOOT_UNIT)
          || moot_box_equal (&end, mover->box)))
    plan.deed = MOOT_OC_HALT;
  return plan;
}

/* Left to itself, a unit on Move & Fire closes to just inside short range. */
static MootBox
skirmish (Mover *mover)
{
  const int quarry = moot_oc_quarry (mover->game, mover->unit);

  if (quarry == MOOT_NO_PIECE)
    return *mover->box;

  const MootBox *other = &mover->board->pieces[quarry].box;
  const int range = moot_oc_range (mover->game, mover->unit, TRUE);
  const int surplus = moot_boxes_distance (mover->box, other) - range;

  mover->pace.allowance = MIN (mover->pace.allowance, surplus + MOOT_UNIT);
  return surplus > 0 ? march (mover, other->centre) : *mover->box;
}

static MootOcPlan
shoot_from (const MootOc *game, int unit, const MootBox *box)
{
  MootOcPlan plan = fight_from (game, unit, box);

  if (plan.deed == MOOT_OC_FIGHT)
    return plan;
  plan.foe = moot_oc_find_mark (game, unit, box, game->units[unit].order);
  plan.deed = plan.foe != MOOT_NO_PIECE ? MOOT_OC_SHOOT : MOOT_OC_NOTHING;
  return plan;
}

static int
distance_home (const Mover *mover, MootPoint point)
{
  return mover->board->pieces[mover->unit].role == MOOT_ATTACKER ? mover->board->depth - point.y
                                                                 : point.y;
}

/* Cover that lies well behind it and within its move, or else @lines. */
static MootPoint
find_refuge (const Mover *mover, MootPoint lines)
{
  const MootPoint from = mover->box->centre;

  for (int i = 0; i < mover->board->n_terrain; i++)
    {
      const MootPoint middle = mover->board->terrain[i].box.centre;

      if (moot_point_within (from, middle, mover->pace.allowance)
          && distance_home (mover, middle) + mover->box->width < distance_home (mover, from)
          && moot_oc_is_cover (mover->game, middle))
        return middle;
    }
  return lines;
}

static MootOcPlan
plan_retreat (const Mover *mover)
{
  const MootRole role = mover->board->pieces[mover->unit].role;
  const gboolean fleeing = mover->game->units[mover->unit].order == MOOT_OC_FLEE;
  const MootPoint edge = { mover->box->centre.x, role == MOOT_ATTACKER ? mover->board->depth : 0 };
  MootBox end = march (mover, fleeing ? edge : find_refuge (mover, edge));

  /* It turns about on the spot, so that a unit that has withdrawn still faces its enemy. */
  if (!fleeing && ABS (moot_angle_between (end.facing, moot_role_facing (role))) > 90)
    end.facing = moot_angle_normal (end.facing + 180);
  if (fleeing && distance_home (mover, mover->box->centre) <= mover->pace.allowance)
    return (MootOcPlan){ end, MOOT_OC_LEAVE, MOOT_NO_PIECE };

  MootOcPlan plan = fight_from (mover->game, mover->unit, &end);

  if (plan.deed == MOOT_OC_NOTHING && !fleeing
      && (distance_home (mover, end.centre) - end.depth / 2 <= moot_oc_tables (mover->game)->lines
          || moot_oc_is_cover (mover->game, end.centre)))
    plan.deed = MOOT_OC_HALT;
  return plan;
}

MootOcPlan
moot_oc_plan (const MootOc *game, int unit, const MootPoint *way)
{
  const MootOcStanding order = game->units[unit].order;
  const MootBox *box = &moot_oc_piece (game, unit)->box;
  const int allowance = moot_oc_allowance (game, unit, order);
  MootBoard spare;

  if (!moot_oc_retreats (order) && moot_oc_in_melee (game, unit))
    return fight_from (game, unit, box);
  if (order == MOOT_OC_RALLY)
    return (MootOcPlan){ *box, moot_oc_mendable (game, unit) > 0 ? MOOT_OC_MEND : MOOT_OC_NOTHING,
                         MOOT_NO_PIECE };
  if (order != MOOT_OC_MOVE_AND_FIRE && !moot_oc_advances (order) && !moot_oc_retreats (order))
    return shoot_from (game, unit, box);

  Mover mover = start_moving (game, unit, allowance, &spare);

  if (order != MOOT_OC_MOVE_AND_FIRE)
    return moot_oc_retreats (order) ? plan_retreat (&mover) : plan_advance (&mover, way);

  const MootBox end = way != NULL ? steer (&mover, *way) : skirmish (&mover);

  return shoot_from (game, unit, &end);
}

MootOcPlan
moot_oc_plan_recoil (const MootOc *game, int unit)
{
  MootBoard spare;
  const Mover mover =
      start_moving (game, unit, moot_oc_allowance (game, unit, MOOT_OC_MOVE), &spare);

  return plan_retreat (&mover);
}

MootOcStanding
moot_oc_order_asked (const MootOrder *order)
{
  return order->option + (order->kind == MOOT_OC_DO_MARCH ? MOOT_OC_MOVE : 0);
}

void
moot_oc_instruct (MootOc *game, const MootOrder *order)
{
  const int unit = moot_oc_subject (order);
  MootOcUnit *state = &game->units[unit];

  if (order->kind == MOOT_OC_DO_ACT || order->kind == MOOT_OC_DO_STEER)
    return;
  moot_oc_set_order (game, unit,
                     order->kind == MOOT_OC_DO_ATTACK ? state->order : moot_oc_order_asked (order));
  if (order->kind == MOOT_OC_DO_MARCH)
    {
      state->aim = MOOT_OC_AT_PLACE;
      state->place = moot_point_add (moot_oc_piece (game, unit)->box.centre, order->point);
    }
  else if (order->target != unit)
    {
      state->aim = MOOT_OC_AT_UNIT;
      state->target = order->target;
    }
}
