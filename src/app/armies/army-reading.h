/* Reading many army lists without holding up the window, and remembering the last that were used.
 */
#pragma once

#include <gio/gio.h>

/* @book (nullable) is of MootArmyList; without it there is an @error. */
typedef void (*MootArmiesRead) (gpointer data, GPtrArray *book, const GError *error);

/* Each calls @done later, unless @cancellable is cancelled first. */
void moot_armies_read_file (const char *path, GCancellable *cancellable, MootArmiesRead done,
                            gpointer data);
/* @text is tidy. A short one is read at once. */
void moot_armies_read_text (const char *text, GCancellable *cancellable, MootArmiesRead done,
                            gpointer data);

/* A GM fills force after force from the same lists, so the last are offered again: a file from one
 * run to the next, and pasted text until the program ends. */
void moot_armies_remember_file (const char *path);
void moot_armies_remember_text (const char *text);
/* Returns: (transfer full) (nullable) */
char *moot_armies_last_file (void);
/* Returns: (transfer none) (nullable): NULL if a file has been opened since */
const char *moot_armies_last_text (void);
