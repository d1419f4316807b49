#include "content/manual.h"

#include <gio/gio.h>

#include "base/text.h"

#define FOLDER "/org/warmoot/Warmoot/manual/"
#define CODE_INDENT "    "
#define FENCE "```"
#define ITEM "^(-|\\d+\\.) +(.*)"
#define PAGE_LINK "^(?:([a-z-]+)\\.md)?(#.*)?$"
#define SPAN "`([^`]+)`|\\*\\*(.+?)\\*\\*|\\*([^*]+)\\*|(!?)\\[([^\\]]*)\\]\\(([^)]+)\\)"

enum
{
  SPAN_CODE = 1,
  SPAN_BOLD,
  SPAN_ITALIC,
  SPAN_IS_PICTURE,
  SPAN_LABEL,
  SPAN_TARGET,
};

typedef struct
{
  GRegex *item, *page_link, *span;
  MootManualPage *page;
  GStrv line; /* (unowned): the next to be read */
} Reader;

/* Returns: (transfer full) (nullable) */
static char *
read_text (const char *id)
{
  g_autofree char *path = g_strconcat (FOLDER, id, ".md", NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

  return bytes != NULL ? g_strdup (g_bytes_get_data (bytes, NULL)) : NULL;
}

/* Returns: (transfer full) (nullable): NULL unless that group matched something */
static char *
fetch (const GMatchInfo *match, int group)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  return text != NULL && *text != '\0' ? g_steal_pointer (&text) : NULL;
}

static void add_marked_up (const Reader *reader, GString *markup, const char *text);

static void
add_escaped (GString *markup, const char *text, gssize length)
{
  g_autofree char *escaped = g_markup_escape_text (text, length);

  g_string_append (markup, escaped);
}

static void
add_link (const Reader *reader, GString *markup, const char *label, const char *target)
{
  g_autoptr (GMatchInfo) match = NULL;
  const gboolean inside = g_regex_match (reader->page_link, target, 0, &match);
  g_autofree char *page = inside ? fetch (match, 1) : NULL;
  g_autofree char *anchor = inside ? fetch (match, 2) : NULL;

  if (inside)
    g_string_append_printf (markup, "<a href=\"%s%s\">", page != NULL ? page : reader->page->id,
                            anchor != NULL ? anchor : "");
  add_marked_up (reader, markup, label);
  g_string_append (markup, inside ? "</a>" : "");
}

static void
add_span (const Reader *reader, GString *markup, const GMatchInfo *match)
{
  static const char *const tags[] = { [SPAN_CODE] = "tt", [SPAN_BOLD] = "b", [SPAN_ITALIC] = "i" };
  g_autofree char *picture = fetch (match, SPAN_IS_PICTURE);
  g_autofree char *label = fetch (match, SPAN_LABEL);
  g_autofree char *target = fetch (match, SPAN_TARGET);

  if (label != NULL && picture == NULL)
    add_link (reader, markup, label, target);
  for (int group = SPAN_CODE; group <= SPAN_ITALIC; group++)
    {
      g_autofree char *inner = fetch (match, group);

      if (inner == NULL)
        continue;
      g_string_append_printf (markup, "<%s>", tags[group]);
      if (group == SPAN_CODE)
        add_escaped (markup, inner, -1);
      else
        add_marked_up (reader, markup, inner);
      g_string_append_printf (markup, "</%s>", tags[group]);
    }
}

static void
add_marked_up (const Reader *reader, GString *markup, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  int done = 0, start = 0, end = 0;

  for (g_regex_match (reader->span, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_match_info_fetch_pos (match, 0, &start, &end);
      add_escaped (markup, text + done, start - done);
      add_span (reader, markup, match);
      done = end;
    }
  add_escaped (markup, text + done, -1);
}

static MootBlock *
add_block (Reader *reader, MootBlockKind kind)
{
  MootBlock *block = g_new (MootBlock, 1);

  *block = (MootBlock){ kind, .cells = g_ptr_array_new_with_free_func (g_free), .columns = 1 };
  g_ptr_array_add (reader->page->blocks, block);
  return block;
}

static void
add_cell (const Reader *reader, MootBlock *block, const char *text)
{
  GString *markup = g_string_new (NULL);

  add_marked_up (reader, markup, text);
  g_ptr_array_add (block->cells, g_strstrip (g_string_free (markup, FALSE)));
}

static gboolean
starts_with (const Reader *reader, const char *start)
{
  return *reader->line != NULL && g_str_has_prefix (*reader->line, start);
}

/* Its anchor is spelt as code hosts spell it, so that one link serves both. */
static void
read_heading (Reader *reader)
{
  MootBlock *block = add_block (reader, MOOT_BLOCK_HEADING);
  GString *anchor = g_string_new (NULL);

  block->level = (int) strspn (*reader->line, "#");

  const char *text = g_strstrip (*reader->line++ + block->level);

  for (const char *c = text; *c != '\0'; c++)
    if (g_ascii_isalnum (*c) || *c == '-' || *c == ' ')
      g_string_append_c (anchor, *c == ' ' ? '-' : g_ascii_tolower (*c));
  block->tag = g_string_free (anchor, FALSE);
  add_cell (reader, block, text);
  if (reader->page->title == NULL)
    reader->page->title = g_strstrip (g_strdelimit (g_strdup (text), "`", ' '));
}

static void
read_table (Reader *reader)
{
  MootBlock *block = add_block (reader, MOOT_BLOCK_TABLE);

  for (int row = 0; starts_with (reader, "|"); row++, reader->line++)
    {
      g_auto (GStrv) cells = g_regex_split_simple ("(?<!\\\\)\\|", *reader->line + 1, 0, 0);

      /* The second line only rules off the headings, and nothing follows a line's last bar. */
      for (GStrv cell = cells; row != 1 && cell[0] != NULL && cell[1] != NULL; cell++)
        {
          g_autoptr (GString) text = g_string_new (*cell);

          g_string_replace (text, "\\|", "|", 0);
          add_cell (reader, block, text->str);
        }
      if (row == 0)
        block->columns = block->cells->len;
    }
}

static void
read_code (Reader *reader)
{
  const gboolean fenced = starts_with (reader, FENCE);
  g_autoptr (GString) code = g_string_new (NULL);

  for (reader->line += fenced; *reader->line != NULL; reader->line++)
    {
      const gboolean indented = starts_with (reader, CODE_INDENT);

      if (fenced ? starts_with (reader, FENCE) : !indented && **reader->line != '\0')
        break;
      g_string_append_printf (code, "%s\n",
                              *reader->line + (indented && !fenced ? strlen (CODE_INDENT) : 0));
    }
  reader->line += fenced && *reader->line != NULL;
  g_ptr_array_add (add_block (reader, MOOT_BLOCK_CODE)->cells,
                   g_markup_escape_text (g_strchomp (code->str), -1));
}

static void
read_prose (Reader *reader)
{
  g_autoptr (GMatchInfo) match = NULL;
  const gboolean is_item = g_regex_match (reader->item, *reader->line, 0, &match);
  MootBlock *block = add_block (reader, is_item ? MOOT_BLOCK_ITEM : MOOT_BLOCK_PARAGRAPH);
  g_autofree char *first = is_item ? fetch (match, 2) : g_strdup (*reader->line);
  g_autoptr (GString) text = g_string_new (first);

  if (is_item)
    block->tag = starts_with (reader, "-") ? g_strdup ("•") : fetch (match, 1);
  while (!moot_text_is_blank (*++reader->line) && !starts_with (reader, "- ")
         && !(is_item && g_regex_match (reader->item, *reader->line, 0, NULL)))
    g_string_append_printf (text, " %s", g_strstrip (*reader->line));
  add_cell (reader, block, text->str);
}

static void
block_free (MootBlock *block)
{
  g_free (block->tag);
  g_ptr_array_unref (block->cells);
  g_free (block);
}

static void
page_free (MootManualPage *page)
{
  g_free (page->id);
  g_free (page->title);
  g_free (page->words);
  g_ptr_array_unref (page->blocks);
  g_free (page);
}

static MootManualPage *
read_page (Reader *reader, const char *id, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  reader->page = g_new (MootManualPage, 1);
  *reader->page = (MootManualPage){ g_strdup (id), NULL, moot_text_fold (text),
                                    g_ptr_array_new_with_free_func ((GDestroyNotify) block_free) };
  for (reader->line = lines; *reader->line != NULL;)
    if (moot_text_is_blank (*reader->line))
      reader->line++;
    else if (starts_with (reader, "#"))
      read_heading (reader);
    else if (starts_with (reader, "|"))
      read_table (reader);
    else if (starts_with (reader, FENCE) || starts_with (reader, CODE_INDENT))
      read_code (reader);
    else
      read_prose (reader);
  reader->line = NULL;
  return reader->page;
}

GPtrArray *
moot_manual_read (void)
{
  g_autoptr (GRegex) item = g_regex_new (ITEM, 0, 0, NULL);
  g_autoptr (GRegex) page_link = g_regex_new (PAGE_LINK, 0, 0, NULL);
  g_autoptr (GRegex) span = g_regex_new (SPAN, 0, 0, NULL);
  g_autoptr (GRegex) listed = g_regex_new ("\\(docs/([a-z-]+)\\.md\\)", 0, 0, NULL);
  g_autofree char *readme = read_text ("README");
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *pages = g_ptr_array_new_with_free_func ((GDestroyNotify) page_free);
  Reader reader = { item, page_link, span };

  for (g_regex_match (listed, strstr (readme, "\n## Manual"), 0, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *id = fetch (match, 1);
      g_autofree char *text = read_text (id);

      if (text != NULL)
        g_ptr_array_add (pages, read_page (&reader, id, text));
    }
  return pages;
}
