/* Places areas by their routes alone, so that distance on the map follows distance in marches. */
#include <math.h>

#include "content/import/atlas.h"

/* Distances are measured to this many areas, spread through each part of the map. */
#define PIVOTS 40
#define ROUNDS 60
#define MOST_FRIENDS 12
/* A route is about this long on the map, and areas end up on a grid this fine. */
#define ROUTE_LENGTH 120
#define GRID 60

typedef struct
{
  double x, y;
} Vector;

/* One set of joined areas. Its arrays run parallel to @members. */
typedef struct
{
  const MootAtlas *atlas;
  const GArray *members;
  const int *rank; /* for each area, its place among the members */
  guint n_pivots, pivots[PIVOTS];
  int *steps[PIVOTS];
  Vector *places;
} Part;

static int *
new_steps (const MootAtlas *atlas)
{
  int *steps = g_new (int, atlas->areas->len);

  for (guint i = 0; i < atlas->areas->len; i++)
    steps[i] = MOOT_NONE;
  return steps;
}

GArray *
moot_atlas_explore (const MootAtlas *atlas, int start, int *steps)
{
  GArray *reached = g_array_new (FALSE, FALSE, sizeof (int));

  steps[start] = 0;
  g_array_append_val (reached, start);
  for (guint i = 0; i < reached->len; i++)
    {
      const int here = g_array_index (reached, int, i);
      const GArray *neighbours = moot_atlas_area (atlas, here)->neighbours;

      for (guint j = 0; j < neighbours->len; j++)
        {
          const int next = g_array_index (neighbours, int, j);

          if (steps[next] != MOOT_NONE)
            continue;
          steps[next] = steps[here] + 1;
          g_array_append_val (reached, next);
        }
    }
  return reached;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return (int) (*(const GArray *const *) b)->len - (int) (*(const GArray *const *) a)->len;
}

GPtrArray *
moot_atlas_parts (const MootAtlas *atlas)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree int *steps = new_steps (atlas);

  for (guint i = 0; i < atlas->areas->len; i++)
    if (steps[i] == MOOT_NONE)
      g_ptr_array_add (parts, moot_atlas_explore (atlas, (int) i, steps));
  g_ptr_array_sort (parts, compare_sizes);
  return parts;
}

/* Each pivot is the area farthest from those before it. @scratch is all MOOT_NONE, and stays so. */
static void
choose_pivots (Part *part, int *scratch)
{
  const guint count = part->members->len;
  g_autofree int *nearest = g_new (int, count);
  guint next = count - 1;

  for (guint p = 0; p < part->n_pivots; p++)
    {
      part->pivots[p] = next;
      part->steps[p] = g_new (int, count);
      g_array_unref (
          moot_atlas_explore (part->atlas, g_array_index (part->members, int, next), scratch));
      for (guint i = 0; i < count; i++)
        {
          int *steps = &scratch[g_array_index (part->members, int, i)];

          part->steps[p][i] = *steps;
          nearest[i] = p == 0 ? *steps : MIN (nearest[i], *steps);
          *steps = MOOT_NONE;
          if (i == 0 || nearest[i] > nearest[next])
            next = i;
        }
    }
}

/* How far along the line between two pivots the member lies, as if steps were true distances. */
static double
project (const Part *part, guint from, guint to, guint member)
{
  const double a = part->steps[from][member], b = part->steps[to][member];
  const double length = MAX (part->steps[from][part->pivots[to]], 1);

  return (a * a - b * b + length * length) / (2 * length);
}

/* The first two pivots give x, and the two farthest apart across that line give y. */
static void
make_first_guess (Part *part)
{
  const guint second = MIN (1, part->n_pivots - 1);
  guint top = 0, bottom = 0;
  double widest = 0;

  for (guint a = 0; a < part->n_pivots; a++)
    for (guint b = 0; b < a; b++)
      {
        const double along =
            project (part, 0, second, part->pivots[a]) - project (part, 0, second, part->pivots[b]);
        const double width = part->steps[a][part->pivots[b]] - 2 * fabs (along);

        if (width > widest)
          {
            widest = width;
            top = a;
            bottom = b;
          }
      }
  for (guint i = 0; i < part->members->len; i++)
    part->places[i] = (Vector){ project (part, 0, second, i) + 0.1 * cos (i),
                                project (part, top, bottom, i) + 0.1 * sin (i) };
}

typedef struct
{
  Vector sum;
  double weight;
} Pull;

/* Adds the place nearest to @here that is @length from @other. */
static void
pull (Pull *total, Vector here, Vector other, double length, double weight)
{
  const Vector way = { here.x - other.x, here.y - other.y };
  const double stretch = length / MAX (sqrt (way.x * way.x + way.y * way.y), 1e-6);

  total->sum.x += weight * (other.x + way.x * stretch);
  total->sum.y += weight * (other.y + way.y * stretch);
  total->weight += weight;
}

static void
settle (Part *part, guint member)
{
  const int area = g_array_index (part->members, int, member);
  const GArray *near = moot_atlas_area (part->atlas, area)->neighbours;
  const Vector here = part->places[member];
  const double each = MAX ((double) part->members->len / PIVOTS / 3, 1);
  Pull total = { 0 };

  for (guint i = 0; i < near->len; i++)
    {
      const int next = g_array_index (near, int, i);
      const GArray *beyond = moot_atlas_area (part->atlas, next)->neighbours;

      pull (&total, here, part->places[part->rank[next]], 1, 1);
      for (guint j = 0; j < MIN (beyond->len, MOST_FRIENDS); j++)
        if (g_array_index (beyond, int, j) != area)
          pull (&total, here, part->places[part->rank[g_array_index (beyond, int, j)]], 1.6, 0.1);
    }
  for (guint p = 0; p < part->n_pivots; p++)
    {
      const double steps = part->steps[p][member];

      if (steps > 1)
        pull (&total, here, part->places[part->pivots[p]], steps,
              MIN (each, steps) / (steps * steps));
    }
  if (total.weight > 0)
    part->places[member] = (Vector){ total.sum.x / total.weight, total.sum.y / total.weight };
}

/* Turns the part so that it is longest from west to east, as screens are. */
static void
lay_flat (Part *part)
{
  const guint count = part->members->len;
  Vector mean = { 0, 0 }, spread = { 0, 0 };

  for (guint i = 0; i < count; i++)
    mean = (Vector){ mean.x + part->places[i].x / count, mean.y + part->places[i].y / count };
  for (guint i = 0; i < count; i++)
    {
      const Vector each = { part->places[i].x - mean.x, part->places[i].y - mean.y };

      part->places[i] = each;
      spread.x += each.x * each.x - each.y * each.y;
      spread.y += 2 * each.x * each.y;
    }

  const double angle = atan2 (spread.y, spread.x) / 2;

  for (guint i = 0; i < count; i++)
    {
      const Vector each = part->places[i];

      part->places[i] = (Vector){ each.x * cos (angle) + each.y * sin (angle),
                                  each.y * cos (angle) - each.x * sin (angle) };
    }
}

/* Takes the free square of the grid that is nearest to @wanted, and not above or left of 0,0. */
static MootPoint
take_square (GHashTable *taken, MootPoint wanted)
{
  const MootPoint centre = { MAX (wanted.x, 0) / GRID, MAX (wanted.y, 0) / GRID };

  for (int ring = 0;; ring++)
    for (int down = -ring; down <= ring; down++)
      for (int across = -ring; across <= ring; across += abs (down) == ring ? 1 : 2 * ring)
        {
          const MootPoint square = { centre.x + across, centre.y + down };

          if (square.x >= 0 && square.y >= 0
              && g_hash_table_add (taken, GUINT_TO_POINTER ((guint) square.y << 16 | square.x)))
            return (MootPoint){
              square.x * GRID + CLAMP (wanted.x - square.x * GRID, GRID / 4, 3 * GRID / 4),
              square.y * GRID + CLAMP (wanted.y - square.y * GRID, GRID / 4, 3 * GRID / 4)
            };
        }
}

/* Gives the members points around 0,0. Returns: their bounds */
static MootBounds
arrange (MootAtlas *atlas, const GArray *members, int *rank, int *scratch)
{
  g_autofree Vector *places = g_new0 (Vector, members->len);
  Part part = { atlas, members, rank, MIN (members->len, PIVOTS), .places = places };
  /* A long chain of areas must still fit on a map. */
  const double most = MOOT_MOST_COORDINATE / 8.0;
  MootBounds bounds = MOOT_NO_BOUNDS;

  for (guint i = 0; i < members->len; i++)
    rank[g_array_index (members, int, i)] = (int) i;
  choose_pivots (&part, scratch);
  make_first_guess (&part);
  for (int round = 0; round < ROUNDS; round++)
    for (guint i = 0; i < members->len; i++)
      settle (&part, i);
  lay_flat (&part);
  for (guint i = 0; i < members->len; i++)
    {
      MootAtlasArea *area = moot_atlas_area (atlas, g_array_index (members, int, i));

      area->point = (MootPoint){ (int) (most * tanh (places[i].x * ROUTE_LENGTH / most)),
                                 (int) (most * tanh (places[i].y * ROUTE_LENGTH / most)) };
      moot_bounds_add (&bounds, area->point);
    }
  for (guint p = 0; p < part.n_pivots; p++)
    g_free (part.steps[p]);
  return bounds;
}

static void
place (MootAtlas *atlas, MootAtlasArea *area, GHashTable *taken, MootPoint wanted)
{
  area->point = take_square (taken, wanted);
  area->placed = TRUE;
  atlas->size.x = MAX (atlas->size.x, area->point.x + ROUTE_LENGTH);
  atlas->size.y = MAX (atlas->size.y, area->point.y + ROUTE_LENGTH);
}

/* Puts each area without a place among those of its neighbours that have one. */
static void
fill_in (MootAtlas *atlas, const GArray *order, GHashTable *taken)
{
  for (guint i = 0; i < order->len; i++)
    {
      MootAtlasArea *area = moot_atlas_area (atlas, g_array_index (order, int, i));
      Vector sum = { 0, 0 };
      int count = 0;

      for (guint j = 0; !area->placed && j < area->neighbours->len; j++)
        {
          const MootAtlasArea *other =
              moot_atlas_area (atlas, g_array_index (area->neighbours, int, j));

          if (!other->placed)
            continue;
          sum = (Vector){ sum.x + other->point.x, sum.y + other->point.y };
          count++;
        }
      if (count > 0)
        place (atlas, area, taken, (MootPoint){ (int) (sum.x / count), (int) (sum.y / count) });
    }
}

static int
find_placed (const MootAtlas *atlas, const GArray *members)
{
  for (guint i = 0; i < members->len; i++)
    if (moot_atlas_area (atlas, g_array_index (members, int, i))->placed)
      return g_array_index (members, int, i);
  return MOOT_NONE;
}

/* Parts with no place at all go in rows, under whatever has one. */
void
moot_atlas_lay_out (MootAtlas *atlas)
{
  g_autoptr (GPtrArray) parts = moot_atlas_parts (atlas);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autofree int *scratch = new_steps (atlas);
  g_autofree int *rank = new_steps (atlas);
  const int least_width = (int) (ROUTE_LENGTH * 1.3 * sqrt (atlas->areas->len));
  MootPoint corner = { ROUTE_LENGTH, MAX (atlas->size.y, ROUTE_LENGTH) };

  for (guint i = 0; i < atlas->areas->len; i++)
    if (moot_atlas_area (atlas, i)->placed)
      take_square (taken, moot_atlas_area (atlas, i)->point);
  for (guint i = 0; i < parts->len; i++)
    {
      const GArray *members = parts->pdata[i];
      const int anchor = find_placed (atlas, members);

      if (anchor != MOOT_NONE)
        {
          g_autoptr (GArray) order = moot_atlas_explore (atlas, anchor, scratch);

          fill_in (atlas, order, taken);
          continue;
        }

      const MootBounds bounds = arrange (atlas, members, rank, scratch);
      const int width = bounds.high.x - bounds.low.x;

      if (corner.x > ROUTE_LENGTH && corner.x + width >= MAX (atlas->size.x, least_width))
        corner = (MootPoint){ ROUTE_LENGTH, atlas->size.y };
      for (guint j = 0; j < members->len; j++)
        {
          MootAtlasArea *area = moot_atlas_area (atlas, g_array_index (members, int, j));

          place (atlas, area, taken,
                 moot_point_add (corner, moot_point_towards (bounds.low, area->point)));
        }
      corner.x += width + ROUTE_LENGTH;
    }
}
