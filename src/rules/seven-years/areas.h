/* The table of areas: where each is, who is in it, and moving stands and markers between them.
 * Areas are numbered along each row, from the defender's edge. */
#pragma once

#include "rules/seven-years/state.h"

#define MOOT_SYW_N_SIDES 4
#define MOOT_SYW_FAR (MOOT_SYW_COLUMNS + MOOT_SYW_ROWS)

typedef struct
{
  int count;
  MootRole role; /* MOOT_NOBODY if it is empty */
  int stands[MOOT_SYW_STANDS_AN_AREA];
} MootSywGarrison;

/* A game, with who is where looked up once. */
typedef struct
{
  const MootSyw *game;
  MootSywGarrison at[MOOT_SYW_N_AREAS];
} MootSywMap;

/* Steps from each area to the nearest of some goals. */
typedef struct
{
  guint8 steps[MOOT_SYW_N_AREAS];
} MootSywDistances;

/* An order in the course of being played. Its @map is kept true. */
typedef struct
{
  MootSyw *game;
  MootChance *chance;
  MootEvents *events; /* (nullable) */
  MootSywMap map;
} MootSywAct;

/* An area's column and row. */
static inline MootPoint
moot_syw_cell (int area)
{
  return (MootPoint){ area % MOOT_SYW_COLUMNS, area / MOOT_SYW_COLUMNS };
}

/* Or MOOT_SYW_NO_AREA, off the table. */
static inline int
moot_syw_area (MootPoint cell)
{
  return cell.x < 0 || cell.x >= MOOT_SYW_COLUMNS || cell.y < 0 || cell.y >= MOOT_SYW_ROWS
             ? MOOT_SYW_NO_AREA
             : cell.y * MOOT_SYW_COLUMNS + cell.x;
}

/* The area across one edge, or MOOT_SYW_NO_AREA. Sides run clockwise from the top. */
static inline int
moot_syw_beside (int area, int side)
{
  const MootPoint step = { (side == 1) - (side == 3), (side == 2) - (side == 0) };

  return moot_syw_area (moot_point_add (moot_syw_cell (area), step));
}

/* In steps across shared edges. */
static inline int
moot_syw_steps (MootPoint a, MootPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static inline int
moot_syw_area_of (const MootSyw *game, int stand)
{
  const MootPoint centre = moot_syw_piece (game, stand)->box.centre;

  return moot_syw_area ((MootPoint){ CLAMP (centre.x / MOOT_SYW_AREA_SIZE, 0, MOOT_SYW_COLUMNS - 1),
                                     CLAMP (centre.y / MOOT_SYW_AREA_SIZE, 0, MOOT_SYW_ROWS - 1) });
}

/* 0 or less. */
static inline int
moot_syw_defence (const MootSyw *game, int area)
{
  return moot_syw_tables (game)->grounds[game->areas[area].ground].defence;
}

/* Whether @role's stands may pass through @area, which may be MOOT_SYW_NO_AREA. */
static inline gboolean
moot_syw_is_open (const MootSywMap *map, int area, MootRole role)
{
  return area != MOOT_SYW_NO_AREA && map->game->areas[area].ground < MOOT_SYW_WATER
         && map->at[area].role != moot_role_enemy (role);
}

/* Whether one may also stop there. */
static inline gboolean
moot_syw_has_room (const MootSywMap *map, int area, MootRole role)
{
  return moot_syw_is_open (map, area, role) && map->at[area].count < MOOT_SYW_STANDS_AN_AREA;
}

MootBox moot_syw_area_box (int area);

void moot_syw_survey (MootSywMap *map, const MootSyw *game);
void moot_syw_start_act (MootSywAct *act, MootSyw *game, MootChance *chance, MootEvents *events);

/* Takes a stand out of its area, and leaves its markers there. */
void moot_syw_lift (MootSywAct *act, int stand);
/* Sets a lifted stand down in @area, which has room, and takes any town there. */
void moot_syw_put (MootSywAct *act, int stand, int area);
/* Does both. The last stand out of an area takes its side's markers along. */
void moot_syw_shift (MootSywAct *act, int stand, int area);
/* @killer is credited, if it is an enemy. */
void moot_syw_destroy (MootSywAct *act, int stand, int killer);

void moot_syw_add_markers (MootSyw *game, int area, MootRole role, int markers, int cause);

/* The cards of the towns that @role holds. */
int moot_syw_town_points (const MootSyw *game, MootRole role);

/* Completes @distances for @role's stands. Each goal is 0 in it, and the rest are MOOT_SYW_FAR. */
void moot_syw_spread (const MootSywMap *map, MootRole role, MootSywDistances *distances);
