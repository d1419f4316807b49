/* The computer in every player's seat. Each force moves toward the best enemy town, lays siege to
 * it if it must, and always gives battle. It sends ordinary commands, so all of it can be undone.
 */
#pragma once

#include "ai/player.h"
#include "game/game.h"

/* Plays from wherever the campaign stands to its end, with @ai commanding in battles. */
gboolean moot_autoplay (MootGame *game, MootAi ai, GError **error);
