/* What men are worth to the computer general, and what blows and arrows take from that. */
#include "rules/samurai/general.h"

#define WON 50000
#define BOX_WORTH 100
#define MAN_WORTH 2000
#define LEADER_TIMES 8
/* For the card that a man loses by running. */
#define FLIGHT_COST 400
/* A melee is judged by this percentage of its next blows. */
#define MELEE_PERCENT 150
#define PERIL_PERCENT 50
/* An enemy's menace, as a percentage of one arrow's: a swordsman with a clear run, one without, and
 * anyone who is fighting or cowed. */
#define CHARGED_PERCENT 200
#define SCREENED_PERCENT 50
#define BUSY_PERCENT 25

static int
boxes_worth (int crossed)
{
  return crossed == MOOT_SAMURAI_ALL_BOXES
             ? 0
             : MAN_WORTH + BOX_WORTH * __builtin_popcount (MOOT_SAMURAI_ALL_BOXES & ~crossed);
}

static int
importance (const MootSamurai *game, int id)
{
  return moot_samurai_piece (game, id)->general ? LEADER_TIMES : 1;
}

int
moot_samurai_worth (const MootSamurai *game, int id)
{
  const MootPiece *piece = moot_samurai_piece (game, id);

  /* A leader who has run off the table is one man lost, and can no longer be killed. */
  if (piece->status == MOOT_PIECE_LEFT)
    return boxes_worth (game->men[id].crossed) * (importance (game, id) - 1);
  return boxes_worth (game->men[id].crossed) * importance (game, id);
}

/* The percentage of totals that come to @least. */
static int
chance_of (const MootSamuraiTables *tables, int least, int bonus)
{
  int sum = 0;

  for (int card = tables->least_hit; card < tables->least_hit + MOOT_SAMURAI_HIT_CARDS; card++)
    sum += CLAMP (101 - least + bonus + card * tables->per_pip, 0, 100);
  return sum / MOOT_SAMURAI_HIT_CARDS;
}

static gboolean
would_run_off (const MootSamurai *game, int id)
{
  const MootPiece *piece = moot_samurai_piece (game, id);
  const int behind = piece->role == MOOT_ATTACKER ? game->battle.board.depth - piece->box.centre.y
                                                  : piece->box.centre.y;

  return behind < moot_samurai_tables (game)->flight;
}

int
moot_samurai_harm (const MootSamurai *game, int target, int bonus)
{
  const MootSamuraiTables *tables = moot_samurai_tables (game);
  const int crossed = game->men[target].crossed;
  const int whole = boxes_worth (crossed);
  const int panic = 100 - tables->rows[MOOT_SAMURAI_ROWS - 1].morale;
  const gboolean cornered = would_run_off (game, target);
  int harm = 0;
  int higher = 0;

  for (int row = 0; row < MOOT_SAMURAI_ROWS; row++)
    {
      const int chance = chance_of (tables, tables->rows[row].least[game->play.chart], bonus);
      const int left = boxes_worth (moot_samurai_cross (crossed, row));
      const int flight = cornered ? left : MIN (left, FLIGHT_COST);

      harm +=
          (chance - higher) * ((whole - left) * importance (game, target) + flight * panic / 100);
      higher = chance;
    }
  return harm / 100;
}

int
moot_samurai_blow (const MootSamurai *game, int id, int target, int spare)
{
  const int more = moot_samurai_tables (game)->spare_action * (spare - game->men[id].actions);

  return moot_samurai_harm (game, target,
                            moot_samurai_hit_tally (game, id, target, FALSE).total + more);
}

int
moot_samurai_arrow (const MootSamurai *game, int id, int target)
{
  return moot_samurai_harm (game, target, moot_samurai_hit_tally (game, id, target, TRUE).total);
}

MootPieceSet
moot_samurai_engaged (const MootSamurai *game)
{
  const MootPieceSet attackers = moot_board_army (&game->battle.board, MOOT_ATTACKER);
  MootPieceSet engaged = { 0 };

  MOOT_FOR_EACH_PIECE (id, &attackers)
    {
      const MootPieceSet foes = moot_board_enemies_touching (&game->battle.board, id);

      MOOT_FOR_EACH_PIECE (foe, &foes)
        {
          moot_piece_set_add (&engaged, id);
          moot_piece_set_add (&engaged, foe);
        }
    }
  return engaged;
}

static gboolean
is_screened (const MootSamurai *game, MootPoint spot, int enemy, const MootPieceSet *passable)
{
  return moot_board_find_across (&game->battle.board, moot_samurai_piece (game, enemy)->box.centre,
                                 spot, moot_samurai_tables (game)->base / 2, passable)
             .kind
         != MOOT_OBSTACLE_NONE;
}

/* The chance of being got at falls steadily, to nothing a little beyond the enemy's best card. */
void
moot_samurai_perils (const MootSamurai *game, int id, const MootPieceSet *engaged,
                     const MootPoint *spots, int *perils, int n_spots)
{
  const MootRole side = moot_role_enemy (moot_samurai_piece (game, id)->role);
  const MootPieceSet enemies = moot_board_army (&game->battle.board, side);
  const int most = moot_samurai_card (game, side, MOOT_SAMURAI_CARDS - 1);
  const int harm = moot_samurai_harm (game, id, 0);
  MootPieceSet passable = enemies;

  moot_piece_set_add (&passable, id);
  memset (perils, 0, n_spots * sizeof *perils);
  MOOT_FOR_EACH_PIECE (enemy, &enemies)
    {
      const MootSamuraiType *type = moot_samurai_type (game, enemy);
      const int span = MAX (type->step * (type->range > 0 ? 2 : most + 1), 1);
      const int sure = type->range + moot_samurai_tables (game)->base;
      const gboolean busy = moot_piece_set_has (engaged, enemy) || game->men[enemy].cowed;

      for (int i = 0; i < n_spots; i++)
        {
          const int beyond =
              moot_point_distance (spots[i], moot_samurai_piece (game, enemy)->box.centre) - sure;
          int peril = harm * (span - CLAMP (beyond, 0, span)) / span;

          if (busy)
            peril = peril * BUSY_PERCENT / 100;
          else if (type->range == 0 && peril > 0)
            peril = peril
                    * (is_screened (game, spots[i], enemy, &passable) ? SCREENED_PERCENT
                                                                      : CHARGED_PERCENT)
                    / 100;
          perils[i] += peril;
        }
    }
}

int
moot_samurai_judge (const MootBattle *battle, MootRole role)
{
  const MootSamurai *game = moot_samurai_of (battle);
  const MootPieceSet engaged = moot_samurai_engaged (game);
  int score = 0;

  if (game->play.phase == MOOT_SAMURAI_OVER)
    return WON * (game->bands[moot_role_enemy (role)].beaten - game->bands[role].beaten);
  for (int id = 0; id < battle->board.n_pieces; id++)
    {
      const MootPiece *piece = moot_samurai_piece (game, id);
      const int foe =
          moot_piece_set_has (&engaged, id) ? moot_samurai_foe (game, id) : MOOT_NO_PIECE;
      int worth = moot_samurai_worth (game, id);
      int peril = 0;

      if (foe != MOOT_NO_PIECE)
        worth += moot_samurai_blow (game, id, foe, game->men[id].actions) * MELEE_PERCENT / 100;
      if (piece->general && piece->status == MOOT_PIECE_ON_FIELD)
        moot_samurai_perils (game, id, &engaged, &piece->box.centre, &peril, 1);
      worth -= peril * PERIL_PERCENT / 100;
      score += piece->role == role ? worth : -worth;
    }
  return CLAMP (score, -WON, WON);
}
