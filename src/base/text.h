/* Small helpers for words: names of enums, numbers, near matches and ids. */
#pragma once

#include <glib.h>

/* Selects the user's language. Call it first in main(). */
void moot_init_locale (void);

/* Replaces the owned string in @field with a copy of @text, which may be NULL. */
void moot_set_text (char **field, const char *text);

/* Whether @text is NULL or holds only white space. */
gboolean moot_text_is_blank (const char *text);

/* The position of @name in the NULL-terminated @names, or -1. */
int moot_names_find (const char *const *names, const char *name);

/* Like moot_names_find(), but an unknown @name is an error that offers the nearest one. @what says
 * what kind of word was wanted, translated: "rating". */
int moot_names_parse (const char *const *names, const char *name, const char *what, GError **error);

/* Reads a whole number from @min to @max, with an optional sign. @what names it in an error. */
gboolean moot_parse_int (const char *text, int min, int max, const char *what, int *number,
                         GError **error);

/* Reads yes, no, true, false, 1 or 0. */
gboolean moot_parse_flag (const char *text, const char *what, gboolean *flag, GError **error);

/* Returns: (transfer full): @name as lower-case ASCII words joined by hyphens; may be empty */
char *moot_text_to_id (const char *name);

/* Returns: (transfer full): @text without case or accents, for searching. Other scripts are kept.
 */
char *moot_text_fold (const char *text);
