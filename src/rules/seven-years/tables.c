#include "rules/seven-years/tables.h"

#include <glib/gi18n.h>

#include "battle/levy.h"

const char *const moot_syw_ground_names[] = { "open", "wood",  "hill",  "marsh", "rough",
                                              "town", "works", "water", "cliff", NULL };
static const char *const arm_names[] = { "foot", "horse", "artillery", NULL };
static const char *const result_names[] = {
  "routed", "beaten", "pushed", "mauled", "overrun", NULL
};

const MootSywStep *
moot_syw_read_scale (const MootSywScale *scale, int total)
{
  int step = scale->n_steps - 1;

  while (step > 0 && total < scale->steps[step].from)
    step--;
  return &scale->steps[step];
}

int
moot_syw_scale_odds (const MootSywScale *scale, int modifier, int least, int most)
{
  int ways = 0;

  for (int i = 0; i < scale->n_steps; i++)
    if (scale->steps[i].value >= least && scale->steps[i].value <= most)
      ways += moot_syw_step_odds (scale, i, modifier);
  return ways;
}

static gboolean
load_scale (MootSywScale *scale, const MootNode *parent, GError **error)
{
  g_autoptr (GPtrArray) nodes = moot_node_children (parent, "step");

  for (guint i = 0; i < nodes->len; i++)
    {
      const MootNode *node = nodes->pdata[i];
      MootSywStep *step = &scale->steps[scale->n_steps++];

      step->from = moot_node_int (node, "from", G_MININT16);
      step->value = moot_command_get_enum (node->element, "result", result_names,
                                           moot_node_int (node, "value", 0));
      for (MootRole role = 0; role < MOOT_N_ROLES; role++)
        step->markers[role] = moot_node_int (node, moot_role_names[role], 0);
      if (i > 0 && step->from <= scale->steps[i - 1].from)
        return moot_node_fail (node, error, _ ("Each step must start higher than the one before"));
    }
  return TRUE;
}

static void
load_measures (MootSywTables *tables, const MootNode *root)
{
  const MootNode *measures = moot_node_child (root, "measures");
  const MootNode *ratings = moot_node_child (root, "ratings");

  tables->bounds = moot_node_int (measures, "bounds", 1);
  tables->man = moot_node_int (measures, "man", 0);
  tables->marker = moot_node_int (measures, "marker", 0);
  tables->gun_men = moot_node_int (measures, "gun-men", 0);
  tables->loss = moot_node_int (measures, "loss", 1);
  tables->most_elan = moot_node_int (measures, "most-elan", 1);
  tables->elan_percent = moot_node_int (measures, "elan-percent", 1);
  tables->rating_stands = moot_node_int (ratings, "stands", 0);
  tables->rating_total = moot_node_int (ratings, "total", 0);
  tables->rating_elan_part = moot_node_int (ratings, "elan-part", 1);
}

static void
load_types (MootSywTables *tables, const MootNode *parent)
{
  g_autoptr (GPtrArray) nodes = moot_node_children (parent, "type");

  for (guint i = 0; i < nodes->len; i++)
    {
      const MootNode *node = nodes->pdata[i];

      tables->types[i] = (MootSywType){
        .arm = moot_command_get_enum (node->element, "arm", arm_names, MOOT_SYW_FOOT),
        .men = moot_node_int (node, "men", 1),
        .move = moot_node_int (node, "move", 1),
        .range = moot_node_int (node, "range", 0),
        .figures = moot_node_int (node, "figures", 1),
      };
    }
}

static void
load_grounds (MootSywTables *tables, const MootNode *parent)
{
  g_autoptr (GPtrArray) nodes = moot_node_children (parent, "ground");

  for (guint i = 0; i < nodes->len; i++)
    {
      const MootNode *node = nodes->pdata[i];
      const int ground = moot_command_get_enum (node->element, "id", moot_syw_ground_names, 0);

      tables->grounds[ground].defence = moot_node_int (node, "defence", 0);
      tables->grounds[ground].blocks = moot_node_flag (node, "blocks");
    }
}

static gboolean
load_towns (MootSywTables *tables, const MootNode *parent, GError **error)
{
  g_autoptr (GPtrArray) nodes = moot_node_children (parent, "town");

  tables->cards = moot_node_int (parent, "cards", 1);
  tables->draws = moot_node_int (parent, "draws", 0);
  tables->added_cards = moot_node_int (parent, "added", 0);
  for (guint i = 0; i < nodes->len; i++)
    {
      const MootNode *node = nodes->pdata[i];
      const MootPoint site = { moot_node_int (node, "column", 1) - 1,
                               moot_node_int (node, "row", 1) - 1 };

      tables->town_names[i] = g_intern_string (moot_command_get (node->element, "name"));
      tables->town_sites[i] = site;
      /* A layout moves each town by up to a column, and no two may meet. */
      for (guint other = 0; other < i; other++)
        if (tables->town_sites[other].y == site.y && ABS (tables->town_sites[other].x - site.x) < 3)
          return moot_node_fail (node, error, _ ("Towns in one row must be three columns apart"));
    }
  return TRUE;
}

gboolean
moot_syw_load (MootRules *rules, const MootNode *root, GError **error)
{
  MootSywTables *tables = g_new0 (MootSywTables, 1);

  rules->tables = tables;
  load_measures (tables, root);
  load_types (tables, moot_node_child (root, "types"));
  load_grounds (tables, moot_node_child (root, "grounds"));
  return moot_rules_read_types (rules, moot_node_child (root, "types"), error)
         && load_towns (tables, moot_node_child (root, "towns"), error)
         && load_scale (&tables->fire, moot_node_child (root, "fire"), error)
         && load_scale (&tables->melee, moot_node_child (root, "melee"), error)
         && load_scale (&tables->guns, moot_node_child (root, "guns"), error)
         && load_scale (&tables->worth, moot_node_child (root, "worth"), error);
}
