#include "rules/ritter/tables.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "battle/battle.h"
#include "battle/levy.h"

#define EVERY_TYPE G_MAXUINT64

const char *const moot_ritter_result_names[] = { "kill", "held", "draw", NULL };
const char *const moot_ritter_fact_names[] = { "close",      "shot",       "flank",   "routed",
                                               "works",      "rough",      "open",    "double-rank",
                                               "overlapped", "one-on-one", "general", NULL };

static guint64
bit (guint index)
{
  return G_GUINT64_CONSTANT (1) << index;
}

static gboolean
row_fits (const MootRitterRow *row, const MootRitterCase *fight, guint facts)
{
  return (row->facts & ~facts) == 0 && !row->off && (row->attackers & bit (fight->attacker))
         && (row->defenders & bit (fight->defender)) && fight->overlaps >= row->overlaps
         && fight->supporting >= row->supporting;
}

int
moot_ritter_find_row (const MootRitterTables *tables, const MootRitterCase *fight)
{
  guint facts = fight->facts;
  int row = 0;

  if (!(facts & MOOT_RITTER_SHOT))
    facts |= MOOT_RITTER_CLOSE;
  if (!(facts & MOOT_RITTER_ROUGH))
    facts |= MOOT_RITTER_OPEN;
  if (!(facts & MOOT_RITTER_OVERLAPPED) && fight->overlaps == 0)
    facts |= MOOT_RITTER_ONE_ON_ONE;
  while (!row_fits (&tables->rows[row], fight, facts))
    row++;
  return row;
}

char *
moot_ritter_cite_row (const MootRitterTables *tables, int row)
{
  return g_strdup_printf (_ ("Row %d: %s"), row + 1, tables->rows[row].words);
}

/* Returns: (transfer full): the words of an attribute; none if it is absent */
static GStrv
read_words (const MootNode *node, const char *key)
{
  const char *text = moot_command_get (node->element, key);
  g_auto (GStrv) parts = g_strsplit_set (text != NULL ? text : "", " \t\r\n", -1);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (int i = 0; parts[i] != NULL; i++)
    if (*parts[i] != '\0')
      g_strv_builder_add (words, parts[i]);
  return g_strv_builder_end (words);
}

static void
read_measures (MootRitterTables *tables, const MootNode *node)
{
  tables->touch = moot_node_distance (node, "touch", 0);
  tables->snap = moot_node_distance (node, "snap", 0);
  tables->contact = moot_node_distance (node, "contact", 0);
  tables->reform = moot_node_distance (node, "reform", 0);
  tables->apart = moot_node_distance (node, "apart", 0);
  tables->oblique = moot_command_get_int (node->element, "oblique", 0);
  tables->arc = moot_command_get_int (node->element, "arc", 0);
  tables->reform_angle = moot_command_get_int (node->element, "reform-angle", 0);
  tables->square_up = moot_command_get_int (node->element, "square-up", 0);
  tables->turns = moot_command_get_int (node->element, "turns", 1);
}

static gboolean
read_type (MootRules *rules, const MootNode *node, GError **error)
{
  MootRitterType *type = &((MootRitterTables *) rules->tables)->types[rules->types->len];
  const char *id = g_intern_string (moot_command_get (node->element, "id"));
  const char *name = moot_command_get (node->element, "name");
  const char *symbol = moot_command_get (node->element, "symbol");
  const MootPieceType shown = {
    id,
    g_intern_string (moot_text_is_blank (name) ? moot_stand_type_label (id) : name),
    symbol != NULL ? g_intern_string (symbol) : id,
  };

  if (rules->types->len > 0 && moot_rules_find_type (rules, id, NULL) >= 0)
    return moot_node_fail (node, error, _ ("The stand type “%s” is listed twice"), id);
  g_array_append_val (rules->types, shown);
  type->move = moot_node_distance (node, "move", 0);
  type->retire = MAX (type->move, moot_node_distance (node, "retire", 0));
  type->rout = moot_node_distance (node, "rout", 0);
  type->range = moot_node_distance (node, "range", 0);
  type->must_pursue = moot_command_get_flag (node->element, "must-pursue", FALSE);
  type->deploys_deep = moot_command_get_flag (node->element, "deploys-deep", FALSE);
  return TRUE;
}

static guint64
types_of_class (const GPtrArray *type_nodes, const char *class)
{
  guint64 types = 0;

  for (guint i = 0; i < type_nodes->len; i++)
    {
      g_auto (GStrv) classes = read_words (type_nodes->pdata[i], "class");

      if (g_strv_contains ((const char *const *) classes, class))
        types |= bit (i);
    }
  return types;
}

/* Reads which types a row means by @role: those that it names, and those of its classes. */
static gboolean
read_side (const MootRules *rules, const GPtrArray *type_nodes, const MootNode *node, MootRole role,
           guint64 *types, GError **error)
{
  g_autofree char *class_key = g_strconcat (moot_role_names[role], "-class", NULL);
  g_auto (GStrv) ids = read_words (node, moot_role_names[role]);
  g_auto (GStrv) classes = read_words (node, class_key);

  *types = ids[0] == NULL && classes[0] == NULL ? EVERY_TYPE : 0;
  for (int i = 0; ids[i] != NULL; i++)
    {
      const int type = moot_rules_find_type (rules, ids[i], error);

      if (type < 0)
        return moot_node_blame (node, error);
      *types |= bit (type);
    }
  for (int i = 0; classes[i] != NULL; i++)
    {
      const guint64 members = types_of_class (type_nodes, classes[i]);

      if (members == 0)
        return moot_node_fail (node, error, _ ("No stand type is of the class “%s”"), classes[i]);
      *types |= members;
    }
  return TRUE;
}

static gboolean
read_row (const MootRules *rules, const GPtrArray *type_nodes, const MootNode *node,
          MootRitterRow *row, GError **error)
{
  g_auto (GStrv) facts = read_words (node, "when");

  if (moot_text_is_blank (node->text))
    return moot_node_fail (node, error, _ ("A row must say in words what it does"));
  for (int i = 0; facts[i] != NULL; i++)
    {
      const int fact = moot_names_parse (moot_ritter_fact_names, facts[i], _ ("condition"), error);

      if (fact < 0)
        return moot_node_blame (node, error);
      row->facts |= 1U << fact;
    }
  row->overlaps = moot_command_get_int (node->element, "overlaps", 0);
  row->supporting = moot_command_get_int (node->element, "supporting", 0);
  row->result = moot_command_get_enum (node->element, "result", moot_ritter_result_names, 0);
  row->off = moot_command_get_flag (node->element, "off", FALSE);
  row->words = g_intern_string (_ (node->text));
  return read_side (rules, type_nodes, node, MOOT_ATTACKER, &row->attackers, error)
         && read_side (rules, type_nodes, node, MOOT_DEFENDER, &row->defenders, error);
}

static gboolean
fits_every_fight (const MootRitterRow *row)
{
  return row->attackers == EVERY_TYPE && row->defenders == EVERY_TYPE && row->facts == 0
         && row->overlaps == 0 && row->supporting == 0 && !row->off;
}

static void
find_prey (MootRitterTables *tables, int n_types)
{
  for (int attacker = 0; attacker < n_types; attacker++)
    for (int defender = 0; defender < n_types; defender++)
      {
        const int row = moot_ritter_find_row (tables, &(MootRitterCase){ attacker, defender });

        if (tables->rows[row].result == MOOT_RITTER_KILL)
          tables->types[attacker].prey |= bit (defender);
      }
}

gboolean
moot_ritter_load (MootRules *rules, const MootNode *root, GError **error)
{
  g_autoptr (GPtrArray) types = moot_node_children (moot_node_child (root, "types"), "type");
  g_autoptr (GPtrArray) rows = moot_node_children (moot_node_child (root, "table"), "row");
  MootRitterTables *tables = g_malloc0 (sizeof *tables + rows->len * sizeof (MootRitterRow));

  rules->tables = tables;
  tables->n_rows = (int) rows->len;
  read_measures (tables, moot_node_child (root, "measures"));
  for (guint i = 0; i < types->len; i++)
    if (!read_type (rules, types->pdata[i], error))
      return FALSE;
  for (guint i = 0; i < rows->len; i++)
    if (!read_row (rules, types, rows->pdata[i], &tables->rows[i], error))
      return FALSE;
  if (!fits_every_fight (&tables->rows[rows->len - 1]))
    return moot_node_fail (
        rows->pdata[rows->len - 1], error,
        _ ("The last row must have no conditions, so that every fight has a result"));
  find_prey (tables, (int) types->len);
  return TRUE;
}
