#include "campaign/map-raster.h"

#define MOST_CELLS_ALONG 1536
/* How far, in cells, a traced border strays from the true one. */
#define STRAY 1.5

MootRaster *
moot_raster_new (MootBounds bounds)
{
  const MootPoint span = moot_point_towards (bounds.low, bounds.high);
  const int pitch = MAX (span.x, span.y) / MOST_CELLS_ALONG + 1;
  MootRaster *raster = g_new (MootRaster, 1);

  *raster = (MootRaster){ { bounds.low.x - pitch, bounds.low.y - pitch },
                          pitch,
                          (span.x + pitch - 1) / pitch + 2,
                          (span.y + pitch - 1) / pitch + 2 };
  raster->cells = g_new0 (guint32, (gsize) raster->width * raster->height);
  return raster;
}

void
moot_raster_free (MootRaster *raster)
{
  g_free (raster->cells);
  g_free (raster);
}

/* The first of @count cells whose centre is not before @numerator / @denominator, rim aside. */
static int
first_cell_from (const MootRaster *raster, gint64 numerator, gint64 denominator, int count)
{
  const gint64 step = denominator * raster->pitch;
  const gint64 cell = (2 * numerator + step - 1) / (2 * step);

  return (int) CLAMP (cell, 1, count - 1);
}

/* Adds the index of the cell at which the edge cuts each row. */
static void
add_crossings (const MootRaster *raster, MootPoint from, MootPoint to, GArray *crossings)
{
  const MootPoint top = moot_point_towards (raster->origin, from.y < to.y ? from : to);
  const MootPoint foot = moot_point_towards (raster->origin, from.y < to.y ? to : from);
  const gint64 fall = 2 * ((gint64) foot.y - top.y);
  const int end = first_cell_from (raster, foot.y, 1, raster->height);

  for (int row = first_cell_from (raster, top.y, 1, raster->height); row < end; row++)
    {
      const gint64 down = (2 * (gint64) row + 1) * raster->pitch - 2 * (gint64) top.y;
      const int cell =
          row * raster->width
          + first_cell_from (raster, top.x * fall + (foot.x - top.x) * down, fall, raster->width);

      g_array_append_val (crossings, cell);
    }
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

void
moot_raster_paint (MootRaster *raster, const MootOutline *outline, guint32 label)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint part = 0; part < outline->len; part++)
    {
      const MootRing *ring = moot_outline_ring (outline, part);

      for (guint i = 0; i < ring->len; i++)
        add_crossings (raster, moot_ring_point (ring, i),
                       moot_ring_point (ring, (i + 1) % ring->len), crossings);
    }
  g_array_sort (crossings, compare_ints);
  for (guint i = 0; i + 1 < crossings->len; i += 2)
    for (int cell = g_array_index (crossings, int, i); cell < g_array_index (crossings, int, i + 1);
         cell++)
      raster->cells[cell] = label;
}

guint32
moot_raster_label_at (const MootRaster *raster, MootPoint point)
{
  const int column = CLAMP ((point.x - raster->origin.x) / raster->pitch, 0, raster->width - 1);
  const int row = CLAMP ((point.y - raster->origin.y) / raster->pitch, 0, raster->height - 1);

  return raster->cells[row * raster->width + column];
}

static void
close_gaps_along (guint32 *cells, gsize count, gsize stride, gsize longest)
{
  gsize last = 0;

  for (gsize i = 0; i < count; i++)
    {
      const guint32 label = cells[i * stride];

      if (label == 0)
        continue;
      if (last > 0 && i - last - 1 <= longest && cells[last * stride] != label)
        for (gsize between = last + 1; between < i; between++)
          cells[between * stride] = label;
      last = i;
    }
}

void
moot_raster_close_gaps (MootRaster *raster, int gap)
{
  const gsize width = raster->width, height = raster->height, longest = gap / raster->pitch + 1;

  for (gsize row = 0; row < height; row++)
    close_gaps_along (raster->cells + row * width, width, 1, longest);
  for (gsize column = 0; column < width; column++)
    close_gaps_along (raster->cells + column, height, width, longest);
}

/* A corner of a cell on the border, and the guide's point that takes its place, if any. */
typedef struct
{
  MootPoint corner, point;
  gboolean guided;
} Post;

typedef struct
{
  const MootRaster *raster;
  guint8 *walked;       /* for each cell, whether its top edge has been */
  GArray *posts;        /* of every ring in turn */
  GArray *ends;         /* guint: where each ring's posts end */
  GHashTable *by_place; /* a corner's cell index to its post's, plus one */
} Tracing;

/* Goes once round from the top left corner of the cell @start, with the paint on the right. */
static void
walk_round (Tracing *tracing, int start)
{
  const MootRaster *raster = tracing->raster;
  const int width = raster->width;
  /* For east, south, west and north: the step, and the cell ahead on the right. */
  const int steps[] = { 1, width, -1, -width }, ahead[] = { 0, -1, -width - 1, -width };
  int at = start, heading = 0;

  do
    {
      const MootPoint corner = { raster->origin.x + at % width * raster->pitch,
                                 raster->origin.y + at / width * raster->pitch };
      const Post post = { corner, corner };

      g_array_append_val (tracing->posts, post);
      g_hash_table_insert (tracing->by_place, GINT_TO_POINTER (at),
                           GUINT_TO_POINTER (tracing->posts->len));
      tracing->walked[at] |= heading == 0;
      at += steps[heading];
      if (raster->cells[at + ahead[heading]] == 0)
        heading = (heading + 1) % 4;
      else if (raster->cells[at + ahead[(heading + 3) % 4]] != 0)
        heading = (heading + 3) % 4;
    }
  while (at != start || heading != 0);
  g_array_append_val (tracing->ends, tracing->posts->len);
}

static void
guide_nearest_post (Tracing *tracing, MootPoint point)
{
  const MootRaster *raster = tracing->raster;
  const int x = (point.x - raster->origin.x) / raster->pitch;
  const int y = (point.y - raster->origin.y) / raster->pitch;
  gint64 least = 2 * (gint64) raster->pitch * raster->pitch + 1;
  Post *nearest = NULL;

  for (int row = MAX (y - 1, 0); row <= MIN (y + 2, raster->height - 1); row++)
    for (int column = MAX (x - 1, 0); column <= MIN (x + 2, raster->width - 1); column++)
      {
        const guint number = GPOINTER_TO_UINT (g_hash_table_lookup (
            tracing->by_place, GINT_TO_POINTER (row * raster->width + column)));
        Post *post = number > 0 ? &g_array_index (tracing->posts, Post, number - 1) : NULL;

        if (post != NULL && moot_point_distance2 (post->corner, point) < least)
          {
            least = moot_point_distance2 (post->corner, point);
            nearest = post;
          }
      }
  if (nearest != NULL
      && (!nearest->guided || least < moot_point_distance2 (nearest->corner, nearest->point)))
    *nearest = (Post){ nearest->corner, point, TRUE };
}

static void
follow_guide (Tracing *tracing, const MootOutline *guide)
{
  for (guint part = 0; part < guide->len; part++)
    for (guint i = 0; i < moot_outline_ring (guide, part)->len; i++)
      guide_nearest_post (tracing, moot_ring_point (moot_outline_ring (guide, part), i));
}

/* Keeps the guided posts, and smooths the stairs between them. Returns: (transfer full) */
static MootRing *
straighten (const Post *posts, guint count, double tolerance)
{
  MootRing *ring = moot_ring_new ();
  g_autoptr (MootRing) stretch = moot_ring_new ();
  guint first = 0;

  while (first < count && !posts[first].guided)
    first++;
  for (guint i = 0; count > 0 && i <= count; i++)
    {
      const Post *post = &posts[(first + i) % count];

      moot_ring_add (stretch, post->point);
      if (i == 0 || !(post->guided || i == count || (first == count && i == count / 2)))
        continue;

      g_autoptr (MootRing) smooth = moot_ring_simplify (stretch, MOOT_OUTLINE_OPEN, tolerance);

      g_array_append_vals (ring, smooth->data, smooth->len - 1);
      g_array_remove_range (stretch, 0, stretch->len - 1);
    }
  return ring;
}

MootOutline *
moot_raster_trace (const MootRaster *raster, const GPtrArray *guides)
{
  const int count = raster->width * raster->height;
  g_autofree guint8 *walked = g_malloc0 (count);
  g_autoptr (GArray) posts = g_array_new (FALSE, FALSE, sizeof (Post));
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) by_place = g_hash_table_new (NULL, NULL);
  Tracing tracing = { raster, walked, posts, ends, by_place };
  MootOutline *outline = moot_outline_new ();

  for (int cell = raster->width; cell < count; cell++)
    if (raster->cells[cell] != 0 && raster->cells[cell - raster->width] == 0 && !walked[cell])
      walk_round (&tracing, cell);
  for (guint i = 0; i < guides->len; i++)
    follow_guide (&tracing, guides->pdata[i]);
  for (guint i = 0, first = 0; i < ends->len; first = g_array_index (ends, guint, i++))
    {
      g_autoptr (MootRing) ring =
          straighten (&g_array_index (posts, Post, first), g_array_index (ends, guint, i) - first,
                      STRAY * raster->pitch);

      if (ring->len >= MOOT_OUTLINE_CLOSED && moot_ring_signed_area (ring) != 0)
        g_ptr_array_add (outline, g_steal_pointer (&ring));
    }
  return outline;
}
