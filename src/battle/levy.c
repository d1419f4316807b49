#include "battle/levy.h"

#include <glib/gi18n.h>

#include "base/error.h"

#define MOST_POINTS 20

static int
find_mapped_type (const MootRules *rules, const char *stand_type)
{
  for (guint i = 0; i < rules->types->len; i++)
    {
      const char *from = g_array_index (rules->types, MootPieceType, i).from;
      const gsize length = strlen (stand_type);

      for (const char *at = from; at != NULL && (at = strstr (at, stand_type)) != NULL; at++)
        if ((at == from || at[-1] == ' ') && (at[length] == '\0' || at[length] == ' '))
          return (int) i;
    }
  return -1;
}

gboolean
moot_rules_read_types (MootRules *rules, const MootNode *types, GError **error)
{
  g_autoptr (GPtrArray) nodes = moot_node_children (types, "type");

  for (guint i = 0; i < nodes->len; i++)
    {
      const MootNode *node = nodes->pdata[i];
      const MootPieceType type = {
        .id = g_intern_string (moot_command_get (node->element, "id")),
        .label = g_intern_string (_ (moot_command_get (node->element, "name"))),
        .symbol = g_intern_string (moot_command_get (node->element, "symbol")),
        .from = g_intern_string (moot_command_get (node->element, "from")),
      };
      g_auto (GStrv) claimed = g_strsplit (type.from != NULL ? type.from : "", " ", -1);

      if (moot_rules_find_type (rules, type.id, NULL) >= 0)
        return moot_node_fail (node, error, _ ("“%s” is given twice"), type.id);
      for (int c = 0; claimed[c] != NULL; c++)
        if (*claimed[c] != '\0' && find_mapped_type (rules, claimed[c]) >= 0)
          return moot_node_fail (node, error, _ ("“%s” already becomes another type"), claimed[c]);
      g_array_append_val (rules->types, type);
    }
  return TRUE;
}

int
moot_node_int (const MootNode *node, const char *name, int fallback)
{
  return node != NULL ? moot_command_get_int (node->element, name, fallback) : fallback;
}

int
moot_node_distance (const MootNode *node, const char *name, int fallback)
{
  const char *text = node != NULL ? moot_command_get (node->element, name) : NULL;
  char *rest = NULL;

  if (text == NULL)
    return fallback;

  const gint64 whole = g_ascii_strtoll (text, &rest, 10);
  gint64 value = CLAMP (whole, 0, MOOT_UNIT);
  gint64 scale = 1;

  for (const char *digit = rest + 1; *rest == '.' && g_ascii_isdigit (*digit) && scale < 1000000;
       digit++)
    {
      value = value * 10 + g_ascii_digit_value (*digit);
      scale *= 10;
    }
  return (int) moot_divide (value * MOOT_UNIT, scale);
}

gboolean
moot_node_flag (const MootNode *node, const char *name)
{
  return node != NULL && moot_command_get_flag (node->element, name, FALSE);
}

static guint
find_general (const MootArmy *army)
{
  for (guint i = 0; i < army->stands->len; i++)
    if (g_array_index (army->stands, MootBriefedStand, i).general)
      return i;
  return 0;
}

gboolean
moot_battle_levy (MootBattle *battle, const MootBriefing *briefing, int copies, GError **error)
{
  MootBoard *board = &battle->board;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootArmy *army = &briefing->armies[role];
      const guint general = find_general (army);

      for (guint i = 0; i < army->stands->len; i++)
        {
          const char *stand_type = g_array_index (army->stands, MootBriefedStand, i).type;
          const int type = find_mapped_type (battle->rules, stand_type);

          if (type < 0)
            return moot_refuse (error, _ ("%s has no troops for the stand type “%s”"),
                                _ (battle->rules->set->name), moot_stand_type_label (stand_type));
          g_return_val_if_fail (board->n_pieces + copies <= MOOT_MAX_PIECES, FALSE);
          for (int copy = 0; copy < copies; copy++)
            board->pieces[board->n_pieces++] = (MootPiece){
              .role = role, .type = type, .stand = (int) i, .general = i == general && copy == 0
            };
        }
    }
  return TRUE;
}

int
moot_army_points (const MootArmy *army, MootRating rating)
{
  return MIN (army->ratings[rating] - moot_rating_usual (rating), MOST_POINTS);
}

MootRole
moot_briefing_first (const MootBriefing *briefing)
{
  const MootArmy *armies = briefing->armies;

  return armies[MOOT_ATTACKER].ambushed && !armies[MOOT_DEFENDER].ambushed ? MOOT_DEFENDER
                                                                           : MOOT_ATTACKER;
}
