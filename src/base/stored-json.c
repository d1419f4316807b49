#include "base/stored-json.h"

#define MOST_DEPTH 64

/* Returns: (nullable): the quotation mark that closes the string at @open */
static const char *
end_of_string (const char *open)
{
  for (const char *c = open + 1; *c != '\0'; c++)
    if (*c == '"')
      return c;
    else if (*c == '\\' && c[1] != '\0')
      c++;
  return NULL;
}

/* JSON-GLib 1.6 takes several values in a row and leaks all but one, and recurses without limit. It
 * also has comments and single quotes, which could hide a bracket from this count. */
static gboolean
is_one_value (const char *text)
{
  int depth = 0, values = 0;

  for (const char *c = text; *c != '\0'; c++)
    {
      const gboolean opens = *c == '{' || *c == '[';

      if (depth == 0 && !g_ascii_isspace (*c) && (!opens || values++ > 0))
        return FALSE;
      depth += opens - (*c == '}' || *c == ']');
      if (*c == '"')
        c = end_of_string (c);
      if (c == NULL || depth > MOST_DEPTH || strchr ("'/#", *c) != NULL)
        return FALSE;
    }
  return values == 1 && depth == 0;
}

JsonNode *
moot_stored_json_parse (const char *text)
{
  return text != NULL && is_one_value (text) ? json_from_string (text, NULL) : NULL;
}
