#include "app/armies/army-reading.h"

#include <glib/gi18n.h>

#include "app/settings.h"
#include "content/army/book.h"

#define SHORT_TEXT 20000
#define FILE_KEY "army-lists"
#define TEXT_KEY "moot-pasted-army-lists"

typedef struct
{
  char *path, *text; /* one or the other */
  MootArmiesRead done;
  gpointer data;
} Reading;

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_free (reading->path);
  g_free (reading->text);
  g_free (reading);
}

static GPtrArray *
read_text (const char *text, GError **error)
{
  /* Translators: in place of a file's name, as in "The text holds no army list" */
  return moot_army_book_read (text, _ ("The text"), error);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Reading *reading = data;
  GError *error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  GPtrArray *book = reading->path != NULL ? moot_army_book_open (reading->path, &error)
                                          : read_text (reading->text, &error);

  if (book != NULL)
    g_task_return_pointer (task, book, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer unused)
{
  const Reading *reading = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) book = g_task_propagate_pointer (G_TASK (result), &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    reading->done (reading->data, book, error);
}

static void
start (Reading reading, GCancellable *cancellable)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_read, NULL);

  g_task_set_task_data (task, g_memdup2 (&reading, sizeof reading), free_reading);
  g_task_run_in_thread (task, read_in_thread);
}

void
moot_armies_read_file (const char *path, GCancellable *cancellable, MootArmiesRead done,
                       gpointer data)
{
  start ((Reading){ g_strdup (path), NULL, done, data }, cancellable);
}

void
moot_armies_read_text (const char *text, GCancellable *cancellable, MootArmiesRead done,
                       gpointer data)
{
  if (strlen (text) > SHORT_TEXT)
    {
      start ((Reading){ NULL, g_strdup (text), done, data }, cancellable);
      return;
    }

  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) book = read_text (text, &error);

  done (data, book, error);
}

void
moot_armies_remember_file (const char *path)
{
  g_autoptr (GSettings) settings = moot_settings_new ();
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  g_settings_set_string (settings, FILE_KEY, uri != NULL ? uri : "");
  moot_armies_remember_text (NULL);
}

void
moot_armies_remember_text (const char *text)
{
  g_object_set_data_full (G_OBJECT (g_application_get_default ()), TEXT_KEY, g_strdup (text),
                          g_free);
}

char *
moot_armies_last_file (void)
{
  g_autoptr (GSettings) settings = moot_settings_new ();
  g_autofree char *uri = g_settings_get_string (settings, FILE_KEY);

  return g_filename_from_uri (uri, NULL, NULL);
}

const char *
moot_armies_last_text (void)
{
  return g_object_get_data (G_OBJECT (g_application_get_default ()), TEXT_KEY);
}
