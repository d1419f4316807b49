/* Making, recognising and copying campaign files. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/error.h"
#include "store/database.h"

#define MAGIC "SQLite format 3"
#define APPLICATION_ID 0x4d6f6f74 /* "Moot" */
#define HEADER_SIZE 100
#define HEADER_USER_VERSION 60
#define HEADER_APPLICATION_ID 68

static guint32
header_word (const guint8 *header, gsize offset)
{
  guint32 word = 0;

  memcpy (&word, header + offset, sizeof word);
  return GUINT32_FROM_BE (word);
}

static gboolean
check_format (const char *name, guint32 format, GError **error)
{
  if (format == 0)
    return moot_fail (error, MOOT_ERROR_NOT_A_CAMPAIGN, _ ("%s is not a Warmoot campaign"), name);
  return format <= (guint32) moot_store_newest_format ()
         || moot_fail (error, MOOT_ERROR_TOO_NEW,
                       _ ("%s is from a newer version of Warmoot (format %u; this one reads %d). "
                          "Update Warmoot to open it"),
                       name, format, moot_store_newest_format ());
}

/* @header has @length bytes of the file, and then zeros. */
static gboolean
check_header (const char *name, const guint8 *header, gsize length, GError **error)
{
  static const guint8 wiped[sizeof MAGIC] = { 0 };
  const gboolean is_database =
      length > 0 && memcmp (header, MAGIC, MIN (length, sizeof MAGIC)) == 0;
  const gboolean is_ours = header_word (header, HEADER_APPLICATION_ID) == APPLICATION_ID;
  const char *damage = NULL;

  if (is_database && length < HEADER_SIZE)
    damage = _ ("it has been cut short");
  else if (!is_database && length > 0 && (is_ours || memcmp (header, wiped, sizeof wiped) == 0))
    damage = _ ("its beginning has been overwritten");
  if (damage != NULL)
    return moot_fail (error, MOOT_ERROR_NOT_A_CAMPAIGN, _ ("%s is damaged: %s"), name, damage);
  return check_format (name, is_ours ? header_word (header, HEADER_USER_VERSION) : 0, error);
}

/* Reads the header without SQLite, which may write to a database merely by opening it. Closing the
 * file drops this process's locks on it, so no other thread may be using it. */
static gboolean
recognise (const char *path, const char *name, GError **error)
{
  guint8 header[HEADER_SIZE] = { 0 };

  if (g_access (path, R_OK) != 0)
    return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s cannot be opened: %s"), name,
                      g_strerror (errno));

  FILE *file = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_fopen (path, "rb") : NULL;
  const gsize length = file != NULL ? fread (header, 1, sizeof header, file) : 0;

  if (file != NULL)
    fclose (file);
  return check_header (name, header, length, error);
}

MootStore *
moot_store_open (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (MootStore) store =
      recognise (path, name, error) ? moot_store_connect (path, name, error) : NULL;

  /* The header may have been part of a write that was interrupted, and is now rolled back. */
  if (store == NULL || !moot_store_read_number (store, "PRAGMA user_version", &store->format, error)
      || !check_format (name, (guint32) store->format, error))
    return NULL;
  return g_steal_pointer (&store);
}

gboolean
moot_store_check_outline (MootStore *store, GError **error)
{
  sqlite3_file *file = NULL;
  sqlite3_int64 length = 0;
  int format = 0;
  int page_size = 0;

  if (!moot_store_read_number (store, "PRAGMA user_version", &format, error)
      || !moot_store_read_number (store, "PRAGMA page_size", &page_size, error)
      || (format != store->format && !check_format (store->name, (guint32) format, error)))
    return FALSE;
  if (format != store->format)
    return moot_fail (error, MOOT_ERROR_CONFLICT,
                      _ ("%s has been replaced by a file of another format. Open it again"),
                      store->name);

  /* SQLite misses a cut within the last page, and reads zeros in place of what is lost. */
  sqlite3_file_control (store->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  if (file != NULL && file->pMethods != NULL)
    file->pMethods->xFileSize (file, &length);
  return length % MAX (page_size, 1) == 0
         || moot_store_damaged_by (store, _ ("it has been cut short"), error);
}

static gboolean
cannot_write (const char *name, GError **error)
{
  const int cause = errno;

  if (cause == EEXIST)
    return moot_refuse (error, _ ("%s already exists, and is left as it is"), name);
  return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s cannot be written: %s"), name,
                    g_strerror (cause));
}

/* A file's name is safe from a power cut only once its folder has reached the disk. */
static void
flush_folder_of (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const int descriptor = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  if (descriptor < 0)
    return;
  g_fsync (descriptor);
  g_close (descriptor, NULL);
}

/* Returns: FALSE, with errno set, on failure */
static gboolean
move_into_place (const char *draft, const char *path, gboolean replace)
{
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);

  /* SQLite would roll an earlier file's unfinished step back into this one, and ruin it. */
  if (replace || !g_file_test (path, G_FILE_TEST_EXISTS))
    g_unlink (journal);
  /* A link cannot replace what another program has just made. A memory stick may have no links. */
  if (!replace && link (draft, path) == 0)
    return TRUE;
  return (replace || errno != EEXIST) && g_rename (draft, path) == 0;
}

/* Fills the empty database @fresh from @data. */
typedef gboolean (*Filler) (MootStore *fresh, gconstpointer data, GError **error);

/* Builds a file beside @path, and moves it into place only once it is whole. */
static gboolean
write_whole (const char *path, gboolean replace, Filler fill, gconstpointer data, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *draft = g_strconcat (path, ".XXXXXX", NULL);

  if (!replace && g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return moot_refuse (error, _ ("%s already exists, and is left as it is"), name);

  const int descriptor = g_mkstemp_full (draft, O_RDWR, 0666);

  if (descriptor < 0)
    return cannot_write (name, error);
  g_close (descriptor, NULL);

  MootStore *fresh = moot_store_connect (draft, name, error);
  gboolean done = fresh != NULL && moot_store_execute (fresh, "PRAGMA journal_mode = MEMORY", error)
                  && fill (fresh, data, error);

  moot_store_free (fresh);
  done = done && (move_into_place (draft, path, replace) || cannot_write (name, error));
  g_unlink (draft);
  if (done)
    flush_folder_of (path);
  return done;
}

typedef struct
{
  const MootCampaign *campaign;
  const GPtrArray *moves;
} Beginning;

static gboolean
write_beginning (MootStore *fresh, const Beginning *beginning, GError **error)
{
  g_autoptr (MootCampaign) nothing = moot_campaign_new_empty ();
  g_autoptr (MootChanges) changes = moot_changes_between (nothing, beginning->campaign);
  const MootStepRecord first = { .turn = moot_campaign_info (beginning->campaign)->turn,
                                 .command = (char *) "new",
                                 .rolls = (char *) "",
                                 .events = (char *) "" };

  return moot_store_migrate (fresh, error)
         && moot_store_execute (
             fresh,
             "PRAGMA application_id = " G_STRINGIFY (
                 APPLICATION_ID) ";"
                                 "INSERT INTO journal (head, revision) VALUES (0, 0)",
             error)
         && moot_store_write_backdrop (fresh, moot_campaign_backdrop (beginning->campaign), error)
         && moot_store_append (fresh, &first, changes, beginning->moves, error);
}

static gboolean
fill_new (MootStore *fresh, gconstpointer beginning, GError **error)
{
  return moot_store_begin (fresh, MOOT_STORE_WRITE, error)
         && moot_store_end (fresh, write_beginning (fresh, beginning, error), error);
}

gboolean
moot_store_create (const char *path, const MootCampaign *campaign, const GPtrArray *moves,
                   GError **error)
{
  const Beginning beginning = { campaign, moves };

  return write_whole (path, FALSE, fill_new, &beginning, error);
}

static gboolean
fill_copy (MootStore *fresh, gconstpointer data, GError **error)
{
  const MootStore *original = data;
  sqlite3_backup *backup = sqlite3_backup_init (fresh->db, "main", original->db, "main");

  if (backup == NULL)
    return moot_store_fail (fresh, error);

  const int status = sqlite3_backup_step (backup, -1);

  sqlite3_backup_finish (backup);
  fresh->format = original->format;
  return status == SQLITE_DONE || moot_store_fail (fresh, error);
}

MootStore *
moot_store_snapshot (MootStore *store, GError **error)
{
  g_autoptr (MootStore) snapshot = moot_store_connect (NULL, store->name, error);

  /* Pages that SQLite remembers would hide what has since become of them. */
  sqlite3_db_release_memory (store->db);
  if (snapshot == NULL || !moot_store_begin (store, MOOT_STORE_READ, error))
    return NULL;

  const gboolean taken =
      moot_store_check_outline (store, error) && fill_copy (snapshot, store, error);

  moot_store_end (store, FALSE, NULL);
  return taken ? g_steal_pointer (&snapshot) : NULL;
}

gboolean
moot_store_copy (MootStore *store, const char *path, gboolean replace, GError **error)
{
  return write_whole (path, replace, fill_copy, store, error);
}
