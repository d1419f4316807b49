#include "game/draft.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/text.h"
#include "content/files.h"
#include "content/scenario/scenario.h"
#include "game/draft-note.h"
#include "game/keeping.h"

#define SUFFIX ".draft"
#define SCENARIO_SUFFIX ".xml"
#define BUNDLED_SCENARIOS "/org/warmoot/Warmoot/scenarios/"

struct _MootDraft
{
  GObject parent_instance;
  char *path;
  MootGame *game;
  MootDraftNote note;
};

G_DEFINE_FINAL_TYPE (MootDraft, moot_draft, G_TYPE_OBJECT)

/* Unowned. One draft has one object, or letting go of a second would delete it under the first. */
static GSList *open_drafts;

static gboolean
make_folder (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return g_mkdir_with_parents (path, 0777) == 0
         || moot_fail (error, MOOT_ERROR_STORAGE, _ ("The folder %s cannot be made: %s"), name,
                       g_strerror (errno));
}

/* Returns: (transfer full) (nullable): NULL if there is no such file */
static char *
sum_file (const char *path)
{
  g_autoptr (GBytes) bytes = path != NULL ? moot_data_read_path (path, NULL) : NULL;

  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;
}

/* A step's number is not enough to know a state by: another step takes it after an undo.
 * Returns: (transfer full) (nullable): NULL before the first step */
static char *
sum_steps (MootGame *game)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (int number = 1; number <= moot_game_head (game); number++)
    {
      g_autoptr (MootCommand) command = moot_game_step_command (game, number);
      g_autofree char *text = command != NULL ? moot_command_print (command) : g_strdup ("");

      g_checksum_update (sum, (const guchar *) text, (gssize) strlen (text) + 1);
    }
  return moot_game_head (game) > 0 ? g_strdup (g_checksum_get_string (sum)) : NULL;
}

static gboolean
differs_from_saved (MootDraft *self)
{
  if (moot_game_head (self->game) != self->note.saved_step)
    return TRUE;

  g_autofree char *sum = sum_steps (self->game);

  return g_strcmp0 (sum, self->note.saved_sum) != 0;
}

/* The note's name and flag are only hints, so a failure to write them loses nothing. */
static void
follow_game (MootDraft *self)
{
  g_autoptr (MootView) view = moot_game_view (self->game, MOOT_UMPIRE);
  const char *name = moot_campaign_info (moot_view_campaign (view))->name;
  const gboolean changed = differs_from_saved (self);

  if (changed == self->note.changed && g_strcmp0 (name, self->note.name) == 0)
    return;
  self->note.changed = changed;
  moot_set_text (&self->note.name, name);
  moot_draft_note_write (&self->note, self->path, NULL);
}

gboolean
moot_path_is_draft (const char *path)
{
  return g_str_has_suffix (path, SUFFIX);
}

static char *
unused_draft_path (void)
{
  g_autofree char *folder = moot_drafts_folder ();
  g_autofree char *unique = g_uuid_string_random ();

  return g_strconcat (folder, G_DIR_SEPARATOR_S, unique, SUFFIX, NULL);
}

char *
moot_draft_create (const MootCampaign *scenario, const char *target, GError **error)
{
  g_autofree char *folder = moot_drafts_folder ();
  g_autofree char *path = unused_draft_path ();
  g_auto (MootDraftNote) note = {
    .name = g_strdup (moot_campaign_info (scenario)->name),
    .target = target != NULL ? g_canonicalize_filename (target, NULL) : NULL,
    .target_sum = sum_file (target),
  };
  g_autoptr (MootGame) game = NULL;

  if (make_folder (folder, error) && moot_draft_note_write (&note, path, error))
    game = moot_game_create (path, scenario, 0, error);
  if (game != NULL)
    return g_steal_pointer (&path);
  moot_draft_delete (path);
  return NULL;
}

MootDraft *
moot_draft_open (const char *path, GError **error)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);

  for (const GSList *link = open_drafts; link != NULL; link = link->next)
    if (g_str_equal (MOOT_DRAFT (link->data)->path, whole))
      return g_object_ref (link->data);

  MootGame *game = moot_game_open (path, error);

  if (game == NULL)
    return NULL;

  MootDraft *self = g_object_new (MOOT_TYPE_DRAFT, NULL);

  self->path = g_steal_pointer (&whole);
  self->game = game;
  moot_draft_note_read (&self->note, self->path);
  follow_game (self);
  g_signal_connect_object (game, "changed", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  open_drafts = g_slist_prepend (open_drafts, self);
  return self;
}

MootGame *
moot_draft_game (MootDraft *self)
{
  return self->game;
}

void
moot_draft_follow (MootDraft *self, MootGame *copy)
{
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_set_object (&self->game, copy);
  g_signal_connect_object (copy, "changed", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
}

const char *
moot_draft_target (MootDraft *self)
{
  return self->note.target;
}

gboolean
moot_draft_is_changed (MootDraft *self)
{
  /* The caller may have heard of a step before the note has. */
  return differs_from_saved (self);
}

/* Saving */

static char *
scenario_path (const char *id)
{
  g_autofree char *name = g_strconcat (id, SCENARIO_SUFFIX, NULL);

  return g_build_filename (g_get_user_data_dir (), "warmoot", "scenarios", name, NULL);
}

static gboolean
exists (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

char *
moot_own_scenario_path (const char *id)
{
  g_autofree char *path = scenario_path (id);

  return exists (path) ? g_steal_pointer (&path) : NULL;
}

gboolean
moot_is_own_scenario (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *sibling = scenario_path ("any");
  g_autoptr (GFile) other = g_file_new_for_path (sibling);
  g_autoptr (GFile) folder = g_file_get_parent (other);

  return g_file_has_parent (file, folder);
}

static gboolean
hides_bundled (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *resource = g_strconcat (BUNDLED_SCENARIOS, name, NULL);

  return moot_is_own_scenario (path) && g_resources_get_info (resource, 0, NULL, NULL, NULL);
}

/* Returns: (transfer full): a file among the user's scenarios that is neither there nor bundled */
static char *
unused_scenario_path (const char *name)
{
  g_autofree char *words = moot_text_to_id (name);
  const char *stem = *words != '\0' ? words : "scenario";

  for (int number = 1;; number++)
    {
      g_autofree char *id = number == 1 ? g_strdup_printf ("%.80s", stem)
                                        : g_strdup_printf ("%.80s-%d", stem, number);
      g_autofree char *path = scenario_path (id);

      if (!exists (path) && !hides_bundled (path))
        return g_steal_pointer (&path);
    }
}

static gboolean
write_to (MootDraft *self, const char *path, GError **error)
{
  g_autoptr (MootView) view = moot_game_view (self->game, MOOT_UMPIRE);
  g_autofree char *target = g_strdup (path);

  if (!moot_scenario_save (moot_view_campaign (view), target, error))
    return FALSE;
  moot_set_text (&self->note.target, target);
  g_free (self->note.target_sum);
  self->note.target_sum = sum_file (target);
  g_free (self->note.saved_sum);
  self->note.saved_sum = sum_steps (self->game);
  self->note.saved_step = moot_game_head (self->game);
  self->note.changed = FALSE;
  /* Without its note the draft is merely offered again. */
  moot_draft_note_write (&self->note, self->path, NULL);
  return TRUE;
}

gboolean
moot_draft_save (MootDraft *self, gboolean replace, GError **error)
{
  g_autofree char *path = self->note.target != NULL ? g_strdup (self->note.target)
                                                    : unused_scenario_path (self->note.name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *shown = g_filename_display_basename (path);
  g_autofree char *sum = sum_file (path);

  if (!replace && sum != NULL && g_strcmp0 (sum, self->note.target_sum) != 0)
    return moot_fail (error, MOOT_ERROR_CONFLICT,
                      _ ("“%s” has been changed by something else since it was opened here"),
                      shown);
  return (self->note.target != NULL || make_folder (folder, error)) && write_to (self, path, error);
}

gboolean
moot_draft_save_as (MootDraft *self, const char *path, gboolean replace, GError **error)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *shown = g_filename_display_basename (path);

  if (!exists (whole) && hides_bundled (whole))
    return moot_refuse (
        error, _ ("“%s” would hide a scenario that comes with Warmoot. Choose another name"),
        shown);
  if (exists (whole) && !replace)
    return moot_refuse (error, _ ("%s already exists, and is left as it is"), shown);
  return write_to (self, whole, error);
}

MootCampaign *
moot_draft_proof (const MootCampaign *scenario, GError **error)
{
  g_autoptr (GBytes) file = moot_scenario_write (scenario, error);
  g_autofree char *id = moot_text_to_id (moot_campaign_info (scenario)->name);
  g_autofree char *name = g_strconcat (*id != '\0' ? id : "scenario", SCENARIO_SUFFIX, NULL);

  return file != NULL ? moot_scenario_read (file, name, error) : NULL;
}

/* The object */

/* Only the folder's own files are deleted, and never one that another program has added work to. */
static gboolean
is_spent (MootDraft *self)
{
  g_autofree char *folder = moot_drafts_folder ();
  g_autofree char *ours = g_canonicalize_filename (folder, NULL);
  g_autofree char *parent = g_path_get_dirname (self->path);

  return g_str_equal (parent, ours) && moot_game_refresh (self->game, NULL)
         && !differs_from_saved (self);
}

/* Work that went on in a copy would otherwise be taken for a campaign. */
static void
bring_home (MootDraft *self)
{
  g_autofree char *path = unused_draft_path ();

  if (!moot_draft_note_write (&self->note, path, NULL)
      || !moot_game_save_copy (self->game, path, FALSE, NULL))
    {
      moot_draft_delete (path);
      return;
    }
  moot_draft_delete (self->path);
  g_unlink (moot_game_path (self->game));
}

static void
finalize (GObject *object)
{
  MootDraft *self = MOOT_DRAFT (object);

  open_drafts = g_slist_remove (open_drafts, self);
  if (!g_str_equal (moot_game_path (self->game), self->path))
    bring_home (self);
  else if (is_spent (self))
    moot_draft_delete (self->path);
  g_object_unref (self->game);
  moot_draft_note_clear (&self->note);
  g_free (self->path);
  G_OBJECT_CLASS (moot_draft_parent_class)->finalize (object);
}

static void
moot_draft_class_init (MootDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
moot_draft_init (MootDraft *self)
{
}
