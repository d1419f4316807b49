#include "battle/landscape.h"

#include "base/chance.h"
#include "battle/space.h"

#define TRIES 24
/* The field, in square lengths, that the counts below are for. */
#define USUAL_AREA (20 * 14)
#define MOST_PATCHES 24

typedef struct
{
  MootTerrainKind common, rare; /* two patches in three are the common kind */
  int least, most;
  MootTerrainKind border;
  int borders; /* how many flanks it closes */
} Scenery;

static const Scenery sceneries[] = {
  [MOOT_LAND_PLAIN] = { MOOT_TERRAIN_ROUGH, MOOT_TERRAIN_WOOD, 1, 2 },
  [MOOT_LAND_FOREST] = { MOOT_TERRAIN_WOOD, MOOT_TERRAIN_WOOD, 4, 6 },
  [MOOT_LAND_HILLS] = { MOOT_TERRAIN_ROUGH, MOOT_TERRAIN_WOOD, 3, 5 },
  [MOOT_LAND_MOUNTAINS] = { MOOT_TERRAIN_ROUGH, MOOT_TERRAIN_WOOD, 3, 4, MOOT_TERRAIN_CLIFF, 2 },
  [MOOT_LAND_MARSH] = { MOOT_TERRAIN_MARSH, MOOT_TERRAIN_WOOD, 4, 6 },
  [MOOT_LAND_RIVER] = { MOOT_TERRAIN_MARSH, MOOT_TERRAIN_WOOD, 2, 3, MOOT_TERRAIN_WATER, 1 },
  [MOOT_LAND_COAST] = { MOOT_TERRAIN_ROUGH, MOOT_TERRAIN_MARSH, 1, 3, MOOT_TERRAIN_WATER, 1 },
  [MOOT_LAND_SEA] = { MOOT_TERRAIN_ROUGH, MOOT_TERRAIN_MARSH, 0, 1, MOOT_TERRAIN_WATER, 2 },
};

int
moot_layout_pick (MootLayout *layout, int least, int most)
{
  const guint64 choices = (guint64) MAX (most - least, 0) + 1;

  return least + (int) (moot_seed_mix (layout->seed, layout->picks++) % choices);
}

void
moot_board_add_terrain (MootBoard *board, MootTerrainKind kind, const MootBox *box)
{
  if (board->n_terrain < MOOT_MAX_TERRAIN)
    board->terrain[board->n_terrain++] = (MootTerrain){ kind, *box };
}

/* Closes one flank from edge to edge, as deeply as the pieces leave room for. */
static void
add_border (MootBoard *board, MootTerrainKind kind, gboolean right, int length)
{
  int width = length * 3 / 2;

  for (int id = 0; id < board->n_pieces; id++)
    {
      const MootBox *box = &board->pieces[id].box;
      const int room = right ? board->width - box->centre.x : box->centre.x;

      width = MIN (width, room - moot_box_radius (box));
    }
  if (width >= length / 2)
    moot_board_add_terrain (
        board, kind,
        &(MootBox){ { right ? board->width - width / 2 : width / 2, board->depth / 2 },
                    0,
                    width,
                    board->depth });
}

static gboolean
is_bare (const MootBoard *board, const MootBox *patch)
{
  const MootPieceSet nobody = { 0 };

  for (int i = 0; i < board->n_terrain; i++)
    if (moot_boxes_touch (patch, &board->terrain[i].box, 0))
      return FALSE;
  return moot_board_find_overlap (board, patch, &nobody).kind == MOOT_OBSTACLE_NONE;
}

static void
add_patch (MootBoard *board, MootTerrainKind kind, MootLayout *layout, int length)
{
  for (int try = 0; try < TRIES; try++)
    {
      MootBox patch;

      patch.centre.x = moot_layout_pick (layout, length, board->width - length);
      patch.centre.y = moot_layout_pick (layout, length, board->depth - length);
      patch.facing = moot_angle_normal (moot_layout_pick (layout, -30, 30));
      patch.width = moot_layout_pick (layout, length * 5 / 2, length * 9 / 2);
      patch.depth = moot_layout_pick (layout, length * 7 / 4, length * 3);
      if (is_bare (board, &patch))
        {
          moot_board_add_terrain (board, kind, &patch);
          return;
        }
    }
}

void
moot_board_add_landscape (MootBoard *board, const MootBriefing *briefing, int length)
{
  if (briefing->land == MOOT_LAND_PLAIN && briefing->layout == 0)
    return;

  const Scenery *scenery = &sceneries[briefing->land];
  MootLayout layout = { moot_seed_mix (briefing->layout, briefing->land) };
  const int first_flank = moot_layout_pick (&layout, 0, 1);
  const int area = MAX ((board->width / length) * (board->depth / length), USUAL_AREA);
  const int patches = moot_layout_pick (&layout, scenery->least, scenery->most) * area / USUAL_AREA;

  for (int i = 0; i < scenery->borders; i++)
    add_border (board, scenery->border, i != first_flank, length);
  for (int i = 0; i < MIN (patches, MOST_PATCHES); i++)
    add_patch (board, i % 3 == 1 ? scenery->rare : scenery->common, &layout, length);
}
