#include "content/army/prose.h"

#include <glib/gi18n.h>

#include "content/army/book.h"
#include "content/army/notation.h"
#include "content/army/tokens.h"

/* Fewer stands than this are part of an army, and not another one. */
#define SMALLEST_ARMY 10
#define LONGEST_NAME 200
#define LONGEST_CODE 3

typedef enum
{
  LINE_BLANK,
  LINE_ASIDE, /* "Aggression: 2", or a heading inside a list such as "Foot:" */
  LINE_HEADING,
  LINE_TROOPS,
} LineKind;

typedef struct
{
  LineKind kind;
  const char *name;   /* (nullable): all of a heading, or what comes before the troops */
  const char *troops; /* (nullable) */
  gboolean general;
  gboolean bare; /* it could be a name after all */
  int size;
} Line;

static gboolean
has_words (const char *text)
{
  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    if (g_unichar_isalnum (g_utf8_get_char (c)))
      return TRUE;
  return FALSE;
}

/* Takes the marks of a heading off @text, in place. */
static const char *
trim_name (char *text)
{
  char *start = text + strspn (text, " \t#*=_\"");
  char *end = start + strlen (start);

  while (end > start
         && g_utf8_strchr (" \t#*=_\":,;-–—", -1, g_utf8_get_char (g_utf8_prev_char (end))))
    *(end = g_utf8_prev_char (end)) = '\0';
  return moot_army_skip_bullet (start);
}

static gboolean
is_aside (const char *line)
{
  const char *start = moot_army_skip_bullet (line);
  const gsize length = strcspn (start, ":=\t0123456789");
  g_autofree char *label = g_strndup (start, length);

  return start[length] != '\0' && moot_army_word_kind (label) == MOOT_WORD_ASIDE
         && (!g_ascii_isdigit (start[length]) || !moot_army_glance (start + length).troops);
}

/* Returns: (nullable): where the troops start in "Name: troops", "Name - troops" or "Name 1xCv…" */
static char *
find_troops_after_name (char *line)
{
  g_autoptr (GArray) tokens = moot_army_tokens (line, 1);
  const MootArmyToken *first = &g_array_index (tokens, MootArmyToken, 0), *start = NULL;
  int depth = 0;

  for (const MootArmyToken *token = first; token->kind != MOOT_WORD_END; token++)
    {
      depth += (token->kind == MOOT_WORD_OPEN) - (token->kind == MOOT_WORD_CLOSE);
      if (token == first)
        continue;
      if (token->kind == MOOT_WORD_NUMBER && token[1].kind == MOOT_WORD_TIMES)
        {
          if (start == NULL && depth == 0 && token->start[-1] == ' ')
            start = token;
          break;
        }
      if (depth == 0 && start == NULL && token->kind == MOOT_WORD_DASH
          && (*token->start == ':'
              || (token->start[-1] == ' ' && *token->end == ' '
                  && token[1].number < MOOT_USUAL_ARMY_SIZE * 2)))
        start = token;
    }
  return start != NULL ? line + ((start->kind == MOOT_WORD_DASH ? start->end : start->start) - line)
                       : NULL;
}

/* Takes a name or a label off the front of @text, in place. */
static void
read_label (Line *line, char *text)
{
  char *troops = find_troops_after_name (text);

  if (troops == NULL || moot_army_glance (troops).troops + moot_army_glance (troops).counted == 0)
    return;

  g_autofree char *label = g_strndup (text, troops - text);
  const MootArmyGlance before = moot_army_glance (label), after = moot_army_glance (troops);
  const MootWordKind kind = moot_army_word_kind (label);
  const gboolean letter = g_ascii_isalpha (label[0]) && g_str_equal (label + 1, ":");
  const gboolean section = !letter && troops[-1] == ':' && after.counted && after.troops > 0
                           && !before.counted
                           && (kind == MOOT_WORD_TROOPS_HEADING || kind == MOOT_WORD_TROOP
                               || kind == MOOT_WORD_MOUNTED || kind == MOOT_WORD_FILLER);
  /* "Companions: 3Kn" and "Hearthguard 2xBd" are entries. */
  const gboolean named = (before.strange || letter) && !(before.counted && before.troops > 0)
                         && (after.troops > 1 || (after.counted && troops[-1] == ':'));

  if (!section && !named)
    return;
  troops[troops[-1] == ':' || troops[-1] == ' ' ? -1 : 0] = '\0';
  line->troops = troops + (*troops == '\0');
  line->name = section ? NULL : trim_name (text);
}

static int
count_stands (const char *troops)
{
  g_autoptr (MootArmyList) list = moot_army_list_new ("", 1);

  moot_army_list_read (list, troops, 1);
  return moot_contingents_size (list->contingents);
}

static gboolean
continues (const Line *before, const char *text)
{
  const char *open = before->kind == LINE_TROOPS ? strrchr (before->troops, '(') : NULL;

  return open != NULL && strchr (open, ')') == NULL && text[strcspn (text, "()")] == ')';
}

/* "Samurai" and "3 Kingdoms Chinese" look like troops, but not very. */
static gboolean
may_be_name (const char *text, MootArmyGlance glance)
{
  if (glance.general)
    return FALSE;
  if (glance.troops == 0)
    return strchr (text, ' ') != strrchr (text, ' ');
  return glance.troops == 1 && !glance.counted && strlen (text) > LONGEST_CODE
         && strpbrk (text, "0123456789") == NULL;
}

/* @text is cut up in place, and the result points into it. */
static Line
read_line (char *text, const Line *before)
{
  Line line = { LINE_TROOPS, .troops = g_strstrip (text) };

  if (!has_words (text) && strpbrk (text, "()[]") == NULL)
    return (Line){ LINE_BLANK };
  if (strlen (text) > MOOT_ARMY_MOST_BYTES || continues (before, text))
    return line;
  if (is_aside (text)
      || (moot_army_word_kind (text) == MOOT_WORD_TROOPS_HEADING
          && strpbrk (text, "#0123456789") == NULL))
    return (Line){ LINE_ASIDE };
  read_label (&line, text);

  const MootArmyGlance glance = moot_army_glance (line.troops);
  const gboolean bullet = moot_army_skip_bullet (text) > text && !g_str_has_prefix (text, "**")
                          && !g_ascii_isdigit (*text);
  const gboolean labels = g_str_has_suffix (line.troops, ":") && !glance.counted;

  if (labels && !glance.general && !glance.strange)
    return (Line){ LINE_ASIDE };
  if (line.troops == text
      && (*text == '#' || (labels && glance.strange)
          || !(moot_army_glance_is_troops (glance) || bullet || !glance.strange
               || (glance.troops > 1 && glance.several) || (glance.general && glance.troops > 0))))
    return (Line){ LINE_HEADING, trim_name (text) };
  line.general = glance.general;
  line.bare = line.troops == text && !bullet && may_be_name (text, glance);
  line.size = count_stands (line.troops);
  return line;
}

/* How many stands there are from @line to the next blank line or name, up to a whole army. */
static int
measure_paragraph (const Line *line, const Line *end)
{
  int size = 0;

  for (;
       line < end && line->kind != LINE_BLANK && line->name == NULL && size < MOOT_USUAL_ARMY_SIZE;
       line++)
    size += line->size;
  return size;
}

/* A line that could be a name, and stands over a whole army, is that army's name. */
static void
find_bare_names (Line *lines, const Line *end)
{
  for (Line *line = lines; line + 1 < end; line++)
    if (line->bare
        && (line == lines || line[-1].kind == LINE_BLANK || line[-1].size >= SMALLEST_ARMY))
      {
        const Line *next = line + 1;

        while (next < end && next->kind == LINE_BLANK)
          next++;
        if (!next->bare && measure_paragraph (next, end) >= MOOT_USUAL_ARMY_SIZE)
          *line = (Line){ LINE_HEADING, line->troops };
      }
}

/* Armies with no names are told apart by their sizes and their generals.
 * Returns: the line after the last troops of the army that starts at @first */
static const Line *
find_army_end (const Line *first, const Line *end)
{
  const Line *last = first;
  gboolean general = first->general;
  int size = first->size;

  for (const Line *line = first + 1; line < end && line->name == NULL; line++)
    if (line->kind == LINE_TROOPS)
      {
        if (size >= SMALLEST_ARMY
            && ((general && line->general)
                || (line->size >= SMALLEST_ARMY && last->size >= SMALLEST_ARMY
                    && size == last->size)
                || (line[-1].kind == LINE_BLANK && measure_paragraph (line, end) >= SMALLEST_ARMY)))
          break;
        general |= line->general;
        size = MIN (size + line->size, MOOT_ARMY_MOST_STANDS);
        last = line;
      }
  return last + 1;
}

/* The nearest of the headings from @first up to @troops, unless that is a sentence about the army.
 * Returns: (nullable) */
static const Line *
choose_name (const Line *first, const Line *troops)
{
  const Line *chosen = NULL;

  for (const Line *line = first; line <= troops; line++)
    if (line->name != NULL
        && (chosen == NULL || line == troops || !g_str_has_suffix (line->name, ".")))
      chosen = line;
  return chosen;
}

static void
note_headings (MootArmyList *list, const Line *lines, const Line *from, const Line *to,
               const Line *name)
{
  for (const Line *line = from; line < to; line++)
    if (line->kind == LINE_HEADING && line != name)
      {
        g_autofree char *text =
            g_utf8_substring (line->name, 0, MIN (g_utf8_strlen (line->name, -1), LONGEST_NAME));

        moot_army_list_note (list, (int) (line - lines) + 1,
                             _ ("“%s” is not understood as troops, and is left out"), text);
      }
}

static MootArmyList *
read_army (const Line *lines, const Line *name, const Line *first, const Line *end)
{
  MootArmyList *list =
      moot_army_list_new (name != NULL ? name->name : "", (int) (first - lines) + 1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (const Line *line = first; line < end; line++)
    g_string_append_printf (text, "%s%s", line > first ? "\n" : "",
                            line->troops != NULL ? line->troops : "");
  moot_army_list_read (list, g_strstrip (text->str), list->line);
  return list;
}

void
moot_army_prose_read (const char *text, GPtrArray *lists)
{
  g_auto (GStrv) texts = g_strsplit (text, "\n", -1);
  const guint count = g_strv_length (texts);
  g_autofree Line *lines = g_new0 (Line, count + 1);
  const Line *end = lines + count, *unused = lines, *heading = NULL;
  MootArmyList *list = NULL;

  for (guint i = 0; i < count; i++)
    lines[i] = read_line (texts[i], i > 0 ? &lines[i - 1] : end);
  find_bare_names (lines, end);
  for (const Line *line = lines; line < end && lists->len <= MOOT_ARMY_BOOK_MOST_LISTS; line++)
    if (line->kind == LINE_TROOPS)
      {
        const Line *name = choose_name (unused, line), *after = find_army_end (line, end);

        /* Whatever comes before the first army is the file's title. */
        if (list != NULL)
          note_headings (list, lines, unused, name != NULL ? name : line, name);
        list = read_army (lines, name, line, after);
        note_headings (list, lines, name != NULL ? name : line, line, name);
        g_ptr_array_add (lists, list);
        unused = after;
        line = after - 1;
      }
    else if (line->kind == LINE_HEADING && heading == NULL)
      heading = line;
  if (list != NULL)
    note_headings (list, lines, unused, end, NULL);
  else if (heading != NULL)
    {
      /* Read as troops, it says what is wrong with it. */
      list = moot_army_list_new ("", (int) (heading - lines) + 1);
      moot_army_list_read (list, heading->name, list->line);
      note_headings (list, lines, heading + 1, end, NULL);
      g_ptr_array_add (lists, list);
    }
}
