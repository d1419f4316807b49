#include "app/clock/timekeeper.h"

#include <glib/gstdio.h>

#include "campaign/verbs.h"

/* A crash loses no more of the table's time than the first; a sleeping laptop is found out by the
 * second. */
#define SAVE_SECONDS 20
#define PATIENCE 60

struct _MootTimekeeper
{
  GObject parent_instance;
  MootDesk *desk;
  MootClock *clock; /* NULL if it cannot be read */
  gint64 file_time; /* when the file had last been written, as it was loaded */
  gint64 saved;     /* when this timekeeper last saved it; 0 if it never has */
  int turn;
  guint source;
};

G_DEFINE_FINAL_TYPE (MootTimekeeper, moot_timekeeper, G_TYPE_OBJECT)

static guint tick_signal;

static gint64
now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

static const MootInfo *
info_of (const MootTimekeeper *self)
{
  return moot_campaign_info (moot_desk_campaign (self->desk));
}

MootClockReading
moot_timekeeper_read (MootTimekeeper *self)
{
  return self->clock != NULL ? moot_clock_read (self->clock, info_of (self), now ())
                             : (MootClockReading){ MOOT_CLOCK_UNSTARTED };
}

static gboolean
is_running (MootTimekeeper *self)
{
  return moot_timekeeper_read (self).state == MOOT_CLOCK_RUNNING;
}

static gint64
file_time (const MootTimekeeper *self)
{
  GStatBuf file = { 0 };

  g_stat (moot_game_path (moot_desk_game (self->desk)), &file);
  return file.st_mtim.tv_sec * G_USEC_PER_SEC + file.st_mtim.tv_nsec / 1000;
}

static void
load (MootTimekeeper *self)
{
  g_clear_pointer (&self->clock, moot_clock_free);
  self->file_time = file_time (self);
  self->clock = moot_clock_load (moot_desk_game (self->desk), NULL);
}

static void
start (MootTimekeeper *self, GError **error)
{
  self->saved = now ();
  moot_clock_start (moot_desk_game (self->desk), self->saved, PATIENCE, error);
  load (self);
}

/* A file that cannot be written is reported by the next step, which has more to lose. */
static void
save (MootTimekeeper *self)
{
  self->saved = now ();
  moot_clock_tend (moot_desk_game (self->desk), self->saved, NULL);
  load (self);
}

static gboolean
on_second (gpointer data)
{
  MootTimekeeper *self = data;

  /* Reading only what has changed keeps a locked file from freezing the window every second. */
  if (file_time (self) != self->file_time)
    load (self);
  if (self->saved != 0 && ABS (now () - self->saved) >= SAVE_SECONDS && is_running (self))
    save (self);
  g_signal_emit (self, tick_signal, 0);
  return G_SOURCE_CONTINUE;
}

/* Naming the players, or tidying up in a break, is not play. */
static gboolean
is_play (const MootStep *step)
{
  static const char *const chores[] = { "edit", "add", "remove", "cancel", "remind", NULL };
  g_autoptr (GPtrArray) verbs = moot_game_verbs ();

  for (guint i = 0; step != NULL && i < verbs->len; i++)
    {
      const MootVerb *verb = verbs->pdata[i];

      if (g_str_equal (verb->name, moot_command_verb (step->command)))
        return !(verb->flags & MOOT_VERB_MAP) && !g_strv_contains (chores, verb->name);
    }
  return FALSE;
}

static void
on_changed (MootTimekeeper *self, const MootStep *step)
{
  const MootInfo *info = info_of (self);
  const gboolean kept = self->saved != 0 && is_running (self);

  if (!kept && is_play (step) && !info->finished && !info->quick_battle)
    start (self, NULL);
  else if (kept && (info->turn != self->turn || info->finished))
    save (self);
  self->turn = info->turn;
  g_signal_emit (self, tick_signal, 0);
}

void
moot_timekeeper_toggle (MootTimekeeper *self)
{
  g_autoptr (GError) error = NULL;

  if (is_running (self))
    {
      moot_clock_pause (moot_desk_game (self->desk), now (), &error);
      load (self);
    }
  else
    start (self, &error);
  if (error != NULL)
    moot_desk_toast (self->desk, error->message, FALSE);
  g_signal_emit (self, tick_signal, 0);
}

static void
finalize (GObject *object)
{
  MootTimekeeper *self = MOOT_TIMEKEEPER (object);

  if (self->saved != 0 && is_running (self))
    moot_clock_pause (moot_desk_game (self->desk), now (), NULL);
  g_source_remove (self->source);
  g_clear_pointer (&self->clock, moot_clock_free);
  g_object_unref (self->desk);
  G_OBJECT_CLASS (moot_timekeeper_parent_class)->finalize (object);
}

static void
moot_timekeeper_class_init (MootTimekeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  tick_signal = g_signal_new ("tick", MOOT_TYPE_TIMEKEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
moot_timekeeper_init (MootTimekeeper *self)
{
  self->source = g_timeout_add_seconds (1, on_second, self);
}

MootTimekeeper *
moot_timekeeper_new (MootDesk *desk)
{
  MootTimekeeper *self = g_object_new (MOOT_TYPE_TIMEKEEPER, NULL);

  self->desk = g_object_ref (desk);
  self->turn = info_of (self)->turn;
  load (self);
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}
