#include "campaign/map-cells.h"

/* Cells are found on a sheet no larger than this, which keeps exact arithmetic within 64 bits. */
#define MOST_SIDE 8192

/* A border is halved until its pieces are this share of the way between its sites, or this short.
 */
#define PIECES_BETWEEN_SITES 18
#define SHORTEST_PIECE 5
#define MOST_PIECES 128
/* In hundredths: how far the middle of a piece strays, of its length; and of the way to a site, how
 * far it does at once and in all. */
#define ROUGHNESS 20
#define MOST_STRAY_AT_ONCE 28
#define MOST_STRAY 55
#define FINE 256

#define ROUND_STEP 15

typedef struct
{
  MootSite site;
  MootPoint at; /* on the smaller sheet */
  guint index;
} Seat;

/* The cell lies where a * x + b * y < c. */
typedef struct
{
  gint64 a, b, c;
  const Seat *other; /* NULL at the edge of the sheet */
} Wall;

/* x / divisor, y / divisor, exactly. */
typedef struct
{
  gint64 x, y, divisor;
} Corner;

/* From -@most to @most. */
static int
noise (guint32 seed, guint32 index, int most)
{
  guint32 bits = seed * 0x9e3779b1U + index * 0x85ebca77U;

  bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
  bits = (bits ^ bits >> 13) * 0x297a2d39U;
  return (int) ((bits ^ bits >> 16) % (2 * (guint32) most + 1)) - most;
}

/* Where wall @index ends and the next begins. Walls run clockwise, so the divisor is positive. */
static Corner
corner_after (const GArray *walls, guint index)
{
  const Wall *one = &g_array_index (walls, Wall, index % walls->len);
  const Wall *next = &g_array_index (walls, Wall, (index + 1) % walls->len);

  return (Corner){ one->c * next->b - next->c * one->b, one->a * next->c - next->a * one->c,
                   one->a * next->b - next->a * one->b };
}

static MootPoint
corner_point (Corner corner, int unit)
{
  return (MootPoint){ (int) moot_divide (corner.x * unit, corner.divisor),
                      (int) moot_divide (corner.y * unit, corner.divisor) };
}

static gint64
overshoot (const Wall *wall, Corner corner)
{
  return wall->a * corner.x + wall->b * corner.y - wall->c * corner.divisor;
}

/* Returns: whether @wall cut anything off */
static gboolean
add_wall (GArray *walls, const Wall *wall)
{
  const guint count = walls->len;
  gboolean cuts = FALSE;

  for (guint i = 0; i < count && !cuts; i++)
    cuts = overshoot (wall, corner_after (walls, i)) > 0;
  if (!cuts)
    return FALSE;

  g_autoptr (GArray) old = g_array_copy (walls);

  g_array_set_size (walls, 0);
  for (guint i = 0; i < count; i++)
    {
      const gboolean starts_in = overshoot (wall, corner_after (old, i + count - 1)) < 0;
      const gboolean ends_in = overshoot (wall, corner_after (old, i)) < 0;

      if (starts_in || ends_in)
        g_array_append_val (walls, g_array_index (old, Wall, i));
      if (starts_in && !ends_in)
        g_array_append_vals (walls, wall, 1);
    }
  return TRUE;
}

/* The square of the distance beyond which no site can cut the cell. */
static gint64
reach2 (const GArray *walls, MootPoint site)
{
  int most = 0;

  for (guint i = 0; i < walls->len; i++)
    most = MAX (most, moot_point_distance (site, corner_point (corner_after (walls, i), 1)));
  return 4 * (gint64) (most + 2) * (most + 2);
}

/* @seats run from west to east, so the search spreads both ways until it is out of reach.
 * Returns: (transfer full): Wall elements */
static GArray *
find_walls (const GArray *seats, int index, MootPoint corner)
{
  const MootPoint here = g_array_index (seats, Seat, index).at;
  const Wall edges[] = { { 0, -1, 0 }, { 1, 0, corner.x }, { 0, 1, corner.y }, { -1, 0, 0 } };
  GArray *walls = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (Wall)), edges, 4);
  gint64 reach = G_MAXINT64;
  gboolean near = TRUE;

  for (int away = 1; near; away++)
    {
      near = FALSE;
      for (int i = index - away; i <= index + away; i += 2 * away)
        {
          if (i < 0 || i >= (int) seats->len)
            continue;

          const Seat *other = &g_array_index (seats, Seat, i);
          const MootPoint way = moot_point_towards (here, other->at);
          const Wall wall = { 2 * (gint64) way.x, 2 * (gint64) way.y,
                              moot_point_dot (way, moot_point_add (here, other->at)), other };

          near |= (gint64) way.x * way.x <= reach;
          if (moot_point_dot (way, way) <= reach && add_wall (walls, &wall))
            reach = reach2 (walls, here);
        }
    }
  return walls;
}

/* Sets how far each of @pieces + 1 points strays, in 1/FINE of a unit, by halving again and again.
 */
static void
choose_strays (int *strays, int pieces, int length, int room, guint32 seed)
{
  const int limit = (int) ((gint64) room * FINE * MOST_STRAY / 100);

  strays[0] = strays[pieces] = 0;
  for (int half = pieces / 2; half > 0; half /= 2)
    for (int i = half; i < pieces; i += 2 * half)
      {
        const gint64 most = MIN ((gint64) length * 2 * half / pieces * ROUGHNESS,
                                 (gint64) room * MOST_STRAY_AT_ONCE);
        const int stray = (strays[i - half] + strays[i + half]) / 2
                          + noise (seed, i * MOST_PIECES / pieces, (int) (most * FINE / 100));

        strays[i] = CLAMP (stray, -limit, limit);
      }
}

/* Adds the points between @from and @to. Each is drawn towards one of the two sites, so the border
 * stays in their two triangles and can cross no other. */
static void
add_wandering (MootRing *ring, MootPoint from, MootPoint to, const Seat *own, const Seat *other)
{
  /* Both cells must reckon it from the same end. */
  const gboolean forward = own->index < other->index;
  const MootSite first = (forward ? own : other)->site, second = (forward ? other : own)->site;
  const MootPoint start = forward ? from : to;
  const MootPoint run = moot_point_towards (start, forward ? to : from);
  const int length = moot_point_length (run);
  const int apart = MAX (moot_point_distance (first.point, second.point), 2);
  int strays[MOST_PIECES + 1], pieces = 1;

  while (pieces < MOST_PIECES
         && length / (2 * pieces) >= MAX (SHORTEST_PIECE, apart / PIECES_BETWEEN_SITES / 2))
    pieces *= 2;
  choose_strays (strays, pieces, length, apart / 2, first.seed * 31 + second.seed);
  for (int step = 1; step < pieces; step++)
    {
      const int i = forward ? step : pieces - step;
      const MootPoint even = moot_point_add (start, moot_point_scale (run, i, pieces));
      const MootPoint pull = moot_point_towards (even, (strays[i] > 0 ? first : second).point);

      moot_ring_add (ring, moot_point_add (even, moot_point_scale (pull, ABS (strays[i]),
                                                                   (gint64) (apart / 2) * FINE)));
    }
}

static void
trace_cell (MootOutline *cell, const GArray *walls, const Seat *own, int unit)
{
  MootRing *ring = moot_outline_add_ring (cell);

  for (guint i = 0; i < walls->len; i++)
    {
      const MootPoint from = corner_point (corner_after (walls, i + walls->len - 1), unit);
      const MootPoint to = corner_point (corner_after (walls, i), unit);
      const Seat *other = g_array_index (walls, Wall, i).other;

      if (moot_point_distance2 (from, to) == 0)
        continue;
      moot_ring_add (ring, from);
      if (other != NULL)
        add_wandering (ring, from, to, own, other);
    }
  if (ring->len < MOOT_OUTLINE_CLOSED)
    g_ptr_array_set_size (cell, 0);
}

static int
west_to_east (gconstpointer a, gconstpointer b)
{
  const Seat *one = a, *other = b;

  return one->at.x != other->at.x ? one->at.x - other->at.x : one->at.y - other->at.y;
}

/* Returns: (transfer full): a Seat for each place that has a site, from west to east */
static GArray *
seat_sites (const GArray *sites, MootPoint corner, int unit)
{
  GArray *seats = g_array_new (FALSE, FALSE, sizeof (Seat));

  for (guint i = 0; i < sites->len; i++)
    {
      Seat seat = { g_array_index (sites, MootSite, i), .index = i };

      seat.site.point = (MootPoint){ CLAMP (seat.site.point.x, 0, corner.x),
                                     CLAMP (seat.site.point.y, 0, corner.y) };
      seat.at = (MootPoint){ seat.site.point.x / unit, seat.site.point.y / unit };
      g_array_append_val (seats, seat);
    }
  g_array_sort (seats, west_to_east); /* which is stable */
  for (guint i = seats->len; i-- > 1;)
    if (west_to_east (&g_array_index (seats, Seat, i - 1), &g_array_index (seats, Seat, i)) == 0)
      g_array_remove_index (seats, i);
  return seats;
}

GPtrArray *
moot_cells_new (const GArray *sites, MootPoint corner)
{
  const int unit = MAX (corner.x, corner.y) / MOST_SIDE + 1;
  const MootPoint small = { (corner.x + unit - 1) / unit, (corner.y + unit - 1) / unit };
  g_autoptr (GArray) seats = seat_sites (sites, corner, unit);
  GPtrArray *cells = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < sites->len; i++)
    g_ptr_array_add (cells, moot_outline_new ());
  for (guint i = 0; i < seats->len; i++)
    {
      const Seat *seat = &g_array_index (seats, Seat, i);
      g_autoptr (GArray) walls = find_walls (seats, (int) i, small);

      trace_cell (cells->pdata[seat->index], walls, seat, unit);
    }
  return cells;
}

MootOutline *
moot_cell_new_round (MootSite site, int radius)
{
  MootOutline *cell = moot_outline_new ();
  MootRing *ring = moot_outline_add_ring (cell);
  const int turn = noise (site.seed, 1, 180);

  for (int angle = 0; angle < 360; angle += ROUND_STEP)
    {
      const int hundredths =
          84 + 9 * moot_sin (3 * angle + turn) / MOOT_TRIG_ONE + noise (site.seed, angle, 6);

      moot_ring_add (
          ring, moot_point_add (site.point, moot_point_ahead (angle, radius * hundredths / 100)));
    }
  return cell;
}
