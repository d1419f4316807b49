/* Plays the computer's seats at a desk: it thinks on another thread, and sends one command at a
 * time, slowly enough to be read. It waits while the map is out of sight or a dialog is open. After
 * an undo it waits to be told, because playing on would throw away what can be redone.
 *
 * Signals:
 *   changed (): its state or its news is different. */
#pragma once

#include "app/desk/desk.h"

typedef enum
{
  MOOT_DRIVER_IDLE, /* it is a person's move */
  MOOT_DRIVER_PLAYING,
  MOOT_DRIVER_PAUSED,
  MOOT_DRIVER_UNDONE, /* it has something to do, and waits to be told */
} MootDriverState;

#define MOOT_TYPE_DRIVER (moot_driver_get_type ())
G_DECLARE_FINAL_TYPE (MootDriver, moot_driver, MOOT, DRIVER, GObject)

/* Returns: (transfer none): the one driver of @desk, which owns it */
MootDriver *moot_driver_of (MootDesk *desk);

MootDriverState moot_driver_state (MootDriver *self);
/* What the computer has just done, or NULL if the last step was not its own. */
const char *moot_driver_news (MootDriver *self);

void moot_driver_set_watched (MootDriver *self, gboolean watched);
void moot_driver_pause (MootDriver *self);
void moot_driver_play_on (MootDriver *self);
/* Leaves out the pauses until it is a person's move, or the turn ends. */
void moot_driver_hurry (MootDriver *self);

/* Has the computer's seats finish the turn, and then ends it, unless they give battle to a person.
 */
void moot_driver_end_turn (MootDriver *self);
