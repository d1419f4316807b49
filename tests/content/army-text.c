#include "army-text.h"

char *
army_text (const MootArmyList *list)
{
  g_autoptr (GArray) stands = moot_army_list_stands (list);
  const MootBriefedStand *all = (const MootBriefedStand *) stands->data;
  GString *text = g_string_new (list->fault);

  for (guint i = 0, count = 1; i < stands->len; i++, count++)
    if (i + 1 == stands->len || all[i].general || all[i + 1].general
        || all[i + 1].type != all[i].type)
      {
        g_string_append_printf (text, "%s%u %s%s", text->len > 0 ? ", " : "", count, all[i].type,
                                all[i].general ? "*" : "");
        count = 0;
      }
  return g_string_free (text, FALSE);
}

char *
army_warnings (const MootArmyList *list)
{
  g_autoptr (GPtrArray) warnings = moot_army_list_troop_warnings (list);

  g_ptr_array_add (warnings, NULL);
  return g_strjoinv ("\n", (GStrv) warnings->pdata);
}
