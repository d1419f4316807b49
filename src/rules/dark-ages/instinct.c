/* The computer general's rules of thumb. A unit looks for the melee that wears the enemy's
 * commanders down faster than its own. Archers move when the line has, and commanders last. */
#include "battle/deployment.h"
#include "rules/dark-ages/general.h"

/* Added to what a melee is worth, and again for each bound, so that armies come to blows. */
#define KEENNESS 15
#define GROWING_KEENNESS 6
/* For each inch between a unit and the enemy that it makes for. */
#define MARCH_COST 3
/* As percentages: the best melee still to be reached; each bad one that the enemy could start; and
 * the worst of those, again. */
#define PROSPECT_PERCENT 28
#define THREAT_PERCENT 20
#define WORST_PERCENT 45
/* For a defender in works, less the same each bound until nothing is left. */
#define WORKS_WORTH 240
#define WORKS_DECLINE 30
#define SHOT_WORTH 30
#define MOVE_COST 1
/* How far behind the units that need him a commander keeps, in inches. */
#define COMMAND_POST 4
#define ENGAGED_PULL 4

typedef struct
{
  const MootDark *game;
  int id;
  MootPoint here;
  MootPace pace;
  MootPieceSet enemies;
  const MootDarkForecast *forecast;
  int worths[MOOT_MAX_PIECES]; /* of a melee with each of @enemies */
  MootChoices *choices;
} Mover;

static int
keenness (const MootDark *game)
{
  return KEENNESS + GROWING_KEENNESS * game->battle.board.turn;
}

/* Roughly, between nearest edges. */
static int
gap (const Mover *mover, MootPoint spot, int enemy)
{
  return moot_point_distance (spot, moot_dark_piece (mover->game, enemy)->box.centre)
         - 3 * moot_dark_tables (mover->game)->base / 2;
}

static int
full_move (const MootDark *game, int id)
{
  return moot_dark_type (game, id)->move
         + moot_dark_tables (game)->move_step * moot_dark_points (game, id, MOOT_RATING_MOVEMENT);
}

static gboolean
has_lane (const Mover *mover, MootPoint spot, int enemy)
{
  const MootBoard *board = &mover->game->battle.board;
  MootPieceSet ignore = mover->pace.through;

  moot_piece_set_add (&ignore, mover->id);
  moot_piece_set_add (&ignore, enemy);
  return moot_board_find_across (board, spot, board->pieces[enemy].box.centre,
                                 moot_dark_tables (mover->game)->base / 4, &ignore)
             .kind
         == MOOT_OBSTACLE_NONE;
}

/* The best enemy to make for from @spot. Archers make for any that they could shoot.
 * @prospect: (out): what that is worth */
static int
find_quarry (const Mover *mover, MootPoint spot, int *prospect)
{
  const int range = moot_dark_type (mover->game, mover->id)->range;
  const int near = range > 0 ? range - MOOT_UNIT : 0;
  int quarry = MOOT_NO_PIECE;

  *prospect = G_MININT;
  MOOT_FOR_EACH_PIECE (enemy, &mover->enemies)
    {
      const int way = MAX (gap (mover, spot, enemy) - near, 0);
      const gboolean shoots = way == 0 && !moot_piece_set_has (&mover->forecast->engaged, enemy);
      const int gain = range > 0 ? (shoots ? SHOT_WORTH : 0)
                                 : MAX (mover->worths[enemy], 0) * PROSPECT_PERCENT / 100;
      const int worth = gain - way * MARCH_COST / MOOT_UNIT;

      if (worth > *prospect)
        {
          *prospect = worth;
          quarry = enemy;
        }
    }
  return quarry;
}

/* What the enemies that could charge @spot would gain. */
static int
weigh_threats (const Mover *mover, MootPoint spot)
{
  const int margin = moot_dark_tables (mover->game)->base;
  int sum = 0;
  int worst = 0;

  MOOT_FOR_EACH_PIECE (enemy, &mover->enemies)
    if (mover->worths[enemy] < 0 && !moot_piece_set_has (&mover->forecast->engaged, enemy)
        && gap (mover, spot, enemy) <= full_move (mover->game, enemy) + margin
        && has_lane (mover, spot, enemy))
      {
        sum -= mover->worths[enemy];
        worst = MAX (worst, -mover->worths[enemy]);
      }
  return (sum * THREAT_PERCENT + worst * WORST_PERCENT) / 100;
}

static int
weigh_spot (const Mover *mover, MootPoint spot)
{
  const MootBoard *board = &mover->game->battle.board;
  int worth = 0;

  find_quarry (mover, spot, &worth);
  if (mover->game->play.active == MOOT_DEFENDER
      && moot_board_has_going (board, spot, MOOT_GOING_WORKS))
    worth += MAX (WORKS_WORTH - WORKS_DECLINE * board->turn, 0);
  return worth - weigh_threats (mover, spot);
}

/* The move that gets nearest to @goal, and its @end. Returns: FALSE if it is not worth making */
static gboolean
find_move (const MootDark *game, int id, MootPoint goal, MootOrder *order, MootPoint *end)
{
  const MootPoint here = moot_dark_piece (game, id)->box.centre;
  const MootPace pace = moot_dark_pace (game, id);
  MootPoint aim;

  *end = moot_board_travel_round (&game->battle.board, id, goal, &pace, &aim).box.centre;
  *order = (MootOrder){ moot_piece_set_of (id), MOOT_DARK_MOVE,
                        .point = moot_point_towards (here, aim) };
  return !moot_point_within (here, *end, MOOT_UNIT);
}

/* A move that is turned aside is worth no more than it was meant to be. */
static void
offer_move (const Mover *mover, MootPoint shift)
{
  const MootPoint goal = moot_point_add (mover->here, shift);
  const int hope = weigh_spot (mover, goal) - MOVE_COST;
  MootOrder order;
  MootPoint end;

  if (!moot_choices_would_take (mover->choices, hope)
      || !find_move (mover->game, mover->id, goal, &order, &end))
    return;

  const int worth = weigh_spot (mover, end) - MOVE_COST;

  moot_choices_offer (mover->choices, &order, MIN (worth, hope));
}

static void
offer_moves (const Mover *mover)
{
  const MootBoard *board = &mover->game->battle.board;
  const int reach = mover->pace.allowance;
  int prospect = 0;
  const int quarry = find_quarry (mover, mover->here, &prospect);
  const MootPoint way =
      moot_point_limit (moot_point_towards (mover->here, board->pieces[quarry].box.centre), reach);
  const gboolean blocked = !has_lane (mover, mover->here, quarry);

  moot_choices_offer (mover->choices, &(MootOrder){ moot_piece_set_of (mover->id), MOOT_DARK_HOLD },
                      weigh_spot (mover, mover->here));
  for (int thirds = 3; thirds > 0; thirds--)
    offer_move (mover, moot_point_scale (way, thirds, 3));
  for (int swerve = 40; swerve <= 80 && blocked; swerve += 40)
    {
      offer_move (mover, moot_point_ahead (moot_point_bearing (way) + swerve, reach));
      offer_move (mover, moot_point_ahead (moot_point_bearing (way) - swerve, reach));
    }
  if (weigh_threats (mover, mover->here) == 0)
    return;

  const int rear = moot_role_facing (board->pieces[mover->id].role) + 180;

  offer_move (mover, moot_point_ahead (rear, reach / 2));
  for (int swerve = -45; swerve <= 45; swerve += 45)
    offer_move (mover, moot_point_ahead (rear + swerve, reach));
}

/* What a charge at @target stands to lose to cavalry that takes over the fight. */
static int
weigh_rescue (const Mover *mover, int target)
{
  const MootDark *game = mover->game;
  int most = 0;

  MOOT_FOR_EACH_PIECE (rider, &mover->enemies)
    if (moot_dark_type (game, rider)->cavalry && mover->worths[rider] < mover->worths[target]
        && !moot_piece_set_has (&mover->forecast->engaged, rider)
        && moot_dark_inches (game, rider, target) <= moot_dark_tables (game)->reach)
      {
        const int chance = moot_dark_interdiction_tally (game, rider, target).total;
        const int loss =
            (mover->worths[target] - mover->worths[rider]) * CLAMP (chance, 0, 100) / 100;

        most = MAX (most, loss);
      }
  return most;
}

static void
choose_for_unit (Mover *mover)
{
  const MootDark *game = mover->game;
  const MootOrder line = { moot_piece_set_of (mover->id), MOOT_DARK_FORM,
                           .option = MOOT_DARK_LINE };

  if (game->units[mover->id].formation == MOOT_DARK_COLUMN
      && moot_dark_check (&game->battle, &line, NULL))
    {
      moot_choices_offer (mover->choices, &line, 0);
      return;
    }
  MOOT_FOR_EACH_PIECE (enemy, &mover->enemies)
    mover->worths[enemy] =
        moot_dark_melee_worth (game, mover->forecast, mover->id, enemy) + keenness (game);
  MOOT_FOR_EACH_PIECE (enemy, &mover->enemies)
    {
      const MootOrder charge = moot_dark_attack_order (game, mover->id, enemy);

      if (moot_choices_would_take (mover->choices, mover->worths[enemy])
          && gap (mover, mover->here, enemy) < 2 * full_move (game, mover->id)
          && moot_dark_check (&game->battle, &charge, NULL))
        moot_choices_offer (mover->choices, &charge,
                            mover->worths[enemy] - weigh_rescue (mover, enemy));
    }
  offer_moves (mover);
}

/* Morale is tested at a distance from him, so he keeps nearest to the units that are fighting. */
static void
choose_for_commander (const Mover *mover)
{
  const MootDark *game = mover->game;
  const MootRole role = moot_dark_piece (game, mover->id)->role;
  const MootPieceSet units = moot_dark_units (game, role);
  MootOrder order;
  MootPoint sum = { 0, 0 };
  int weights = 0;

  MOOT_FOR_EACH_PIECE (id, &units)
    if (game->units[id].commander == mover->id)
      {
        const int weight = moot_piece_set_has (&mover->forecast->engaged, id) ? ENGAGED_PULL : 1;

        sum = moot_point_add (sum,
                              moot_point_scale (moot_dark_piece (game, id)->box.centre, weight, 1));
        weights += weight;
      }

  MootPoint post =
      moot_point_add (moot_point_scale (sum, 1, MAX (weights, 1)),
                      moot_point_ahead (moot_role_facing (role), -COMMAND_POST * MOOT_UNIT));

  if (weights == 0 || !find_move (game, mover->id, post, &order, &post))
    order = (MootOrder){ moot_piece_set_of (mover->id), MOOT_DARK_HOLD };
  moot_choices_offer (mover->choices, &order, 0);
}

/* Lower goes sooner: by arm, and then from the front, so that nobody is in another's way. */
static int
turn_of (const MootDark *game, int id)
{
  const MootPiece *piece = moot_dark_piece (game, id);
  const MootDarkType *type = moot_dark_type (game, id);
  const int depth = game->battle.board.depth;
  const int arm = type->commander ? 2 : type->range > 0 ? 1 : 0;

  return arm * depth
         + (piece->role == MOOT_ATTACKER ? piece->box.centre.y : depth - piece->box.centre.y);
}

static void
choose_move (const MootDark *game, const MootDarkForecast *forecast, MootChoices *choices)
{
  const MootPieceSet army = moot_board_army (&game->battle.board, game->play.active);
  Mover mover = { game, MOOT_NO_PIECE,
                  .enemies = moot_dark_units (game, moot_role_enemy (game->play.active)),
                  .forecast = forecast, .choices = choices };

  MOOT_FOR_EACH_PIECE (id, &army)
    if (!game->units[id].acted && !moot_piece_set_has (&forecast->engaged, id)
        && (mover.id == MOOT_NO_PIECE || turn_of (game, id) < turn_of (game, mover.id)))
      mover.id = id;
  if (mover.id == MOOT_NO_PIECE || moot_piece_set_count (&mover.enemies) == 0)
    return;
  mover.pace = moot_dark_pace (game, mover.id);
  mover.here = moot_dark_piece (game, mover.id)->box.centre;
  if (moot_dark_type (game, mover.id)->commander)
    choose_for_commander (&mover);
  else
    choose_for_unit (&mover);
}

/* Cavalry takes over the fights that it would do better in than those who were caught. */
static void
choose_interdiction (const MootDark *game, const MootDarkForecast *forecast, MootChoices *choices)
{
  const MootPieceSet units = moot_dark_units (game, moot_dark_decider (game));
  const MootPieceSet chargers = moot_dark_units (game, game->play.active);

  moot_choices_offer (choices, &(MootOrder){ .kind = MOOT_DARK_NEXT }, 0);
  MOOT_FOR_EACH_PIECE (charger, &chargers)
    {
      const MootPieceSet caught =
          game->units[charger].charged ? moot_dark_opponents (game, charger) : (MootPieceSet){ 0 };
      int before = 0;

      if (moot_piece_set_count (&caught) == 0)
        continue;
      MOOT_FOR_EACH_PIECE (victim, &caught)
        before += moot_dark_melee_worth (game, forecast, victim, charger);
      MOOT_FOR_EACH_PIECE (id, &units)
        {
          const MootOrder order = moot_dark_attack_order (game, id, charger);

          if (!moot_dark_type (game, id)->cavalry || !moot_dark_check (&game->battle, &order, NULL))
            continue;

          const int chance = moot_dark_interdiction_tally (game, id, charger).total;
          const int gain = moot_dark_melee_worth (game, forecast, id, charger) - before;

          if (chance > 0)
            moot_choices_offer (choices, &order, gain * MIN (chance, 100) / 100);
        }
    }
}

void
moot_dark_choose (const MootDark *game, MootChoices *choices)
{
  const MootDarkPhase phase = game->play.phase;
  MootDarkForecast forecast;

  moot_dark_forecast (game, &forecast);
  if (phase == MOOT_DARK_MOVING)
    choose_move (game, &forecast, choices);
  else if (phase == MOOT_DARK_INTERDICTING)
    choose_interdiction (game, &forecast, choices);
  /* Going on looses every shot and fights every melee. */
  if (choices->count == 0)
    moot_choices_offer (
        choices,
        &(MootOrder){ .kind = phase == MOOT_DARK_DEPLOYING ? MOOT_DARK_BEGIN : MOOT_DARK_NEXT }, 0);
}
