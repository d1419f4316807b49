#include "content/scenario.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "battle/battle.h"
#include "campaign/queries.h"
#include "campaign/view.h"
#include "content/files.h"
#include "content/scenario-reader.h"
#include "content/xml.h"

#define FOLDER "scenarios"

static const char *
attribute (const MootNode *node, const char *key)
{
  return moot_command_get (node->element, key);
}

/* The elements that fill the campaign's one row of settings. */
static gboolean
read_settings (MootReader *reader, const MootNode *root, GError **error)
{
  static const char *const parts[] = { "cards", "options", "map" };
  MootInfo *info = moot_campaign_edit_info (reader->campaign);
  g_autoptr (GPtrArray) turns = moot_node_children (root, "turn");

  if (turns->len > 0)
    info->turns = (int) turns->len;
  if (!moot_reader_fill (reader, root, MOOT_TABLE_INFO, &info->row, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      const MootNode *part = moot_node_child (root, parts[i]);

      if (!moot_reader_at_most_one (root, parts[i], error)
          || (part != NULL && !moot_reader_fill (reader, part, MOOT_TABLE_INFO, &info->row, error)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_turn (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  MootDate *date = (MootDate *) moot_reader_add (reader, node, MOOT_TABLE_DATE, error);

  date->turn = (int) moot_campaign_count (reader->campaign, MOOT_TABLE_DATE);
  date->name = moot_reader_prose (node);
  return moot_reader_fill (reader, node, MOOT_TABLE_DATE, &date->row, error);
}

static gboolean
read_rung (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  MootRow *row = moot_campaign_edit (reader->campaign, MOOT_TABLE_RUNG, attribute (node, "id"));

  if (row == NULL && moot_text_is_blank (attribute (node, "name")))
    return moot_node_fail (node, error, _ ("A new step of the ladder needs a name"));
  if (row == NULL)
    row = moot_reader_add (reader, node, MOOT_TABLE_RUNG, error);
  return moot_reader_fill (reader, node, MOOT_TABLE_RUNG, row, error);
}

static gboolean
read_fact (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  MootFact *fact = (MootFact *) moot_reader_add (reader, node, MOOT_TABLE_FACT, error);

  fact->text = moot_reader_prose (node);
  fact->term.turn = moot_campaign_info (reader->campaign)->turn;
  return moot_reader_fill (reader, node, MOOT_TABLE_FACT, &fact->row, error);
}

static gboolean
read_reminder (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  MootReminder *note = (MootReminder *) moot_reader_add (reader, node, MOOT_TABLE_REMINDER, error);

  note->text = moot_reader_prose (node);
  return moot_reader_fill (reader, node, MOOT_TABLE_REMINDER, &note->row, error);
}

static gboolean
check_stand_type (const MootReader *reader, const MootNode *node, GError **error)
{
  const char *type = attribute (node, "type");

  return type == NULL || moot_rules_find_type (reader->rules, type, error) >= 0
         || moot_node_blame (node, error);
}

static gboolean
read_stands (MootReader *reader, const MootNode *node, const char *force, GError **error)
{
  const int count = moot_command_get_int (node->element, "count", 1);
  const gboolean general = moot_command_get_flag (node->element, "general", FALSE);
  g_autoptr (GPtrArray) stands = moot_force_stands (reader->campaign, force);

  if (!check_stand_type (reader, node, error))
    return FALSE;
  if ((int) stands->len + count > reader->rules->set->most_stands)
    return moot_node_fail (node, error, _ ("A force can have at most %d stands"),
                           reader->rules->set->most_stands);
  for (guint i = 0; general && i < stands->len; i++)
    if (((const MootStand *) stands->pdata[i])->general)
      return moot_node_fail (node, error, _ ("This force already has a general"));
  for (int i = 0; i < count; i++)
    {
      MootStand *stand = moot_add_numbered (MootStand, reader->campaign, force);

      stand->force = g_strdup (force);
      stand->type = g_strdup (attribute (node, "type"));
      stand->general = general && i == 0;
    }
  return TRUE;
}

/* @player: (nullable) */
static gboolean
add_force (MootReader *reader, const MootNode *node, const char *side, const MootPlayer *player,
           GError **error)
{
  MootForce *force = (MootForce *) moot_reader_add (reader, node, MOOT_TABLE_FORCE, error);

  if (force == NULL)
    return FALSE;
  force->side = g_strdup (side);
  if (player != NULL)
    {
      force->player = g_strdup (player->row.id);
      force->leader = g_strdup (player->name);
    }
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    force->base[rating] = moot_rating_usual (rating);
  return moot_reader_fill (reader, node, MOOT_TABLE_FORCE, &force->row, error)
         && moot_reader_each (reader, node, "stands", read_stands, force->row.id, error);
}

static gboolean
read_sides_force (MootReader *reader, const MootNode *node, const char *side, GError **error)
{
  return add_force (reader, node, side, NULL, error);
}

static gboolean
read_players_force (MootReader *reader, const MootNode *node, const char *id, GError **error)
{
  const MootPlayer *player = moot_find (MootPlayer, reader->campaign, id);

  return add_force (reader, node, player->side, player, error);
}

static gboolean
read_goal (MootReader *reader, const MootNode *node, const char *player, GError **error)
{
  MootGoal *goal = (MootGoal *) moot_reader_add (reader, node, MOOT_TABLE_GOAL, error);

  goal->player = g_strdup (player);
  goal->text = moot_reader_prose (node);
  return moot_reader_fill (reader, node, MOOT_TABLE_GOAL, &goal->row, error);
}

/* A side's or a player's id also names a view, and a shared one would show the wrong secrets. */
static MootRow *
add_viewer (MootReader *reader, const MootNode *node, MootTableId table, GError **error)
{
  const char *id = attribute (node, "id");
  MootViewer viewer;

  if (!moot_viewer_parse (reader->campaign, id, &viewer, NULL))
    return moot_reader_add (reader, node, table, error);
  moot_node_fail (
      node, error,
      _ ("The id “%s” is taken. A side or a player needs its own, and not “umpire” or “public”"),
      id);
  return NULL;
}

static gboolean
read_player (MootReader *reader, const MootNode *node, const char *side, GError **error)
{
  MootPlayer *player = (MootPlayer *) add_viewer (reader, node, MOOT_TABLE_PLAYER, error);

  if (player == NULL)
    return FALSE;
  player->side = g_strdup (side);
  return moot_reader_fill (reader, node, MOOT_TABLE_PLAYER, &player->row, error)
         && moot_reader_each (reader, node, "goal", read_goal, player->row.id, error)
         && moot_reader_each (reader, node, "force", read_players_force, player->row.id, error);
}

static gboolean
read_side (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  MootRow *row = add_viewer (reader, node, MOOT_TABLE_SIDE, error);

  return row != NULL && moot_reader_fill (reader, node, MOOT_TABLE_SIDE, row, error);
}

static gboolean
read_members (MootReader *reader, const MootNode *side, const char *parent, GError **error)
{
  const char *id = attribute (side, "id");

  return moot_reader_each (reader, side, "player", read_player, id, error)
         && moot_reader_each (reader, side, "force", read_sides_force, id, error);
}

/* The schema has checked the effect's words, which leaves what it refers to. */
static gboolean
check_effect (const MootReader *reader, const MootNode *node, GError **error)
{
  static const MootTableId referred[] = { MOOT_TABLE_AREA, MOOT_TABLE_SIDE };
  gboolean changes_a_number = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (referred); i++)
    {
      const char *id = attribute (node, moot_table (referred[i])->name);

      if (id != NULL && moot_campaign_require (reader->campaign, referred[i], id, error) == NULL)
        return moot_node_blame (node, error);
    }
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    changes_a_number |= attribute (node, moot_rating_names[rating]) != NULL;
  if (moot_node_is (node, "change-rating") && !changes_a_number)
    return moot_node_fail (node, error,
                           _ ("<change-rating> needs movement, attacks or break-point"));
  return check_stand_type (reader, node, error);
}

static gboolean
read_template (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  MootTemplate *ready = (MootTemplate *) moot_reader_add (reader, node, MOOT_TABLE_TEMPLATE, error);
  g_autoptr (GString) effects = g_string_new (NULL);

  if (ready == NULL)
    return FALSE;
  for (guint i = 0; i < node->children->len; i++)
    {
      const MootNode *child = node->children->pdata[i];
      g_autofree char *command = moot_command_print (child->element);

      if (moot_node_is (child, "text"))
        continue;
      if (!check_effect (reader, child, error))
        return FALSE;
      g_string_append_printf (effects, "%s%s", effects->len > 0 ? "\n" : "", command);
    }
  ready->effects = effects->len > 0 ? g_strdup (effects->str) : NULL;
  ready->rung = g_strdup ("average");
  return moot_reader_fill (reader, node, MOOT_TABLE_TEMPLATE, &ready->row, error);
}

static gboolean
check_playable (const MootCampaign *campaign, const MootNode *root, GError **error)
{
  const MootForce *first =
      (const MootForce *) moot_campaign_next (campaign, MOOT_TABLE_FORCE, NULL);

  if (moot_campaign_count (campaign, MOOT_TABLE_SIDE) < 2)
    return moot_node_fail (root, error, _ ("A scenario needs at least two sides"));
  if (!moot_campaign_info (campaign)->quick_battle)
    return TRUE;
  if (moot_campaign_count (campaign, MOOT_TABLE_FORCE) != 2
      || g_str_equal (first->side,
                      ((const MootForce *) moot_campaign_at (campaign, MOOT_TABLE_FORCE, 1))->side))
    return moot_node_fail (root, error, _ ("A quick battle needs two forces, of different sides"));
  return TRUE;
}

/* Whatever a row refers to is read before it, so that each is checked while its line is known. */
static gboolean
read_scenario (MootReader *reader, const MootNode *root, const char *path, GError **error)
{
  return read_settings (reader, root, error) && moot_reader_read_tables (reader, root, path, error)
         && moot_reader_each (reader, root, "turn", read_turn, NULL, error)
         && moot_reader_each (reader, root, "rung", read_rung, NULL, error)
         && moot_reader_each (reader, root, "side", read_side, NULL, error)
         && moot_reader_read_map (reader, root, error)
         && moot_reader_each (reader, root, "side", read_members, NULL, error)
         && moot_reader_each (reader, root, "template", read_template, NULL, error)
         && moot_reader_each (reader, root, "fact", read_fact, NULL, error)
         && moot_reader_each (reader, root, "reminder", read_reminder, NULL, error)
         && check_playable (reader->campaign, root, error);
}

GStrv
moot_scenario_list (void)
{
  return moot_data_list (FOLDER);
}

/* @path: (out) (transfer full) */
static GBytes *
find_scenario (const char *name, char **path, GError **error)
{
  g_auto (GStrv) ids = moot_scenario_list ();

  if (g_strv_contains ((const char *const *) ids, name))
    return moot_data_read (FOLDER, name, path, error);
  if (strpbrk (name, "./") == NULL && !g_file_test (name, G_FILE_TEST_EXISTS))
    {
      g_autofree char *shown = g_utf8_make_valid (name, -1);

      moot_names_parse ((const char *const *) ids, shown, _ ("scenario"), error);
      return NULL;
    }
  *path = g_strdup (name);
  return moot_data_read_path (name, error);
}

MootCampaign *
moot_scenario_load (const char *name, GError **error)
{
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes = find_scenario (name, &path, error);

  if (bytes == NULL)
    return NULL;

  g_autofree char *file = g_filename_display_name (path);
  g_autofree char *base = g_filename_display_basename (path);
  g_autoptr (MootNode) root = moot_xml_parse (bytes, file, "scenario.xsd", error);
  g_autoptr (MootCampaign) campaign = moot_campaign_new ();
  MootReader reader = { .campaign = campaign };
  const gboolean read = root != NULL && read_scenario (&reader, root, path, error);

  g_clear_pointer (&reader.rules, moot_rules_free);
  if (!read)
    return NULL;
  moot_campaign_edit_info (campaign)->scenario =
      g_strndup (base, strlen (base) - (g_str_has_suffix (base, ".xml") ? strlen (".xml") : 0));
  return g_steal_pointer (&campaign);
}
