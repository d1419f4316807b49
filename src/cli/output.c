/* Lines in and lines out. */
#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "base/error.h"
#include "cli/cli.h"

static void G_GNUC_PRINTF (2, 0) write_line (FILE *stream, const char *format, va_list args)
{
  g_autofree char *line = g_strdup_vprintf (format, args);

  /* A name in a mailed file must not be able to drive the terminal. */
  for (char *c = line; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) && *c != '\n' && *c != '\t')
      *c = ' ';
  fprintf (stream, "%s\n", line);
  fflush (stream);
}

void
moot_cli_say (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  write_line (stdout, format, args);
  va_end (args);
}

void
moot_cli_complain (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  write_line (stderr, format, args);
  va_end (args);
}

static void
say_node (JsonNode *node)
{
  g_autofree char *text = json_to_string (node, FALSE);

  moot_cli_say ("%s", text);
  json_node_unref (node);
}

void
moot_cli_say_object (JsonObject *object)
{
  say_node (json_node_init_object (json_node_alloc (), object));
  json_object_unref (object);
}

void
moot_cli_say_array (JsonArray *array)
{
  say_node (json_node_init_array (json_node_alloc (), array));
  json_array_unref (array);
}

JsonArray *
moot_cli_strings (const GPtrArray *strings)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < strings->len; i++)
    json_array_add_string_element (array, strings->pdata[i]);
  return array;
}

char *
moot_cli_join_words (const char *const *words)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; words[i] != NULL; i++)
    {
      const char *equals = strchr (words[i], '=');
      g_autofree char *key = equals != NULL ? g_strndup (words[i], equals - words[i]) : NULL;

      /* The shell has taken the quotation marks off text="We drill", so they go back on. */
      if (key != NULL && words[1] != NULL && strchr (key, ' ') == NULL && equals[1] != '"')
        {
          g_autoptr (MootCommand) argument = moot_command_new ("", key, equals + 1, NULL);
          g_autofree char *quoted = moot_command_print (argument);

          g_string_append (text, quoted);
        }
      else
        g_string_append_printf (text, " %s", words[i]);
    }
  return g_strchug (g_string_free (text, FALSE));
}

/* Windows saves "Unicode" as UTF-16 with a byte-order mark, which can only be converted whole. */
static FILE *
open_input (char **converted, GError **error)
{
  const int first = ungetc (getc (stdin), stdin);
  g_autoptr (GString) bytes = g_string_new (NULL);
  gsize length = 0;

  if (first != 0xff && first != 0xfe)
    return stdin;
  for (int c = 0; (c = getc (stdin)) != EOF;)
    g_string_append_c (bytes, (char) c);
  *converted = g_convert (bytes->str, (gssize) bytes->len, "UTF-8", "UTF-16", NULL, &length, error);

  FILE *input = *converted != NULL ? fmemopen (*converted, length, "r") : NULL;

  if (*converted != NULL && input == NULL)
    g_set_error_literal (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, g_strerror (errno));
  return input;
}

static gboolean
read_line (FILE *input, GString *line)
{
  int c = 0;

  g_string_truncate (line, 0);
  while ((c = getc (input)) != EOF && c != '\n')
    g_string_append_c (line, (char) c);
  return c != EOF || line->len > 0;
}

gboolean
moot_cli_read_lines (MootCliLine each, gpointer data, GError **error)
{
  static const char byte_order_mark[] = "\xef\xbb\xbf";
  g_autofree char *converted = NULL;
  g_autoptr (GString) line = g_string_new (NULL);
  FILE *input = open_input (&converted, error);
  gboolean going = input != NULL;

  for (int number = 1; going && read_line (input, line); number++)
    {
      const gboolean is_text = g_utf8_validate_len (line->str, line->len, NULL);
      const gsize skip =
          g_str_has_prefix (line->str, byte_order_mark) ? strlen (byte_order_mark) : 0;
      const char *text = g_strstrip (line->str + skip);

      if (!is_text)
        going = moot_bad_input (error, _ ("This is not UTF-8 text. Save the file as UTF-8"));
      else if (*text != '\0' && *text != '#')
        going = each (text, data, error);
      if (!going)
        g_prefix_error (error, _ ("line %d: "), number);
    }
  if (input != NULL && input != stdin)
    fclose (input);
  return going;
}
