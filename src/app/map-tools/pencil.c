#include "app/map-tools/pencil.h"

#include <math.h>

#include "app/map-tools/workshop-private.h"
#include "render/path.h"

/* An area with no border is marked by a ring of this radius. */
#define RING 30

void
moot_pencil_stroke (const MootMapPencil *pencil, MootPaint paint, double width)
{
  moot_set_colour (pencil->cr,
                   moot_colour_fade (moot_palette (pencil->theme, MOOT_PAINT_CARD), 0.75));
  cairo_set_line_width (pencil->cr, (width + 2.5) * pencil->pixel);
  cairo_stroke_preserve (pencil->cr);
  moot_set_colour (pencil->cr, moot_palette (pencil->theme, paint));
  cairo_set_line_width (pencil->cr, width * pencil->pixel);
  cairo_stroke (pencil->cr);
}

void
moot_pencil_highlight (const MootMapPencil *pencil, MootPaint paint)
{
  const MootColour colour = moot_palette (pencil->theme, paint);

  moot_fill_and_stroke (pencil->cr, moot_colour_fade (colour, 0.18), colour, 2.2 * pencil->pixel);
}

void
moot_pencil_dot (const MootMapPencil *pencil, MootSpot spot, MootPaint paint)
{
  moot_path_circle (pencil->cr, spot.x, spot.y, 5 * pencil->pixel);
  moot_fill_and_stroke (pencil->cr, moot_palette (pencil->theme, paint),
                        moot_palette (pencil->theme, MOOT_PAINT_CARD), 1.5 * pencil->pixel);
}

void
moot_pencil_band (const MootMapPencil *pencil, MootSpot from, MootSpot to)
{
  const double dash = 6 * pencil->pixel;

  cairo_move_to (pencil->cr, from.x, from.y);
  cairo_line_to (pencil->cr, to.x, to.y);
  cairo_set_dash (pencil->cr, &dash, 1, 0);
  moot_pencil_stroke (pencil, MOOT_PAINT_SELECTION, 2.5);
  cairo_set_dash (pencil->cr, NULL, 0, 0);
}

gboolean
moot_pencil_trace_area (const MootMapPencil *pencil, const MootProvince *province)
{
  if (province == NULL
      || !moot_rect_overlaps (moot_rect_grow (province->bounds, (RING + 2) * pencil->pixel),
                              pencil->visible))
    return FALSE;
  if (province->shape->len > 0)
    moot_shape_trace (province->shape, pencil->cr, TRUE);
  else
    moot_path_circle (pencil->cr, province->hub.x, province->hub.y, RING * pencil->pixel);
  return TRUE;
}

void
moot_pencil_area (const MootMapPencil *pencil, const char *id)
{
  if (moot_pencil_trace_area (pencil, moot_geography_province (pencil->layout->geography, id)))
    moot_pencil_highlight (pencil, MOOT_PAINT_SELECTION);
}

void
moot_pencil_scenery (const MootMapPencil *pencil, const char *id)
{
  const GArray *landmarks = pencil->layout->geography->landmarks;

  for (guint i = 0; i < landmarks->len; i++)
    {
      const MootLandmark *landmark = &g_array_index (landmarks, MootLandmark, i);
      const gboolean closed = moot_scenery_is_closed (landmark->row->kind);

      if (!g_str_equal (landmark->row->row.id, id))
        continue;
      moot_shape_trace (landmark->shape, pencil->cr, closed);
      if (closed)
        moot_pencil_highlight (pencil, MOOT_PAINT_SELECTION);
      else
        {
          moot_set_colour (
              pencil->cr,
              moot_colour_fade (moot_palette (pencil->theme, MOOT_PAINT_SELECTION), 0.35));
          cairo_set_line_width (pencil->cr, 12 * pencil->pixel);
          cairo_stroke (pencil->cr);
        }
    }
}

MootRect
moot_rect_between (MootSpot one, MootSpot other)
{
  return (MootRect){ fmin (one.x, other.x), fmin (one.y, other.y), fabs (one.x - other.x),
                     fabs (one.y - other.y) };
}

GPtrArray *
moot_shape_read (const char *text)
{
  g_autoptr (MootOutline) outline = moot_outline_parse (text, MOOT_OUTLINE_OPEN, NULL);

  return outline != NULL ? moot_shape_from_outline (outline) : moot_shape_new ();
}
