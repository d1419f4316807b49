#include "render/map/space.h"

#include <math.h>

/* Cells wrap round, so that a fixed table serves a sheet of any size. */
#define SIDE 64

typedef struct
{
  MootRect box;
  double cost;
} Claim;

struct MootSpace
{
  double cell;
  GArray *claims[SIDE][SIDE];
};

MootSpace *
moot_space_new (double cell)
{
  MootSpace *space = g_new0 (MootSpace, 1);

  space->cell = cell;
  return space;
}

void
moot_space_free (MootSpace *space)
{
  for (int row = 0; row < SIDE; row++)
    for (int column = 0; column < SIDE; column++)
      g_clear_pointer (&space->claims[row][column], g_array_unref);
  g_free (space);
}

static int
cell_of (const MootSpace *space, double position)
{
  return floor (position / space->cell);
}

void
moot_space_claim (MootSpace *space, MootRect box, double cost)
{
  Claim claim = { box, cost };

  for (int y = cell_of (space, box.y); y <= cell_of (space, box.y + box.height); y++)
    for (int x = cell_of (space, box.x); x <= cell_of (space, box.x + box.width); x++)
      {
        GArray **claims = &space->claims[(guint) y % SIDE][(guint) x % SIDE];

        if (*claims == NULL)
          *claims = g_array_new (FALSE, FALSE, sizeof (Claim));
        g_array_append_val (*claims, claim);
      }
}

void
moot_space_claim_line (MootSpace *space, const MootLine *line, double step, double cost)
{
  int steps = moot_line_length (line) / step;

  for (int i = 0; i <= steps; i++)
    moot_space_claim (space, moot_rect_around (moot_line_at (line, i * step, NULL), 2, 2), cost);
}

double
moot_space_cost (const MootSpace *space, MootRect box)
{
  double cost = 0;

  for (int y = cell_of (space, box.y); y <= cell_of (space, box.y + box.height); y++)
    for (int x = cell_of (space, box.x); x <= cell_of (space, box.x + box.width); x++)
      {
        const GArray *claims = space->claims[(guint) y % SIDE][(guint) x % SIDE];

        for (guint i = 0; claims != NULL && i < claims->len; i++)
          if (moot_rect_overlaps (g_array_index (claims, Claim, i).box, box))
            cost += g_array_index (claims, Claim, i).cost;
        if (isinf (cost))
          return cost;
      }
  return cost;
}
