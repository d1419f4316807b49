/* Painting a mosaic. */
#include <math.h>

#include "content/import/mosaic-private.h"

/* The grid is as fine as the outlines are detailed, within these bounds. */
#define TILES_A_POINT 600.0
#define LEAST_TILES 1e6
#define MOST_TILES 20e6
/* It is made coarser for outlines that zigzag or overlap so much that painting would cost more. */
#define MOST_CROSSINGS 10e6
#define MOST_PAINTED 400e6
/* With more points than this, edges are too short for their own corners to matter. */
#define MOST_CORNERS 200000

/* A part with its holes. */
typedef struct
{
  const MootOutline *outline;
  guint first, end;
  guint16 label;
  double area;
} Piece;

void
moot_mosaic_add_ring (MootOutline *outline, MootRing *ring, gboolean is_hole)
{
  if ((moot_ring_signed_area (ring) < 0) != is_hole)
    for (guint i = 0, j = ring->len - 1; i < j; i++, j--)
      {
        const MootPoint point = moot_ring_point (ring, i);

        moot_ring_point (ring, i) = moot_ring_point (ring, j);
        moot_ring_point (ring, j) = point;
      }
  g_ptr_array_add (outline, ring);
}

static int
compare_pieces (gconstpointer a, gconstpointer b)
{
  const Piece *one = a, *other = b;

  return (one->area < other->area) - (one->area > other->area);
}

/* Returns: (transfer full): of Piece */
static GArray *
list_pieces (const GPtrArray *outlines)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));

  for (guint i = 0; i < outlines->len; i++)
    {
      const MootOutline *outline = outlines->pdata[i];

      for (guint j = 0; j < outline->len; j++)
        {
          const Piece piece = { outline, j, j + 1, i + 1,
                                moot_ring_signed_area (moot_outline_ring (outline, j)) };

          if (j > 0 && piece.area <= 0)
            g_array_index (pieces, Piece, pieces->len - 1).end++;
          else
            g_array_append_val (pieces, piece);
        }
    }
  return pieces;
}

static gsize
count_points (const GPtrArray *outlines)
{
  gsize points = 0;

  for (guint i = 0; i < outlines->len; i++)
    for (guint j = 0; j < ((const MootOutline *) outlines->pdata[i])->len; j++)
      points += moot_outline_ring ((const MootOutline *) outlines->pdata[i], j)->len;
  return points;
}

static int
choose_tile (const GArray *pieces, MootPoint size, double points)
{
  double climb = 0, cover = 0;

  for (guint p = 0; p < pieces->len; p++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, p);

      cover += piece->area;
      for (guint part = piece->first; part < piece->end; part++)
        {
          const MootRing *ring = moot_outline_ring (piece->outline, part);

          for (guint i = 0, j = ring->len - 1; i < ring->len; j = i++)
            climb += abs (moot_ring_point (ring, i).y - moot_ring_point (ring, j).y);
        }
    }

  const double tiles = CLAMP (points * TILES_A_POINT, LEAST_TILES, MOST_TILES);
  const double fine = sqrt ((double) size.x * size.y / tiles);

  return (int) ceil (
      fmax (fmax (fine, 1), fmax (climb / MOST_CROSSINGS, sqrt (fabs (cover) / MOST_PAINTED))));
}

/* The first row or column whose middle lies at or beyond @coordinate, counting the rim. */
static int
first_from (const MootMosaic *mosaic, double coordinate, int count)
{
  const double index = ceil (coordinate / mosaic->tile - 0.5) + 1;

  return (int) CLAMP (index, 1, count - 1);
}

/* Adds the tile at which the edge crosses the middle of each row. */
static void
add_crossings (const MootMosaic *mosaic, MootPoint a, MootPoint b, GArray *crossings)
{
  const MootPoint top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a;
  const int end = first_from (mosaic, bottom.y, mosaic->rows);

  for (int row = first_from (mosaic, top.y, mosaic->rows); row < end; row++)
    {
      const double down = (row - 0.5) * mosaic->tile - top.y;
      const double x = top.x + (bottom.x - top.x) * down / (bottom.y - top.y);
      const int tile = row * mosaic->columns + first_from (mosaic, x, mosaic->columns);

      g_array_append_val (crossings, tile);
    }
}

static void
remember_corner (MootMosaic *mosaic, MootPoint *point)
{
  const int column = (point->x + mosaic->tile / 2) / mosaic->tile + 1;
  const int row = (point->y + mosaic->tile / 2) / mosaic->tile + 1;

  if (moot_bounds_contain ((MootBounds){ { 0, 0 }, mosaic->size }, *point))
    g_hash_table_insert (mosaic->corners, GINT_TO_POINTER (row * mosaic->columns + column), point);
}

static int
compare_ints (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

static void
paint_piece (MootMosaic *mosaic, const Piece *piece, GArray *crossings)
{
  g_array_set_size (crossings, 0);
  for (guint part = piece->first; part < piece->end; part++)
    {
      MootRing *ring = moot_outline_ring (piece->outline, part);

      for (guint i = 0, j = ring->len - 1; i < ring->len; j = i++)
        {
          add_crossings (mosaic, moot_ring_point (ring, j), moot_ring_point (ring, i), crossings);
          if (mosaic->snaps)
            remember_corner (mosaic, &moot_ring_point (ring, i));
        }
    }
  if (crossings->len == 0)
    return;

  int *ends = (int *) crossings->data;
  const guint middle = crossings->len / 4 * 2;

  qsort (ends, crossings->len, sizeof *ends, compare_ints);

  const guint16 under = mosaic->tiles[(ends[middle] + ends[middle + 1]) / 2];
  const MootOverlap overlap = { piece->label - 1, under - 1 };

  if (ends[middle + 1] > ends[middle] && under != MOOT_TILE_BARE && under != piece->label)
    g_array_append_val (mosaic->overlaps, overlap);
  for (guint i = 0; i < crossings->len; i += 2)
    for (int tile = ends[i]; tile < ends[i + 1]; tile++)
      mosaic->tiles[tile] = piece->label;
}

/* Fills the @width bare tiles that lead up to @end, each from the nearer side. */
static void
fill_crack (guint16 *end, gssize step, int width)
{
  guint16 before = end[-step * (width + 1)], after = *end;

  if (before == MOOT_TILE_BEYOND && after == MOOT_TILE_BEYOND)
    return;
  if (before == MOOT_TILE_BEYOND)
    before = after;
  if (after == MOOT_TILE_BEYOND)
    after = before;
  for (int i = 1; i <= width; i++)
    end[-step * i] = 2 * i <= width ? after : before;
}

/* Along rows if @step is 1, and otherwise down columns. Either way memory is read in order. */
static void
fill_cracks (MootMosaic *mosaic, int step, int widest)
{
  g_autofree int *widths = g_new0 (int, mosaic->columns);
  guint16 *tile = mosaic->tiles;

  for (int row = 0; row < mosaic->rows; row++)
    for (int column = 0; column < mosaic->columns; column++, tile++)
      {
        int *width = &widths[step == 1 ? 0 : column];

        if (*tile == MOOT_TILE_BARE)
          ++*width;
        else if (*width > 0)
          {
            if (*width <= widest)
              fill_crack (tile, step, *width);
            *width = 0;
          }
      }
}

static void
lay_rim (MootMosaic *mosaic)
{
  const int last_row = (mosaic->rows - 1) * mosaic->columns;

  for (int column = 0; column < mosaic->columns; column++)
    mosaic->tiles[column] = mosaic->tiles[last_row + column] = MOOT_TILE_BEYOND;
  for (int start = 0; start < last_row; start += mosaic->columns)
    mosaic->tiles[start] = mosaic->tiles[start + mosaic->columns - 1] = MOOT_TILE_BEYOND;
}

static MootMosaic *
paint (GPtrArray *outlines, const GArray *pieces, MootPoint size)
{
  MootMosaic *mosaic = g_new0 (MootMosaic, 1);
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (int));
  const gsize points = count_points (outlines);
  const int tile = choose_tile (pieces, size, (double) points);

  *mosaic = (MootMosaic){
    .outlines = g_ptr_array_ref (outlines),
    .size = size,
    .tile = tile,
    .columns = (int) MAX (moot_divide (size.x, tile), 1) + 2,
    .rows = (int) MAX (moot_divide (size.y, tile), 1) + 2,
    .snaps = tile > 1 && points <= MOST_CORNERS,
    .corners = g_hash_table_new (NULL, NULL),
    .overlaps = g_array_new (FALSE, FALSE, sizeof (MootOverlap)),
  };
  mosaic->tiles = g_new0 (guint16, (gsize) mosaic->columns * mosaic->rows);
  lay_rim (mosaic);
  for (guint i = 0; i < pieces->len; i++)
    paint_piece (mosaic, &g_array_index (pieces, Piece, i), crossings);
  return mosaic;
}

MootMosaic *
moot_mosaic_new_fitted (GPtrArray *outlines, MootPoint size)
{
  g_autoptr (GArray) pieces = list_pieces (outlines);

  return paint (outlines, pieces, size);
}

MootMosaic *
moot_mosaic_new (GPtrArray *outlines, MootPoint size, int gap)
{
  g_autoptr (GArray) pieces = list_pieces (outlines);

  g_array_sort (pieces, compare_pieces);

  MootMosaic *mosaic = paint (outlines, pieces, size);
  const int widest = (gap + mosaic->tile - 1) / mosaic->tile;

  fill_cracks (mosaic, 1, widest);
  fill_cracks (mosaic, mosaic->columns, widest);
  return mosaic;
}

void
moot_mosaic_free (MootMosaic *mosaic)
{
  g_ptr_array_unref (mosaic->outlines);
  g_free (mosaic->tiles);
  g_hash_table_unref (mosaic->corners);
  g_array_unref (mosaic->overlaps);
  g_free (mosaic);
}

int
moot_mosaic_at (const MootMosaic *mosaic, MootPoint point)
{
  const int column = CLAMP (point.x / mosaic->tile + 1, 1, mosaic->columns - 2);
  const int row = CLAMP (point.y / mosaic->tile + 1, 1, mosaic->rows - 2);

  return mosaic->tiles[row * mosaic->columns + column] - 1;
}

const GArray *
moot_mosaic_overlaps (const MootMosaic *mosaic)
{
  return mosaic->overlaps;
}
