/* The notes beside drafts, and the list of drafts that is made from them. */
#include "game/draft-note.h"

#include <glib/gstdio.h>

#include "game/draft.h"

#define GROUP "Draft"
#define NOTE_SUFFIX ".ini"

char *
moot_drafts_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "warmoot", "drafts", NULL);
}

void
moot_draft_note_read (MootDraftNote *note, const char *draft)
{
  g_autofree char *path = g_strconcat (draft, NOTE_SUFFIX, NULL);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL);

  /* A key file holds only UTF-8, and a path may be any bytes. */
  g_autofree char *uri = g_key_file_get_string (keys, GROUP, "target", NULL);

  *note = (MootDraftNote){
    .name = g_key_file_get_string (keys, GROUP, "name", NULL),
    .changed = g_key_file_get_boolean (keys, GROUP, "changed", NULL),
    .target = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL,
    .target_sum = g_key_file_get_string (keys, GROUP, "target-sum", NULL),
    .saved_step = g_key_file_get_integer (keys, GROUP, "saved-step", NULL),
    .saved_sum = g_key_file_get_string (keys, GROUP, "saved-sum", NULL),
    .discarded = g_key_file_get_int64 (keys, GROUP, "discarded", NULL),
  };
}

static void
set_text (GKeyFile *keys, const char *key, const char *text)
{
  if (text != NULL)
    g_key_file_set_string (keys, GROUP, key, text);
}

gboolean
moot_draft_note_write (const MootDraftNote *note, const char *draft, GError **error)
{
  g_autofree char *path = g_strconcat (draft, NOTE_SUFFIX, NULL);
  g_autofree char *uri = note->target != NULL ? g_filename_to_uri (note->target, NULL, NULL) : NULL;
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  set_text (keys, "name", note->name);
  g_key_file_set_boolean (keys, GROUP, "changed", note->changed);
  set_text (keys, "target", uri);
  set_text (keys, "target-sum", note->target_sum);
  g_key_file_set_integer (keys, GROUP, "saved-step", note->saved_step);
  set_text (keys, "saved-sum", note->saved_sum);
  g_key_file_set_int64 (keys, GROUP, "discarded", note->discarded);
  return g_key_file_save_to_file (keys, path, error);
}

void
moot_draft_note_clear (MootDraftNote *note)
{
  g_clear_pointer (&note->name, g_free);
  g_clear_pointer (&note->target, g_free);
  g_clear_pointer (&note->target_sum, g_free);
  g_clear_pointer (&note->saved_sum, g_free);
}

void
moot_draft_delete (const char *draft)
{
  static const char *const suffixes[] = { "", "-journal", NOTE_SUFFIX };

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *path = g_strconcat (draft, suffixes[i], NULL);

      g_unlink (path);
    }
}

gboolean
moot_draft_set_discarded (const char *path, gboolean discarded, GError **error)
{
  g_auto (MootDraftNote) note = { 0 };

  moot_draft_note_read (&note, path);
  note.discarded = discarded ? g_get_real_time () : 0;
  return moot_draft_note_write (&note, path, error);
}

static void
entry_free (gpointer data)
{
  MootDraftEntry *entry = data;

  g_free (entry->path);
  g_free (entry->name);
  g_free (entry->target);
  g_date_time_unref (entry->changed);
  g_free (entry);
}

static int
latest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(const MootDraftEntry *const *) b)->changed,
                              (*(const MootDraftEntry *const *) a)->changed);
}

/* A crash may have come between a step and its note, so only the draft itself can say that it holds
 * nothing. One that cannot be opened is listed, so that the user hears why. */
static gboolean
holds_work (const char *path, MootDraftNote *note)
{
  if (note->changed)
    return TRUE;

  g_autoptr (MootDraft) draft = moot_draft_open (path, NULL);

  moot_draft_note_clear (note);
  moot_draft_note_read (note, path);
  return draft == NULL || moot_draft_is_changed (draft);
}

static void
consider (GPtrArray *entries, const char *path)
{
  g_auto (MootDraftNote) note = { 0 };
  GStatBuf status;

  moot_draft_note_read (&note, path);
  if (note.discarded != 0 && g_get_real_time () - note.discarded > G_TIME_SPAN_DAY)
    moot_draft_delete (path);
  if (note.discarded != 0 || !holds_work (path, &note) || g_stat (path, &status) != 0)
    return;

  const MootDraftEntry entry = {
    .path = g_strdup (path),
    .name = note.name != NULL ? g_strdup (note.name) : g_filename_display_basename (path),
    .target = g_strdup (note.target),
    .changed = g_date_time_new_from_unix_utc (status.st_mtime),
  };

  g_ptr_array_add (entries, g_memdup2 (&entry, sizeof entry));
}

GPtrArray *
moot_drafts_list (void)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);
  g_autofree char *folder = moot_drafts_folder ();
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name = NULL; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    if (moot_path_is_draft (name))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        consider (entries, path);
      }
  g_ptr_array_sort (entries, latest_first);
  return entries;
}

char *
moot_draft_find (const char *target)
{
  g_autoptr (GPtrArray) entries = moot_drafts_list ();
  g_autofree char *whole = g_canonicalize_filename (target, NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const MootDraftEntry *entry = entries->pdata[i];

      if (g_strcmp0 (entry->target, whole) == 0)
        return g_strdup (entry->path);
    }
  return NULL;
}
