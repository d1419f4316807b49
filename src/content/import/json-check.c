/* Checks JSON's grammar once, so that nothing which reads it afterwards has to. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "content/import/json.h"

typedef struct
{
  const char *at;
  gboolean too_deep;
} Cursor;

static gboolean check_value (Cursor *cursor, int depth);

static void
skip_space (Cursor *cursor)
{
  while (g_ascii_isspace (*cursor->at))
    cursor->at++;
}

static gboolean
take (Cursor *cursor, char wanted)
{
  if (*cursor->at != wanted)
    return FALSE;
  cursor->at++;
  return TRUE;
}

static gboolean
take_mark (Cursor *cursor, char wanted)
{
  skip_space (cursor);
  return take (cursor, wanted);
}

static gboolean
take_word (Cursor *cursor, const char *word)
{
  if (g_ascii_strncasecmp (cursor->at, word, strlen (word)) != 0)
    return FALSE;
  cursor->at += strlen (word);
  return TRUE;
}

static gboolean
take_digits (Cursor *cursor)
{
  const char *start = cursor->at;

  while (g_ascii_isdigit (*cursor->at))
    cursor->at++;
  return cursor->at > start;
}

static gboolean
check_number (Cursor *cursor)
{
  take (cursor, '-');
  if (!take_digits (cursor) || (take (cursor, '.') && !take_digits (cursor)))
    return FALSE;
  if (!take (cursor, 'e') && !take (cursor, 'E'))
    return TRUE;
  if (!take (cursor, '-'))
    take (cursor, '+');
  return take_digits (cursor);
}

static gboolean
check_escape (Cursor *cursor)
{
  if (!take (cursor, 'u'))
    return *cursor->at != '\0' && strchr ("\"\\/bfnrt", *cursor->at) != NULL
           && take (cursor, *cursor->at);
  for (int i = 0; i < 4; i++)
    if (!g_ascii_isxdigit (*cursor->at) || !take (cursor, *cursor->at))
      return FALSE;
  return TRUE;
}

static gboolean
check_string (Cursor *cursor)
{
  if (!take_mark (cursor, '"'))
    return FALSE;
  while (!take (cursor, '"'))
    if (*cursor->at == '\0' || *cursor->at == '\n'
        || (*cursor->at++ == '\\' && !check_escape (cursor)))
      return FALSE;
  return TRUE;
}

static gboolean
check_items (Cursor *cursor, char closer, int depth)
{
  if (depth > MOOT_JSON_MOST_DEPTH)
    {
      cursor->too_deep = TRUE;
      return FALSE;
    }
  if (take_mark (cursor, closer))
    return TRUE;
  do
    if ((closer == '}' && !(check_string (cursor) && take_mark (cursor, ':')))
        || !check_value (cursor, depth))
      return FALSE;
  while (take_mark (cursor, ','));
  return take (cursor, closer);
}

static gboolean
check_value (Cursor *cursor, int depth)
{
  if (take_mark (cursor, '['))
    return check_items (cursor, ']', depth + 1);
  if (take (cursor, '{'))
    return check_items (cursor, '}', depth + 1);
  if (*cursor->at == '"')
    return check_string (cursor);
  if (*cursor->at == '-' || g_ascii_isdigit (*cursor->at))
    return check_number (cursor);
  /* Python writes NaN for an empty cell. */
  return take_word (cursor, "true") || take_word (cursor, "false") || take_word (cursor, "null")
         || take_word (cursor, "nan");
}

gboolean
moot_json_open (MootJsonFile *file, const char *text, const char *name, GError **error)
{
  Cursor cursor = { text };
  gboolean good;

  skip_space (&cursor);
  *file = (MootJsonFile){ name, text, (const MootJson *) cursor.at };
  do
    {
      good = check_value (&cursor, 0);
      if (good)
        skip_space (&cursor);
    }
  while (good && *cursor.at == '{');
  if (good && *cursor.at == '\0')
    return TRUE;

  const MootJson *place = (const MootJson *) cursor.at;

  if (cursor.too_deep)
    return moot_json_fail (file, place, error, _ ("Values are nested to a depth of more than %d"),
                           MOOT_JSON_MOST_DEPTH);
  if (*cursor.at == '\0')
    return moot_json_fail (file, place, error,
                           _ ("The JSON ends too soon. Was the file cut short?"));
  if (*cursor.at == '\n')
    return moot_json_fail (file, place, error, _ ("The JSON is broken at the end of this line"));

  g_autofree char *shown = g_strndup (cursor.at, g_utf8_next_char (cursor.at) - cursor.at);

  return moot_json_fail (file, place, error, _ ("The JSON is broken: “%s” does not belong here"),
                         shown);
}

gboolean
moot_json_fail (const MootJsonFile *file, const MootJson *value, GError **error, const char *format,
                ...)
{
  const char *place = (const char *) (value != NULL ? value : file->root), *start = file->text;
  int line = 1;
  va_list args;

  for (const char *c = file->text; c < place; c++)
    if (*c == '\n')
      {
        line++;
        start = c + 1;
      }
  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (MOOT_ERROR, MOOT_ERROR_BAD_INPUT, format, args));
  va_end (args);
  /* Many files are one line, so the column counts. */
  g_prefix_error (error, "%s:%d:%ld: ", file->name, line, g_utf8_strlen (start, place - start) + 1);
  return FALSE;
}
