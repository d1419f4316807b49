#include "content/scenario/scenario.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "campaign/livery.h"
#include "campaign/queries.h"
#include "content/files.h"
#include "content/rule-tables.h"
#include "content/scenario/reader.h"
#include "content/translation.h"
#include "content/xml.h"
#include "rules/registry.h"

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
  const guint count = moot_campaign_count (reader->campaign, MOOT_TABLE_DATE);
  const int last =
      count == 0
          ? 0
          : ((const MootDate *) moot_campaign_at (reader->campaign, MOOT_TABLE_DATE, count - 1))
                ->turn;
  MootDate *date = (MootDate *) moot_reader_add (reader, node, MOOT_TABLE_DATE, error);

  date->turn = last + 1;
  date->name = moot_reader_prose (node);
  return moot_reader_fill (reader, node, MOOT_TABLE_DATE, &date->row, error);
}

static gboolean
read_rung (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  const char *id = attribute (node, "id");
  MootRow *row = moot_campaign_edit (reader->campaign, MOOT_TABLE_RUNG, id);

  if (moot_command_get_flag (node->element, "removed", FALSE))
    {
      if (moot_campaign_require (reader->campaign, MOOT_TABLE_RUNG, id, error) == NULL)
        return moot_node_blame (node, error);
      moot_campaign_drop (reader->campaign, MOOT_TABLE_RUNG, id);
      return TRUE;
    }
  if (attribute (node, "target") == NULL)
    return moot_node_fail (node, error, _ ("A step of the ladder needs a target"));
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
  return moot_reader_check_stand_type (reader, node, error);
}

static gboolean
read_template (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  MootTemplate *ready = (MootTemplate *) moot_reader_add (reader, node, MOOT_TABLE_TEMPLATE, error);
  const MootRung *usual = moot_usual_rung (reader->campaign);
  g_autoptr (GString) effects = g_string_new (NULL);

  if (ready == NULL)
    return FALSE;
  for (guint i = 0; i < node->children->len; i++)
    {
      const MootNode *child = node->children->pdata[i];
      g_autofree char *command = moot_command_print (child->element);

      if (moot_node_is (child, "text"))
        continue;
      if (!reader->unfinished && !check_effect (reader, child, error))
        return FALSE;
      g_string_append_printf (effects, "%s%s", effects->len > 0 ? "\n" : "", command);
    }
  ready->effects = effects->len > 0 ? g_strdup (effects->str) : NULL;
  ready->rung = usual != NULL ? g_strdup (usual->row.id) : NULL;
  return moot_reader_fill (reader, node, MOOT_TABLE_TEMPLATE, &ready->row, error);
}

static gboolean
check_playable (const MootCampaign *campaign, const MootNode *root, GError **error)
{
  const MootForce *first =
      (const MootForce *) moot_campaign_next (campaign, MOOT_TABLE_FORCE, NULL);

  if (moot_campaign_count (campaign, MOOT_TABLE_SIDE) < 2)
    return moot_node_fail (root, error, _ ("A scenario needs at least two sides"));
  if (moot_campaign_count (campaign, MOOT_TABLE_RUNG) == 0)
    return moot_node_fail (root, error, _ ("The ladder has no ratings"));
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
         && moot_reader_read_sides (reader, root, error)
         && moot_reader_read_map (reader, root, error)
         && moot_reader_read_members (reader, root, error)
         && moot_reader_each (reader, root, "template", read_template, NULL, error)
         && moot_reader_each (reader, root, "fact", read_fact, NULL, error)
         && moot_reader_each (reader, root, "reminder", read_reminder, NULL, error)
         && (reader->unfinished || check_playable (reader->campaign, root, error));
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

static MootCampaign *
parse (GBytes *bytes, const char *path, gboolean unfinished, GError **error)
{
  g_autofree char *file = g_filename_display_name (path);
  g_autofree char *base = g_filename_display_basename (path);
  char *suffix = strrchr (base, '.');
  g_autoptr (MootNode) root = moot_xml_parse (bytes, file, "scenario.xsd", error);
  g_autoptr (MootCampaign) campaign = moot_campaign_new ();
  MootReader reader = { .campaign = campaign, .unfinished = unfinished };
  const gboolean read = root != NULL && read_scenario (&reader, root, path, error);

  g_clear_pointer (&reader.rules, moot_rules_free);
  if (!read)
    return NULL;
  if (suffix != NULL && g_ascii_strcasecmp (suffix, ".xml") == 0)
    *suffix = '\0';
  moot_campaign_edit_info (campaign)->scenario = g_steal_pointer (&base);
  return g_steal_pointer (&campaign);
}

static MootCampaign *
load (const char *name, gboolean unfinished, GError **error)
{
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes = find_scenario (name, &path, error);
  MootCampaign *scenario = bytes != NULL ? parse (bytes, path, unfinished, error) : NULL;

  if (scenario != NULL && moot_data_is_bundled (FOLDER, name))
    moot_translate_scenario (scenario);
  return scenario;
}

MootCampaign *
moot_scenario_load (const char *name, GError **error)
{
  return load (name, FALSE, error);
}

MootCampaign *
moot_scenario_load_unfinished (const char *name, GError **error)
{
  return load (name, TRUE, error);
}

MootCampaign *
moot_scenario_read (GBytes *bytes, const char *path, GError **error)
{
  return parse (bytes, path, FALSE, error);
}

gboolean
moot_scenario_save (const MootCampaign *campaign, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = moot_scenario_write (campaign, error);
  /* What could not be opened again must not replace a file that can. */
  g_autoptr (MootCampaign) again = bytes != NULL ? parse (bytes, path, TRUE, error) : NULL;

  return again != NULL
         && g_file_set_contents_full (
             path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error);
}

MootCampaign *
moot_scenario_new (const char *name, GError **error)
{
  char *tables = moot_rule_tables_read (MOOT_CAMPAIGN_RULES, error);

  if (tables == NULL)
    return NULL;

  MootCampaign *campaign = moot_campaign_new ();

  moot_add (MootRuleTable, campaign, MOOT_CAMPAIGN_RULES)->xml = tables;
  moot_set_text (&moot_campaign_edit_info (campaign)->name, name);
  moot_add_liveried_side (campaign);
  moot_add_liveried_side (campaign);
  return campaign;
}
