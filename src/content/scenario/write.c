/* A campaign as a scenario file. scenario.c reads each of these parts. */
#include "base/text.h"
#include "content/node-print.h"
#include "content/rule-tables.h"
#include "content/scenario/scenario.h"
#include "content/scenario/writer.h"

static void
add_settings (MootNode *root, const MootInfo *info)
{
  moot_writer_fill (root, MOOT_TABLE_INFO, &info->row, "name rules turns minutes quick-battle");
  moot_writer_add_prose (root, "summary", info->summary);
  moot_writer_add_prose (root, "description", info->description);
  moot_writer_add_prose (root, "credit", info->credit);
  moot_writer_add_row (root, "cards", MOOT_TABLE_INFO, &info->row, "each draws added");
  moot_writer_add_row (root, "options", MOOT_TABLE_INFO, &info->row,
                       "method hear-everyone fail-chits replies other-methods three-reasons");
}

static void
add_turns (MootNode *root, const MootCampaign *campaign)
{
  int last = 0;

  MOOT_FOR_EACH (MootDate, date, campaign)
    {
      moot_writer_set_prose (moot_writer_add_row (root, "turn", MOOT_TABLE_DATE, &date->row,
                                                  date->turn == last + 1 ? "" : "number"),
                             date->name);
      last = date->turn;
    }
}

static void
add_ladder (MootNode *root, const MootCampaign *campaign)
{
  g_autoptr (MootCampaign) usual = moot_campaign_new ();

  MOOT_FOR_EACH (MootRung, rung, usual)
    if (moot_find (MootRung, campaign, rung->row.id) == NULL)
      moot_command_set_flag (
          moot_writer_add_row (root, "rung", MOOT_TABLE_RUNG, &rung->row, "id")->element, "removed",
          TRUE);
  MOOT_FOR_EACH (MootRung, rung, campaign)
    {
      const MootRung *same = moot_find (MootRung, usual, rung->row.id);

      if (same != NULL && same->target == rung->target && rung->name == NULL)
        continue;

      MootNode *node =
          moot_writer_add_row (root, "rung", MOOT_TABLE_RUNG, &rung->row, "id name target");

      if (same == NULL)
        moot_command_set (node->element, "name", moot_rung_label (rung));
    }
}

static gboolean
add_template (MootNode *root, const MootCampaign *campaign, const MootTemplate *ready,
              GError **error)
{
  MootNode *node = moot_writer_add_row (root, "template", MOOT_TABLE_TEMPLATE, &ready->row,
                                        "id rating side hostile");
  g_auto (GStrv) lines = g_strsplit (ready->effects != NULL ? ready->effects : "", "\n", -1);

  moot_writer_name_side (node, campaign, "side");
  moot_writer_add_prose (node, "text", ready->text);
  for (GStrv line = lines; *line != NULL; line++)
    if (!moot_text_is_blank (*line))
      {
        MootCommand *command = moot_command_parse (*line, error);

        if (command == NULL)
          return FALSE;

        MootNode *effect = moot_writer_add (node, "effect");

        moot_command_free (effect->element);
        effect->element = command;
        moot_writer_name_side (effect, campaign, "side");
      }
  return TRUE;
}

static void
add_notes (MootNode *root, const MootCampaign *campaign)
{
  MOOT_FOR_EACH (MootFact, fact, campaign)
    if (!fact->term.ended)
      moot_writer_set_prose (
          moot_writer_add_row (root, "fact", MOOT_TABLE_FACT, &fact->row, "secret"), fact->text);
  MOOT_FOR_EACH (MootReminder, note, campaign)
    moot_writer_set_prose (
        moot_writer_add_row (root, "reminder", MOOT_TABLE_REMINDER, &note->row, "turn"),
        note->text);
}

static gboolean
add_house_rules (MootNode *root, const MootCampaign *campaign, GError **error)
{
  MOOT_FOR_EACH (MootRuleTable, own, campaign)
    {
      g_autoptr (MootNode) tree = moot_rule_tables_tree (own->row.id, own->xml, own->row.id, error);

      if (tree == NULL)
        return FALSE;
      if (moot_rule_tables_are_bundled (own->row.id, tree))
        continue;

      MootNode *node = moot_writer_add (root, "tables");

      moot_command_set (node->element, "rules", own->row.id);
      g_ptr_array_add (node->children, g_steal_pointer (&tree));
    }
  return TRUE;
}

/* The reader refuses a point that is off the map. */
static void
set_place (MootNode *node, const MootInfo *info, int x, int y)
{
  moot_command_set_int (node->element, "x", CLAMP (x, 0, info->map_width));
  moot_command_set_int (node->element, "y", CLAMP (y, 0, info->map_height));
}

static void
add_towns (MootNode *root, const MootCampaign *campaign)
{
  MOOT_FOR_EACH (MootTown, town, campaign)
    {
      MootNode *node =
          moot_writer_add_row (root, "town", MOOT_TABLE_TOWN, &town->row, "id name area owner");

      moot_writer_name_side (node, campaign, "owner");
      set_place (node, moot_campaign_info (campaign), town->x, town->y);
      if (town->cards != moot_campaign_info (campaign)->cards_each)
        moot_writer_fill (node, MOOT_TABLE_TOWN, &town->row, "cards");
      if (town->fortification > 0)
        moot_writer_fill (node, MOOT_TABLE_TOWN, &town->row, "fortification");
    }
}

/* A campaign may join two areas twice, but a file may not. */
static void
add_routes (MootNode *map, const MootCampaign *campaign)
{
  g_autoptr (GHashTable) joined = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  MOOT_FOR_EACH (MootRoute, route, campaign)
    if (g_hash_table_add (joined, strcmp (route->from, route->to) < 0
                                      ? g_strjoin (" ", route->from, route->to, NULL)
                                      : g_strjoin (" ", route->to, route->from, NULL)))
      moot_writer_add_row (map, "route", MOOT_TABLE_ROUTE, &route->row, "from to kind closed");
}

static void
add_map (MootNode *root, const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);
  MootNode *map = moot_writer_add_row (root, "map", MOOT_TABLE_INFO, &info->row, "width height");

  MOOT_FOR_EACH (MootArea, area, campaign)
    {
      MootNode *node =
          moot_writer_add_row (map, "area", MOOT_TABLE_AREA, &area->row, "id name terrain");

      set_place (node, info, area->x, area->y);
      moot_set_text (&node->text, area->shape != NULL ? area->shape : "");
    }
  add_routes (map, campaign);
  MOOT_FOR_EACH (MootFeature, feature, campaign)
    moot_set_text (&moot_writer_add_row (map, moot_feature_kind_names[feature->kind],
                                         MOOT_TABLE_FEATURE, &feature->row,
                                         feature->size > 0 ? "name size" : "name")
                        ->text,
                   feature->shape);
  moot_writer_add_picture (map, campaign);
}

GBytes *
moot_scenario_write (const MootCampaign *campaign, GError **error)
{
  g_autoptr (MootNode) root = moot_node_new ("scenario", NULL, 0);

  add_settings (root, moot_campaign_info (campaign));
  add_turns (root, campaign);
  add_ladder (root, campaign);
  moot_writer_add_sides (root, campaign);
  add_towns (root, campaign);
  MOOT_FOR_EACH (MootTemplate, ready, campaign)
    if (!add_template (root, campaign, ready, error))
      return NULL;
  add_notes (root, campaign);
  if (!add_house_rules (root, campaign, error))
    return NULL;
  add_map (root, campaign);

  char *xml = moot_node_print (root);

  return g_bytes_new_take (xml, strlen (xml));
}
