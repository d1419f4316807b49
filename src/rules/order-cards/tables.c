#include "rules/order-cards/tables.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "battle/levy.h"
#include "battle/space.h"

const char *const moot_oc_standing_names[] = { "stand",    "fire", "move-and-fire", "receive",
                                               "move",     "run",  "charge",        "rally",
                                               "withdraw", "flee", "falter",        NULL };
const char *const moot_oc_fate_names[] = { "none",   "stolen-march", "misled", "late",
                                           "ground", "mist",         "rain",   NULL };
const char *const moot_oc_commander_names[] = { "average", "poor", "good", NULL };

static const char *const armour_names[] = { "light", "medium", "heavy", NULL };

/* The ids of the rows read so far, by which later rows name them. */
typedef struct
{
  const char *weapons[MOOT_OC_MOST_KINDS + 1];
  const char *stands[MOOT_OC_MOST_KINDS + 1];
} Ids;

static const char *
text_of (const MootNode *node, const char *name)
{
  return moot_command_get (node->element, name);
}

/* Returns: (transfer full) */
static GStrv
split_words (const char *text)
{
  return g_regex_split_simple ("\\s+", text, 0, 0);
}

static gboolean
find (const MootNode *node, const char *const *names, const char *name, const char *what,
      int *index, GError **error)
{
  *index = moot_names_parse (names, name, what, error);
  return *index >= 0 || moot_node_blame (node, error);
}

static void
read_measures (MootOcTables *tables, const MootNode *root)
{
  const MootNode *table = moot_node_child (root, "table");
  const MootNode *movement = moot_node_child (root, "movement");
  const MootNode *weather = moot_node_child (root, "weather");

  tables->width = moot_node_distance (table, "width", 0);
  tables->depth = moot_node_distance (table, "depth", 0);
  tables->zone = moot_node_distance (table, "zone", 0);
  tables->stand_width = moot_node_distance (table, "stand-width", 0);
  tables->stand_depth = moot_node_distance (table, "stand-depth", 0);
  tables->turns = moot_node_int (table, "turns", 1);
  tables->stream_cost = moot_node_distance (movement, "stream", 0);
  tables->arc = moot_node_int (movement, "arc", 0);
  tables->lines = moot_node_distance (movement, "lines", 0);
  tables->leader_move = moot_node_distance (movement, "leader", 0);
  tables->rain_bows = moot_node_int (weather, "rain-bows", 0);
  tables->rain_move = moot_node_distance (weather, "rain-move", 0);
  tables->rain_ends = moot_node_int (weather, "rain-ends", 0);
  tables->mist_turns = moot_node_int (weather, "mist-turns", 0);
  tables->fate_shift = moot_node_distance (moot_node_child (root, "fate"), "shift", 0);
}

static void
read_scores (MootOcTables *tables, const MootNode *root)
{
  static const char *const worths[] = { "change-cards", "units", "morale" };
  const MootNode *command = moot_node_child (root, "command");
  const MootNode *shooting = moot_node_child (root, "shooting");
  const MootNode *commanders = moot_node_child (root, "commanders");

  tables->command_range = moot_node_distance (command, "range", 0);
  tables->command_bonus = moot_node_int (command, "bonus", 0);
  tables->morale_needs = moot_node_int (command, "morale", 0);
  tables->leader_dies = moot_node_int (command, "leader-dies", 0);
  tables->short_needs = moot_node_int (shooting, "short", 0);
  tables->long_needs = moot_node_int (shooting, "long", 0);
  tables->moving = moot_node_int (shooting, "moving", 0);
  tables->cover = moot_node_int (shooting, "cover", 0);
  tables->uphill = moot_node_int (moot_node_child (root, "melee"), "uphill", 0);
  tables->works = moot_node_int (moot_node_child (root, "melee"), "works", 0);
  tables->led = moot_node_int (moot_node_child (root, "melee"), "leader", 0);
  tables->endurance = moot_node_int (moot_node_child (root, "ratings"), "endurance", 1);
  tables->commander_points = moot_node_int (commanders, "points", 1);
  for (int i = 0; i < MOOT_OC_N_COMMANDERS; i++)
    tables->change_one_in[i] = moot_node_int (commanders, moot_oc_commander_names[i], 1);
  for (int i = 0; i < MOOT_N_RATINGS; i++)
    tables->per_point[i] = moot_node_int (moot_node_child (root, "ratings"), worths[i], 0);
}

static gboolean
read_order (MootOcTables *tables, Ids *ids, const MootNode *node, int row, GError **error)
{
  if (!g_str_equal (text_of (node, "id"), moot_oc_standing_names[row]))
    return moot_node_fail (node, error, _ ("This row must be “%s”"), moot_oc_standing_names[row]);
  tables->orders[row] =
      (MootOcOrderRow){ moot_node_int (node, "needs", 0), moot_node_int (node, "pace", 0),
                        moot_node_int (node, "melee", 0) };
  return TRUE;
}

static gboolean
note_id (const char **ids, const MootNode *node, int row, GError **error)
{
  if (moot_names_find (ids, text_of (node, "id")) >= 0)
    return moot_node_fail (node, error, _ ("“%s” is given twice"), text_of (node, "id"));
  ids[row] = text_of (node, "id");
  return TRUE;
}

static gboolean
read_weapon (MootOcTables *tables, Ids *ids, const MootNode *node, int row, GError **error)
{
  MootOcWeapon *weapon = &tables->weapons[tables->n_weapons++];

  weapon->label = g_intern_string (_ (text_of (node, "name")));
  for (int i = 0; i < MOOT_OC_N_ARMOURS; i++)
    weapon->needs[i] = moot_node_int (node, armour_names[i], 0);
  weapon->short_range = moot_node_distance (node, "short", 0);
  weapon->long_range = MAX (moot_node_distance (node, "long", 0), weapon->short_range);
  weapon->powder = moot_node_flag (node, "powder");
  return note_id (ids->weapons, node, row, error);
}

static gboolean
arm (const MootOcTables *tables, const Ids *ids, const MootNode *node, const char *use,
     const MootOcWeapon **weapon, GError **error)
{
  int index = 0;

  if (text_of (node, use) == NULL)
    return TRUE;
  if (!find (node, ids->weapons, text_of (node, use), _ ("weapon"), &index, error))
    return FALSE;
  *weapon = &tables->weapons[index];
  return TRUE;
}

static gboolean
read_stand (MootOcTables *tables, Ids *ids, const MootNode *node, int row, GError **error)
{
  MootOcStand *stand = &tables->stands[tables->n_stands++];

  stand->label = g_intern_string (_ (text_of (node, "name")));
  stand->symbol = g_intern_string (text_of (node, "symbol"));
  stand->move = moot_node_distance (node, "move", 0);
  stand->armour = moot_command_get_enum (node->element, "armour", armour_names, 0);
  return note_id (ids->stands, node, row, error)
         && arm (tables, ids, node, "melee", &stand->melee, error)
         && arm (tables, ids, node, "charge", &stand->charge, error)
         && arm (tables, ids, node, "missile", &stand->missile, error);
}

static gboolean
read_type (MootOcTables *tables, Ids *ids, const MootNode *node, int row, GError **error)
{
  g_autofree char *list = g_strstrip (g_strdup (text_of (node, "stands")));
  g_auto (GStrv) stands = split_words (list);
  MootOcType *type = &tables->types[row];
  int index = 0;

  type->n_stands = (int) g_strv_length (stands);
  if (type->n_stands < 1 || type->n_stands > MOOT_MAX_PARTS)
    return moot_node_fail (node, error, _ ("A unit has from 1 to %d stands"), MOOT_MAX_PARTS);
  for (int i = 0; i < type->n_stands; i++)
    {
      if (!find (node, ids->stands, stands[i], _ ("stand type"), &index, error))
        return FALSE;
      type->stands[i] = &tables->stands[index];
    }
  if (!find (node, moot_oc_standing_names, text_of (node, "order"), _ ("order"), &index, error))
    return FALSE;
  type->opening = index;
  return TRUE;
}

/* One of @names for each face of the die, or else @blank (nullable), which is read as open. */
static gboolean
read_faces (const MootNode *node, const char *const *names, const char *blank, int *faces,
            GError **error)
{
  g_auto (GStrv) words = split_words (node->text);

  if (g_strv_length (words) != MOOT_OC_DIE)
    return moot_node_fail (node, error, _ ("Give one result for each face of a d10"));
  for (int i = 0; i < MOOT_OC_DIE; i++)
    if (g_strcmp0 (words[i], blank) == 0)
      faces[i] = MOOT_OC_OPEN_GROUND;
    else if (!find (node, names, words[i], _ ("result"), &faces[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
read_land (MootOcTables *tables, Ids *ids, const MootNode *node, int row, GError **error)
{
  int *ground = tables->ground[row];

  if (!g_str_equal (text_of (node, "id"), moot_land_names[row]))
    return moot_node_fail (node, error, _ ("This row must be “%s”"), moot_land_names[row]);
  if (!read_faces (node, moot_terrain_names, "open", ground, error))
    return FALSE;
  for (int i = 0; i < MOOT_OC_DIE; i++)
    if (ground[i] != MOOT_OC_OPEN_GROUND && moot_terrain_going (ground[i]) > MOOT_GOING_ROUGH)
      return moot_node_fail (node, error, _ ("A sector cannot be filled with “%s”"),
                             moot_terrain_names[ground[i]]);
  return TRUE;
}

gboolean
moot_oc_load (MootRules *rules, const MootNode *root, GError **error)
{
  static const struct
  {
    const char *name;
    gboolean (*read) (MootOcTables *, Ids *, const MootNode *, int, GError **);
  } lists[] = { { "orders", read_order },
                { "weapons", read_weapon },
                { "stands", read_stand },
                { "types", read_type },
                { "lands", read_land } };
  MootOcTables *tables = g_new0 (MootOcTables, 1);
  const MootNode *types = moot_node_child (root, "types");
  Ids ids = { 0 };

  rules->tables = tables;
  read_measures (tables, root);
  read_scores (tables, root);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      const GPtrArray *rows = moot_node_child (root, lists[i].name)->children;

      for (guint row = 0; row < rows->len; row++)
        if (!lists[i].read (tables, &ids, rows->pdata[row], (int) row, error))
          return FALSE;
    }
  if (!moot_rules_read_types (rules, types, error))
    return FALSE;
  tables->leader_type = moot_rules_find_type (rules, "leader", NULL);
  if (tables->leader_type < 0)
    return moot_node_fail (types, error, _ ("One type must be the “leader”"));
  return read_faces (moot_node_child (root, "fate"), moot_oc_fate_names, NULL, tables->fates,
                     error);
}

MootOcCommander
moot_oc_commander (const MootOcTables *tables, int points)
{
  if (ABS (points) < tables->commander_points)
    return MOOT_OC_AVERAGE;
  return points > 0 ? MOOT_OC_GOOD : MOOT_OC_POOR;
}
