#include "files.h"

#include <errno.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

GBytes *
test_bytes_of (const char *path)
{
  char *contents = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  return g_bytes_new_take (contents, length);
}

void
test_assert_bytes (const char *path, GBytes *expected)
{
  g_autoptr (GBytes) found = test_bytes_of (path);

  g_assert_true (g_bytes_equal (found, expected));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

char *
test_list_folder (const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name = NULL; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return g_strjoinv (" ", (char **) names->pdata);
}

void
test_assert_refused_untouched (TestGame *test, MootError code, const char *words)
{
  g_clear_object (&test->game);

  g_autoptr (GBytes) bytes = test_bytes_of (test->path);
  g_autofree char *before = test_list_folder (test->folder);
  g_autoptr (GError) error = NULL;

  g_assert_null (moot_game_open (test->path, &error));
  g_assert_error (error, MOOT_ERROR, (int) code);
  if (strstr (error->message, words) == NULL)
    g_error ("“%s” does not say “%s”", error->message, words);

  g_autofree char *after = test_list_folder (test->folder);

  test_assert_bytes (test->path, bytes);
  g_assert_cmpstr (after, ==, before);
}

char *
test_dump_tables (const TestGame *test)
{
  g_autoptr (GString) query = g_string_new (NULL);

  for (MootTableId table = 0; table < MOOT_N_TABLES; table++)
    g_string_append_printf (query, "SELECT * FROM \"%s\" ORDER BY position;",
                            moot_table (table)->name);
  return test_sql (test, query->str);
}

void
test_assert_tables (const TestGame *test, const char *expected)
{
  g_autofree char *found = test_dump_tables (test);

  g_assert_cmpstr (found, ==, expected);
}

/* SQLite lets its system calls be replaced, so a fault needs no special disk and no privilege. */

static struct
{
  TestFault fault;
  int writes_left;
  gboolean struck;
} trap;

static gboolean
strikes (void)
{
  trap.struck |= trap.writes_left-- <= 0;
  if (trap.struck && trap.fault == TEST_FAULT_KILL)
    raise (SIGKILL);
  return trap.struck;
}

static ssize_t
faulty_write (int descriptor, const void *data, size_t length, gint64 offset)
{
  if (!strikes ())
    return pwrite (descriptor, data, length, offset);
  errno = ENOSPC;
  return -1;
}

/* Deleting the rollback journal is the moment of commit. */
static int
faulty_unlink (const char *path)
{
  if (trap.fault == TEST_FAULT_KILL)
    strikes ();
  return unlink (path);
}

void
test_fault_arm (TestFault fault, int n_writes)
{
  sqlite3_vfs *system = sqlite3_vfs_find (NULL);

  trap.fault = fault;
  trap.writes_left = n_writes;
  trap.struck = FALSE;
  system->xSetSystemCall (system, "pwrite", (sqlite3_syscall_ptr) faulty_write);
  system->xSetSystemCall (system, "pwrite64", (sqlite3_syscall_ptr) faulty_write);
  system->xSetSystemCall (system, "unlink", (sqlite3_syscall_ptr) faulty_unlink);
}

gboolean
test_fault_disarm (void)
{
  sqlite3_vfs *system = sqlite3_vfs_find (NULL);

  system->xSetSystemCall (system, NULL, NULL);
  return trap.struck;
}

gboolean
test_kill_during (void (*deed) (TestGame *test), TestGame *test, int n_writes)
{
  g_assert_null (test->game);

  const pid_t child = fork ();
  int status = 0;

  if (child == 0)
    {
      test_fault_arm (TEST_FAULT_KILL, n_writes);
      deed (test);
      _exit (0);
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) ? WTERMSIG (status) == SIGKILL : WEXITSTATUS (status) == 0);
  return WIFSIGNALED (status);
}
