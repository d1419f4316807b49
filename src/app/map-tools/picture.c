/* Choosing the picture that lies under the map. It is read on another thread. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/map-tools/workshop-private.h"
#include "game/picture.h"
#include "render/map/pyramid.h"

/* It is decoded here as well, so that it appears with the step that sets it. */
static void
load (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (MootBackdrop) backdrop = moot_backdrop_load (path, &error);

  if (backdrop != NULL && !g_cancellable_is_cancelled (cancellable))
    moot_pyramid_build (backdrop, MOOT_DETAIL_FULL, &error);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_steal_pointer (&backdrop), g_object_unref);
}

void
moot_workshop_cancel_picture (MootMapWorkshop *self)
{
  g_cancellable_cancel (self->picture_load);
  g_clear_object (&self->picture_load);
  gtk_widget_set_visible (self->loading, FALSE);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MootBackdrop) backdrop = g_task_propagate_pointer (G_TASK (result), &error);
  MootMapWorkshop *self = data;

  /* The workshop may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  moot_workshop_cancel_picture (self);
  if (backdrop == NULL)
    moot_alert (GTK_WIDGET (self), _ ("Could Not Use That Picture"), error->message);
  else
    moot_desk_run_and_tell (self->desk,
                            moot_game_offer_picture (moot_desk_game (self->desk), backdrop));
}

static void
on_chosen (const char *path, GObject *owner)
{
  MootMapWorkshop *self = MOOT_MAP_WORKSHOP (owner);
  g_autoptr (GTask) task = NULL;

  moot_workshop_cancel_picture (self);
  self->picture_load = g_cancellable_new ();
  gtk_widget_set_visible (self->loading, TRUE);
  task = g_task_new (NULL, self->picture_load, on_loaded, self);
  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, load);
}

void
moot_workshop_choose_picture (MootMapWorkshop *self)
{
  moot_choose_file_to_open (GTK_WIDGET (self), _ ("Choose a Picture"), _ ("Pictures"),
                            "png jpg jpeg svg", NULL, on_chosen, self);
}
