#include "base/command.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

struct MootCommand
{
  char *verb;
  GPtrArray *keys;
  GPtrArray *values;
};

static const char escaped[] = "\"\\\n\r\t";
static const char escapes[] = "\"\\nrt";

MootCommand *
moot_command_new (const char *verb, ...)
{
  MootCommand *command = g_new0 (MootCommand, 1);
  va_list pairs;

  command->verb = g_strdup (verb);
  command->keys = g_ptr_array_new_with_free_func (g_free);
  command->values = g_ptr_array_new_with_free_func (g_free);
  va_start (pairs, verb);
  moot_command_set_valist (command, pairs);
  va_end (pairs);
  return command;
}

MootCommand *
moot_command_copy (const MootCommand *command)
{
  MootCommand *copy = moot_command_new (command->verb, NULL);

  for (guint i = 0; i < command->keys->len; i++)
    moot_command_set (copy, command->keys->pdata[i], command->values->pdata[i]);
  return copy;
}

void
moot_command_free (MootCommand *command)
{
  if (command == NULL)
    return;
  g_free (command->verb);
  g_ptr_array_unref (command->keys);
  g_ptr_array_unref (command->values);
  g_free (command);
}

void
moot_command_set (MootCommand *command, const char *key, const char *value)
{
  guint index = 0;

  if (!g_ptr_array_find_with_equal_func (command->keys, key, g_str_equal, &index))
    {
      if (value == NULL)
        return;
      g_ptr_array_add (command->keys, g_strdup (key));
      g_ptr_array_add (command->values, g_strdup (value));
    }
  else if (value != NULL)
    moot_set_text ((char **) &command->values->pdata[index], value);
  else
    {
      g_ptr_array_remove_index (command->keys, index);
      g_ptr_array_remove_index (command->values, index);
    }
}

void
moot_command_set_int (MootCommand *command, const char *key, int value)
{
  char text[16];

  g_snprintf (text, sizeof text, "%d", value);
  moot_command_set (command, key, text);
}

void
moot_command_set_flag (MootCommand *command, const char *key, gboolean value)
{
  moot_command_set (command, key, value ? "yes" : "no");
}

void
moot_command_set_valist (MootCommand *command, va_list pairs)
{
  for (const char *key = va_arg (pairs, const char *); key != NULL;
       key = va_arg (pairs, const char *))
    moot_command_set (command, key, va_arg (pairs, const char *));
}

const char *
moot_command_verb (const MootCommand *command)
{
  return command->verb;
}

guint
moot_command_n_keys (const MootCommand *command)
{
  return command->keys->len;
}

const char *
moot_command_key (const MootCommand *command, guint index)
{
  return command->keys->pdata[index];
}

const char *
moot_command_get (const MootCommand *command, const char *key)
{
  guint index = 0;

  if (!g_ptr_array_find_with_equal_func (command->keys, key, g_str_equal, &index))
    return NULL;
  return command->values->pdata[index];
}

int
moot_command_get_int (const MootCommand *command, const char *key, int fallback)
{
  const char *text = moot_command_get (command, key);
  int number = 0;

  return text != NULL && moot_parse_int (text, G_MININT, G_MAXINT, key, &number, NULL) ? number
                                                                                       : fallback;
}

gboolean
moot_command_get_flag (const MootCommand *command, const char *key, gboolean fallback)
{
  const char *text = moot_command_get (command, key);
  gboolean flag = FALSE;

  return text != NULL && moot_parse_flag (text, key, &flag, NULL) ? flag : fallback;
}

int
moot_command_get_enum (const MootCommand *command, const char *key, const char *const *names,
                       int fallback)
{
  const int index = moot_names_find (names, moot_command_get (command, key));

  return index >= 0 ? index : fallback;
}

GStrv
moot_command_get_list (const MootCommand *command, const char *key)
{
  const char *text = moot_command_get (command, key);
  GStrv parts = g_strsplit (text != NULL ? text : "", ",", -1);

  for (int i = 0; parts[i] != NULL; i++)
    g_strstrip (parts[i]);
  return parts;
}

static void
print_value (GString *out, const char *value)
{
  if (*value != '\0' && strpbrk (value, " \"'\\\n\r\t\f\v") == NULL && strstr (value, "“") == NULL)
    {
      g_string_append (out, value);
      return;
    }
  g_string_append_c (out, '"');
  for (const char *c = value; *c != '\0'; c++)
    {
      const char *special = strchr (escaped, *c);

      if (special != NULL)
        g_string_append_c (out, '\\');
      g_string_append_c (out, special != NULL ? escapes[special - escaped] : *c);
    }
  g_string_append_c (out, '"');
}

char *
moot_command_print (const MootCommand *command)
{
  GString *out = g_string_new (command->verb);

  for (guint i = 0; i < command->keys->len; i++)
    {
      g_string_append_printf (out, " %s=", moot_command_key (command, i));
      print_value (out, command->values->pdata[i]);
    }
  return g_string_free (out, FALSE);
}

static const char *
skip_space (const char *c)
{
  while (g_ascii_isspace (*c))
    c++;
  return c;
}

/* Reads up to white space or @stop. */
static char *
read_word (const char **cursor, char stop)
{
  const char *start = *cursor;

  while (**cursor != '\0' && **cursor != stop && !g_ascii_isspace (**cursor))
    (*cursor)++;
  return g_strndup (start, *cursor - start);
}

/* Word processors curl the quotes in a pasted command, so those open a value too. */
static char *
read_value (const char **cursor, const char *key, GError **error)
{
  static const char *const quotes[][2] = { { "\"", "\"" }, { "'", "'" }, { "“", "”" } };
  g_autoptr (GString) value = g_string_new (NULL);
  gsize kind = 0;

  while (kind < G_N_ELEMENTS (quotes) && !g_str_has_prefix (*cursor, quotes[kind][0]))
    kind++;
  if (kind == G_N_ELEMENTS (quotes))
    return read_word (cursor, '\0');

  const char *close = quotes[kind][1];

  for (const char *c = *cursor + strlen (quotes[kind][0]); *c != '\0'; c++)
    {
      const char *escape = c[0] == '\\' && c[1] != '\0' ? strchr (escapes, c[1]) : NULL;

      if (strncmp (c, close, strlen (close)) == 0)
        {
          *cursor = c + strlen (close);
          return g_string_free (g_steal_pointer (&value), FALSE);
        }
      g_string_append_c (value, escape != NULL ? escaped[escape - escapes] : *c);
      if (escape != NULL)
        c++;
    }
  g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
               _ ("The value of “%s” has no closing quotation mark"), key);
  return NULL;
}

static gboolean
read_arguments (MootCommand *command, const char *cursor, GError **error)
{
  while (*(cursor = skip_space (cursor)) != '\0')
    {
      g_autofree char *key = read_word (&cursor, '=');

      if (*cursor != '=' || *key == '\0')
        return moot_bad_input (
            error, _ ("Expected name=value at “%s”. Put quotation marks round a value with spaces"),
            *key != '\0' ? key : cursor);
      if (moot_command_get (command, key) != NULL)
        return moot_bad_input (error, _ ("“%s” is given twice"), key);
      cursor++;

      g_autofree char *value = read_value (&cursor, key, error);

      if (value == NULL)
        return FALSE;
      moot_command_set (command, key, value);
    }
  return TRUE;
}

MootCommand *
moot_command_parse (const char *text, GError **error)
{
  if (!g_utf8_validate (text, -1, NULL) || moot_text_is_blank (text))
    {
      g_set_error_literal (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                           moot_text_is_blank (text) ? _ ("The command is empty")
                                                     : _ ("The command is not UTF-8 text"));
      return NULL;
    }

  const char *cursor = skip_space (text);
  g_autofree char *verb = read_word (&cursor, '\0');
  g_autoptr (MootCommand) command = moot_command_new (verb, NULL);

  return read_arguments (command, cursor, error) ? g_steal_pointer (&command) : NULL;
}
