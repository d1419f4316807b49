#include "game/clock.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/game-private.h"
#include "store/clock.h"

#define MINUTE 60
#define HOUR 3600
/* The patience that leaves a running clock with its own. */
#define SAME_PATIENCE (-1)

struct MootClock
{
  GArray *records; /* of MootClockRecord */
};

MootClock *
moot_clock_load (MootGame *game, GError **error)
{
  const MootClock clock = { moot_store_read_clock (game->store, error) };

  return clock.records != NULL ? g_memdup2 (&clock, sizeof clock) : NULL;
}

void
moot_clock_free (MootClock *clock)
{
  g_array_unref (clock->records);
  g_free (clock);
}

/* The computer's time may be put back a little without stopping it. */
static gboolean
is_running (const MootClockRecord *record, gint64 now)
{
  return record->since != 0 && ABS (now - record->since) <= record->patience;
}

static int
seconds_at (const MootClockRecord *record, gint64 now)
{
  return record->seconds + (is_running (record, now) ? (int) MAX (now - record->since, 0) : 0);
}

static void
forecast (MootClockReading *reading, const MootInfo *info)
{
  const gint64 left = MAX (reading->left, 0);
  const gint64 spare = left - MAX (reading->average - reading->this_turn, 0);

  reading->turns_to_play = info->finished ? 0 : MAX (info->turns - info->turn + 1, 1);
  reading->share = (left + reading->this_turn) / MAX (reading->turns_to_play, 1);
  if (reading->average == 0)
    reading->turns_that_fit = -1;
  else if (left > 0 && spare >= 0)
    reading->turns_that_fit = 1 + (int) MIN (spare / reading->average, G_MAXINT - 1);
}

MootClockReading
moot_clock_read (const MootClock *clock, const MootInfo *info, gint64 now)
{
  MootClockReading reading = { clock->records->len > 0 ? MOOT_CLOCK_PAUSED : MOOT_CLOCK_UNSTARTED };
  gint64 earlier = 0;
  int n_earlier = 0;

  for (guint i = 0; i < clock->records->len; i++)
    {
      const MootClockRecord *record = &g_array_index (clock->records, MootClockRecord, i);
      const int seconds = seconds_at (record, now);

      if (is_running (record, now))
        reading.state = MOOT_CLOCK_RUNNING;
      reading.used += seconds;
      if (record->turn == info->turn)
        reading.this_turn = seconds;
      /* A turn that was only clicked through says nothing of the table's pace. */
      else if (record->turn > 0 && record->turn < info->turn && seconds >= MINUTE)
        {
          earlier += seconds;
          n_earlier++;
        }
    }
  reading.left = (gint64) info->minutes * MINUTE - reading.used;
  reading.average = earlier / MAX (n_earlier, 1);
  forecast (&reading, info);
  return reading;
}

/* Banks the running turn's time, and runs on in the present turn unless @patience is 0. */
static gboolean
rewrite (MootGame *game, gint64 now, int patience, GError **error)
{
  const MootInfo *info = moot_campaign_info (game->campaign);
  g_autoptr (GArray) records = moot_store_read_clock (game->store, error);
  MootClockRecord present = { .turn = info->turn, .since = now, .patience = patience };

  if (records == NULL)
    return FALSE;
  for (guint i = 0; i < records->len; i++)
    {
      const MootClockRecord *record = &g_array_index (records, MootClockRecord, i);
      const MootClockRecord banked = { record->turn, seconds_at (record, now) };

      if (record->turn == present.turn)
        present.seconds = banked.seconds;
      if (is_running (record, now) && patience == SAME_PATIENCE && !info->finished)
        present.patience = record->patience;
      if ((is_running (record, now) || (record->since != 0 && patience > 0))
          && !moot_store_write_clock (game->store, &banked, error))
        return FALSE;
    }
  return present.patience <= 0 || moot_store_write_clock (game->store, &present, error);
}

static gboolean
set (MootGame *game, gint64 now, int patience, GError **error)
{
  /* The clock writes unasked, and a damaged file is to be left as it was found. */
  if (game->damage != NULL)
    {
      g_propagate_error (error, g_error_copy (game->damage));
      return FALSE;
    }
  return moot_store_begin (game->store, MOOT_STORE_WRITE, error)
         && moot_store_end (game->store, rewrite (game, now, patience, error), error);
}

gboolean
moot_clock_start (MootGame *game, gint64 now, int patience, GError **error)
{
  g_return_val_if_fail (patience > 0, FALSE);

  if (moot_campaign_info (game->campaign)->finished)
    return moot_refuse (error, "%s", _ ("The campaign is over, so its clock stays stopped"));
  return set (game, now, patience, error);
}

gboolean
moot_clock_tend (MootGame *game, gint64 now, GError **error)
{
  return set (game, now, SAME_PATIENCE, error);
}

gboolean
moot_clock_pause (MootGame *game, gint64 now, GError **error)
{
  return set (game, now, 0, error);
}

char *
moot_clock_digits (gint64 seconds)
{
  return g_strdup_printf ("%d:%02d", (int) (ABS (seconds) / HOUR),
                          (int) (ABS (seconds) % HOUR / MINUTE));
}

char *
moot_clock_describe_left (const MootClockReading *reading)
{
  /* Rounded up, so that the time used and the time left add up to the whole. */
  g_autofree char *digits =
      moot_clock_digits (reading->left + (reading->left > 0 ? MINUTE - 1 : 0));

  return g_strdup_printf (reading->left > -MINUTE ? _ ("%s left") : _ ("%s over time"), digits);
}

char *
moot_clock_describe_turn (const MootClockReading *reading)
{
  const int minutes = (int) (reading->this_turn / MINUTE);

  if (reading->average == 0)
    return g_strdup_printf (_ ("This turn has taken %d min."), minutes);
  return g_strdup_printf (_ ("This turn has taken %d min, against an average of %d."), minutes,
                          (int) (reading->average / MINUTE));
}

char *
moot_clock_describe_outlook (const MootClockReading *reading)
{
  const int share = (int) (reading->share / MINUTE);
  const int fit = reading->turns_that_fit;
  const int to_play = reading->turns_to_play;

  if (to_play == 0)
    return g_strdup (_ ("The campaign is over."));
  if (reading->left <= 0)
    return g_strdup (_ ("The time is up."));
  if (fit < 0)
    return g_strdup_printf (ngettext ("There is %d turn to play, in %d min.",
                                      "There are %d turns to play, at %d min each.", to_play),
                            to_play, share);
  if (fit >= to_play)
    return g_strdup_printf (ngettext ("At this pace there is time for %d turn, with %d to play.",
                                      "At this pace there is time for %d turns, with %d to play.",
                                      fit),
                            fit, to_play);
  return g_strdup_printf (
      ngettext ("At this pace there is time for %d turn, with %d to play. Aim for %d min a turn.",
                "At this pace there is time for %d turns, with %d to play. Aim for %d min a turn.",
                fit),
      fit, to_play, share);
}
