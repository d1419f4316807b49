/* The one error domain. Every message is translated, and written for a player to read. */
#pragma once

#include <glib.h>

#define MOOT_ERROR (moot_error_quark ())

typedef enum
{
  MOOT_ERROR_REFUSED,        /* well formed, but the game does not allow it */
  MOOT_ERROR_BAD_INPUT,      /* a command, die or data file that cannot be understood */
  MOOT_ERROR_NEEDS_ROLL,     /* the typed dice ran out: ask for one more and try again */
  MOOT_ERROR_NOT_A_CAMPAIGN, /* some other kind of file, or a damaged one */
  MOOT_ERROR_TOO_NEW,        /* written by a later version */
  MOOT_ERROR_STORAGE,        /* the disk is full, or the file is locked or read-only */
  MOOT_ERROR_CONFLICT,       /* another program changed the file first */
} MootError;

GQuark moot_error_quark (void);

/* Sets @error and is always FALSE, so that a check can end in `return moot_fail (...)`. The message
 * is not built when @error is NULL, which keeps the computer player's probing cheap. */
#define moot_fail(error, code, ...)                                                                \
  ((error) != NULL ? (g_set_error ((error), MOOT_ERROR, (code), __VA_ARGS__), FALSE) : FALSE)
#define moot_refuse(error, ...) moot_fail (error, MOOT_ERROR_REFUSED, __VA_ARGS__)
#define moot_bad_input(error, ...) moot_fail (error, MOOT_ERROR_BAD_INPUT, __VA_ARGS__)
