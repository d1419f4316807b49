/* Movement, and bringing guns into and out of action. */
#pragma once

#include "rules/seven-years/areas.h"

/* Every area within five steps: the longest move that the schema allows, and one more. */
#define MOOT_SYW_MOST_REACHED 61

/* The areas that a stand could get to, nearest first. The first is its own. */
typedef struct
{
  int count;
  int areas[MOOT_SYW_MOST_REACHED];
  int steps[MOOT_SYW_MOST_REACHED];
} MootSywReach;

/* It may pass through friends, so not all of them have room. */
void moot_syw_reach (const MootSywMap *map, int stand, gboolean hurrying, MootSywReach *reach);

/* For the moving side: how many more stands may go one area farther, and how many more may move at
 * all. Its Movement sets both. */
int moot_syw_hurries_left (const MootSyw *game);
int moot_syw_moves_left (const MootSyw *game);

/* The moving side's stands that have not had their move. */
MootPieceSet moot_syw_unmoved (const MootSyw *game);

/* Moves a stand to the one of its @reach that has the index @choice. */
void moot_syw_step (MootSywAct *act, int stand, const MootSywReach *reach, int choice);

/* A `move` order sends each stand as far as it can go towards the area that is the order's columns
 * and rows from its own. Returns: how many moved */
int moot_syw_march (MootSywAct *act, const MootOrder *order);

/* Whether @stand is a limber that has moved, and may spend a forced march to deploy as well. */
gboolean moot_syw_can_deploy_late (const MootSyw *game, int stand);

void moot_syw_unlimber (MootSywAct *act, int stand);
void moot_syw_limber (MootSywAct *act, int stand);
