#include "rules/order-cards/forecast.h"

#include "battle/travel.h"
#include "rules/order-cards/bucket.h"
#include "rules/order-cards/plan.h"

/* What it is worth to break a unit. */
#define A_BREAK 1000
/* The hits, in hundredths, that break a unit, for each of its stands. */
#define STAMINA 130
/* What a die is worth for each of its faces that penetrates medium armour, in melee and in
 * shooting.
 */
#define A_BLOW 12
#define A_SHOT 16
/* The percentage that is counted of a second round of melee. */
#define SECOND_ROUND 80
/* The risk to a leader who is in a melee. */
#define A_LEADER 150

static int
count_faces (const MootOcWeapon *weapon, MootOcArmour armour)
{
  return MOOT_OC_DIE + 1 - weapon->needs[armour];
}

static void
add_stand (MootOcProfile *profile, const MootOcStand *stand, int dice)
{
  const MootOcWeapon *first = stand->charge != NULL ? stand->charge : stand->melee;

  profile->dice += dice;
  for (MootOcArmour armour = 0; armour < MOOT_OC_N_ARMOURS; armour++)
    {
      profile->blows[armour] += dice * count_faces (stand->melee, armour);
      profile->charge[armour] += dice * count_faces (first, armour);
      profile->shots[armour] +=
          stand->missile != NULL ? dice * count_faces (stand->missile, armour) : 0;
    }
}

static void
draw_profile (MootOcProfile *profile, const MootOc *game, int unit)
{
  const MootBoard *board = &game->battle.board;
  const MootPiece *piece = moot_oc_piece (game, unit);
  const MootOcType *type = moot_oc_type (game, unit);
  const MootOcUnit *state = &game->units[unit];
  const int left = moot_oc_stands_left (game, unit);
  const int fresh = STAMINA * type->n_stands;

  *profile = (MootOcProfile){
    .short_range = moot_oc_range (game, unit, TRUE),
    .long_range = moot_oc_range (game, unit, FALSE),
    .move = moot_oc_allowance (game, unit, MOOT_OC_MOVE),
    .edge = state->quality + (piece->general ? moot_oc_tables (game)->led : 0),
    .a_hit = A_BREAK * 100 / fresh,
    .quarry = MOOT_NO_PIECE,
    .foes = moot_oc_foes_at (game, unit, &piece->box),
    .covered = moot_oc_is_cover (game, piece->box.centre),
    .uphill = moot_board_is_in (board, piece->box.centre, MOOT_TERRAIN_HILL),
    .entrenched = moot_board_is_in (board, piece->box.centre, MOOT_TERRAIN_WORKS),
  };
  for (int i = 0; i < type->n_stands; i++)
    if (state->hits[i] < MOOT_OC_LOST)
      {
        add_stand (profile, type->stands[i], MOOT_OC_LOST - state->hits[i]);
        profile->armour[type->stands[i]->armour] += 100 / left;
      }
  profile->engaged = moot_piece_set_next (&profile->foes, 0) != MOOT_NO_PIECE;
  if (moot_oc_is_sound (game, unit))
    profile->stamina = MAX (fresh - 100 * moot_oc_damage_points (game, unit), 100);
  if (state->order != MOOT_OC_FLEE)
    profile->a_die =
        (A_BLOW * profile->blows[MOOT_OC_MEDIUM] + A_SHOT * profile->shots[MOOT_OC_MEDIUM])
        / MAX (profile->dice, 1);
  if (moot_oc_advances (state->order) && !profile->engaged && state->aim != MOOT_OC_AT_PLACE)
    profile->quarry = moot_oc_quarry (game, unit);
}

void
moot_oc_forecast (MootOcForecast *forecast, const MootOc *game)
{
  forecast->game = game;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      forecast->units[role] = moot_oc_units (game, role);
      MOOT_FOR_EACH_PIECE (id, &forecast->units[role])
        draw_profile (&forecast->of[id], game, id);
    }
}

/* What @hits, in hundredths, cost a unit. */
static int
weigh_hits (const MootOcProfile *profile, int hits)
{
  return (MIN (hits, profile->stamina) * profile->a_hit
          + MIN (hits, 100 * profile->dice) * profile->a_die)
         / 100;
}

int
moot_oc_unit_worth (const MootOcForecast *forecast, int unit)
{
  return weigh_hits (&forecast->of[unit], 100 * MOOT_OC_LOST * MOOT_MAX_PARTS);
}

int
moot_oc_gap (const MootOc *game, int unit, int other)
{
  const MootBox *a = &moot_oc_piece (game, unit)->box, *b = &moot_oc_piece (game, other)->box;
  const int x = ABS (a->centre.x - b->centre.x), y = ABS (a->centre.y - b->centre.y);
  /* Within 3% of the root of the squares. */
  const int apart = MAX (MAX (x, y), (7 * MAX (x, y) + 4 * MIN (x, y)) / 8);

  return MAX (apart - (a->depth + b->depth) / 2, 0);
}

int
moot_oc_range_to (const MootOcForecast *forecast, int unit, int target)
{
  const MootBox *from = &moot_oc_piece (forecast->game, unit)->box;
  const int gap = moot_oc_gap (forecast->game, unit, target);

  return ABS (gap - forecast->of[unit].long_range) < from->width / 2
             ? moot_boxes_distance (from, &moot_oc_piece (forecast->game, target)->box)
             : gap;
}

/* In hundredths of a hit. */
static int
expect_hits (const int faces[MOOT_OC_N_ARMOURS], int dice, int modifier,
             const MootOcProfile *target)
{
  int hits = 0;

  for (MootOcArmour armour = 0; armour < MOOT_OC_N_ARMOURS; armour++)
    hits += target->armour[armour]
            * CLAMP (faces[armour] + dice * modifier, dice, dice * (MOOT_OC_DIE - 1));
  return hits / MOOT_OC_DIE;
}

int
moot_oc_volley_worth (const MootOcForecast *forecast, int unit, MootOcStanding order, int target,
                      int gap)
{
  const MootOc *game = forecast->game;
  const MootOcTables *tables = moot_oc_tables (game);
  const MootOcProfile *shooter = &forecast->of[unit], *mark = &forecast->of[target];
  const int range = order == MOOT_OC_STAND ? shooter->short_range : shooter->long_range;

  if (range == 0 || gap > range || mark->engaged)
    return 0;

  const int needs = gap <= shooter->short_range ? tables->short_needs : tables->long_needs;
  const int modifier = game->units[unit].quality + (mark->covered ? tables->cover : 0)
                       + (order == MOOT_OC_MOVE_AND_FIRE ? tables->moving : 0)
                       + (game->play.rain ? tables->rain_bows : 0);
  int faces = 0;

  for (MootOcArmour armour = 0; armour < MOOT_OC_N_ARMOURS; armour++)
    faces += mark->armour[armour] * shooter->shots[armour];
  return weigh_hits (mark, faces * CLAMP (MOOT_OC_DIE + 1 - needs + modifier, 1, MOOT_OC_DIE - 1)
                               / (MOOT_OC_DIE * MOOT_OC_DIE));
}

/* The hits, in hundredths, that @striker gives in one round at its present strength. */
static int
strike (const MootOcTables *tables, const MootOcProfile *striker, MootOcStanding order,
        const MootOcProfile *struck, gboolean arriving)
{
  const int modifier = striker->edge + tables->orders[order].melee
                       + (striker->uphill && !struck->uphill ? tables->uphill : 0)
                       + (struck->entrenched && !striker->entrenched ? tables->works : 0);

  return expect_hits (arriving && order == MOOT_OC_CHARGE ? striker->charge : striker->blows,
                      striker->dice, modifier, struck);
}

/* The percentage of its dice that a unit keeps after @hits. */
static int
keeps (const MootOcProfile *profile, int hits)
{
  return MAX (100 - hits / MAX (profile->dice, 1), 0);
}

int
moot_oc_melee_worth (const MootOcForecast *forecast, int unit, MootOcStanding order, int enemy)
{
  const MootOcTables *tables = moot_oc_tables (forecast->game);
  const MootOcProfile *ours = &forecast->of[unit], *theirs = &forecast->of[enemy];
  const MootOcStanding their_order = forecast->game->units[enemy].order;
  const gboolean arriving = !moot_piece_set_has (&ours->foes, enemy);
  const int given = strike (tables, ours, order, theirs, arriving);
  const int taken = strike (tables, theirs, their_order, ours, arriving && theirs->quarry == unit);
  const int given_next = strike (tables, ours, order, theirs, FALSE) * keeps (ours, taken) / 100;
  const int taken_next =
      strike (tables, theirs, their_order, ours, FALSE) * keeps (theirs, given) / 100;

  return weigh_hits (theirs, given + given_next * SECOND_ROUND / 100)
         - weigh_hits (ours, taken + taken_next * SECOND_ROUND / 100)
         + (moot_oc_piece (forecast->game, enemy)->general ? A_LEADER : 0)
         - (moot_oc_piece (forecast->game, unit)->general ? A_LEADER : 0);
}
