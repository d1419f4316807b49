/* What must be true of a battle's picture, read from its pixels. */
#include "render/battle/field.h"
#include "render/battle/marks.h"
#include "render/battle/stand.h"

#define SIZE 240
#define FIELD (6 * MOOT_UNIT)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

static MootFieldStyle
style_new (void)
{
  return (MootFieldStyle){
    { { "Blue", "horse-tail", moot_colour_parse ("#2b5c9e") },
      { "Red", "eagle", moot_colour_parse ("#b3262e") } },
    MOOT_THEME_LIGHT,
    (double) SIZE / FIELD,
  };
}

static cairo_t *
sheet_new (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static guint32
pixel (cairo_t *cr, int x, int y)
{
  cairo_surface_t *surface = cairo_get_target (cr);

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  return ((const guint32 *) cairo_image_surface_get_data (surface))[y * SIZE + x];
}

static int
distance (guint32 a, guint32 b)
{
  int most = 0;

  for (int shift = 0; shift < 32; shift += 8)
    most = MAX (most, ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));
  return most;
}

/* How many pixels differ by enough to see. */
static int
difference (cairo_t *a, cairo_t *b)
{
  int count = 0;

  for (int y = 0; y < SIZE; y++)
    for (int x = 0; x < SIZE; x++)
      count += distance (pixel (a, x, y), pixel (b, x, y)) > 24;
  return count;
}

static MootScenePiece
piece_at (int id, int x, int y)
{
  return (
      MootScenePiece){ .id = id, .symbol = "blade", .box = { { x, y }, 0, MOOT_UNIT, MOOT_UNIT } };
}

static MootScene *
scene_new (void)
{
  MootScene *scene = moot_scene_new ();
  const MootScenePiece piece = piece_at (0, MOOT_UNIT, MOOT_UNIT);

  scene->width = scene->depth = FIELD;
  g_array_append_val (scene->pieces, piece);
  return scene;
}

static cairo_t *
draw_piece (const MootFieldStyle *style, MootScenePiece piece)
{
  cairo_t *cr = sheet_new ();

  moot_draw_stand (cr, style, &piece);
  return cr;
}

static void
test_every_type_has_its_own_picture (void)
{
  static const char *const types[] = { "knight",    "cavalry",  "light-cavalry", "elephant",
                                       "blade",     "spear",    "pike",          "warband",
                                       "bow",       "auxilia",  "psiloi",        "artillery",
                                       "gunpowder", "war-wagon" };
  g_autoptr (GPtrArray) icons = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy);

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    {
      cairo_t *cr = sheet_new ();

      moot_draw_stand_icon (cr, types[i], FALSE, moot_colour_parse ("#2b5c9e"), NULL, 48);
      for (guint other = 0; other < icons->len; other++)
        g_assert_cmpint (difference (cr, icons->pdata[other]), >, 150);
      g_ptr_array_add (icons, cr);
    }
}

static void
test_a_stand_shows_its_condition (void)
{
  const MootFieldStyle style = style_new ();
  const MootScenePiece plain = piece_at (0, FIELD / 2, FIELD / 2);
  MootScenePiece changed[] = { plain, plain, plain, plain };
  g_autoptr (cairo_t) before = draw_piece (&style, plain);

  changed[0].general = TRUE;
  changed[1].routed = TRUE;
  changed[2].spent = TRUE;
  changed[3].box.facing = 180;
  for (gsize i = 0; i < G_N_ELEMENTS (changed); i++)
    {
      g_autoptr (cairo_t) after = draw_piece (&style, changed[i]);

      g_assert_cmpint (difference (before, after), >, 60);
    }
}

static void
test_sides_of_one_colour_differ_by_emblem (void)
{
  MootFieldStyle style = style_new ();
  MootScenePiece piece = piece_at (0, FIELD / 2, FIELD / 2);

  style.armies[MOOT_DEFENDER].colour = style.armies[MOOT_ATTACKER].colour;

  g_autoptr (cairo_t) attacker = draw_piece (&style, piece);

  piece.role = MOOT_DEFENDER;

  g_autoptr (cairo_t) defender = draw_piece (&style, piece);

  g_assert_cmpint (difference (attacker, defender), >, 15);
}

static void
test_a_stand_stays_within_its_reach (void)
{
  const MootFieldStyle style = style_new ();
  MootScenePiece piece = piece_at (0, FIELD / 2, FIELD / 2);

  piece.general = TRUE;
  for (int turn = 0; turn < 24; turn++)
    {
      piece.box.facing = turn * 15;
      piece.box.width = MOOT_UNIT * (1 + turn % 3);

      g_autoptr (cairo_t) cr = draw_piece (&style, piece);
      const double reach = moot_stand_reach (&style, &piece.box) + 1;

      for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
          if (MAX (ABS (x - SIZE / 2), ABS (y - SIZE / 2)) > reach)
            g_assert_cmphex (pixel (cr, x, y), ==, 0);
    }
}

static cairo_t *
draw_terrain (MootTerrainKind kind, int facing, int tile)
{
  const MootFieldStyle style = style_new ();
  const MootTerrain terrain = { kind, { { FIELD / 2, FIELD / 2 }, facing, FIELD / 2, FIELD / 2 } };
  g_autoptr (MootScene) scene = scene_new ();
  cairo_t *cr = sheet_new ();

  g_array_append_val (scene->terrain, terrain);
  for (int y = 0; y < SIZE; y += tile)
    for (int x = 0; x < SIZE; x += tile)
      {
        cairo_reset_clip (cr);
        cairo_rectangle (cr, x, y, tile, tile);
        cairo_clip (cr);
        moot_draw_ground (cr, &style, scene);
      }
  return cr;
}

static void
test_terrain_shows_its_true_extent (void)
{
  const MootFieldStyle style = style_new ();
  g_autoptr (MootScene) scene = scene_new ();
  g_autoptr (cairo_t) bare = sheet_new ();

  moot_draw_ground (bare, &style, scene);
  for (MootTerrainKind kind = 0; moot_terrain_names[kind] != NULL; kind++)
    {
      g_autoptr (cairo_t) cr = draw_terrain (kind, 0, SIZE);
      int inside = 0;

      for (int y = SIZE / 4; y < SIZE * 3 / 4; y++)
        {
          inside += distance (pixel (cr, SIZE / 4 + 2, y), pixel (bare, SIZE / 4 + 2, y)) > 8;
          g_assert_cmpint (distance (pixel (cr, SIZE / 4 - 14, y), pixel (bare, SIZE / 4 - 14, y)),
                           <=, 8);
        }
      g_assert_cmpint (inside, >, SIZE / 2 * 0.9);
    }
}

static void
test_ground_drawn_in_tiles_has_no_seams (void)
{
  for (MootTerrainKind kind = 0; moot_terrain_names[kind] != NULL; kind++)
    {
      g_autoptr (cairo_t) whole = draw_terrain (kind, 25, SIZE);
      g_autoptr (cairo_t) tiled = draw_terrain (kind, 25, SIZE / 4);

      g_assert_cmpint (difference (whole, tiled), ==, 0);
    }
}

static void
test_crossing_attacks_have_separate_markers (void)
{
  const MootFieldStyle style = style_new ();
  g_autoptr (MootScene) scene = scene_new ();
  const MootScenePiece pieces[] = { piece_at (1, 2 * MOOT_UNIT, MOOT_UNIT),
                                    piece_at (2, MOOT_UNIT, 4 * MOOT_UNIT),
                                    piece_at (3, 2 * MOOT_UNIT, 4 * MOOT_UNIT) };
  const MootStrike strikes[] = { { 0, 3, TRUE }, { 1, 2, TRUE } };

  g_array_append_vals (scene->pieces, pieces, G_N_ELEMENTS (pieces));
  g_array_append_vals (scene->strikes, strikes, G_N_ELEMENTS (strikes));

  g_autoptr (GArray) places = moot_strike_places (&style, scene, scene->strikes);
  const int apart =
      ABS (g_array_index (places, MootPoint, 0).y - g_array_index (places, MootPoint, 1).y);

  g_assert_cmpfloat (apart * style.scale, >, 1.5 * moot_marker_radius (&style, scene));
}

static void
test_the_fallen_leave_a_trace_and_the_departed_none (void)
{
  const MootFieldStyle style = style_new ();
  g_autoptr (MootScene) scene = scene_new ();
  g_autoptr (cairo_t) standing = sheet_new ();
  g_autoptr (cairo_t) fallen = sheet_new ();
  g_autoptr (cairo_t) departed = sheet_new ();
  cairo_t *const sheets[] = { standing, fallen, departed };

  for (MootPieceStatus status = 0; status < G_N_ELEMENTS (sheets); status++)
    {
      g_array_index (scene->pieces, MootScenePiece, 0).status = status;
      moot_draw_battle (sheets[status], scene, style.armies, MOOT_THEME_DARK, SIZE, SIZE);
    }
  g_assert_cmpint (difference (fallen, departed), >, 30);
  g_assert_cmpint (difference (standing, departed), >, 2 * difference (fallen, departed));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/battle-drawing/every-type-has-its-own-picture",
                   test_every_type_has_its_own_picture);
  g_test_add_func ("/battle-drawing/a-stand-shows-its-condition", test_a_stand_shows_its_condition);
  g_test_add_func ("/battle-drawing/sides-of-one-colour-differ-by-emblem",
                   test_sides_of_one_colour_differ_by_emblem);
  g_test_add_func ("/battle-drawing/a-stand-stays-within-its-reach",
                   test_a_stand_stays_within_its_reach);
  g_test_add_func ("/battle-drawing/terrain-shows-its-true-extent",
                   test_terrain_shows_its_true_extent);
  g_test_add_func ("/battle-drawing/ground-drawn-in-tiles-has-no-seams",
                   test_ground_drawn_in_tiles_has_no_seams);
  g_test_add_func ("/battle-drawing/crossing-attacks-have-separate-markers",
                   test_crossing_attacks_have_separate_markers);
  g_test_add_func ("/battle-drawing/the-fallen-leave-a-trace-and-the-departed-none",
                   test_the_fallen_leave_a_trace_and_the_departed_none);
  return g_test_run ();
}
