#include "content/node-print.h"

#define INDENT 2

typedef struct
{
  GString *xml;
  gboolean in_place;
  int line;
} Printer;

static void
add_text (Printer *printer, const char *text, gboolean is_attribute)
{
  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    {
      const gunichar letter = g_utf8_get_char (c);
      const gboolean is_break = letter == '\n' || letter == '\r' || letter == '\t';

      if (letter == '&')
        g_string_append (printer->xml, "&amp;");
      else if (letter == '<')
        g_string_append (printer->xml, "&lt;");
      else if (letter == '>')
        g_string_append (printer->xml, "&gt;");
      else if (letter == '"' && is_attribute)
        g_string_append (printer->xml, "&quot;");
      else if (letter == 0x2028 || (is_break && (is_attribute || printer->in_place)))
        g_string_append_printf (printer->xml, "&#%u;", letter);
      else if ((letter < ' ' && !is_break) || letter == 0xfffe || letter == 0xffff)
        g_string_append_c (printer->xml, ' ');
      else
        g_string_append_len (printer->xml, c, g_utf8_next_char (c) - c);
    }
}

static void
start_line (Printer *printer, int line, int depth)
{
  if (!printer->in_place)
    g_string_append_printf (printer->xml, "\n%*s", depth * INDENT, "");
  for (; printer->in_place && printer->line < line; printer->line++)
    g_string_append_c (printer->xml, '\n');
}

/* The reader limits how deep elements nest, and so how deep this recurses. */
static void
add_element (Printer *printer, const MootNode *node, int depth)
{
  const char *name = moot_command_verb (node->element);

  start_line (printer, node->line, depth);
  g_string_append_printf (printer->xml, "<%s", name);
  for (guint i = 0; i < moot_command_n_keys (node->element); i++)
    {
      const char *key = moot_command_key (node->element, i);

      g_string_append_printf (printer->xml, " %s=\"", key);
      add_text (printer, moot_command_get (node->element, key), TRUE);
      g_string_append_c (printer->xml, '"');
    }
  if (*node->text == '\0' && node->children->len == 0)
    {
      g_string_append (printer->xml, "/>");
      return;
    }
  g_string_append_c (printer->xml, '>');
  add_text (printer, node->text, FALSE);
  for (guint i = 0; i < node->children->len; i++)
    add_element (printer, node->children->pdata[i], depth + 1);
  if (node->children->len > 0)
    start_line (printer, 0, depth);
  g_string_append_printf (printer->xml, "</%s>", name);
}

static char *
print (const MootNode *root, gboolean in_place)
{
  Printer printer = { g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>"), in_place, 1 };

  add_element (&printer, root, 0);
  g_string_append_c (printer.xml, '\n');
  return g_string_free (printer.xml, FALSE);
}

char *
moot_node_print (const MootNode *root)
{
  return print (root, FALSE);
}

char *
moot_node_print_in_place (const MootNode *root)
{
  return print (root, TRUE);
}
