/* A MootJson is the first character of a value, in text that json-check.c has passed. */
#include "content/import/json.h"

#include <math.h>

#include "base/text.h"
#include "content/csv.h"

#define MOST_KEYS 16

static const char *
text_of (const MootJson *value)
{
  return value != NULL ? (const char *) value : "";
}

static const char *
skip_space (const char *at)
{
  while (g_ascii_isspace (*at))
    at++;
  return at;
}

static const char *
skip_string (const char *at)
{
  for (at++; *at != '"'; at++)
    at += *at == '\\';
  return at + 1;
}

static const char *
skip_value (const char *at)
{
  if (*at == '"')
    return skip_string (at);
  if (*at != '[' && *at != '{')
    {
      while (g_ascii_isalnum (*at) || *at == '.' || *at == '-' || *at == '+')
        at++;
      return at;
    }
  for (int depth = 0;;)
    {
      const char c = *at;

      at = c == '"' ? skip_string (at) : at + 1;
      if (c == '[' || c == '{')
        depth++;
      else if ((c == ']' || c == '}') && --depth == 0)
        return at;
    }
}

static const MootJson *
item_at (const char *at)
{
  at = skip_space (at);
  return *at == ']' || *at == '}' || *at == '\0' ? NULL : (const MootJson *) at;
}

gboolean
moot_json_is_object (const MootJson *value)
{
  return *text_of (value) == '{';
}

gboolean
moot_json_is_array (const MootJson *value)
{
  return *text_of (value) == '[';
}

gboolean
moot_json_is_null (const MootJson *value)
{
  return value == NULL || g_ascii_tolower (*text_of (value)) == 'n';
}

const MootJson *
moot_json_first (const MootJson *array)
{
  return moot_json_is_array (array) ? item_at (text_of (array) + 1) : NULL;
}

const MootJson *
moot_json_first_key (const MootJson *object)
{
  return moot_json_is_object (object) ? item_at (text_of (object) + 1) : NULL;
}

const MootJson *
moot_json_next (const MootJson *value)
{
  const char *at = skip_space (skip_value (text_of (value)));

  if (*at == ':')
    at = skip_space (skip_value (skip_space (at + 1)));
  return item_at (at + (*at == ','));
}

const MootJson *
moot_json_value_of (const MootJson *key)
{
  return key != NULL ? item_at (skip_space (skip_string (text_of (key))) + 1) : NULL;
}

gboolean
moot_json_is_word (const MootJson *value, const char *word)
{
  const char *at = text_of (value);

  if (*at++ != '"')
    return FALSE;
  for (; *word != '\0'; word++, at++)
    if (*at != *word && !(g_ascii_isalpha (*at) && (*at ^ 0x20) == *word))
      return FALSE;
  return *at == '"';
}

const MootJson *
moot_json_member (const MootJson *object, const char *key)
{
  const MootJson *value;

  moot_json_members (object, key, &value, NULL);
  return value;
}

void
moot_json_members (const MootJson *object, ...)
{
  const char *names[MOST_KEYS];
  const MootJson **values[MOST_KEYS];
  int count = 0;
  va_list args;

  va_start (args, object);
  for (; count < MOST_KEYS && (names[count] = va_arg (args, const char *)) != NULL; count++)
    {
      values[count] = va_arg (args, const MootJson **);
      *values[count] = NULL;
    }
  va_end (args);

  int missing = count;

  for (const MootJson *key = moot_json_first_key (object); key != NULL;
       key = missing > 0 ? moot_json_next (key) : NULL)
    for (int i = 0; i < count; i++)
      if (*values[i] == NULL && moot_json_is_word (key, names[i]))
        {
          *values[i] = moot_json_value_of (key);
          missing--;
        }
}

static gboolean
is_number (const char *at)
{
  return *at == '-' || g_ascii_isdigit (*at);
}

gboolean
moot_json_number (const MootJson *value, double *number)
{
  const char *at = text_of (value);
  int whole = 0, digits = 0;

  if (!is_number (at))
    {
      g_autofree char *text = moot_json_text (value);

      return text != NULL && moot_csv_number (text, number);
    }
  /* Most numbers in a map are small and whole, and the library takes far longer over them. */
  for (; digits < 9 && g_ascii_isdigit (at[digits]); digits++)
    whole = 10 * whole + (at[digits] - '0');
  *number = at[digits] == ',' || at[digits] == ']' ? whole : g_ascii_strtod (at, NULL);
  return isfinite (*number);
}

int
moot_json_int (const MootJson *value, int fallback)
{
  double number;

  return moot_json_number (value, &number) && fabs (number) < G_MAXINT ? (int) number : fallback;
}

gboolean
moot_json_flag (const MootJson *value)
{
  return g_ascii_tolower (*text_of (value)) == 't' || moot_json_int (value, 0) != 0;
}

static gunichar
read_hex (const char *at)
{
  gunichar unit = 0;

  for (int i = 0; i < 4; i++)
    unit = 16 * unit + g_ascii_xdigit_value (at[i]);
  return unit;
}

/* @at starts after the backslash, and ends on the escape's last character. */
static gunichar
read_escape (const char **at)
{
  static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
  const char *letter = strchr (letters, **at);

  if (**at != 'u')
    return letter != NULL ? meanings[letter - letters] : **at;

  gunichar unit = read_hex (*at + 1);

  *at += 4;
  if ((unit & 0xfc00) == 0xd800 && g_str_has_prefix (*at + 1, "\\u")
      && (read_hex (*at + 3) & 0xfc00) == 0xdc00)
    {
      unit = 0x10000 + ((unit & 0x3ff) << 10) + (read_hex (*at + 3) & 0x3ff);
      *at += 6;
    }
  if (unit == 0xa0)
    return ' ';
  return unit != 0 && g_unichar_validate (unit) ? unit : 0xfffd;
}

char *
moot_json_text (const MootJson *value)
{
  const char *at = text_of (value);

  if (is_number (at))
    return g_strndup (at, skip_value (at) - at);
  if (*at != '"')
    return NULL;

  GString *text = g_string_new (NULL);

  for (at++; *at != '"'; at++)
    if (*at == '\\')
      {
        at++;
        g_string_append_unichar (text, read_escape (&at));
      }
    else
      g_string_append_c (text, *at);
  return g_string_free (text, moot_text_is_blank (text->str));
}
