#include "content/army-notation.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "content/xml.h"

#define CODES "/org/warmoot/Warmoot/dba-codes.xml"
#define MOST_STANDS 999

/* "3 x Mtd-4Lb (Gen)": a count, figures on the base, the code, and perhaps the general. */
#define ENTRY                                                                                      \
  "\\G[\\s,;+]*(?:(?<count>[0-9]+)\\s*[x×*]\\s*)?(?:mtd-)?(?:[0-9](?:/[0-9])?)?"                  \
  "(?<code>[a-z][a-z-]*)(?<general>\\s*(?:\\(\\s*gen(?:eral)?\\s*\\)|gen(?:eral)?\\b))?[\\s,;.]*"

static gboolean
lists_code (const MootNode *type, const char *attribute, const char *code)
{
  const char *list = moot_command_get (type->element, attribute);
  g_auto (GStrv) codes = g_strsplit (list != NULL ? list : "", " ", -1);

  for (int i = 0; codes[i] != NULL; i++)
    if (g_ascii_strcasecmp (codes[i], code) == 0)
      return TRUE;
  return FALSE;
}

static const char *
find_type (const MootNode *codes, const char *code, GPtrArray *warnings, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < codes->children->len; i++)
    {
      const MootNode *type = codes->children->pdata[i];
      const char *id = moot_command_get (type->element, "id");
      const char *own = moot_command_get (type->element, "codes");
      const gboolean nearest = lists_code (type, "nearest", code);

      if (nearest)
        g_ptr_array_add (
            warnings, g_strdup_printf (_ ("%s is played as %s"), code, moot_stand_type_label (id)));
      if (nearest || lists_code (type, "codes", code) || lists_code (type, "id", code))
        return id;
      g_string_append_printf (known, " %s", own != NULL ? own : id);
    }
  g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
               _ ("Unknown troop code “%s”. The usual ones are:%s"), code, known->str);
  return NULL;
}

static gboolean
add_entry (const GMatchInfo *match, const MootNode *codes, MootArmy *army, GPtrArray *warnings,
           GError **error)
{
  g_autofree char *number = g_match_info_fetch_named (match, "count");
  g_autofree char *code = g_match_info_fetch_named (match, "code");
  g_autofree char *general = g_match_info_fetch_named (match, "general");
  const char *type = find_type (codes, code, warnings, error);
  int count = 1;

  if (type == NULL
      || (!moot_text_is_blank (number)
          && !moot_parse_int (number, 1, MOST_STANDS, _ ("Stands"), &count, error)))
    return FALSE;
  for (int i = 0; i < count; i++)
    moot_army_add (army, type, i == 0 && !moot_text_is_blank (general));
  return TRUE;
}

gboolean
moot_army_parse (const char *text, MootArmy *army, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (CODES, 0, error);
  g_autoptr (MootNode) codes =
      bytes != NULL ? moot_xml_parse (bytes, "dba-codes.xml", "dba-codes.xsd", error) : NULL;
  g_autoptr (GRegex) entry = g_regex_new (ENTRY, G_REGEX_CASELESS, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  int at = 0;

  if (codes == NULL)
    return FALSE;
  do
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_regex_match_full (entry, valid, -1, at, 0, &match, NULL))
        return moot_bad_input (error, _ ("Expected troops such as “3xBw” at “%s”"), valid + at);
      if (!add_entry (match, codes, army, warnings, error))
        return FALSE;
      g_match_info_fetch_pos (match, 0, NULL, &at);
    }
  while (valid[at] != '\0');
  return TRUE;
}
