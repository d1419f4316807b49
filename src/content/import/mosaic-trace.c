/* Tracing a mosaic. A ring is cut at every junction of three colours, and each stretch between two
 * junctions is simplified by itself. Both of its sides therefore get the same line. */
#include "content/import/mosaic-private.h"

/* In tiles: enough to straighten a staircase. */
#define TOLERANCE 1.3
#define NOT_TRACED (-1)

typedef struct
{
  const MootMosaic *mosaic;
  MootTrace style;
  const int *group_of; /* for each value of a tile, the result that it belongs to */
  guint8 *seen;        /* a bit for each tile whose top edge has been traced */
} Tracer;

/* The top left corner of a tile. */
typedef struct
{
  int tile;
  gboolean junction;
} Turn;

/* Goes clockwise round the group of @start, beginning along that tile's top edge.
 * Returns: (transfer full): of Turn */
static GArray *
walk (Tracer *tracer, int start)
{
  const int columns = tracer->mosaic->columns;
  const guint16 *tiles = tracer->mosaic->tiles;
  const int steps[] = { 1, columns, -1, -columns };
  const int group = tracer->group_of[tiles[start]];
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (Turn));
  int at = start, heading = 0;

  do
    {
      if (heading == 0)
        tracer->seen[at / 8] |= 1 << at % 8;
      at += steps[heading];

      /* Ahead on the left is the one with the heading's index, and ahead on the right the next. */
      const guint16 around[] = { tiles[at - columns], tiles[at], tiles[at - 1],
                                 tiles[at - columns - 1] };
      const int before = heading;
      int borders = 0, beyond = 0;

      for (int i = 0; i < 4; i++)
        {
          borders += around[i] != around[(i + 1) % 4];
          beyond += around[i] == MOOT_TILE_BEYOND;
        }
      if (tracer->group_of[around[(heading + 1) % 4]] != group)
        heading = (heading + 1) % 4;
      else if (tracer->group_of[around[heading]] == group)
        heading = (heading + 3) % 4;

      const Turn turn = { at, borders > 2 || beyond > 2 };

      if (turn.junction || heading != before)
        g_array_append_val (turns, turn);
    }
  while (at != start || heading != 0);
  return turns;
}

/* Where a corner of the grid lies on the map: at one of the outlines' own points, if one is near.
 */
static MootPoint
to_map (const MootMosaic *mosaic, MootPoint corner)
{
  const gboolean right = corner.x == mosaic->columns - 1, bottom = corner.y == mosaic->rows - 1;
  const MootPoint plain = { right ? mosaic->size.x : (corner.x - 1) * mosaic->tile,
                            bottom ? mosaic->size.y : (corner.y - 1) * mosaic->tile };
  const MootPoint *best = NULL;

  if (!mosaic->snaps || right || bottom || corner.x == 1 || corner.y == 1)
    return plain;
  for (int row = corner.y - 1; row <= corner.y + 1; row++)
    for (int column = corner.x - 1; column <= corner.x + 1; column++)
      {
        const MootPoint *near =
            g_hash_table_lookup (mosaic->corners, GINT_TO_POINTER (row * mosaic->columns + column));

        if (near != NULL
            && (best == NULL
                || moot_point_distance2 (*near, plain) < moot_point_distance2 (*best, plain)))
          best = near;
      }
  return best != NULL ? *best : plain;
}

static MootPoint
quarter_way (MootPoint from, MootPoint to)
{
  return (MootPoint){ (3 * from.x + to.x + 2) / 4, (3 * from.y + to.y + 2) / 4 };
}

/* Cuts the corners off @line (transfer full), and keeps its ends. Returns: (transfer full) */
static MootRing *
round_off (MootRing *line)
{
  MootRing *round = moot_ring_new ();

  moot_ring_add (round, moot_ring_point (line, 0));
  for (guint i = 1; i + 1 < line->len; i++)
    {
      moot_ring_add (round, quarter_way (moot_ring_point (line, i), moot_ring_point (line, i - 1)));
      moot_ring_add (round, quarter_way (moot_ring_point (line, i), moot_ring_point (line, i + 1)));
    }
  moot_ring_add (round, moot_ring_point (line, line->len - 1));
  g_array_unref (line);
  return round;
}

/* Adds all but the last point of @stretch, which is in tiles. */
static void
add_stretch (const Tracer *tracer, const MootRing *stretch, MootRing *ring)
{
  g_autoptr (MootRing) line = moot_ring_simplify (stretch, MOOT_OUTLINE_OPEN, TOLERANCE);

  for (guint i = 0; i < line->len; i++)
    moot_ring_point (line, i) = to_map (tracer->mosaic, moot_ring_point (line, i));
  if (tracer->style == MOOT_TRACE_ROUNDED)
    line = round_off (round_off (line));
  for (guint i = 0; i + 1 < line->len; i++)
    if (!moot_point_within (moot_ring_point (line, i), moot_ring_point (line, i + 1), 0))
      moot_ring_add (ring, moot_ring_point (line, i));
}

/* A junction, or failing that a turn that the ring's other side will choose too. */
static guint
choose_start (const GArray *turns)
{
  guint least = 0;

  for (guint i = 0; i < turns->len; i++)
    if (g_array_index (turns, Turn, i).junction)
      return i;
    else if (g_array_index (turns, Turn, i).tile < g_array_index (turns, Turn, least).tile)
      least = i;
  return least;
}

static void
trace_ring (Tracer *tracer, int start, MootOutline *outline)
{
  g_autoptr (GArray) turns = walk (tracer, start);
  g_autoptr (MootRing) ring = moot_ring_new ();
  g_autoptr (MootRing) stretch = moot_ring_new ();
  const guint first = choose_start (turns);

  for (guint i = 0; i <= turns->len; i++)
    {
      const Turn turn = g_array_index (turns, Turn, (first + i) % turns->len);

      moot_ring_add (stretch, (MootPoint){ turn.tile % tracer->mosaic->columns,
                                           turn.tile / tracer->mosaic->columns });
      if (i == turns->len || (i > 0 && turn.junction))
        {
          add_stretch (tracer, stretch, ring);
          g_array_remove_range (stretch, 0, stretch->len - 1);
        }
    }
  if (moot_ring_signed_area (ring) != 0)
    g_ptr_array_add (outline, g_steal_pointer (&ring));
}

/* Returns: (transfer full): a MootOutline for each group */
static GPtrArray *
trace_groups (const MootMosaic *mosaic, const int *group_of, guint n_groups, MootTrace style)
{
  const int count = mosaic->columns * mosaic->rows;
  g_autofree guint8 *seen = g_malloc0 (count / 8 + 1);
  Tracer tracer = { mosaic, style, group_of, seen };
  GPtrArray *outlines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < n_groups; i++)
    g_ptr_array_add (outlines, moot_outline_new ());
  for (int at = mosaic->columns; at < count; at++)
    {
      const guint16 here = mosaic->tiles[at], above = mosaic->tiles[at - mosaic->columns];

      if (here != above && group_of[here] != NOT_TRACED && group_of[here] != group_of[above]
          && (seen[at / 8] & 1 << at % 8) == 0)
        trace_ring (&tracer, at, outlines->pdata[group_of[here]]);
    }
  return outlines;
}

static int *
new_groups (void)
{
  int *group_of = g_new (int, MOOT_TILE_BEYOND + 1);

  for (int i = 0; i <= MOOT_TILE_BEYOND; i++)
    group_of[i] = NOT_TRACED;
  return group_of;
}

GPtrArray *
moot_mosaic_trace (const MootMosaic *mosaic, MootTrace style)
{
  g_autofree int *group_of = new_groups ();

  for (guint i = 0; i < mosaic->outlines->len; i++)
    group_of[i + 1] = (int) i;
  return trace_groups (mosaic, group_of, mosaic->outlines->len, style);
}

MootOutline *
moot_mosaic_trace_together (const MootMosaic *mosaic, const gboolean *chosen, MootTrace style)
{
  g_autofree int *group_of = new_groups ();

  if (chosen == NULL)
    group_of[MOOT_TILE_BARE] = 0;
  for (guint i = 0; chosen != NULL && i < mosaic->outlines->len; i++)
    if (chosen[i])
      group_of[i + 1] = 0;

  g_autoptr (GPtrArray) outlines = trace_groups (mosaic, group_of, 1, style);

  return g_ptr_array_steal_index (outlines, 0);
}
