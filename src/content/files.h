/* Where data files come from: the program's bundle, the user's data folder, or a path. */
#pragma once

#include <glib.h>

/* The ids of the XML files in @folder ("scenarios"): the bundled ones, then the user's own.
 * Returns: (transfer full) */
GStrv moot_data_list (const char *folder);

/* Reads the user's own @folder/@id.xml, or else the bundled one.
 * @file: (out) (transfer full): its path, or its bare name if it is bundled
 * Returns: (transfer full) (nullable) */
GBytes *moot_data_read (const char *folder, const char *id, char **file, GError **error);

/* Whether @id names a bundled file for which the user has none of their own. */
gboolean moot_data_is_bundled (const char *folder, const char *id);

/* Returns: (transfer full) (nullable) */
GBytes *moot_data_read_path (const char *path, GError **error);
