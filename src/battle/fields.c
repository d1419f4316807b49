#include "battle/fields.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "base/error.h"
#include "base/stored-json.h"
#include "base/text.h"
#include "battle/battle.h"

#define MOST_EXTENT (1024 * MOOT_UNIT)

#define BOX_FIELDS(type)                                                                           \
  MOOT_FIELD_INT ("x", type, box.centre.x, -MOST_EXTENT, MOST_EXTENT),                             \
      MOOT_FIELD_INT ("y", type, box.centre.y, -MOST_EXTENT, MOST_EXTENT),                         \
      MOOT_FIELD_INT ("facing", type, box.facing, 0, 359),                                         \
      MOOT_FIELD_INT ("width", type, box.width, 0, MOST_EXTENT),                                   \
      MOOT_FIELD_INT ("depth", type, box.depth, 0, MOST_EXTENT)

/* Stands in for the names of piece types, which come from each battle's own tables. */
static const char *const piece_types[] = { NULL };

static const MootField board_fields[] = {
  MOOT_FIELD_INT ("width", MootBoard, width, 0, MOST_EXTENT),
  MOOT_FIELD_INT ("depth", MootBoard, depth, 0, MOST_EXTENT),
  MOOT_FIELD_INT ("turn", MootBoard, turn, 0, G_MAXINT16),
  MOOT_FIELD_INT ("draws", MootBoard, draws, 0, G_MAXINT / 2),
  MOOT_FIELD_INT ("pieces", MootBoard, n_pieces, 0, MOOT_MAX_PIECES),
  MOOT_FIELD_INT ("terrain", MootBoard, n_terrain, 0, MOOT_MAX_TERRAIN),
  { NULL },
};

static const MootField piece_fields[] = {
  MOOT_FIELD_ENUM ("role", MootPiece, role, moot_role_names),
  MOOT_FIELD_ENUM ("type", MootPiece, type, piece_types),
  MOOT_FIELD_INT ("stand", MootPiece, stand, MOOT_NO_STAND, MOOT_MAX_PIECES - 1),
  BOX_FIELDS (MootPiece),
  MOOT_FIELD_ENUM ("status", MootPiece, status, moot_piece_status_names),
  MOOT_FIELD_FLAG ("general", MootPiece, general),
  MOOT_FIELD_FLAG ("routed", MootPiece, routed),
  MOOT_FIELD_INT ("kills", MootPiece, kills, 0, MOOT_MAX_PIECES),
  { NULL },
};

static const MootField terrain_fields[] = {
  MOOT_FIELD_ENUM ("kind", MootTerrain, kind, moot_terrain_names),
  BOX_FIELDS (MootTerrain),
  { NULL },
};

static const MootFieldGroup shared_groups[] = {
  { "board", G_STRUCT_OFFSET (MootBattle, board), sizeof (MootBoard), 1, board_fields },
  { "piece", G_STRUCT_OFFSET (MootBattle, board.pieces), sizeof (MootPiece), MOOT_MAX_PIECES,
    piece_fields },
  { "terrain", G_STRUCT_OFFSET (MootBattle, board.terrain), sizeof (MootTerrain), MOOT_MAX_TERRAIN,
    terrain_fields },
  { NULL },
};

static gsize
field_offset (const MootFieldGroup *group, int index, const MootField *field)
{
  return group->offset + (gsize) index * group->stride + field->offset;
}

static void
add_value (JsonArray *pair, const MootRules *rules, const MootField *field, int value)
{
  if (field->names == piece_types)
    json_array_add_string_element (pair, g_array_index (rules->types, MootPieceType, value).id);
  else if (field->names != NULL)
    json_array_add_string_element (pair, field->names[value]);
  else
    json_array_add_int_element (pair, value);
}

static void
diff_group (JsonObject *diff, const MootFieldGroup *group, const MootBattle *before,
            const MootBattle *after)
{
  for (int index = 0; index < group->count; index++)
    for (const MootField *field = group->fields; field->name != NULL; field++)
      {
        const int old = G_STRUCT_MEMBER (int, before, field_offset (group, index, field));
        const int new = G_STRUCT_MEMBER (int, after, field_offset (group, index, field));

        if (old == new)
          continue;

        g_autofree char *name = group->count > 1
                                    ? g_strdup_printf ("%s.%d.%s", group->name, index, field->name)
                                    : g_strdup_printf ("%s.%s", group->name, field->name);
        JsonArray *pair = json_array_sized_new (2);

        add_value (pair, after->rules, field, old);
        add_value (pair, after->rules, field, new);
        json_object_set_array_member (diff, name, pair);
      }
}

char *
moot_battle_diff (const MootBattle *before, const MootBattle *after)
{
  const MootFieldGroup *const lists[] = { shared_groups, after->rules->set->fields };
  g_autoptr (JsonObject) diff = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), diff);

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const MootFieldGroup *group = lists[i]; group->name != NULL; group++)
      diff_group (diff, group, before, after);
  return json_to_string (root, FALSE);
}

static const MootField *
find_field (const MootRuleSet *set, const char *name, gsize *offset)
{
  const MootFieldGroup *const lists[] = { shared_groups, set->fields };
  g_auto (GStrv) parts = g_strsplit (name, ".", 3);
  const guint n_parts = g_strv_length (parts);

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const MootFieldGroup *group = lists[i]; group->name != NULL; group++)
      {
        int index = 0;

        if (n_parts != (group->count > 1 ? 3 : 2) || !g_str_equal (group->name, parts[0])
            || (n_parts == 3
                && !moot_parse_int (parts[1], 0, group->count - 1, name, &index, NULL)))
          continue;
        for (const MootField *field = group->fields; field->name != NULL; field++)
          if (g_str_equal (field->name, parts[n_parts - 1]))
            {
              *offset = field_offset (group, index, field);
              return field;
            }
      }
  return NULL;
}

gboolean
moot_battle_set_field (MootBattle *battle, const char *name, const char *value, GError **error)
{
  gsize offset = 0;
  const MootField *field = find_field (battle->rules->set, name, &offset);
  int number = 0;

  if (field == NULL)
    return moot_bad_input (error, _ ("A battle has no field called “%s”"), name);
  if (field->names == piece_types)
    number = moot_rules_find_type (battle->rules, value, error);
  else if (field->names != NULL)
    number = moot_names_parse (field->names, value, name, error);
  else if (!moot_parse_int (value, field->min, field->max, name, &number, error))
    return FALSE;
  if (field->names != NULL && number < 0)
    return FALSE;
  G_STRUCT_MEMBER (int, battle, offset) = number;
  return TRUE;
}

/* Returns: (transfer full) (nullable): the second of an [old, new] pair, as text */
static char *
new_value (JsonNode *pair)
{
  if (!JSON_NODE_HOLDS_ARRAY (pair) || json_array_get_length (json_node_get_array (pair)) != 2)
    return NULL;

  JsonNode *value = json_array_get_element (json_node_get_array (pair), 1);

  if (json_node_get_value_type (value) == G_TYPE_INT64)
    return g_strdup_printf ("%" G_GINT64_FORMAT, json_node_get_int (value));
  return json_node_get_value_type (value) == G_TYPE_STRING ? json_node_dup_string (value) : NULL;
}

gboolean
moot_battle_patch (MootBattle *battle, const char *diff, GError **error)
{
  g_autoptr (JsonNode) root = moot_stored_json_parse (diff);
  JsonObjectIter members;
  const char *name = NULL;
  JsonNode *pair = NULL;

  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    return moot_bad_input (error, _ ("The record of a move cannot be read"));
  json_object_iter_init (&members, json_node_get_object (root));
  while (json_object_iter_next (&members, &name, &pair))
    {
      g_autofree char *value = new_value (pair);

      if (value == NULL)
        return moot_bad_input (error, _ ("The record of a move has no value for “%s”"), name);
      if (!moot_battle_set_field (battle, name, value, error))
        return FALSE;
    }
  return TRUE;
}
