/* Reads JSON where it lies. JSON-GLib's tree takes dozens of times the size of a map's text, knows
 * no value's line, and has no limit on depth.
 *
 * Every function takes NULL for a value that is missing, and one of the wrong type as the same. */
#pragma once

#include <glib.h>

#define MOOT_JSON_MOST_DEPTH 64

/* A value, or a member's key. It lasts as long as the text. */
typedef struct MootJson MootJson;

typedef struct
{
  const char *name, *text;
  const MootJson *root; /* the first value; a file with one to a line has more after it */
} MootJsonFile;

/* Checks all of @text. @file borrows both strings. */
gboolean moot_json_open (MootJsonFile *file, const char *text, const char *name, GError **error);
/* Sets MOOT_ERROR_BAD_INPUT, naming the file and the place of @value. Returns: FALSE */
gboolean moot_json_fail (const MootJsonFile *file, const MootJson *value, GError **error,
                         const char *format, ...) G_GNUC_PRINTF (4, 5);

gboolean moot_json_is_object (const MootJson *value);
gboolean moot_json_is_array (const MootJson *value);
gboolean moot_json_is_null (const MootJson *value);

const MootJson *moot_json_first (const MootJson *array);
const MootJson *moot_json_first_key (const MootJson *object);
/* The next element or key. It costs as much as @value is long. */
const MootJson *moot_json_next (const MootJson *value);
const MootJson *moot_json_value_of (const MootJson *key);

#define MOOT_JSON_FOR_EACH(element, array)                                                         \
  for (const MootJson *element = moot_json_first (array); element != NULL;                         \
       element = moot_json_next (element))

/* Whether @value is the string @word, which is ASCII, in any letter case. So are keys matched. */
gboolean moot_json_is_word (const MootJson *value, const char *word);
const MootJson *moot_json_member (const MootJson *object, const char *key);
/* Looks up several members in one pass. Each key is followed by a `const MootJson **` to set. */
void moot_json_members (const MootJson *object, ...) G_GNUC_NULL_TERMINATED;

/* Reads a finite number, even one in quotes. */
gboolean moot_json_number (const MootJson *value, double *number);
int moot_json_int (const MootJson *value, int fallback);
/* True, or a number other than 0. */
gboolean moot_json_flag (const MootJson *value);
/* Returns: (transfer full) (nullable): a string that is not blank, or a number as it is written */
char *moot_json_text (const MootJson *value);
