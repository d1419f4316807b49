/* Making, recognising and copying campaign files. */
#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "store/database.h"

#define APPLICATION_ID 0x4d6f6f74 /* "Moot" */
#define HEADER_SIZE 100
#define HEADER_USER_VERSION 60
#define HEADER_APPLICATION_ID 68

/* Migration n takes a file from format version n - 1 to n. */
static const char *const migrations[] = {
  "/org/warmoot/Warmoot/schemas/migrations/001-campaign.sql",
};

#define FORMAT_VERSION ((int) G_N_ELEMENTS (migrations))

static guint32
header_word (const guint8 *header, gsize offset)
{
  guint32 word = 0;

  memcpy (&word, header + offset, sizeof word);
  return GUINT32_FROM_BE (word);
}

/* Reads the header without SQLite, which may write to a database merely by opening it. */
static gboolean
recognise (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  guint8 header[HEADER_SIZE] = { 0 };

  if (g_access (path, R_OK) != 0)
    return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s cannot be opened: %s"), name,
                      g_strerror (errno));

  FILE *file = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_fopen (path, "rb") : NULL;
  const gboolean whole = file != NULL && fread (header, sizeof header, 1, file) == 1;

  if (file != NULL)
    fclose (file);
  if (!whole || strcmp ((const char *) header, "SQLite format 3") != 0
      || header_word (header, HEADER_APPLICATION_ID) != APPLICATION_ID
      || header_word (header, HEADER_USER_VERSION) == 0)
    return moot_fail (error, MOOT_ERROR_NOT_A_CAMPAIGN, _ ("%s is not a Warmoot campaign"), name);
  if (header_word (header, HEADER_USER_VERSION) > FORMAT_VERSION)
    return moot_fail (error, MOOT_ERROR_TOO_NEW,
                      _ ("%s is from a newer version of Warmoot (format %u; this one reads %d). "
                         "Update Warmoot to open it"),
                      name, header_word (header, HEADER_USER_VERSION), FORMAT_VERSION);
  return TRUE;
}

MootStore *
moot_store_open (const char *path, GError **error)
{
  return recognise (path, error) ? moot_store_connect (path, path, error) : NULL;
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
    return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s cannot be written: %s"), name,
                      g_strerror (errno));
  g_close (descriptor, NULL);

  g_autoptr (GFile) from = g_file_new_for_path (draft);
  g_autoptr (GFile) to = g_file_new_for_path (path);
  MootStore *fresh = moot_store_connect (draft, path, error);
  gboolean done = fresh != NULL && fill (fresh, data, error);

  moot_store_free (fresh);
  done = done
         && g_file_move (from, to, replace ? G_FILE_COPY_OVERWRITE : G_FILE_COPY_NONE, NULL, NULL,
                         NULL, error);
  if (!done)
    g_unlink (draft);
  return done;
}

static gboolean
execute (MootStore *store, const char *sql, GError **error)
{
  return sqlite3_exec (store->db, sql, NULL, NULL, NULL) == SQLITE_OK
         || moot_store_fail (store, error);
}

static gboolean
make_tables (MootStore *store, GError **error)
{
  g_autofree char *stamp = g_strdup_printf (
      "PRAGMA application_id = %d; PRAGMA user_version = %d; INSERT INTO journal VALUES (0, 0)",
      APPLICATION_ID, FORMAT_VERSION);

  for (int version = 0; version < FORMAT_VERSION; version++)
    {
      g_autoptr (GBytes) sql = g_resources_lookup_data (migrations[version], 0, error);

      if (sql == NULL || !execute (store, g_bytes_get_data (sql, NULL), error))
        return FALSE;
    }
  return execute (store, stamp, error);
}

static gboolean
fill_new (MootStore *fresh, gconstpointer campaign, GError **error)
{
  g_autoptr (MootCampaign) nothing = moot_campaign_new_empty ();
  g_autoptr (MootChanges) changes = moot_changes_between (nothing, campaign);
  const MootStepRecord first = { .turn = moot_campaign_info (campaign)->turn,
                                 .command = (char *) "new",
                                 .rolls = (char *) "",
                                 .events = (char *) "" };

  return moot_store_begin (fresh, MOOT_STORE_WRITE, error)
         && moot_store_end (
             fresh,
             make_tables (fresh, error)
                 && moot_store_write_backdrop (fresh, moot_campaign_backdrop (campaign), error)
                 && moot_store_append (fresh, &first, changes, NULL, error),
             error);
}

gboolean
moot_store_create (const char *path, const MootCampaign *campaign, GError **error)
{
  return write_whole (path, FALSE, fill_new, campaign, error);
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
  if (status == SQLITE_BUSY || status == SQLITE_LOCKED)
    return moot_fail (error, MOOT_ERROR_STORAGE, _ ("%s is locked by another program"),
                      original->name);
  return status == SQLITE_DONE || moot_store_fail (fresh, error);
}

gboolean
moot_store_copy (MootStore *store, const char *path, gboolean replace, GError **error)
{
  GStatBuf own = { 0 };
  GStatBuf other = { 0 };

  if (g_stat (sqlite3_db_filename (store->db, "main"), &own) == 0 && g_stat (path, &other) == 0
      && own.st_dev == other.st_dev && own.st_ino == other.st_ino)
    return moot_refuse (error, _ ("%s is the open campaign itself. Choose another name"),
                        store->name);
  return write_whole (path, replace, fill_copy, store, error);
}
