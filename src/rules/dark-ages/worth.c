/* What units, commanders and melees are worth to the computer general.
 *
 * An army withdraws when either commander loses heart, and that is how most battles end. So a
 * commander's points are dearer the farther he has fallen behind his colleague: the general piles
 * on to the enemy's weaker one, and spares his own. */
#include "rules/dark-ages/general.h"

#define DIE 10
#define THROWS (DIE * DIE)
#define WON 15000
#define POINT_WORTH 10
#define UNIT_WORTH 300
#define HEART_WORTH 170
/* A commander's price changes by this percentage for each point that he is off his side's mean. */
#define SCARCITY 6
#define MOST_SCARCITY 90
/* A point of combat value, as a percentage of one of morale value. */
#define COMBAT_PERCENT 40
/* A melee is judged as if it would last this many rounds. */
#define ROUNDS 3

/* What a round costs one side, summed over every throw of the two dice. */
typedef struct
{
  int points; /* of the unit's strength and morale level */
  int heart;  /* of its commander's, as points of morale value */
} Toll;

/* The sum of the whole numbers from @low to @high that are above zero. */
static int
sum_above_zero (int low, int high)
{
  const int first = MAX (low, 1);

  return high < first ? 0 : (first + high) * (high - first + 1) / 2;
}

static Toll
take_toll (const MootDark *game, int id, int ours, int theirs)
{
  const MootDarkTables *tables = moot_dark_tables (game);
  const int harm = theirs - tables->threshold;
  Toll toll = { DIE * sum_above_zero (harm + 1, harm + DIE), 0 };

  for (int face = 1; face <= DIE; face++)
    {
      const int behind = theirs - ours - face;

      toll.heart += tables->defeat_cost * CLAMP (behind + DIE, 0, DIE);
      toll.points += sum_above_zero (behind + 1, behind + DIE);
    }
  if (game->units[game->units[id].commander].strength > 0)
    toll.heart = (toll.heart + THROWS * tables->aid) * COMBAT_PERCENT / 100;
  return toll;
}

static void
take_tolls (const MootDark *game, int id, int enemy, Toll tolls[2])
{
  const int ours = moot_dark_melee_tally (game, id, enemy).total;
  const int theirs = moot_dark_melee_tally (game, enemy, id).total;

  tolls[0] = take_toll (game, id, ours, theirs);
  tolls[1] = take_toll (game, enemy, theirs, ours);
}

int
moot_dark_melee_worth (const MootDark *game, const MootDarkForecast *forecast, int id, int enemy)
{
  Toll tolls[2];

  take_tolls (game, id, enemy, tolls);
  return ((tolls[1].points - tolls[0].points) * POINT_WORTH
          + tolls[1].heart * forecast->prices[game->units[enemy].commander]
          - tolls[0].heart * forecast->prices[game->units[id].commander])
         / THROWS;
}

/* Sets the prices of @role's commanders from their @hearts, which are times THROWS.
 * Returns: what they and their units are worth */
static int
price_army (const MootDark *game, MootRole role, const int *hearts, MootDarkForecast *forecast)
{
  MootPieceSet commanders = moot_board_army (&game->battle.board, role);
  int worth = 0;
  int sum = 0;

  MOOT_FOR_EACH_PIECE (id, &commanders)
    if (moot_dark_is_unit (game, id))
      {
        worth += UNIT_WORTH + POINT_WORTH * (game->units[id].strength + game->units[id].morale);
        moot_piece_set_remove (&commanders, id);
      }
    else
      sum += hearts[id];
  MOOT_FOR_EACH_PIECE (id, &commanders)
    {
      const int behind = sum / MAX (moot_piece_set_count (&commanders), 1) - hearts[id];
      const int scarcity = CLAMP (behind * SCARCITY / THROWS, -MOST_SCARCITY, MOST_SCARCITY);

      forecast->prices[id] = HEART_WORTH * (100 + scarcity) / 100;
      worth += (hearts[id] - behind * scarcity / 200) * HEART_WORTH / THROWS;
    }
  return worth;
}

void
moot_dark_forecast (const MootDark *game, MootDarkForecast *forecast)
{
  const MootPieceSet attackers = moot_dark_units (game, MOOT_ATTACKER);
  int hearts[MOOT_MAX_PIECES] = { 0 };
  int points = 0;

  *forecast = (MootDarkForecast){ 0 };
  for (int id = 0; id < game->battle.board.n_pieces; id++)
    hearts[id] =
        (100 * game->units[id].morale + COMBAT_PERCENT * game->units[id].strength) * THROWS / 100;
  MOOT_FOR_EACH_PIECE (id, &attackers)
    {
      const MootPieceSet opponents = moot_dark_opponents (game, id);

      MOOT_FOR_EACH_PIECE (enemy, &opponents)
        {
          Toll tolls[2];

          take_tolls (game, id, enemy, tolls);
          points += ROUNDS * (tolls[1].points - tolls[0].points);
          hearts[game->units[id].commander] -= ROUNDS * tolls[0].heart;
          hearts[game->units[enemy].commander] -= ROUNDS * tolls[1].heart;
          moot_piece_set_add (&forecast->engaged, id);
          moot_piece_set_add (&forecast->engaged, enemy);
        }
    }
  forecast->lead = points * POINT_WORTH / THROWS;
  forecast->lead += price_army (game, MOOT_ATTACKER, hearts, forecast);
  forecast->lead -= price_army (game, MOOT_DEFENDER, hearts, forecast);
}

int
moot_dark_judge (const MootBattle *battle, MootRole role)
{
  const MootDark *game = moot_dark_of (battle);
  MootDarkForecast forecast;

  if (game->play.phase == MOOT_DARK_OVER)
    return WON * (game->play.beaten[moot_role_enemy (role)] - game->play.beaten[role]);
  moot_dark_forecast (game, &forecast);
  return CLAMP (role == MOOT_ATTACKER ? forecast.lead : -forecast.lead, -WON, WON);
}
