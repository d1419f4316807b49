/* Changing the map's picture without keeping the window waiting. */
#pragma once

#include "content/map-picture.h"
#include "game/game.h"

/* Hands @game a picture that moot_backdrop_load() has read, perhaps on another thread. Nothing
 * changes until the command is done. Returns: (transfer full): the command that sets it */
MootCommand *moot_game_offer_picture (MootGame *game, MootBackdrop *backdrop);
