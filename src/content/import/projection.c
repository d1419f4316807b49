#include "content/import/projection.h"

#include <math.h>

/* Shares of the longer side. */
#define MARGIN 0.03
#define LEAST_SIDE 0.3
/* In degrees. An edge that seems longer than this goes the other way round the world. */
#define LONGEST_EDGE 270
/* The map is cut somewhere new only if that makes it this much narrower. */
#define WORTH_CUTTING 20
/* Land beyond this latitude is taken to reach the pole. */
#define POLAR 85
/* Near a pole, degrees of longitude are drawn no narrower than this. */
#define LEAST_SQUEEZE 0.2

#define coordinate_at(line, index) g_array_index ((line), MootCoordinate, (index))

typedef struct
{
  MootCoordinate low, high;
} Extent;

#define NO_EXTENT ((Extent){ { INFINITY, INFINITY }, { -INFINITY, -INFINITY } })

gboolean
moot_is_on_globe (MootCoordinate coordinate)
{
  return fabs (coordinate.x) <= 360.01 && fabs (coordinate.y) <= 90.01;
}

MootPoint
moot_coordinate_to_point (MootCoordinate coordinate, double scale)
{
  return (MootPoint){ (int) lround (coordinate.x * scale), (int) lround (coordinate.y * scale) };
}

static Extent
extend (Extent extent, const GArray *line)
{
  for (guint i = 0; i < line->len; i++)
    {
      const MootCoordinate each = coordinate_at (line, i);

      extent.low = (MootCoordinate){ MIN (extent.low.x, each.x), MIN (extent.low.y, each.y) };
      extent.high = (MootCoordinate){ MAX (extent.high.x, each.x), MAX (extent.high.y, each.y) };
    }
  return extent;
}

static Extent
measure (const GPtrArray *lines)
{
  Extent extent = NO_EXTENT;

  for (guint i = 0; i < lines->len; i++)
    extent = extend (extent, lines->pdata[i]);
  return extent;
}

/* What to add to longitudes after the edge that ends at @index, so that it takes the short way. An
 * edge from one side of a world map to the other, like the foot of Antarctica, is meant as drawn.
 */
static int
jump_at (const GArray *ring, guint index)
{
  const double before = coordinate_at (ring, (index + 2 * ring->len - 2) % ring->len).x;
  const double from = coordinate_at (ring, (index + ring->len - 1) % ring->len).x;
  const double to = coordinate_at (ring, index).x;

  if (fabs (to - from) <= LONGEST_EDGE || from * to >= 0
      || (fabs (to - from) > 359.9 && fabs (before - from) < 0.1))
    return 0;
  return to < from ? 360 : -360;
}

/* Makes a ring that leaps across the 180th meridian run on past it. */
static void
unwrap (GArray *ring)
{
  g_autofree int *shifts = g_new0 (int, ring->len);

  for (guint i = 1; i < ring->len; i++)
    shifts[i] = shifts[i - 1] + jump_at (ring, i);

  const int round_trip = shifts[ring->len - 1] + jump_at (ring, 0);
  const MootCoordinate first = coordinate_at (ring, 0);
  const double pole = first.y < 0 ? -90 : 90;
  const MootCoordinate cap[] = { { first.x + round_trip, first.y },
                                 { first.x + round_trip, pole },
                                 { first.x, pole } };

  for (guint i = 1; i < ring->len; i++)
    coordinate_at (ring, i).x += shifts[i];
  /* A ring that goes right round the world encloses a pole. */
  if (round_trip != 0)
    g_array_append_vals (ring, cap, G_N_ELEMENTS (cap));
}

/* Returns: the width of the widest band of longitude with nothing in it, and in @middle where it is
 */
static int
find_empty_band (const GPtrArray *lines, double *middle)
{
  gboolean used[360] = { FALSE };
  int widest = 0, width = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const Extent extent = extend (NO_EXTENT, lines->pdata[i]);
      const int west = (int) floor (extent.low.x - 360 * floor (extent.low.x / 360));

      for (int step = 0; step <= MIN (extent.high.x - extent.low.x + 1, 360); step++)
        used[(west + step) % 360] = TRUE;
    }
  for (int degree = 0; degree < 2 * 360; degree++)
    {
      width = used[degree % 360] ? 0 : width + 1;
      if (width > widest)
        {
          widest = width;
          *middle = degree + 1 - width / 2.0;
        }
    }
  return widest;
}

static void
cut_globe (GPtrArray *lines)
{
  double cut = 0;

  for (guint i = 0; i < lines->len; i++)
    unwrap (lines->pdata[i]);

  const Extent extent = measure (lines);
  const int empty = find_empty_band (lines, &cut);

  if (empty == 0 || 360 - empty + WORTH_CUTTING > extent.high.x - extent.low.x)
    return;
  for (guint i = 0; i < lines->len; i++)
    {
      GArray *line = lines->pdata[i];
      const double shift = 360 * floor ((coordinate_at (line, 0).x - cut) / 360);

      for (guint j = 0; j < line->len; j++)
        coordinate_at (line, j).x -= shift;
    }
}

static gboolean
goes_round (Extent extent, MootAxes axes)
{
  return axes == MOOT_AXES_GLOBE && extent.high.x - extent.low.x > 359.99;
}

/* Adds a margin, though not beyond a pole nor to a map that goes right round the world. */
static Extent
frame (Extent extent, MootAxes axes, double squeeze)
{
  const double width = (extent.high.x - extent.low.x) * squeeze;
  const double height = extent.high.y - extent.low.y;
  const double longer =
      fmax (fmax (width, height), 1e-9 * (1 + fabs (extent.low.x) + fabs (extent.low.y)));
  const double across = goes_round (extent, axes)
                            ? 0
                            : fmax (MARGIN * longer, (LEAST_SIDE * longer - width) / 2) / squeeze;
  const double down = fmax (MARGIN * longer, (LEAST_SIDE * longer - height) / 2);
  const gboolean south = axes == MOOT_AXES_GLOBE && extent.low.y < -POLAR && height > 1;
  const gboolean north = axes == MOOT_AXES_GLOBE && extent.high.y > POLAR && height > 1;

  return (Extent){ { extent.low.x - across, extent.low.y - (south ? 0 : down) },
                   { extent.high.x + across, extent.high.y + (north ? 0 : down) } };
}

MootProjection
moot_project (GPtrArray *lines, MootAxes axes)
{
  if (axes == MOOT_AXES_GLOBE)
    cut_globe (lines);

  const Extent extent = measure (lines);
  const double latitude = axes == MOOT_AXES_GLOBE ? (extent.low.y + extent.high.y) / 2 : 0;
  const double squeeze = fmax (cos (latitude * G_PI / 180), LEAST_SQUEEZE);
  const Extent sheet = frame (extent, axes, squeeze);
  const MootCoordinate size = { (sheet.high.x - sheet.low.x) * squeeze,
                                sheet.high.y - sheet.low.y };
  const double scale = MOOT_PROJECTED_SIDE / fmax (size.x, size.y);

  for (guint i = 0; i < lines->len; i++)
    for (guint j = 0; j < ((GArray *) lines->pdata[i])->len; j++)
      {
        MootCoordinate *each = &coordinate_at ((GArray *) lines->pdata[i], j);

        each->x = (each->x - sheet.low.x) * squeeze * scale;
        each->y =
            (axes == MOOT_AXES_Y_DOWN ? each->y - sheet.low.y : sheet.high.y - each->y) * scale;
      }
  return (MootProjection){ moot_coordinate_to_point (size, scale),
                           goes_round (extent, axes) ? 360 * squeeze * scale : 0 };
}
