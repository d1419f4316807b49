/* Looking at campaign files from outside, as the store's tests do. */
#pragma once

#include "../support/game.h"
#include "base/error.h"

/* Returns: (transfer full) */
GBytes *test_bytes_of (const char *path);
void test_assert_bytes (const char *path, GBytes *expected);
/* Returns: (transfer full): the names in @folder, sorted, with spaces between them */
char *test_list_folder (const char *folder);

/* Closes the game, and asserts that opening it again fails with @words and writes nothing. */
void test_assert_refused_untouched (TestGame *test, MootError code, const char *words);

/* Returns: (transfer full): every row of today's tables, as SQLite gives it */
char *test_dump_tables (const TestGame *test);
void test_assert_tables (const TestGame *test, const char *expected);

typedef enum
{
  TEST_FAULT_DISK_FULL,
  TEST_FAULT_KILL,
} TestFault;

/* Lets SQLite write to the disk @n_writes more times, and then strikes with @fault. */
void test_fault_arm (TestFault fault, int n_writes);
/* Returns: whether it has struck */
gboolean test_fault_disarm (void);
/* Runs @deed in a child process that is killed after @n_writes. No game may be open.
 * Returns: whether it was killed before it could finish */
gboolean test_kill_during (void (*deed) (TestGame *test), TestGame *test, int n_writes);
