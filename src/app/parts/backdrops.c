#include "app/parts/backdrops.h"

typedef struct
{
  MootDetail detail;
  GWeakRef widget;
  MootBackdropReady ready;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_weak_ref_clear (&request->widget);
  g_free (request);
}

static void
build (GTask *task, gpointer backdrop, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;

  if (moot_pyramid_build (backdrop, request->detail, &error) != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_built (GObject *backdrop, GAsyncResult *result, gpointer data)
{
  Request *request = g_task_get_task_data (G_TASK (result));
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&request->widget);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (widget != NULL)
    request->ready (widget, MOOT_BACKDROP (backdrop), error);
}

void
moot_backdrop_prepare (MootBackdrop *backdrop, MootDetail detail, GtkWidget *widget,
                       MootBackdropReady ready)
{
  g_autoptr (GTask) task = g_task_new (backdrop, NULL, on_built, NULL);
  Request *request = g_new0 (Request, 1);

  request->detail = detail;
  request->ready = ready;
  g_weak_ref_init (&request->widget, widget);
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, build);
}
