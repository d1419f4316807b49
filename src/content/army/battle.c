#include "content/army/battle.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "content/rule-tables.h"

#define MAP_WIDTH 600
#define MAP_HEIGHT 400
#define MINUTES 30
#define FIELD "field"

const MootSide *
moot_army_battle_side (MootRole role)
{
  static const MootSide sides[MOOT_N_ROLES] = {
    { .name = (char *) "", .colour = (char *) "#b3282d", .emblem = (char *) "lion" },
    { .name = (char *) "", .colour = (char *) "#2b5fa8", .emblem = (char *) "eagle" },
  };

  return &sides[role];
}

static gboolean
can_field (const MootRules *rules, const MootBriefing *briefing, const char *const *names,
           GError **error)
{
  g_auto (MootChance) chance = { .seed = 1 };

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    if (briefing->armies[role].stands->len > (guint) rules->set->most_stands)
      /* Translators: a battle game, its limit, an army's name, and its number of stands */
      return moot_refuse (error, _ ("%s takes armies of up to %d stands, and “%s” has %u"),
                          _ (rules->set->name), rules->set->most_stands, names[role],
                          briefing->armies[role].stands->len);

  g_autoptr (MootBattle) battle = moot_battle_new (rules, briefing, &chance, NULL, error);

  return battle != NULL;
}

static void
add_army (MootCampaign *campaign, MootRole role, const MootArmy *army, const char *name)
{
  const char *id = moot_role_names[role];
  MootSide *side = moot_add (MootSide, campaign, id);
  MootForce *force = moot_add (MootForce, campaign, id);

  side->name = g_strdup (name);
  side->colour = g_strdup (moot_army_battle_side (role)->colour);
  side->emblem = g_strdup (moot_army_battle_side (role)->emblem);
  force->name = g_strdup (name);
  force->side = g_strdup (id);
  force->area = g_strdup (FIELD);
  memcpy (force->base, army->ratings, sizeof force->base);
  for (guint i = 0; i < army->stands->len; i++)
    {
      const MootBriefedStand *briefed = &g_array_index (army->stands, MootBriefedStand, i);
      MootStand *stand = moot_add_numbered (MootStand, campaign, id);

      stand->force = g_strdup (id);
      stand->type = g_strdup (briefed->type);
      stand->general = briefed->general;
    }
}

static void
describe (MootInfo *info, const MootRuleSet *set, const char *const *names)
{
  /* Translators: the names of two armies, as the name of their battle */
  g_autofree char *name = g_strdup_printf (_ ("%s against %s"), names[0], names[1]);

  moot_set_text (&info->name, name);
  moot_set_text (&info->rules, set->id);
  info->quick_battle = TRUE;
  info->turns = 1;
  info->minutes = MINUTES;
  info->card_draws = 0;
  info->map_width = MAP_WIDTH;
  info->map_height = MAP_HEIGHT;
}

MootCampaign *
moot_army_battle_new (const MootRuleSet *set, const MootBriefing *briefing,
                      const char *const names[MOOT_N_ROLES], GError **error)
{
  g_autofree char *xml = NULL;
  g_autoptr (MootRules) rules = moot_rule_tables_open (set->id, NULL, &xml, error);

  if (rules == NULL || !can_field (rules, briefing, names, error))
    return NULL;

  MootCampaign *campaign = moot_campaign_new ();
  MootArea *field = moot_add (MootArea, campaign, FIELD);

  /* Translators: where a quick battle is fought, as in "Battle of the Field" */
  field->name = g_strdup (_ ("the Field"));
  field->terrain = briefing->land;
  field->x = MAP_WIDTH / 2;
  field->y = MAP_HEIGHT / 2;
  moot_add (MootRuleTable, campaign, set->id)->xml = g_steal_pointer (&xml);
  describe (moot_campaign_edit_info (campaign), set, names);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    add_army (campaign, role, &briefing->armies[role], names[role]);
  return campaign;
}
