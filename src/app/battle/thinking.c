#include "app/battle/thinking.h"

typedef struct
{
  const MootThinker *thinker;
  gpointer job;
  MootGame *game;
  gpointer owner;
  GCancellable **thinking; /* in the owner */
} Thought;

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Thought *thought = data;

  if (!g_cancellable_is_cancelled (cancellable))
    thought->thinker->think (thought->job, cancellable);
  g_task_return_boolean (task, TRUE);
}

/* Everything is let go here, since the task itself may end on the other thread. */
static void
deliver (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Thought *thought = data;

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      g_clear_object (thought->thinking);
      thought->thinker->done (thought->owner, thought->job);
    }
  thought->thinker->free (thought->job);
  g_object_unref (thought->game);
}

void
moot_thinking_start (GCancellable **thinking, const MootThinker *thinker, gpointer job,
                     MootGame *game, gpointer owner)
{
  Thought *thought = g_new (Thought, 1);

  moot_thinking_stop (thinking);
  *thinking = g_cancellable_new ();
  *thought = (Thought){ thinker, job, g_object_ref (game), owner, thinking };

  g_autoptr (GTask) task = g_task_new (NULL, *thinking, deliver, thought);

  g_task_set_task_data (task, thought, NULL);
  g_task_run_in_thread (task, think);
}

void
moot_thinking_stop (GCancellable **thinking)
{
  g_cancellable_cancel (*thinking);
  g_clear_object (thinking);
}
