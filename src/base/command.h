/* A command is a verb and named arguments, with one text form:
 *
 *     argue player=henry text="We drill all winter" rating=strong
 *
 * A value is quoted when it must be; inside quotes, \" \\ \n \r and \t are escapes. */
#pragma once

#include <glib.h>

typedef struct MootCommand MootCommand;

/* Takes key and value strings in turn, ending with a NULL key. NULL values are left out.
 * Returns: (transfer full) */
MootCommand *moot_command_new (const char *verb, ...) G_GNUC_NULL_TERMINATED;
/* Returns: (transfer full) (nullable) */
MootCommand *moot_command_parse (const char *text, GError **error);
/* Returns: (transfer full) */
MootCommand *moot_command_copy (const MootCommand *command);
void moot_command_free (MootCommand *command);

/* Returns: (transfer full): one line that moot_command_parse() reads back */
char *moot_command_print (const MootCommand *command);

/* Sets an argument; a NULL @value removes it. */
void moot_command_set (MootCommand *command, const char *key, const char *value);
void moot_command_set_int (MootCommand *command, const char *key, int value);
void moot_command_set_flag (MootCommand *command, const char *key, gboolean value);
/* Sets the key and value strings in @pairs, as moot_command_new() takes them. */
void moot_command_set_valist (MootCommand *command, va_list pairs);

const char *moot_command_verb (const MootCommand *command);
guint moot_command_n_keys (const MootCommand *command);
const char *moot_command_key (const MootCommand *command, guint index);

/* Returns: (transfer none) (nullable) */
const char *moot_command_get (const MootCommand *command, const char *key);

/* These are for commands that were already checked: an absent or unreadable value is @fallback. */
int moot_command_get_int (const MootCommand *command, const char *key, int fallback);
gboolean moot_command_get_flag (const MootCommand *command, const char *key, gboolean fallback);
int moot_command_get_enum (const MootCommand *command, const char *key, const char *const *names,
                           int fallback);

/* Returns: (transfer full): the parts of a comma-separated value; empty if @key is absent */
GStrv moot_command_get_list (const MootCommand *command, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootCommand, moot_command_free)
