/* No result depends on which way up the field is. */
#include "../support/armies.h"
#include "../support/home.h"
#include "rules/ritter/fight.h"

#define POSITIONS 400
#define SIZE (20 * MOOT_UNIT)
#define STANDS 7

static const MootPoint middle = { SIZE / 2, SIZE / 2 };

/* Somewhere that touches @other, or a little farther. On the lattice every facing is square and
 * every distance a multiple of a quarter, which keeps all of them well away from the tolerances. */
static MootBox
box_near (const MootBox *other, gboolean lattice, GRand *rand)
{
  const int step = lattice ? MOOT_UNIT / 4 : 1;
  const int along = g_rand_boolean (rand)
                        ? 0
                        : g_rand_int_range (rand, -MOOT_UNIT / step, MOOT_UNIT / step + 1) * step;
  const int gap = g_rand_int_range (rand, 0, 3) > 0
                      ? 0
                      : g_rand_int_range (rand, 0, 2 * MOOT_UNIT / step) * step;
  const int side = other->facing + 90 * g_rand_int_range (rand, 0, 4);
  const int turn = g_rand_boolean (rand) ? 180 : 90 * g_rand_int_range (rand, 0, 4);
  const int skew = lattice || gap == 0 ? 0 : g_rand_int_range (rand, -45, 45);

  return moot_ritter_stand_at (
      moot_point_add (other->centre,
                      moot_point_turn ((MootPoint){ along, -MOOT_UNIT - gap }, side)),
      side + turn + skew);
}

/* Returns: (transfer full): a huddle of both armies in the middle of a square field */
static MootBattle *
random_huddle (const MootRules *rules, guint32 seed, gboolean lattice)
{
  g_autoptr (MootBriefing) briefing = test_briefing_random (seed, STANDS, STANDS);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  MootBattle *battle = test_battle_new (rules, briefing);
  MootBoard *board = &battle->board;
  const MootPieceSet nobody = { 0 };

  board->width = board->depth = SIZE;
  board->n_terrain = 0;
  board->pieces[0].box =
      moot_ritter_stand_at (middle, lattice ? 0 : g_rand_int_range (rand, 0, 360));
  for (board->n_pieces = 1; board->n_pieces < 2 * STANDS;)
    {
      MootPiece *piece = &board->pieces[board->n_pieces];

      piece->box =
          box_near (&board->pieces[g_rand_int_range (rand, 0, board->n_pieces)].box, lattice, rand);
      piece->routed = g_rand_int_range (rand, 0, 10) == 0;
      if (moot_point_within (piece->box.centre, middle, SIZE / 4)
          && moot_board_find_overlap (board, &piece->box, &nobody).kind == MOOT_OBSTACLE_NONE)
        board->n_pieces++;
    }
  board->terrain[board->n_terrain++] = (MootTerrain){
    seed % 2 == 0 ? MOOT_TERRAIN_ROUGH : MOOT_TERRAIN_WORKS,
    { { middle.x + MOOT_UNIT, middle.y }, 0, MOOT_UNIT * 9 / 4, MOOT_UNIT * 17 / 4 },
  };
  return battle;
}

static MootBox
transform (const MootBox *box, gboolean mirror, int angle)
{
  MootBox image = *box;

  if (mirror)
    {
      image.centre.x = SIZE - box->centre.x;
      image.facing = moot_angle_normal (-box->facing);
    }
  return moot_box_carry (&image, middle, angle, (MootPoint){ 0, 0 });
}

/* Returns: a bit for each row that decided some fight */
static guint
assert_same_fights (const MootBattle *battle, gboolean mirror, int angle)
{
  const MootRitter *game = moot_ritter_of (battle);
  MootRitter image = *game;
  guint rows = 0;

  for (int id = 0; id < 2 * STANDS; id++)
    image.battle.board.pieces[id].box = transform (moot_ritter_box (game, id), mirror, angle);
  image.battle.board.terrain[0].box = transform (&battle->board.terrain[0].box, mirror, angle);
  for (int a = 0; a < 2 * STANDS; a++)
    for (int d = a < STANDS ? STANDS : 0, end = d + STANDS; d < end; d++)
      {
        MootRitterFight fight = { .row = -1 };
        MootRitterFight other = { .row = -1 };

        g_assert_cmpint (moot_ritter_read_fight (game, a, d, &fight), ==,
                         moot_ritter_read_fight (&image, a, d, &other));
        g_assert_cmpmem (&fight, sizeof fight, &other, sizeof other);
        if (fight.row < 0)
          continue;

        const MootRitterRout rout = moot_ritter_rout (game, a, d);
        const MootRitterRout other_rout = moot_ritter_rout (&image, a, d);
        const MootBox expected = transform (&rout.to, mirror, angle);

        g_assert_cmpint (rout.obstacle.kind, ==, other_rout.obstacle.kind);
        g_assert_cmpint (expected.facing, ==, other_rout.to.facing);
        g_assert_true (
            moot_point_within (expected.centre, other_rout.to.centre, angle % 90 == 0 ? 0 : 3));
        rows |= 1U << fight.row;
      }
  return rows;
}

static void
test_mirrors_and_quarter_turns_change_no_result (void)
{
  g_autoptr (MootRules) rules = test_rules_load ("ritter");
  guint rows = 0;

  for (guint32 seed = 0; seed < POSITIONS; seed++)
    {
      g_autoptr (MootBattle) battle = random_huddle (rules, seed, seed % 4 == 0);

      for (int i = 1; i < 8; i++)
        rows |= assert_same_fights (battle, i >= 4, 90 * (i % 4));
    }
  g_assert_cmpint (__builtin_popcount (rows), >=, 12);
}

static void
test_no_other_angle_changes_a_result (void)
{
  g_autoptr (MootRules) rules = test_rules_load ("ritter");
  guint rows = 0;

  for (guint32 seed = 0; seed < POSITIONS; seed++)
    {
      g_autoptr (MootBattle) battle = random_huddle (rules, seed, TRUE);

      for (int angle = (int) seed % 45; angle < 360; angle += 45)
        rows |= assert_same_fights (battle, seed % 2 == 0, angle);
    }
  g_assert_cmpint (__builtin_popcount (rows), >=, 12);
}

int
main (int argc, char **argv)
{
  home_test_init (&argc, &argv);
  g_test_add_func ("/symmetry/mirrors-and-quarter-turns-change-no-result",
                   test_mirrors_and_quarter_turns_change_no_result);
  g_test_add_func ("/symmetry/no-other-angle-changes-a-result",
                   test_no_other_angle_changes_a_result);
  return g_test_run ();
}
