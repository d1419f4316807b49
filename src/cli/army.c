/* What is understood of the army lists in a file. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "cli/cli.h"
#include "content/army/book.h"
#include "content/army/notation.h"
#include "content/army/tokens.h"
#include "content/plain-text.h"

static GPtrArray *
read_lists (const char *path, GError **error)
{
  if (!g_str_equal (path, "-"))
    return moot_army_book_open (path, error);

  const char *file = _ ("Standard input");
  g_autofree char *text =
      moot_plain_text_read_stream (stdin, file, MOOT_ARMY_BOOK_MOST_BYTES, error);

  return text != NULL ? moot_army_book_read (text, file, error) : NULL;
}

static JsonObject *
army_json (const MootArmyList *list, const GArray *stands, const GPtrArray *warnings)
{
  JsonObject *army = json_object_new ();
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < stands->len; i++)
    {
      const MootBriefedStand *stand = &g_array_index (stands, MootBriefedStand, i);
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "type", stand->type);
      json_object_set_boolean_member (object, "general", stand->general);
      json_array_add_object_element (array, object);
    }
  json_object_set_string_member (army, "name", list->name);
  json_object_set_array_member (army, "stands", array);
  json_object_set_array_member (army, "warnings", moot_cli_strings (warnings));
  return army;
}

static void
tell_army (const MootArmyList *list, const GArray *stands, const GPtrArray *warnings)
{
  g_autofree char *troops = moot_army_print (stands);

  moot_cli_say (ngettext ("%s: %u stand", "%s: %u stands", stands->len),
                *list->name != '\0' ? list->name : _ ("Unnamed army"), stands->len);
  if (stands->len > 0)
    moot_cli_say ("  %s", troops);
  for (guint i = 0; i < warnings->len; i++)
    {
      g_autofree char *line =
          g_strdup_printf (_ ("Warning: %s"), (const char *) warnings->pdata[i]);

      moot_cli_say ("  %s", line);
    }
}

static gboolean
seems_to_be_troops (const MootArmyList *list)
{
  const MootArmyGlance glance = moot_army_glance (list->text->str);

  return glance.counted || glance.troops > 0;
}

gboolean
moot_cli_army (const MootCliRequest *request, GError **error)
{
  g_autoptr (GPtrArray) lists = read_lists (request->words[0], error);
  g_autoptr (JsonArray) armies = json_array_new ();
  gboolean any_troops = FALSE;

  if (lists == NULL)
    return FALSE;
  for (guint i = 0; i < lists->len; i++)
    {
      MootArmyList *list = lists->pdata[i];

      list->gunpowder = request->gunpowder;

      g_autoptr (GArray) stands = moot_army_list_stands (list);
      g_autoptr (GPtrArray) warnings = moot_army_list_warnings (list);

      if (!request->gunpowder && moot_army_list_asks_gunpowder (list))
        g_ptr_array_add (warnings, g_strdup (_ ("Artillery is taken to have no gunpowder; "
                                                "--gunpowder says that it has")));
      if (request->json)
        json_array_add_object_element (armies, army_json (list, stands, warnings));
      else
        tell_army (list, stands, warnings);
      any_troops |= list->fault == NULL || *list->name != '\0' || seems_to_be_troops (list);
    }
  if (request->json)
    moot_cli_say_array (g_steal_pointer (&armies));

  g_autofree char *file = g_str_equal (request->words[0], "-")
                              ? g_strdup (_ ("Standard input"))
                              : g_filename_display_basename (request->words[0]);

  return any_troops
         /* Translators: a file's name, and what is wrong with the first list in it */
         || moot_bad_input (error, _ ("%s holds nothing that looks like an army list. %s"), file,
                            ((const MootArmyList *) lists->pdata[0])->fault);
}
