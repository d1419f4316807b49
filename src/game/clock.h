/* The table's real time. It is kept in the campaign file but outside the undo history, and nothing
 * here looks at a real clock: every @now is a Unix time in seconds.
 *
 * A running clock must be tended. If nobody has tended it for longer than its patience, as after a
 * crash or overnight, it stopped when it was last tended. */
#pragma once

#include "game/game.h"

typedef enum
{
  MOOT_CLOCK_UNSTARTED,
  MOOT_CLOCK_RUNNING,
  MOOT_CLOCK_PAUSED,
} MootClockState;

/* Times are in seconds. Turns are counted with the present one. */
typedef struct
{
  MootClockState state;
  gint64 used;
  gint64 left; /* negative once the table is over its time */
  gint64 this_turn;
  gint64 average; /* of the earlier turns that were timed, practice aside; 0 if there is none */
  gint64 share;   /* what each turn to play may take, if all are to fit */
  int turns_to_play;
  int turns_that_fit; /* at the average pace; -1 if there is none */
} MootClockReading;

/* The clock as the file held it when it was loaded. */
typedef struct MootClock MootClock;

/* Never writes. Returns: (transfer full) (nullable) */
MootClock *moot_clock_load (MootGame *game, GError **error);
void moot_clock_free (MootClock *clock);
MootClockReading moot_clock_read (const MootClock *clock, const MootInfo *info, gint64 now);

/* Starts it, or keeps it going, with a @patience in seconds. */
gboolean moot_clock_start (MootGame *game, gint64 now, int patience, GError **error);
/* Saves the time so far, and goes on with the game's present turn; once the campaign is over, it
 * stops. Like the next, it writes nothing unless the clock is running. */
gboolean moot_clock_tend (MootGame *game, gint64 now, GError **error);
gboolean moot_clock_pause (MootGame *game, gint64 now, GError **error);

/* Returns: (transfer full): hours and minutes, without a sign: "1:04" */
char *moot_clock_digits (gint64 seconds);
/* Returns: (transfer full): "2:56 left", or "0:10 over time" */
char *moot_clock_describe_left (const MootClockReading *reading);
/* Returns: (transfer full): this turn against the average, in a sentence */
char *moot_clock_describe_turn (const MootClockReading *reading);
/* Returns: (transfer full): how many turns still fit, in a sentence */
char *moot_clock_describe_outlook (const MootClockReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootClock, moot_clock_free)
