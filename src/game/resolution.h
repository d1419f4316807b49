/* The thinking behind a `quick-resolve`, apart from its writing, so that it can be done on another
 * thread. Its orders depend only on where it starts, so the command does the same with or without
 * one that was made beforehand. */
#pragma once

#include <gio/gio.h>

#include "game/game.h"

typedef struct MootResolution MootResolution;

/* Where the `quick-resolve` @command would start, or why it would be refused. Changes nothing.
 * Returns: (transfer full) (nullable): it must not outlive the game */
MootResolution *moot_game_prepare_resolution (MootGame *self, const MootCommand *command,
                                              GError **error);

/* Plays it out, once. It never touches the game, so any thread may call it.
 * Returns: FALSE if @cancellable (nullable) stopped it */
gboolean moot_resolution_think (MootResolution *self, GCancellable *cancellable);

/* These two may be asked while another thread thinks. */
int moot_resolution_turn (const MootResolution *self);
gboolean moot_resolution_starts_like (const MootResolution *self, const MootResolution *other);

/* Until it is called with NULL, a `quick-resolve` that starts like @resolution takes its orders and
 * thinks no more. One that was stopped short is ignored. */
void moot_game_lend_resolution (MootGame *self, const MootResolution *resolution);

void moot_resolution_free (MootResolution *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootResolution, moot_resolution_free)
