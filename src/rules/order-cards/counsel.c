#include "rules/order-cards/counsel.h"

#include "rules/order-cards/check.h"
#include "rules/order-cards/plan.h"
#include "rules/order-cards/unit.h"

/* Percentages. How much of a fight's worth is kept for each turn that it lies ahead. */
#define OWN_DELAY 35
#define ENEMY_DELAY 60
#define SHOOTING_DELAY 80
/* How likely an enemy is to strike a unit in its reach: when it is coming for it, and when not. */
#define AIMED 90
#define UNAIMED 20
/* How much of the harm that a target's neighbours could do is feared. */
#define RIPOSTE 15
/* How much of a threat follows a unit that withdraws. */
#define PURSUED 50
/* A unit that shoots is likely to shoot again. One that closes will shoot later. */
#define VOLLEYS 300
#define CLOSING 80
/* Of a damaged stand, for a turn's rally. */
#define MENDING 60
/* Of what a unit has to do, in favour of its doing so at once. */
#define EAGER 20

/* What these cost in themselves. To falter or to rally is to need another change card. */
#define IDLING 60
#define WITHDRAWING 250
#define CHANGING 20
/* An advance gains this, times the square of the turns since PATIENCE, so that no battle is a
 * stand-off. The defender waits one turn more. */
#define URGE 14
#define PATIENCE 3
#define FARTHEST_TURNS 6
/* A course that promises this much less than the best is still worth playing out. */
#define NEAR_ENOUGH 150

/* A standing order with its target, and what a unit can expect of it. */
typedef struct
{
  MootOcStanding order;
  int target; /* the unit itself, for none */
  int worth;
} Course;

static const MootPieceSet *
enemies_of (const MootOcForecast *forecast, int unit)
{
  return &forecast->units[moot_role_enemy (moot_oc_piece (forecast->game, unit)->role)];
}

/* The percentage of a melee's worth that is left once @unit has covered @gap on @order. */
static int
discount (const MootOcForecast *forecast, int unit, MootOcStanding order, int gap, int delay)
{
  const int pace = moot_oc_tables (forecast->game)->orders[order].pace;
  const int move = MAX (forecast->of[unit].move * pace / (forecast->of[unit].covered ? 4 : 2), 1);
  int percent = 100;

  for (int turns = MIN (gap / move, FARTHEST_TURNS); turns > 0; turns--)
    percent = percent * delay / 100;
  return percent;
}

/* What @unit, on @order, can expect of the enemies that may fall on it, but for @target. */
static int
weigh_threats (const MootOcForecast *forecast, int unit, MootOcStanding order, int target)
{
  const MootOc *game = forecast->game;
  int worth = 0;

  MOOT_FOR_EACH_PIECE (id, enemies_of (forecast, unit))
    {
      const MootOcProfile *enemy = &forecast->of[id];

      if (id == target || enemy->engaged || game->units[id].order == MOOT_OC_FLEE)
        continue;

      const int gap = moot_oc_gap (game, unit, id);

      if (enemy->quarry == unit)
        worth += moot_oc_melee_worth (forecast, unit, order, id) * AIMED / 100
                 * discount (forecast, id, game->units[id].order, gap, ENEMY_DELAY) / 100;
      else if (gap <= enemy->move)
        {
          const int melee = moot_oc_melee_worth (forecast, unit, order, id);

          worth += MIN (melee, 0) * UNAIMED / 100;
        }
    }
  return worth;
}

/* The worst that a neighbour of @target could do to @unit, as it comes up or once it is there. */
static int
weigh_riposte (const MootOcForecast *forecast, int unit, int target)
{
  int worst = 0;

  MOOT_FOR_EACH_PIECE (id, enemies_of (forecast, unit))
    if (id != target && !forecast->of[id].engaged && forecast->of[id].stamina > 0
        && moot_oc_gap (forecast->game, target, id) <= forecast->of[id].move)
      {
        const int melee = moot_oc_melee_worth (forecast, unit, MOOT_OC_MOVE, id);

        worst = MIN (worst, melee);
      }
  return worst * RIPOSTE / 100;
}

static int
find_urge (const MootOcForecast *forecast, int unit)
{
  const MootOc *game = forecast->game;
  const int patience = PATIENCE + (moot_oc_piece (game, unit)->role == MOOT_DEFENDER ? 1 : 0);
  const int late = MAX (game->battle.board.turn - patience, 0);

  return URGE * late * late;
}

/* It is exact only if it is above @least. */
static int
weigh_advance (const MootOcForecast *forecast, int unit, MootOcStanding order, int target,
               int least)
{
  const int gap = moot_oc_gap (forecast->game, unit, target);
  const int percent = discount (forecast, unit, order, gap, OWN_DELAY);
  const int melee = moot_oc_melee_worth (forecast, unit, order, target);
  const int urge = forecast->of[target].stamina > 0 ? find_urge (forecast, unit) : 0;

  /* Of two that are both far off, the nearer. */
  const int worth = melee * percent / 100 + urge * (100 + percent) / 200 - gap / MOOT_UNIT;

  return worth > least ? worth + weigh_riposte (forecast, unit, target) : worth;
}

/* Move & Fire closes to short range by itself, and is worth the shooting that it leads to. */
static int
weigh_shooting (const MootOcForecast *forecast, int unit, MootOcStanding order, int target)
{
  const MootOcProfile *shooter = &forecast->of[unit];
  const int gap = moot_oc_range_to (forecast, unit, target);

  if (order != MOOT_OC_MOVE_AND_FIRE)
    return moot_oc_volley_worth (forecast, unit, order, target, gap) * VOLLEYS / 100;

  const int closed = MAX (gap - shooter->move / 2, MIN (gap, shooter->short_range));
  const int later = moot_oc_volley_worth (forecast, unit, MOOT_OC_FIRE, target,
                                          MIN (closed, shooter->long_range));
  const int percent =
      discount (forecast, unit, order, MAX (closed - shooter->long_range, 0), SHOOTING_DELAY);

  return moot_oc_volley_worth (forecast, unit, order, target, closed)
         + later * CLOSING / 100 * percent / 100;
}

/* Whether @unit can go for @target on its present order, without a change card. */
static gboolean
may_turn_on (const MootOc *game, int unit, int target)
{
  const MootPoint way = moot_point_towards (moot_oc_piece (game, unit)->box.centre,
                                            moot_oc_piece (game, target)->box.centre);

  return ABS (moot_oc_deviation (game, unit, way)) <= moot_oc_tables (game)->arc;
}

/* All its foes will strike at it, but it chooses which one it strikes at. */
static Course
weigh_melee (const MootOcForecast *forecast, int unit, MootOcStanding order)
{
  Course course = { order, unit };
  int most = G_MININT;

  MOOT_FOR_EACH_PIECE (id, &forecast->of[unit].foes)
    {
      const int worth = moot_oc_melee_worth (forecast, unit, order, id);

      course.worth += worth;
      if (worth > most)
        course.target = id;
      most = MAX (most, worth);
    }
  return course;
}

/* The best target for @order. @changing: whether it is a new one */
static Course
find_course (const MootOcForecast *forecast, int unit, MootOcStanding order, gboolean changing)
{
  const MootOc *game = forecast->game;
  const MootOcProfile *profile = &forecast->of[unit];
  const gboolean advancing = moot_oc_advances (order);
  Course course = { order, unit };

  if (moot_oc_retreats (order))
    {
      const int threats = weigh_threats (forecast, unit, order, MOOT_NO_PIECE);

      return (Course){
        order, unit, MIN (threats, 0) * PURSUED / 100 - WITHDRAWING - find_urge (forecast, unit)
      };
    }
  if (profile->engaged)
    course = weigh_melee (forecast, unit, order);
  else if (order == MOOT_OC_RALLY)
    course.worth = MIN (moot_oc_mendable (game, unit), 2) * MENDING
                   * ((profile->stamina > 0 ? profile->a_hit : 0) + profile->a_die) / 100;
  else if (advancing || (moot_oc_shoots (order) && profile->long_range > 0))
    MOOT_FOR_EACH_PIECE (id, enemies_of (forecast, unit))
      {
        const int least = advancing && course.target == unit ? G_MININT : course.worth;
        const int worth = advancing ? weigh_advance (forecast, unit, order, id, least)
                                    : weigh_shooting (forecast, unit, order, id);

        if (worth > least
            && (changing || !advancing || id == profile->quarry || may_turn_on (game, unit, id)))
          course = (Course){ order, id, worth };
      }
  course.worth += weigh_threats (forecast, unit, order, advancing ? course.target : MOOT_NO_PIECE);
  course.worth -= order == MOOT_OC_FALTER || order == MOOT_OC_RALLY ? IDLING : 0;
  return course;
}

int
moot_oc_prospect (const MootOcForecast *forecast, int unit)
{
  return find_course (forecast, unit, forecast->game->units[unit].order, FALSE).worth;
}

static gboolean
has_room_behind (const MootOc *game, int unit)
{
  const MootPiece *piece = moot_oc_piece (game, unit);
  const int y = piece->box.centre.y;

  return (piece->role == MOOT_ATTACKER ? game->battle.board.depth - y : y)
         > moot_oc_tables (game)->lines + piece->box.depth;
}

static gboolean
is_worth_asking (const MootOcForecast *forecast, int unit, MootOcStanding order)
{
  const MootOcProfile *profile = &forecast->of[unit];
  const MootOcStanding present = forecast->game->units[unit].order;

  if (present == MOOT_OC_FLEE || (order == present && !moot_oc_advances (order)))
    return FALSE;
  switch (order)
    {
    case MOOT_OC_STAND:
      return profile->engaged || profile->long_range > 0;
    case MOOT_OC_WITHDRAW:
      return has_room_behind (forecast->game, unit);
    case MOOT_OC_FIRE:
    case MOOT_OC_MOVE_AND_FIRE:
      return !profile->engaged && profile->long_range > 0;
    case MOOT_OC_RALLY:
      return !profile->engaged && moot_oc_mendable (forecast->game, unit) > 0;
    case MOOT_OC_RECEIVE:
    case MOOT_OC_MOVE:
    case MOOT_OC_CHARGE:
      return !profile->engaged;
    default:
      return FALSE;
    }
}

static void
offer (const MootOc *game, GArray *others, MootOrder order)
{
  const MootCandidate candidate = { order, MOOT_INTENT_MANOEUVRE };

  for (guint i = 0; i < others->len; i++)
    if (moot_order_equal (&g_array_index (others, MootCandidate, i).order, &order))
      return;
  if (moot_oc_check (&game->battle, &order, NULL))
    g_array_append_val (others, candidate);
}

static MootOrder
change_to (int unit, Course course)
{
  return moot_oc_order (MOOT_OC_DO_CHANGE, unit, course.target, course.order);
}

/* The change that gains most over a course worth @present, given that a unit which fails falters.
 * Its worth is that gain. @others: (nullable): gains each that gains more than @least */
static Course
find_change (const MootOcForecast *forecast, int unit, int present, GArray *others, int least)
{
  const MootOc *game = forecast->game;
  const int faltering = find_course (forecast, unit, MOOT_OC_FALTER, TRUE).worth;
  const int modifier = moot_oc_order_tally (game, unit).total;
  Course best = { game->units[unit].order, unit };

  for (MootOcStanding order = 0; order < MOOT_OC_N_STANDING; order++)
    {
      if (!is_worth_asking (forecast, unit, order))
        continue;

      const int needs = moot_oc_tables (game)->orders[order].needs;
      const int faces =
          needs == 0 ? MOOT_OC_DIE : CLAMP (MOOT_OC_DIE + 1 - needs + modifier, 0, MOOT_OC_DIE);
      Course course = find_course (forecast, unit, order, TRUE);

      course.worth = (faces * course.worth + (MOOT_OC_DIE - faces) * faltering) / MOOT_OC_DIE
                     - present - CHANGING;
      if (others != NULL && course.worth > least)
        offer (game, others, change_to (unit, course));
      if (course.worth > best.worth)
        best = course;
    }
  return best;
}

static MootOrder
act_on (const MootOc *game, int unit, Course course)
{
  const MootOrder attack = moot_oc_order (MOOT_OC_DO_ATTACK, unit, course.target, 0);

  return course.target != unit && moot_oc_check (&game->battle, &attack, NULL)
             ? attack
             : moot_oc_order (MOOT_OC_DO_ACT, unit, 0, 0);
}

/* The ways in which @unit could carry out its order. */
static void
offer_acts (const MootOcForecast *forecast, int unit, Course course, GArray *others)
{
  const MootOc *game = forecast->game;
  const MootOcProfile *profile = &forecast->of[unit];
  const gboolean advancing = moot_oc_advances (course.order);
  const int reach = advancing ? moot_oc_allowance (game, unit, course.order) : profile->long_range;

  offer (game, others, act_on (game, unit, course));
  MOOT_FOR_EACH_PIECE (id, profile->engaged ? &profile->foes : enemies_of (forecast, unit))
    if (profile->engaged || (forecast->of[id].stamina > 0 && moot_oc_gap (game, unit, id) <= reach))
      offer (game, others, moot_oc_order (MOOT_OC_DO_ATTACK, unit, id, 0));
}

/* One unit's claim on the card. */
typedef struct
{
  int unit;
  Course course;
  int strength;
} Claim;

/* A change card goes to the unit that gains most by it. Any other goes to one that is content and
 * has most to do, so that the rest may yet get a change card. */
static void
hear_claims (const MootOcForecast *forecast, Claim *act, Claim *change)
{
  const MootOc *game = forecast->game;
  const MootPieceSet ready = moot_oc_ready (game, game->play.active);
  const gboolean changing = game->play.phase == MOOT_OC_CHANGE_CARD;
  const gboolean hoping = game->armies[game->play.active].change_cards > 0;

  *act = (Claim){ MOOT_NO_PIECE, .strength = G_MININT };
  *change = (Claim){ MOOT_NO_PIECE };
  MOOT_FOR_EACH_PIECE (id, &ready)
    {
      const Course present = find_course (forecast, id, game->units[id].order, FALSE);
      const Course better =
          changing || hoping ? find_change (forecast, id, present.worth, NULL, 0) : (Course){ 0 };
      const int haste = (present.target != id ? present.worth * EAGER / 100 : 0) - better.worth;

      if (changing && better.worth > change->strength)
        *change = (Claim){ id, better, better.worth };
      if (haste > act->strength)
        *act = (Claim){ id, present, haste };
    }
}

MootOrder
moot_oc_counsel (const MootOc *game, GArray *others)
{
  MootOcForecast forecast;
  Claim act, change;

  moot_oc_forecast (&forecast, game);
  hear_claims (&forecast, &act, &change);
  if (act.unit == MOOT_NO_PIECE)
    return (MootOrder){ .kind = MOOT_OC_DO_CARRY_ON };
  if (change.unit != MOOT_NO_PIECE)
    {
      const MootOrder order = change_to (change.unit, change.course);

      if (others != NULL)
        find_change (&forecast, change.unit, moot_oc_prospect (&forecast, change.unit), others,
                     MAX (change.strength - NEAR_ENOUGH, 0));
      if (moot_oc_check (&game->battle, &order, NULL))
        return order;
    }
  if (others != NULL)
    offer_acts (&forecast, act.unit, act.course, others);
  return act_on (game, act.unit, act.course);
}
