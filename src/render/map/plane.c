#include "render/map/plane.h"

#include <math.h>

#define ARC_STEPS 16

double
moot_jitter (guint32 seed, guint32 index)
{
  guint32 bits = seed * 0x9e3779b1U + index * 0x85ebca77U + 0x165667b1U;

  bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
  bits = (bits ^ bits >> 13) * 0x297a2d39U;
  return (bits ^ bits >> 16) / (G_MAXUINT32 + 1.0);
}

double
moot_spot_distance (MootSpot a, MootSpot b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

MootSpot
moot_spot_between (MootSpot from, MootSpot to, double share)
{
  return (MootSpot){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

MootSpot
moot_spot_scale (MootSpot spot, double scale)
{
  return (MootSpot){ spot.x * scale, spot.y * scale };
}

MootSpot
moot_spot_step (MootSpot from, double angle, double distance)
{
  return (MootSpot){ from.x + cos (angle) * distance, from.y + sin (angle) * distance };
}

double
moot_spot_bearing (MootSpot from, MootSpot to)
{
  return atan2 (to.y - from.y, to.x - from.x);
}

MootRect
moot_rect_around (MootSpot centre, double width, double height)
{
  return (MootRect){ centre.x - width / 2, centre.y - height / 2, width, height };
}

MootRect
moot_rect_grow (MootRect rect, double margin)
{
  return (MootRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                     rect.height + 2 * margin };
}

MootRect
moot_rect_union (MootRect a, MootRect b)
{
  double x = MIN (a.x, b.x), y = MIN (a.y, b.y);

  return (MootRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                     MAX (a.y + a.height, b.y + b.height) - y };
}

MootSpot
moot_rect_centre (MootRect rect)
{
  return (MootSpot){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

MootSpot
moot_rect_nearest (MootRect rect, MootSpot spot)
{
  return (MootSpot){ CLAMP (spot.x, rect.x, rect.x + rect.width),
                     CLAMP (spot.y, rect.y, rect.y + rect.height) };
}

gboolean
moot_rect_contains (MootRect rect, MootSpot spot)
{
  return moot_rect_encloses (rect, moot_rect_around (spot, 0, 0));
}

gboolean
moot_rect_encloses (MootRect outer, MootRect inner)
{
  return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width && inner.y >= outer.y
         && inner.y + inner.height <= outer.y + outer.height;
}

gboolean
moot_rect_overlaps (MootRect a, MootRect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

MootRect
moot_rect_of_clip (cairo_t *cr)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return (MootRect){ left, top, right - left, bottom - top };
}

MootLine *
moot_line_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (MootSpot));
}

void
moot_line_add (MootLine *line, MootSpot spot)
{
  g_array_append_val (line, spot);
}

MootLine *
moot_line_new_arc (MootSpot from, MootSpot through, MootSpot to)
{
  MootLine *line = moot_line_new ();
  MootSpot control = moot_spot_between (moot_spot_between (from, to, 0.5), through, 2);

  for (int i = 0; i <= ARC_STEPS; i++)
    {
      double share = (double) i / ARC_STEPS;

      moot_line_add (line, moot_spot_between (moot_spot_between (from, control, share),
                                              moot_spot_between (control, to, share), share));
    }
  return line;
}

MootLine *
moot_line_scaled (const MootLine *line, double scale)
{
  MootLine *scaled = moot_line_new ();

  for (guint i = 0; i < line->len; i++)
    moot_line_add (scaled, moot_spot_scale (moot_line_spot (line, i), scale));
  return scaled;
}

MootLine *
moot_line_smoothed (const MootLine *line, gboolean closed)
{
  MootLine *smooth = moot_line_new ();

  if (!closed)
    moot_line_add (smooth, moot_line_spot (line, 0));
  for (guint i = 0; i < line->len - (closed ? 0 : 1); i++)
    {
      MootSpot from = moot_line_spot (line, i), to = moot_line_spot (line, (i + 1) % line->len);

      moot_line_add (smooth, moot_spot_between (from, to, 0.25));
      moot_line_add (smooth, moot_spot_between (from, to, 0.75));
    }
  if (!closed)
    moot_line_add (smooth, moot_line_spot (line, line->len - 1));
  return smooth;
}

double
moot_line_length (const MootLine *line)
{
  double length = 0;

  for (guint i = 1; i < line->len; i++)
    length += moot_spot_distance (moot_line_spot (line, i - 1), moot_line_spot (line, i));
  return length;
}

MootRect
moot_line_bounds (const MootLine *line)
{
  MootRect bounds = moot_rect_around (moot_line_spot (line, 0), 0, 0);

  for (guint i = 1; i < line->len; i++)
    bounds = moot_rect_union (bounds, moot_rect_around (moot_line_spot (line, i), 0, 0));
  return bounds;
}

MootSpot
moot_line_at (const MootLine *line, double distance, double *angle)
{
  MootSpot from = moot_line_spot (line, 0), to = from;
  double share = 0;

  for (guint i = 1; i < line->len; i++)
    {
      double step = moot_spot_distance (to, moot_line_spot (line, i));

      if (step <= 0)
        continue;
      from = to;
      to = moot_line_spot (line, i);
      share = CLAMP (distance / step, 0, 1);
      distance -= step;
      if (distance <= 0)
        break;
    }
  if (angle != NULL)
    *angle = moot_spot_bearing (from, to);
  return moot_spot_between (from, to, share);
}

double
moot_line_distance (const MootLine *line, MootSpot spot)
{
  double least = moot_spot_distance (moot_line_spot (line, 0), spot);

  for (guint i = 1; i < line->len; i++)
    {
      MootSpot a = moot_line_spot (line, i - 1), b = moot_line_spot (line, i);

      if (MIN (a.x, b.x) > spot.x + least || MAX (a.x, b.x) < spot.x - least
          || MIN (a.y, b.y) > spot.y + least || MAX (a.y, b.y) < spot.y - least)
        continue;

      double dx = b.x - a.x, dy = b.y - a.y;
      double share = ((spot.x - a.x) * dx + (spot.y - a.y) * dy) / MAX (dx * dx + dy * dy, 1e-9);
      double distance = moot_spot_distance (moot_spot_between (a, b, CLAMP (share, 0, 1)), spot);

      least = MIN (least, distance);
    }
  return least;
}

void
moot_line_trace (const MootLine *line, cairo_t *cr)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < line->len; i++)
    cairo_line_to (cr, moot_line_spot (line, i).x, moot_line_spot (line, i).y);
}

GPtrArray *
moot_shape_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
}

GPtrArray *
moot_shape_from_outline (const MootOutline *outline)
{
  GPtrArray *shape = moot_shape_new ();

  for (guint part = 0; part < outline->len; part++)
    {
      const MootRing *ring = moot_outline_ring (outline, part);
      MootLine *line = g_array_sized_new (FALSE, FALSE, sizeof (MootSpot), ring->len);

      for (guint i = 0; i < ring->len; i++)
        moot_line_add (line,
                       (MootSpot){ moot_ring_point (ring, i).x, moot_ring_point (ring, i).y });
      g_ptr_array_add (shape, line);
    }
  return shape;
}

MootRect
moot_shape_bounds (const GPtrArray *shape)
{
  MootRect bounds = { 0 };

  for (guint i = 0; i < shape->len; i++)
    {
      MootRect part = moot_line_bounds (shape->pdata[i]);

      bounds = i == 0 ? part : moot_rect_union (bounds, part);
    }
  return bounds;
}

gboolean
moot_shape_contains (const GPtrArray *shape, MootSpot spot)
{
  gboolean inside = FALSE;

  for (guint part = 0; part < shape->len; part++)
    {
      const MootLine *line = shape->pdata[part];

      for (guint i = 0, j = line->len - 1; i < line->len; j = i++)
        {
          MootSpot a = moot_line_spot (line, i), b = moot_line_spot (line, j);

          if ((a.y > spot.y) != (b.y > spot.y)
              && spot.x < a.x + (b.x - a.x) * (spot.y - a.y) / (b.y - a.y))
            inside = !inside;
        }
    }
  return inside;
}

double
moot_shape_distance (const GPtrArray *shape, MootSpot spot)
{
  double least = INFINITY;

  for (guint i = 0; i < shape->len; i++)
    least = fmin (least, moot_line_distance (shape->pdata[i], spot));
  return least;
}

void
moot_shape_trace (const GPtrArray *shape, cairo_t *cr, gboolean closed)
{
  for (guint i = 0; i < shape->len; i++)
    {
      moot_line_trace (shape->pdata[i], cr);
      if (closed)
        cairo_close_path (cr);
    }
}
