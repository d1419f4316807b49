/* What must be true of a battle's picture, read from its pixels. */
#include "render/battle/field.h"
#include "render/battle/marks.h"
#include "render/battle/stand.h"
#include "render/battle/tokens.h"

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
  static const char *const types[] = { "knight",
                                       "cavalry",
                                       "light-cavalry",
                                       "elephant",
                                       "blade",
                                       "spear",
                                       "pike",
                                       "warband",
                                       "bow",
                                       "auxilia",
                                       "psiloi",
                                       "artillery",
                                       "gunpowder",
                                       "musketeer",
                                       "hussar",
                                       "limber",
                                       "cannon",
                                       "samurai",
                                       "mounted-samurai",
                                       "ashigaru",
                                       "ashigaru-archer",
                                       "chieftain",
                                       "billman",
                                       "man-at-arms",
                                       "handgunner",
                                       "chariot",
                                       "camel",
                                       "commander",
                                       "war-wagon" };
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
          if (MAX (ABS (x - SIZE / 2.0), ABS (y - SIZE / 2.0)) > reach)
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
      g_assert_cmpint (inside, >, SIZE * 9 / 20);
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
  const MootPieceStatus statuses[] = { MOOT_PIECE_ON_FIELD, MOOT_PIECE_DESTROYED, MOOT_PIECE_LEFT };

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_array_index (scene->pieces, MootScenePiece, 0).status = statuses[i];
      moot_draw_battle (sheets[i], scene, style.armies, MOOT_THEME_DARK, SIZE, SIZE);
    }
  g_assert_cmpint (difference (fallen, departed), >, 30);
  g_assert_cmpint (difference (standing, departed), >, 2 * difference (fallen, departed));
}

static void
test_each_part_shows_its_own_harm (void)
{
  const MootFieldStyle style = style_new ();
  MootScenePiece whole = piece_at (0, FIELD / 2, FIELD / 2);

  whole.box.width *= 2;
  whole.n_parts = MOOT_MAX_PARTS;
  for (int i = 0; i < MOOT_MAX_PARTS; i++)
    whole.parts[i].symbol = "billman";

  g_autoptr (cairo_t) before = draw_piece (&style, whole);

  for (int i = 0; i < 2 * MOOT_MAX_PARTS; i++)
    {
      MootScenePiece harmed = whole;

      harmed.parts[i / 2].damaged = i % 2 == 0;
      harmed.parts[i / 2].lost = i % 2 == 1;

      g_autoptr (cairo_t) after = draw_piece (&style, harmed);

      g_assert_cmpint (difference (before, after), >, 30);
    }
}

static int
inked_in (cairo_t *cr, cairo_rectangle_t area)
{
  int count = 0;

  for (int y = (int) area.y + 1; y < area.y + area.height - 1; y++)
    for (int x = (int) area.x + 1; x < area.x + area.width - 1; x++)
      count += pixel (cr, x, y) != 0;
  return count;
}

static void
test_tokens_hide_neither_their_piece_nor_its_neighbour (void)
{
  const MootFieldStyle style = style_new ();

  for (int facing = 0; facing < 360; facing += 45)
    {
      g_autoptr (MootScene) scene = scene_new ();
      g_autoptr (cairo_t) cr = sheet_new ();
      MootScenePiece pieces[] = { piece_at (1, FIELD / 2, FIELD / 2),
                                  piece_at (2, FIELD / 2, FIELD / 2 + MOOT_UNIT * 5 / 4) };

      pieces[0].box.facing = facing;
      g_array_append_vals (scene->pieces, pieces, G_N_ELEMENTS (pieces));
      moot_scene_add_marker (scene, MOOT_MARKER_WORD, 1, "Charge");
      moot_scene_add_marker (scene, MOOT_MARKER_DISORDER, 1, NULL);
      moot_scene_add_gauge (scene, 1, "Morale", 30, 55);
      moot_draw_tokens (cr, &style, scene);
      g_assert_cmpint (inked_in (cr, (cairo_rectangle_t){ 0, 0, SIZE, SIZE }), >, 600);
      for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
        g_assert_cmpint (inked_in (cr, moot_field_bounds (&style, &pieces[i].box)), ==, 0);
    }
}

static cairo_t *
draw_scene (const MootScene *scene)
{
  const MootFieldStyle style = style_new ();
  cairo_t *cr = sheet_new ();

  moot_draw_battle (cr, scene, style.armies, MOOT_THEME_LIGHT, SIZE, SIZE);
  return cr;
}

/* Draws @scene, and checks that it differs from @last, which it replaces. */
static void
assert_shows (const MootScene *scene, cairo_t **last)
{
  g_autoptr (cairo_t) before = *last;

  *last = draw_scene (scene);
  g_assert_cmpint (difference (before, *last), >, 15);
}

static void
test_everything_in_a_scene_reaches_the_picture (void)
{
  g_autoptr (MootScene) scene = scene_new ();
  g_autoptr (cairo_t) last = draw_scene (scene);

  scene->area_size = 2 * MOOT_UNIT;
  assert_shows (scene, &last);
  for (scene->weather = MOOT_WEATHER_RAIN; scene->weather != MOOT_WEATHER_FAIR; scene->weather--)
    assert_shows (scene, &last);
  assert_shows (scene, &last);
  for (MootMarkerKind kind = 0; kind <= MOOT_MARKER_PLACE; kind++)
    {
      moot_scene_add_marker (scene, kind, MOOT_NO_PIECE, "2")->at =
          (MootPoint){ FIELD / 2, (kind + 1) * MOOT_UNIT };
      assert_shows (scene, &last);
    }

  MootTrack *track = moot_scene_add_track (scene, 0, "Wounds");

  *track = (MootTrack){ 0, track->label, TRUE, 2, { { " " }, { "  " } } };
  assert_shows (scene, &last);
  track->rows[1].crossed = 3;
  assert_shows (scene, &last);
  moot_scene_add_card (scene, MOOT_ATTACKER, "3", "Actions", NULL);
  assert_shows (scene, &last);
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
  g_test_add_func ("/battle-drawing/each-part-shows-its-own-harm",
                   test_each_part_shows_its_own_harm);
  g_test_add_func ("/battle-drawing/tokens-hide-neither-their-piece-nor-its-neighbour",
                   test_tokens_hide_neither_their_piece_nor_its_neighbour);
  g_test_add_func ("/battle-drawing/everything-in-a-scene-reaches-the-picture",
                   test_everything_in_a_scene_reaches_the_picture);
  return g_test_run ();
}
