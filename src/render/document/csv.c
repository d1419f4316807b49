/* RFC 4180. */
#include "render/document/writers.h"

/* Without it Excel reads UTF-8 as the local code page. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static gboolean
looks_like_a_formula (const char *text)
{
  const char first = text[strspn (text, " \t\r\n")];

  return *text == '\t' || *text == '\r' || (first != '\0' && strchr ("=+-@", first) != NULL);
}

static void
write_text (GString *out, const char *text)
{
  /* Some spreadsheets also split at a semicolon or a tab. */
  const gboolean quoted = strpbrk (text, ",\"\r\n;\t") != NULL;

  g_string_append (out, quoted ? "\"" : "");
  g_string_append (out, looks_like_a_formula (text) ? "'" : "");
  for (const char *c = text; *c != '\0'; c++)
    g_string_append_len (out, *c == '"' ? "\"\"" : c, *c == '"' ? 2 : 1);
  g_string_append (out, quoted ? "\"" : "");
}

static void
write_grid (GString *out, const MootGrid *grid)
{
  for (guint row = 0; row < moot_grid_height (grid); row++)
    for (guint column = 0; column < moot_grid_width (grid); column++)
      {
        if (row > 0 && moot_grid_is_numeric (grid, column))
          g_string_append (out, moot_grid_cell (grid, row, column));
        else
          write_text (out, moot_grid_cell (grid, row, column));
        g_string_append (out, column + 1 < moot_grid_width (grid) ? "," : "\r\n");
      }
}

void
moot_write_csv (const MootDocument *document, GString *out)
{
  g_string_append (out, BYTE_ORDER_MARK);
  for (guint i = 0; i < document->blocks->len; i++)
    {
      const MootBlock *block = document->blocks->pdata[i];

      if (block->grid != NULL)
        {
          write_grid (out, block->grid);
          return;
        }
    }
}
