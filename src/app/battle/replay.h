/* Plays back a recorded battle, with play and pause, single steps and a slider. */
#pragma once

#include <adwaita.h>

#include "render/battle/style.h"

#define MOOT_TYPE_REPLAY (moot_replay_get_type ())
G_DECLARE_FINAL_TYPE (MootReplay, moot_replay, MOOT, REPLAY, AdwBin)

/* Takes @frames, from moot_game_replay(), and shows the last. If there are as many as before, it
 * keeps its place instead. Their game must outlive them. @armies has one for each role. */
void moot_replay_show (MootReplay *self, GPtrArray *frames, const MootArmyLook *armies);

/* Plays the last move again, so that a battle's final blow is seen. */
void moot_replay_play_finale (MootReplay *self);
/* Shows the deployment. */
void moot_replay_rewind (MootReplay *self);
