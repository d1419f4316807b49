/* The example campaign, played from its script in data/examples. */
#pragma once

#include "game/game.h"

#define MOOT_EXAMPLE_SCENARIO "poland-1241"

typedef enum
{
  MOOT_EXAMPLE_IN_PROGRESS, /* stopped in turn 5 */
  MOOT_EXAMPLE_FINISHED,
} MootExample;

/* Makes a file at @path, as moot_game_create() does. Returns: (transfer full) (nullable) */
MootGame *moot_game_create_example (const char *path, MootExample example, GError **error);
