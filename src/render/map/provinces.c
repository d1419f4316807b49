#include "render/map/provinces.h"

#include "campaign/map-borders.h"
#include "render/path.h"

/* In fine lines: how far from a coast its water-lining reaches. */
#define LINING_REACH 24

static gboolean
is_sea (const MootProvince *province)
{
  return province->row->terrain == MOOT_LAND_SEA;
}

static gboolean
is_pictured (const MootPress *press)
{
  return press->geography->backdrop != NULL;
}

/* Returns: (transfer container): those in sight that are at @sea, or not, the largest first */
static GPtrArray *
list_in_sight (const MootPress *press, gboolean sea, double margin)
{
  const GPtrArray *all = press->geography->by_size;
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    {
      const MootProvince *province = all->pdata[i];

      if (is_sea (province) == sea && moot_press_shows (press, province->bounds, margin))
        g_ptr_array_add (found, all->pdata[i]);
    }
  return found;
}

static void
uncover_paper (const MootPress *press, const MootProvince *province)
{
  moot_shape_trace (province->shape, press->cr, TRUE);
  cairo_set_source (press->cr, press->paper);
  cairo_fill (press->cr);
}

/* The cracks between imported outlines are flooded too. */
static void
flood (const MootPress *press, const GPtrArray *seas, MootColour water, double crack)
{
  for (guint i = 0; i < seas->len; i++)
    {
      const MootProvince *sea = seas->pdata[i];

      moot_shape_trace (sea->shape, press->cr, TRUE);
      moot_set_colour (press->cr, water);
      cairo_fill (press->cr);
      if (crack > 0)
        moot_press_stroke_lines (press, sea->shape, TRUE, water, crack);
    }
}

void
moot_draw_sea_areas (const MootPress *press)
{
  const double crack = moot_map_gap (moot_view_campaign (press->geography->view));
  const double reach = LINING_REACH * press->line + crack;
  g_autoptr (GPtrArray) seas = list_in_sight (press, TRUE, reach);

  for (guint i = seas->len; i-- > 0;)
    if (((const MootProvince *) seas->pdata[i])->awash)
      g_ptr_array_remove_index (seas, i);
  /* A picture shows its own coasts. */
  if (is_pictured (press) || seas->len == 0)
    {
      flood (press, seas, moot_press_paint (press, MOOT_PAINT_WATER_INK, 0.14), 0);
      return;
    }

  g_autoptr (GPtrArray) lands = list_in_sight (press, FALSE, reach);
  g_autoptr (GPtrArray) coasts = g_ptr_array_new ();

  for (guint i = 0; i < lands->len; i++)
    g_ptr_array_extend (coasts, ((const MootProvince *) lands->pdata[i])->coast, NULL, NULL);
  cairo_push_group (press->cr);
  flood (press, seas, moot_press_paint (press, MOOT_PAINT_WATER, 1), crack);
  cairo_set_operator (press->cr, CAIRO_OPERATOR_ATOP);
  moot_press_line_water (press, coasts, MOOT_WATER_LINES - 2);
  cairo_pop_group_to_source (press->cr);
  cairo_paint (press->cr);
  for (guint i = 0; i < lands->len; i++)
    uncover_paper (press, lands->pdata[i]);
}

/* A holder's colour is brushed along the inside of the border, as on a hand-coloured sheet. */
static void
draw_tint (const MootPress *press, const MootProvince *province)
{
  cairo_t *cr = press->cr;
  MootColour colour = moot_colour_legible (moot_colour_parse (province->holder->colour),
                                           moot_press_paint (press, MOOT_PAINT_PAPER, 1));

  cairo_save (cr);
  if (province->shape->len > 0)
    moot_shape_trace (province->shape, cr, TRUE);
  else
    moot_path_circle (cr, province->hub.x, province->hub.y, 36 * press->unit);
  cairo_clip_preserve (cr);
  moot_set_colour (cr, moot_colour_fade (colour, 0.09));
  cairo_fill (cr);
  for (int band = 1; band <= 3; band++)
    moot_press_stroke_lines (press, province->shape, TRUE, moot_colour_fade (colour, 0.085),
                             band * band * 2.2 * press->line + 3 * press->line);
  cairo_restore (cr);
}

/* Land that nobody holds varies just enough for neighbours to be told apart. */
static void
draw_free_land (const MootPress *press, const MootProvince *province, guint number)
{
  static const MootPaint washes[] = { MOOT_PAINT_GOLD, MOOT_PAINT_WOOD, MOOT_PAINT_RELIEF };

  moot_shape_trace (province->shape, press->cr, TRUE);
  moot_set_colour (press->cr, moot_press_paint (press, washes[number % G_N_ELEMENTS (washes)],
                                                number % 2 == 0                   ? 0.03
                                                : press->theme == MOOT_THEME_DARK ? 0.05
                                                                                  : 0.11));
  cairo_fill (press->cr);
}

/* Over a picture, a pale edge lets it hold its own among the lines that are printed there. */
static void
draw_border (const MootPress *press, const MootProvince *province)
{
  const GPtrArray *shape = province->shape;

  if (!is_pictured (press))
    {
      moot_press_stroke_lines (press, shape, TRUE,
                               moot_press_paint (press, MOOT_PAINT_FAINT_INK, 0.07),
                               5.5 * press->line);
      moot_press_stroke_lines (press, shape, TRUE,
                               moot_press_paint (press, MOOT_PAINT_FAINT_INK, 0.4),
                               0.7 * press->line);
      return;
    }
  if (press->ease == 1)
    moot_press_stroke_lines (press, shape, TRUE, moot_press_paint (press, MOOT_PAINT_PAPER, 0.3),
                             3.6 * press->line);
  moot_press_stroke_lines (press, shape, TRUE, moot_press_paint (press, MOOT_PAINT_INK, 0.55),
                           1.2 * press->line);
}

static void
draw_land (const MootPress *press, const MootProvince *province)
{
  const MootProvince *first = &g_array_index (press->geography->provinces, MootProvince, 0);

  if ((province->inset || province->awash) && !is_pictured (press))
    uncover_paper (press, province);
  if (province->holder != NULL)
    draw_tint (press, province);
  else if (!is_pictured (press))
    draw_free_land (press, province, province - first);
  draw_border (press, province);
}

static void
draw_coast (const MootPress *press, const GPtrArray *coast, gboolean closed)
{
  if (!is_pictured (press))
    moot_press_stroke_lines (press, coast, closed,
                             moot_press_paint (press, MOOT_PAINT_WATER_INK, 1), 1.1 * press->line);
}

void
moot_draw_land_areas (const MootPress *press)
{
  g_autoptr (GPtrArray) lands = list_in_sight (press, FALSE, 40 * press->unit);

  for (guint i = 0; i < lands->len; i++)
    draw_land (press, lands->pdata[i]);
  for (guint i = 0; i < lands->len; i++)
    draw_coast (press, ((const MootProvince *) lands->pdata[i])->coast, FALSE);
}

void
moot_draw_offshore (const MootPress *press)
{
  g_autoptr (GPtrArray) seas = list_in_sight (press, TRUE, 40 * press->unit);
  g_autoptr (GPtrArray) lands = list_in_sight (press, FALSE, 40 * press->unit);
  const MootColour ink =
      moot_press_paint (press, MOOT_PAINT_WATER_INK, is_pictured (press) ? 0.6 : 0.3);

  for (guint i = 0; i < seas->len; i++)
    {
      const MootProvince *sea = seas->pdata[i];

      if (sea->holder != NULL)
        draw_tint (press, sea);
      moot_press_stroke_lines (press, sea->shape, TRUE, ink, 0.8 * press->line);
    }
  for (guint i = 0; i < lands->len; i++)
    if (((const MootProvince *) lands->pdata[i])->awash)
      {
        draw_land (press, lands->pdata[i]);
        draw_coast (press, ((const MootProvince *) lands->pdata[i])->shape, TRUE);
      }
}
