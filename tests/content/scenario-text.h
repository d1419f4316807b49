/* A small sound scenario, for tests to spoil. */
#pragma once

#include "content/scenario/scenario.h"

/* Returns: (transfer full): the scenario, with its first @old replaced by @new */
char *scenario_text (const char *old, const char *new);

/* Writes a file under the user's data folder, for this test only.
 * Returns: (transfer full): its path */
char *write_data_file (const char *name, const char *contents, gssize size);

/* Loads scenario_text() from a file called small.xml. Returns: (transfer full) (nullable) */
MootCampaign *load_changed (const char *old, const char *new, GError **error);

/* Asserts that @error is bad input, and blames @line of @file in words that contain @cause. */
void assert_blames (const GError *error, const char *file, int line, const char *cause);
