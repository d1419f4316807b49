/* The computer general's rules of thumb. Archers shoot before the swordsmen make melees of their
 * targets, and the leader goes last, when he can see where it is safe. */
#include "battle/deployment.h"
#include "rules/samurai/general.h"

/* Added to a swordsman's charge, since a man who hangs back is charged in his turn. */
#define KEENNESS 1000
/* A charge that needs a move round a screen first counts for this percentage. */
#define ROUNDABOUT_PERCENT 80
/* Until this card, men in works wait there for the enemy. */
#define IMPATIENT_CARD 8
/* From this card the leader stops keeping out of it. */
#define DESPERATE_CARD 30
#define LEADER_PERIL_PERCENT 50
/* For each inch between the leader and the middle of his men. */
#define STRAYING_COST 40
#define BEARINGS 8
#define N_SPOTS (2 * BEARINGS + 1)

typedef struct
{
  const MootSamurai *game;
  int id;
  int step;
  MootPoint here;
  MootPieceSet enemies, engaged;
  MootChoices *choices;
} Man;

static int
gap_to (const Man *man, int other)
{
  return moot_point_distance (man->here, moot_samurai_piece (man->game, other)->box.centre)
         - moot_samurai_tables (man->game)->base;
}

static void
offer (const Man *man, MootSamuraiOrderKind kind, int target, int worth)
{
  const MootOrder order = moot_samurai_order (kind, man->id, target);

  if (moot_choices_would_take (man->choices, worth)
      && moot_samurai_check (&man->game->battle, &order, NULL))
    moot_choices_offer (man->choices, &order, worth);
}

static void
offer_move (const Man *man, MootPoint shift, int worth)
{
  MootOrder order = moot_samurai_order (MOOT_SAMURAI_MOVE, man->id, 0);

  if (!moot_choices_would_take (man->choices, worth))
    return;
  order.point = shift;
  if (!moot_point_within (moot_samurai_trip (man->game, man->id, shift).box.centre, man->here,
                          MOOT_UNIT))
    moot_choices_offer (man->choices, &order, worth);
}

static MootPoint
way_to (const Man *man, int other, int length)
{
  return moot_point_limit (
      moot_point_towards (man->here, moot_samurai_piece (man->game, other)->box.centre), length);
}

/* The actions that would be left after a charge at @enemy; negative if he is out of reach. */
static int
spare_after_charge (const Man *man, int enemy)
{
  return man->game->men[man->id].actions - 1 - MAX (gap_to (man, enemy), 0) / man->step;
}

/* A man who is already fighting seldom turns his one blow on a newcomer. */
static int
weigh_charge (const Man *man, int enemy, int spare)
{
  const MootSamurai *game = man->game;
  const gboolean busy = moot_piece_set_has (&man->engaged, enemy);
  const gboolean shoots = !busy && moot_samurai_type (game, enemy)->range > 0
                          && moot_samurai_loading (game, enemy) == 0;

  return moot_samurai_blow (game, man->id, enemy, spare)
         - moot_samurai_blow (game, enemy, man->id, 0) / (busy ? 4 : 1)
         - (shoots ? moot_samurai_arrow (game, enemy, man->id) : 0);
}

/* A charge goes straight, so a man who is screened is got at by a move to one side of him. */
static void
offer_way_round (const Man *man, int enemy)
{
  const MootSamurai *game = man->game;
  const MootBoard *board = &game->battle.board;
  const MootPoint there = board->pieces[enemy].box.centre;
  const int base = moot_samurai_tables (game)->base;
  MootPieceSet passable = moot_board_army (board, game->play.active);

  moot_piece_set_add (&passable, enemy);
  for (int i = 0; i < BEARINGS; i++)
    {
      const MootPoint spot =
          moot_point_add (there, moot_point_ahead (i * 360 / BEARINGS, man->step * 4 / 5));
      const MootPoint shift = moot_point_towards (man->here, spot);
      const int spare = game->men[man->id].actions - 2 - moot_point_length (shift) / man->step;

      if (spare < 0)
        continue;

      const int worth = KEENNESS + weigh_charge (man, enemy, spare) * ROUNDABOUT_PERCENT / 100;

      if (!moot_choices_would_take (man->choices, worth))
        continue;

      const MootPoint end = moot_samurai_trip (game, man->id, shift).box.centre;

      if (moot_point_within (end, there, man->step + base)
          && moot_board_find_across (board, end, there, base / 2, &passable).kind
                 == MOOT_OBSTACLE_NONE)
        offer_move (man, shift, worth);
    }
}

static gboolean
holds_works (const Man *man)
{
  const MootBoard *board = &man->game->battle.board;

  return board->turn < IMPATIENT_CARD && man->game->play.active == MOOT_DEFENDER
         && moot_board_has_going (board, man->here, MOOT_GOING_WORKS);
}

static void
choose_for_swordsman (const Man *man)
{
  const MootSamurai *game = man->game;
  const int nearest = moot_board_nearest_of (&game->battle.board, &man->enemies, man->here);
  const gboolean stays = holds_works (man);

  MOOT_FOR_EACH_PIECE (enemy, &man->enemies)
    {
      const MootOrder charge = moot_samurai_order (MOOT_SAMURAI_CHARGE, man->id, enemy);
      const gboolean leads = moot_samurai_piece (game, enemy)->general;
      const int spare = spare_after_charge (man, enemy);

      if (spare < 0 || (stays && !leads && gap_to (man, enemy) > 2 * man->step))
        continue;
      offer (man, MOOT_SAMURAI_CHARGE, enemy, KEENNESS + weigh_charge (man, enemy, spare));
      if (leads && !moot_samurai_check (&game->battle, &charge, NULL))
        offer_way_round (man, enemy);
    }
  if (man->choices->count == 0 && !stays)
    offer_move (man, way_to (man, nearest, gap_to (man, nearest)), 0);
  if (man->choices->count == 0)
    offer (man, MOOT_SAMURAI_WAIT, 0, 0);
}

static void
choose_for_archer (const Man *man)
{
  const MootSamurai *game = man->game;
  const MootSamuraiType *type = moot_samurai_type (game, man->id);
  const int loading = moot_samurai_loading (game, man->id);
  const int spare = game->men[man->id].actions - loading - 1;
  const int nearest = moot_board_nearest_of (&game->battle.board, &man->enemies, man->here);
  const MootPieceSet busy = moot_piece_set_both (&man->enemies, &man->engaged);
  const gboolean all_busy = moot_piece_set_count (&busy) == moot_piece_set_count (&man->enemies);

  MOOT_FOR_EACH_PIECE (enemy, &man->enemies)
    {
      const int beyond = gap_to (man, enemy) - type->range;

      if (spare < 0 || moot_piece_set_has (&man->engaged, enemy) || beyond > spare * type->step)
        continue;

      const int worth = moot_samurai_arrow (game, man->id, enemy);

      offer (man, MOOT_SAMURAI_SHOOT, enemy, worth);
      if (beyond > 0 && !holds_works (man))
        offer_move (man, way_to (man, enemy, type->step), worth - 1);
    }
  if (loading > 0)
    offer (man, MOOT_SAMURAI_LOAD, 0, moot_samurai_arrow (game, man->id, nearest) / 2);
  /* With every enemy in melee he has nobody to shoot, and draws his sword. */
  MOOT_FOR_EACH_PIECE (enemy, &man->enemies)
    if (all_busy && spare_after_charge (man, enemy) >= 0)
      offer (man, MOOT_SAMURAI_CHARGE, enemy,
             weigh_charge (man, enemy, spare_after_charge (man, enemy)));
  if (man->choices->count == 0 && gap_to (man, nearest) > type->range && !holds_works (man))
    offer_move (man, way_to (man, nearest, type->step), 0);
  if (man->choices->count == 0 || man->choices->ranked[0].worth < 0)
    offer (man, MOOT_SAMURAI_WAIT, 0, 0);
}

gboolean
moot_samurai_hangs_back (const MootSamurai *game, int id)
{
  const MootBoard *board = &game->battle.board;

  return board->pieces[id].general && moot_samurai_type (game, id)->range == 0
         && board->turn < DESPERATE_CARD
         && moot_board_count (board, board->pieces[id].role, MOOT_PIECE_ON_FIELD) > 1;
}

static MootPoint
middle_of_followers (const Man *man)
{
  MootPieceSet followers = moot_board_army (&man->game->battle.board, man->game->play.active);

  moot_piece_set_remove (&followers, man->id);
  return moot_board_bounds (&man->game->battle.board, &followers).centre;
}

/* He keeps behind his men and out of reach, and strikes only where that is as safe. */
static void
choose_for_leader (const Man *man)
{
  const MootSamurai *game = man->game;
  const MootBoard *board = &game->battle.board;
  const MootSamuraiType *type = moot_samurai_type (game, man->id);
  const MootPoint middle = middle_of_followers (man);
  const int margin = moot_samurai_tables (game)->base;
  const int reach = type->step * game->men[man->id].actions;
  MootPoint spots[N_SPOTS] = { man->here };
  int perils[N_SPOTS];

  for (int i = 1; i < N_SPOTS; i++)
    {
      const int bearing = moot_role_facing (board->pieces[man->id].role) + i * 360 / BEARINGS;
      const MootPoint spot = moot_point_add (
          man->here, moot_point_ahead (bearing, i <= BEARINGS ? type->step : reach));

      spots[i] = (MootPoint){ CLAMP (spot.x, margin, board->width - margin),
                              CLAMP (spot.y, margin, board->depth - margin) };
    }
  moot_samurai_perils (game, man->id, &man->engaged, spots, perils, N_SPOTS);
  for (int i = 0; i < N_SPOTS; i++)
    perils[i] = perils[i] * LEADER_PERIL_PERCENT / 100
                + moot_point_distance (spots[i], middle) * STRAYING_COST / MOOT_UNIT;
  offer (man, MOOT_SAMURAI_WAIT, 0, -perils[0]);
  for (int i = 1; i < N_SPOTS; i++)
    offer_move (man, moot_point_towards (man->here, spots[i]), -perils[i] - STRAYING_COST);
  MOOT_FOR_EACH_PIECE (enemy, &man->enemies)
    {
      const int spare = spare_after_charge (man, enemy);
      const int alone = spare >= 0 ? weigh_charge (man, enemy, spare) : 0;
      int peril = 0;

      if (spare < 0 || !moot_choices_would_take (man->choices, alone))
        continue;

      MootPieceSet engaged = man->engaged;

      moot_piece_set_add (&engaged, enemy);
      moot_samurai_perils (game, man->id, &engaged, &board->pieces[enemy].box.centre, &peril, 1);
      offer (man, MOOT_SAMURAI_CHARGE, enemy, alone - peril * LEADER_PERIL_PERCENT / 100);
    }
}

static int
turn_of (const MootSamurai *game, int id)
{
  return moot_samurai_type (game, id)->range > 0  ? 0
         : moot_samurai_piece (game, id)->general ? 2
                                                  : 1;
}

static int
next_man (const MootSamurai *game, const MootPieceSet *engaged)
{
  const MootPieceSet band = moot_board_army (&game->battle.board, game->play.active);
  int next = MOOT_NO_PIECE;

  MOOT_FOR_EACH_PIECE (id, &band)
    if (game->men[id].actions > 0 && !moot_piece_set_has (engaged, id)
        && (next == MOOT_NO_PIECE || turn_of (game, id) < turn_of (game, next)))
      next = id;
  return next;
}

static void
choose_deed (const MootSamurai *game, MootChoices *choices)
{
  const MootBoard *board = &game->battle.board;
  const MootPieceSet engaged = moot_samurai_engaged (game);
  const int id = next_man (game, &engaged);
  const MootPieceSet enemies = moot_board_army (board, moot_role_enemy (game->play.active));

  if (id == MOOT_NO_PIECE || moot_piece_set_count (&enemies) == 0)
    {
      moot_choices_offer (choices, &(MootOrder){ .kind = MOOT_SAMURAI_END_CARD }, 0);
      return;
    }

  const Man man = { game,
                    id,
                    MAX (moot_samurai_type (game, id)->step, 1),
                    board->pieces[id].box.centre,
                    enemies,
                    engaged,
                    choices };

  if (moot_samurai_type (game, id)->range > 0)
    choose_for_archer (&man);
  else if (moot_samurai_hangs_back (game, id))
    choose_for_leader (&man);
  else
    choose_for_swordsman (&man);
}

/* A helper adds his own blow, and takes one that was meant for the man who called. */
static void
choose_helper (const MootSamurai *game, MootChoices *choices)
{
  const int attacker = moot_samurai_attacker_to_soak (game);
  const MootPieceSet friends =
      moot_board_army (&game->battle.board, moot_role_enemy (game->play.active));

  MOOT_FOR_EACH_PIECE (id, &friends)
    if (moot_samurai_check_helper (game, id, NULL))
      {
        const int spare = game->men[attacker].actions;

        moot_choices_offer (choices, &(MootOrder){ .kind = MOOT_SAMURAI_CALL, .target = id },
                            moot_samurai_blow (game, id, attacker, 0)
                                + moot_samurai_blow (game, attacker, game->play.victim, spare)
                                - moot_samurai_blow (game, attacker, id, spare));
      }
  moot_choices_offer (choices, &(MootOrder){ .kind = MOOT_SAMURAI_DECLINE }, 0);
}

void
moot_samurai_choose (const MootSamurai *game, MootChoices *choices)
{
  if (game->play.phase == MOOT_SAMURAI_DEPLOYING)
    moot_choices_offer (choices, &(MootOrder){ .kind = MOOT_SAMURAI_BEGIN }, 0);
  else if (game->play.phase == MOOT_SAMURAI_CHARGED_ARCHER)
    moot_choices_offer (choices, &(MootOrder){ .kind = MOOT_SAMURAI_LOOSE }, 0);
  else if (game->play.phase == MOOT_SAMURAI_OUTNUMBERED)
    choose_helper (game, choices);
  else
    choose_deed (game, choices);
}
