#include "campaign/map-cells.h"

/* Cells are found on a sheet no larger than this, which keeps exact arithmetic within 64 bits. */
#define MOST_SIDE 8192

/* A border has a point at every such share of the way between its sites, but no closer than this.
 */
#define PIECES_BETWEEN_SITES 32
#define SHORTEST_PIECE 5
/* In hundredths: how far a bend strays, of its length; how much of its room a border may use; and
 * how steeply it may leave a corner. */
#define ROUGHNESS 27
#define MOST_OF_ROOM 60
#define STEEPEST 55
/* Strays are counted in this share of a unit. */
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

/* The line halfway between two sites, with distances along it measured from between them. */
typedef struct
{
  MootPoint twice_middle, across; /* from the first site to the second */
  int apart, piece;
  guint32 seed;
} Divide;

static Divide
divide_between (MootSite first, MootSite second, int unit)
{
  const int apart = MAX (moot_point_distance (first.point, second.point), 1);

  return (Divide){ moot_point_add (first.point, second.point),
                   moot_point_towards (first.point, second.point), apart,
                   MAX (SHORTEST_PIECE * MAX (unit, 1), apart / PIECES_BETWEEN_SITES),
                   first.seed * 31 + second.seed };
}

static int
distance_along (const Divide *divide, MootPoint point)
{
  const MootPoint twice = moot_point_towards (divide->twice_middle, moot_point_add (point, point));

  return (int) moot_divide (
      moot_point_dot (twice, (MootPoint){ -divide->across.y, divide->across.x }),
      2 * (gint64) divide->apart);
}

/* Bends of every length, added up. They belong to the line, and so stay put when its ends move. */
static gint64
stray_at (const Divide *divide, int step)
{
  gint64 stray = 0;

  for (int bend = 1; bend * divide->piece * 3 <= divide->apart; bend *= 2)
    {
      const int into = (step % bend + bend) % bend, knot = (step - into) / bend;
      const int most = divide->piece * FINE * ROUGHNESS / 100;

      stray += (gint64) noise (divide->seed + bend, knot, most) * (bend - into)
               + (gint64) noise (divide->seed + bend, knot + 1, most) * into;
    }
  return stray;
}

/* How far the border from @low to @high may stray at @along. It stays in the triangles that its
 * ends make with the two sites, and so can cross no other. */
static gint64
room_at (const Divide *divide, int low, int high, int along)
{
  const gint64 height = (gint64) divide->apart * FINE * MOST_OF_ROOM / 200;
  gint64 room = (gint64) MIN (along - low, high - along) * FINE * STEEPEST / 100;

  if (low < 0)
    room = MIN (room, height * (along - low) / -low);
  if (high > 0)
    room = MIN (room, height * (high - along) / high);
  return room;
}

static MootPoint
point_at (const Divide *divide, int along, gint64 stray)
{
  const gint64 scale = (gint64) divide->apart * FINE, forward = (gint64) along * FINE;
  const MootPoint across = divide->across;

  return (MootPoint){
    (int) moot_divide (divide->twice_middle.x * scale / 2 - across.y * forward + across.x * stray,
                       scale),
    (int) moot_divide (divide->twice_middle.y * scale / 2 + across.x * forward + across.y * stray,
                       scale),
  };
}

/* Adds the points between @from and @to, which both cells reckon alike. */
static void
add_wandering (MootRing *ring, MootPoint from, MootPoint to, const Seat *own, const Seat *other,
               int unit)
{
  const Divide divide = own->index < other->index ? divide_between (own->site, other->site, unit)
                                                  : divide_between (other->site, own->site, unit);
  const int start = distance_along (&divide, from), end = distance_along (&divide, to);
  const int low = MIN (start, end), high = MAX (start, end), way = start < end ? 1 : -1;

  for (int step = start / divide.piece - way; step * divide.piece * way < end * way; step += way)
    {
      const int along = step * divide.piece;

      if (MIN (along - low, high - along) <= divide.piece / 2)
        continue;

      const gint64 room = room_at (&divide, low, high, along), stray = stray_at (&divide, step);

      moot_ring_add (ring, point_at (&divide, along, CLAMP (stray, -room, room)));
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
        add_wandering (ring, from, to, own, other, unit);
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
