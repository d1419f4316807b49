#include "app/battle/commanders.h"

#include <glib/gi18n.h>

#include "app/settings.h"
#include "base/text.h"

#define LEVEL_KEY "computer-level"

static const struct
{
  const char *label, *item;
} words[] = {
  [MOOT_AI_RANDOM] = { N_ ("Random"), N_ ("_Random: any order") },
  [MOOT_AI_GREEDY] = { N_ ("Greedy"), N_ ("Gr_eedy: takes any kill") },
  [MOOT_AI_CAPTAIN] = { N_ ("Captain"), N_ ("_Captain: quick") },
  [MOOT_AI_GENERAL] = { N_ ("General"), N_ ("_General: thinks harder") },
  [MOOT_AI_MARSHAL] = { N_ ("Marshal"), N_ ("_Marshal: thinks hardest") },
};

const char *
moot_commander_label (MootAi ai)
{
  return _ (words[ai].label);
}

MootAi
moot_commander_named (const char *name)
{
  const int ai = moot_names_find (moot_ai_names, name);

  return ai >= 0 ? (MootAi) ai : MOOT_AI_GENERAL;
}

static void
add_section (GMenu *menu, const char *heading, const char *action, MootAi first, MootAi last)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (MootAi ai = first; ai <= last; ai++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (words[ai].item), NULL);

      g_menu_item_set_action_and_target (item, action, "s", moot_ai_names[ai]);
      g_menu_append_item (section, item);
    }
  g_menu_append_section (menu, heading, G_MENU_MODEL (section));
}

GMenuModel *
moot_commanders_menu_new (const char *action)
{
  GMenu *menu = g_menu_new ();

  add_section (menu, _ ("Plans Ahead"), action, MOOT_AI_CAPTAIN, MOOT_AI_MARSHAL);
  add_section (menu, _ ("Does Not Plan"), action, MOOT_AI_RANDOM, MOOT_AI_GREEDY);
  return G_MENU_MODEL (menu);
}

MootAi
moot_usual_commander (void)
{
  g_autoptr (GSettings) settings = moot_settings_new ();
  g_autofree char *name = g_settings_get_string (settings, LEVEL_KEY);

  return moot_commander_named (name);
}

void
moot_remember_commander (MootAi ai)
{
  g_autoptr (GSettings) settings = moot_settings_new ();

  if (ai >= MOOT_AI_CAPTAIN)
    g_settings_set_string (settings, LEVEL_KEY, moot_ai_names[ai]);
}
