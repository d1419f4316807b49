/* The computer playing on with nobody watching. It sends ordinary commands, so all of it can be
 * undone. */
#pragma once

#include "ai/player.h"
#include "game/game.h"

/* Plays every seat and the GM's part, from wherever the campaign stands to its end, with @ai
 * commanding in battles. */
gboolean moot_autoplay (MootGame *game, MootAi ai, GError **error);

/* Plays what is left of this turn for the computer's own seats. It does not end the turn, and stops
 * early once it has given battle to a person. */
gboolean moot_autoplay_seats (MootGame *game, GError **error);
