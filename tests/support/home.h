/* Keeps tests away from the user's own files. Every unit test is linked with it. */
#pragma once

#include <glib.h>

/* g_test_init(), with the user's folders moved to a new one that is removed at exit. GLib's own
 * option for this leaks their names, which the sanitizer cannot tell from leaks of ours. */
void home_test_init (int *argc, char ***argv);

/* Empties those folders, for a test that must not see what an earlier one wrote. */
void home_clear (void);
