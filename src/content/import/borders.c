/* The map is halved again and again, until each piece has few enough edges to compare them all. */
#include "content/import/borders.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"

/* Edges this close count as one line: a hundred-thousandth of the map, which forgives rounding. */
#define NEAR (MOOT_PROJECTED_SIDE / 1e5)
#define SAME (NEAR / 1000)
/* Two edges run that close for a little way at any corner. A border is longer. */
#define LEAST_BORDER (5 * NEAR)
#define FEW_EDGES 12
#define SMALLEST_PIECE (8 * NEAR)
/* Far more steps than the most points can need, unless their shapes are heaped on each other. */
#define MOST_WORK ((gint64) 60 * 1000 * 1000)
#define WORK_AN_EDGE 200

typedef struct
{
  MootCoordinate from, to;
  int area;
} Edge;

typedef struct
{
  MootCoordinate low, high;
} Piece;

typedef struct
{
  MootAtlas *atlas;
  GHashTable *lengths; /* from a pair of areas to a double: how much border they have so far */
  gint64 work_left;
} Survey;

/* An edge, measured along and across another. */
typedef struct
{
  double length; /* of the other */
  double along[2], across[2];
} Bearing;

static Bearing
take_bearing (const Edge *base, const Edge *edge)
{
  const double x = base->to.x - base->from.x, y = base->to.y - base->from.y;
  const MootCoordinate ends[] = { edge->from, edge->to };
  Bearing bearing = { sqrt (x * x + y * y) };

  for (int i = 0; i < 2; i++)
    {
      const double dx = ends[i].x - base->from.x, dy = ends[i].y - base->from.y;

      bearing.along[i] = (dx * x + dy * y) / bearing.length;
      bearing.across[i] = (dy * x - dx * y) / bearing.length;
    }
  return bearing;
}

static gboolean
straddles (const Bearing *bearing)
{
  return MIN (bearing->across[0], bearing->across[1]) < -NEAR
         && MAX (bearing->across[0], bearing->across[1]) > NEAR;
}

static void
add_border (Survey *survey, int one, int other, double length)
{
  gpointer pair = GUINT_TO_POINTER ((guint) MIN (one, other) << 16 | (guint) MAX (one, other));
  double *total = g_hash_table_lookup (survey->lengths, pair);

  if (total == NULL)
    g_hash_table_insert (survey->lengths, pair, total = g_new0 (double, 1));
  if (*total < LEAST_BORDER && (*total += length) >= LEAST_BORDER)
    moot_atlas_join (survey->atlas, one, other, MOOT_ROUTE_ROAD);
}

/* Two edges may meet in several pieces. What they share counts in the one that holds its middle. */
static void
compare_edges (Survey *survey, const Edge *base, const Edge *edge, Piece piece)
{
  const Bearing bearing = take_bearing (base, edge);

  if (straddles (&bearing))
    {
      const Bearing back = take_bearing (edge, base);

      if (straddles (&back))
        add_border (survey, base->area, edge->area, LEAST_BORDER);
      return;
    }

  const double start = MAX (MIN (bearing.along[0], bearing.along[1]), 0);
  const double end = MIN (MAX (bearing.along[0], bearing.along[1]), bearing.length);

  if (end - start <= 10 * SAME)
    return;

  const double slope =
      (bearing.across[1] - bearing.across[0]) / (bearing.along[1] - bearing.along[0]);
  const double gap = fmax (fabs (bearing.across[0] + slope * (start - bearing.along[0])),
                           fabs (bearing.across[0] + slope * (end - bearing.along[0])));
  const double share = (start + end) / 2 / bearing.length;
  const double x = base->from.x + share * (base->to.x - base->from.x);
  const double y = base->from.y + share * (base->to.y - base->from.y);

  if (gap <= NEAR && x >= piece.low.x && x < piece.high.x && y >= piece.low.y && y < piece.high.y)
    add_border (survey, base->area, edge->area, gap <= SAME ? LEAST_BORDER : end - start);
}

static gboolean
comes_near (const Edge *edge, Piece piece)
{
  const double x = edge->to.x - edge->from.x, y = edge->to.y - edge->from.y;
  const double width = (piece.high.x - piece.low.x) / 2 + NEAR;
  const double height = (piece.high.y - piece.low.y) / 2 + NEAR;
  const double dx = edge->from.x + x / 2 - (piece.low.x + piece.high.x) / 2;
  const double dy = edge->from.y + y / 2 - (piece.low.y + piece.high.y) / 2;

  return fabs (dx) <= width + fabs (x) / 2 && fabs (dy) <= height + fabs (y) / 2
         && fabs (dx * y - dy * x) <= width * fabs (y) + height * fabs (x);
}

static gboolean
is_of_one_area (const Edge **edges, guint count)
{
  for (guint i = 1; i < count; i++)
    if (edges[i]->area != edges[0]->area)
      return FALSE;
  return TRUE;
}

static void
compare_all (Survey *survey, const Edge **edges, guint count, Piece piece)
{
  survey->work_left -= (gint64) count * count / 2;
  for (guint i = 0; survey->work_left > 0 && i < count; i++)
    for (guint j = 0; j < i; j++)
      if (edges[i]->area != edges[j]->area)
        compare_edges (survey, MIN (edges[i], edges[j]), MAX (edges[i], edges[j]), piece);
}

/* Reorders @edges. */
static void
search (Survey *survey, const Edge **edges, guint count, Piece piece)
{
  const double width = piece.high.x - piece.low.x, height = piece.high.y - piece.low.y;
  Piece halves[] = { piece, piece };
  guint kept = 0;

  survey->work_left -= count;
  if (survey->work_left <= 0 || survey->atlas->routes->len > MOOT_IMPORT_MOST_ROUTES)
    return;
  for (guint i = 0; i < count; i++)
    if (comes_near (edges[i], piece))
      {
        const Edge *near = edges[i];

        edges[i] = edges[kept];
        edges[kept++] = near;
      }
  if (is_of_one_area (edges, kept))
    return;
  if (kept <= FEW_EDGES || MAX (width, height) <= SMALLEST_PIECE)
    {
      compare_all (survey, edges, kept, piece);
      return;
    }
  if (width > height)
    halves[0].high.x = halves[1].low.x = piece.low.x + width / 2;
  else
    halves[0].high.y = halves[1].low.y = piece.low.y + height / 2;
  search (survey, edges, kept, halves[0]);
  search (survey, edges, kept, halves[1]);
}

/* On a map of the whole world, what lies along its east side is also beside its west. */
static void
add_edges (GArray *edges, const MootBorderRing *border, MootProjection projection)
{
  const GArray *ring = border->ring;
  const double east = projection.girth - 1;

  for (guint i = 0, j = ring->len - 1; i < ring->len; j = i++)
    {
      Edge edge = { g_array_index (ring, MootCoordinate, j),
                    g_array_index (ring, MootCoordinate, i), border->area };

      if (fabs (edge.from.x - edge.to.x) + fabs (edge.from.y - edge.to.y) < SAME)
        continue;
      g_array_append_val (edges, edge);
      if (projection.girth > 0 && MIN (edge.from.x, edge.to.x) >= east)
        {
          edge.from.x -= projection.girth;
          edge.to.x -= projection.girth;
          g_array_append_val (edges, edge);
        }
    }
}

gboolean
moot_join_at_borders (MootAtlas *atlas, const GArray *rings, MootProjection projection,
                      GError **error)
{
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (Edge));
  g_autoptr (GHashTable) lengths = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < rings->len; i++)
    add_edges (edges, &g_array_index (rings, MootBorderRing, i), projection);

  g_autofree const Edge **order = g_new (const Edge *, edges->len);
  Survey survey = { atlas, lengths, MOST_WORK + (gint64) WORK_AN_EDGE * edges->len };

  for (guint i = 0; i < edges->len; i++)
    order[i] = &g_array_index (edges, Edge, i);
  search (&survey, order, edges->len,
          (Piece){ { -1, -1 }, { projection.size.x + 1, projection.size.y + 1 } });
  if (survey.work_left <= 0)
    return moot_bad_input (error,
                           _ ("%s: Too many shapes lie on top of each other for borders to be "
                              "found. Export one layer at a time"),
                           atlas->file);
  return moot_atlas_check (atlas, error);
}
