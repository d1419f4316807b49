/* A game in a folder of its own, played by lines of script and read back with SQL. */
#pragma once

#include "game/game.h"

typedef struct
{
  char *folder, *path;
  MootGame *game;
} TestGame;

/* Starts @scenario, or with NULL the small one in tests/data/vale.xml. Returns: (transfer full) */
TestGame *test_game_new (const char *scenario, int seed);
/* Returns: (transfer full): a folder and a path, with no file or game yet */
TestGame *test_game_new_empty (void);
/* Asserts that the file is sound, if a game is open, and removes it. */
void test_game_free (TestGame *test);
void test_game_reopen (TestGame *test);

/* Runs each line of @script, and asserts that none is refused or warns. */
void test_do (TestGame *test, const char *script);
/* Asserts that @line succeeds with a warning that holds @words. */
void test_warned (TestGame *test, const char *line, const char *words);
/* Asserts that @line fails with a message that holds @words, and changes nothing. */
void test_refused (TestGame *test, const char *line, const char *words);

/* Returns: (transfer full): the values that @query gives, with commas between them and spaces
 * between rows */
char *test_sql (const TestGame *test, const char *query);
#define test_expect(test, query, expected)                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found = test_sql ((test), (query));                                           \
    g_assert_cmpstr (found, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

/* Returns: (transfer full): every value of every row that @viewer sees, and their log */
char *test_dump (TestGame *test, MootViewer viewer);
/* Today's number. */
int test_rating (TestGame *test, const char *force, MootRating rating);

/* Registers the function test_NAME as /@group/NAME. */
#define TEST_ADD(group, name) g_test_add_func ("/" group "/" #name, test_##name)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestGame, test_game_free)
