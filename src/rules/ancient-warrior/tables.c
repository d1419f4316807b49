#include "rules/ancient-warrior/tables.h"

#include <glib/gi18n.h>

#include "battle/levy.h"

/* The bundled types' names, for the translators. */
G_GNUC_UNUSED static const char *const type_labels[] = {
  N_ ("Legionaries"),    N_ ("Spearmen"),       N_ ("Phalanx"),        N_ ("Archers"),
  N_ ("Light infantry"), N_ ("Warband"),        N_ ("Skirmishers"),    N_ ("Slingers"),
  N_ ("Javelinmen"),     N_ ("Noble cavalry"),  N_ ("Heavy cavalry"),  N_ ("Light cavalry"),
  N_ ("Elephants"),      N_ ("Light chariots"), N_ ("Heavy chariots"), N_ ("Camels"),
  N_ ("Engines"),
};

const char *const moot_ancient_fortitude_names[] = { "low", "average", "high", NULL };
const char *const moot_ancient_test_names[] = {
  "advance",
  "wheel",
  "charge",
  "rally",
  "pursuit",
  "pursuit-impetuous",
  "proximity",
  "fired-on",
  "fired-on-skirmishing",
  "fired-on-charging",
  "charged",
  "charged-skirmishing",
  NULL,
};

static const char *const formation_names[] = { "close", "loose", "skirmish", NULL };
static const char *const armour_names[] = { "light", "medium", "heavy", NULL };
static const char *const effect_names[] = { "go",      "shoot", "disorder", "deplete",
                                            "retreat", "evade", "charge" };
static const char *const modifier_names[MOOT_ANCIENT_N_MODIFIERS] = {
  "supported",   "high-fortitude", "low-fortitude",    "disordered",
  "depleted",    "no-general",     "armour",           "cover",
  "close-order", "phalanx",        "impetuous-charge", "mounted-charge",
  "pursuing",    "skirmishers",    "uphill",           "works",
  "flank",
};

guint
moot_ancient_look_up (const MootAncientTable *table, int total)
{
  int row = table->n_rows - 1;

  while (row > 0 && total < table->rows[row].from)
    row--;
  return table->rows[row].effects;
}

static MootAncientType
read_type (const MootNode *node)
{
  return (MootAncientType){
    .formation = moot_command_get_enum (node->element, "order", formation_names, 0),
    .armour = moot_command_get_enum (node->element, "armour", armour_names, 0),
    .fortitude = moot_command_get_enum (node->element, "fortitude", moot_ancient_fortitude_names,
                                        MOOT_ANCIENT_AVERAGE),
    .move = moot_node_distance (node, "move", 0),
    .range = moot_node_distance (node, "range", 0),
    .value = moot_node_int (node, "value", 0),
    .hits = moot_node_int (node, "hits", 2),
    .heavy = moot_node_flag (node, "heavy"),
    .mounted = moot_node_flag (node, "mounted"),
    .phalanx = moot_node_flag (node, "phalanx"),
    .impetuous = moot_node_flag (node, "impetuous"),
    .must_charge = moot_node_flag (node, "must-charge"),
    .nimble = moot_node_flag (node, "nimble"),
  };
}

static gboolean
read_test (MootAncientTable *table, const MootNode *node, GError **error)
{
  g_autoptr (GPtrArray) rows = moot_node_children (node, "row");

  table->n_rows = (int) rows->len;
  for (guint i = 0; i < rows->len; i++)
    {
      const MootNode *row = rows->pdata[i];
      const char *text = moot_command_get (row->element, "effects");
      g_auto (GStrv) words = g_strsplit_set (text != NULL ? text : "", " \t\r\n", -1);

      table->rows[i].from = moot_node_int (row, "from", G_MININT);
      if (i > 0 && table->rows[i].from <= table->rows[i - 1].from)
        return moot_node_fail (row, error,
                               _ ("Each row must start from a higher total than the last"));
      for (gsize bit = 0; bit < G_N_ELEMENTS (effect_names); bit++)
        if (g_strv_contains ((const char *const *) words, effect_names[bit]))
          table->rows[i].effects |= 1U << bit;
    }
  return TRUE;
}

static void
read_measures (MootAncientTables *tables, const MootNode *root)
{
  const MootNode *measures = moot_node_child (root, "measures");
  const MootNode *campaign = moot_node_child (root, "campaign");
  const MootNode *melee = moot_node_child (root, "melee");

  tables->table = moot_node_distance (measures, "table", 0);
  tables->zone = moot_node_distance (measures, "zone", 0);
  tables->base_width = moot_node_distance (measures, "base-width", 0);
  tables->base_depth = moot_node_distance (measures, "base-depth", 0);
  tables->command = moot_node_distance (measures, "command", 0);
  tables->proximity = moot_node_distance (measures, "proximity", 0);
  tables->arc = moot_node_int (measures, "arc", 0);
  tables->turns = moot_node_int (measures, "turns", 1);
  tables->pushback = moot_node_distance (melee, "pushback", 0);
  tables->retreat_margin = moot_node_int (melee, "retreat", 0);
  tables->rout_margin = moot_node_int (melee, "rout", 0);
  tables->least_rating = moot_node_int (campaign, "worst-general", 0);
  tables->most_rating = moot_node_int (campaign, "best-general", 0);
  tables->breakpoint_step = moot_node_int (campaign, "breakpoint-step", 0);
  for (int i = 0; i < MOOT_ANCIENT_N_MODIFIERS; i++)
    tables->modifiers[i] =
        moot_node_int (moot_node_child (root, "modifiers"), modifier_names[i], 0);
}

gboolean
moot_ancient_load (MootRules *rules, const MootNode *root, GError **error)
{
  MootAncientTables *tables = g_new0 (MootAncientTables, 1);
  const MootNode *tests = moot_node_child (root, "tests");
  g_autoptr (GPtrArray) types = moot_node_children (moot_node_child (root, "types"), "type");

  rules->tables = tables;
  read_measures (tables, root);
  for (guint i = 0; i < types->len; i++)
    tables->types[i] = read_type (types->pdata[i]);
  for (int i = 0; i < MOOT_ANCIENT_N_TESTS; i++)
    if (!read_test (&tables->tests[i], moot_node_child (tests, moot_ancient_test_names[i]), error))
      return FALSE;
  return moot_rules_read_types (rules, moot_node_child (root, "types"), error);
}
