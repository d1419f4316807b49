/* Reading the tables, and drawing up the armies. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"
#include "battle/landscape.h"
#include "battle/levy.h"
#include "rules/dark-ages/parts.h"

/* Between neighbours in the line. */
#define GAP MOOT_UNIT

static gboolean
read_types (MootRules *rules, const MootNode *types, GError **error)
{
  MootDarkTables *tables = rules->tables;

  tables->commander_type = -1;
  for (guint i = 0; i < types->children->len; i++)
    {
      const MootNode *node = types->children->pdata[i];

      tables->types[i] = (MootDarkType){ .attack = moot_node_int (node, "attack", 0),
                                         .defence = moot_node_int (node, "defence", 0),
                                         .stands = moot_node_int (node, "stands", 1),
                                         .move = moot_node_distance (node, "move", 0),
                                         .range = moot_node_distance (node, "range", 0),
                                         .cavalry = moot_node_flag (node, "cavalry"),
                                         .commander = moot_node_flag (node, "commander") };
      if (tables->types[i].commander && moot_command_get (node->element, "from") != NULL)
        return moot_node_fail (node, error, _ ("A campaign stand cannot become a commander"));
      if (tables->types[i].commander)
        tables->commander_type = (int) i;
    }
  return (tables->commander_type >= 0
          || moot_node_fail (types, error, _ ("One type must be the commander")))
         && moot_rules_read_types (rules, types, error);
}

gboolean
moot_dark_load (MootRules *rules, const MootNode *root, GError **error)
{
  const MootNode *table = moot_node_child (root, "table");
  const MootNode *units = moot_node_child (root, "units");
  const MootNode *commanders = moot_node_child (root, "commanders");
  const MootNode *interdiction = moot_node_child (root, "interdiction");
  const MootNode *modifiers = moot_node_child (root, "modifiers");
  const MootNode *point = moot_node_child (root, "campaign-point");
  const MootDarkTables tables = {
    .width = moot_node_distance (table, "width", 0),
    .depth = moot_node_distance (table, "depth", 0),
    .zone = moot_node_distance (table, "deploy-within", 0),
    .base = moot_node_distance (table, "base", 0),
    .bounds = moot_node_int (table, "bounds", 0),
    .morale = moot_node_int (units, "morale", 0),
    .strength = moot_node_int (units, "strength", 0),
    .per_stand = moot_node_int (units, "per-stand", 0),
    .threshold = moot_node_int (units, "harm-above", 0),
    .overrun = moot_node_int (units, "overrun-below", 0),
    .column_pace = moot_node_int (units, "column-pace", 0),
    .commanders = moot_node_int (commanders, "count", 0),
    .combat_value = moot_node_int (commanders, "combat", 0),
    .morale_value = moot_node_int (commanders, "morale", 0),
    .aid = moot_node_int (commanders, "aid", 0),
    .defeat_cost = moot_node_int (commanders, "defeat-cost", 0),
    .flight_cost = moot_node_int (commanders, "flight-cost", 0),
    .withdraws_at = moot_node_int (commanders, "withdraws-at", 0),
    .interdiction = moot_node_int (interdiction, "chance", 0),
    .reach = moot_node_int (interdiction, "reach", 0),
    .short_range = moot_node_distance (modifiers, "short-range", 0),
    .long_shot = moot_node_int (modifiers, "long-shot", 0),
    .cover = moot_node_int (modifiers, "cover", 0),
    .works = moot_node_int (modifiers, "works", 0),
    .move_step = moot_node_distance (point, "move", 0),
    .interdiction_step = moot_node_int (point, "interdiction", 0),
    .combat_step = moot_node_int (point, "combat", 0),
    .morale_step = moot_node_int (point, "morale", 0),
  };

  rules->tables = g_memdup2 (&tables, sizeof tables);
  return read_types (rules, moot_node_child (root, "types"), error);
}

int
moot_dark_full_morale (const MootDark *game, int id)
{
  const MootDarkTables *tables = moot_dark_tables (game);
  const int level =
      tables->morale + tables->morale_step * moot_dark_points (game, id, MOOT_RATING_BREAK_POINT);

  return moot_dark_type (game, id)->commander ? tables->morale_value
                                              : CLAMP (level, 1, MOOT_DARK_MOST_VALUE);
}

int
moot_dark_full_strength (const MootDark *game, int id)
{
  const MootDarkTables *tables = moot_dark_tables (game);
  const int combat =
      tables->combat_value + tables->combat_step * moot_dark_points (game, id, MOOT_RATING_ATTACKS);

  return moot_dark_type (game, id)->commander ? CLAMP (combat, 0, MOOT_DARK_MOST_VALUE)
                                              : tables->strength;
}

static void
equip (MootDark *game, int id, MootDarkFormation formation)
{
  game->units[id].morale = moot_dark_full_morale (game, id);
  game->units[id].strength = moot_dark_full_strength (game, id);
  game->units[id].formation = formation;
  game->battle.board.pieces[id].box = moot_dark_formed_box (game, id, formation);
  game->battle.board.pieces[id].general = moot_dark_type (game, id)->commander;
}

/* From the middle of the line outward: foot, archers, horse. */
static int
post_of (const MootDarkType *type)
{
  return type->cavalry ? 2 : type->range > 0 ? 1 : 0;
}

/* Behind the middle of his command, or as near to that as there is room. */
static void
post_commander (MootDark *game, int id, const MootPieceSet *command)
{
  MootBoard *board = &game->battle.board;
  const MootPieceSet itself = moot_piece_set_of (id);
  const MootBox bounds = moot_board_bounds (board, command);
  const int facing = moot_role_facing (board->pieces[id].role);
  MootBox *box = &board->pieces[id].box;

  box->facing = facing;
  for (int back = MIN (bounds.width, bounds.depth) / 2 + box->depth;; back -= MOOT_UNIT / 2)
    {
      box->centre = moot_point_add (bounds.centre, moot_point_ahead (facing, -back));
      if (moot_board_find_overlap (board, box, &itself).kind == MOOT_OBSTACLE_NONE
          || back < -board->depth)
        return;
    }
}

/* Each commander takes an equal stretch of the line. */
static void
appoint_commanders (MootDark *game, MootRole role)
{
  MootBoard *board = &game->battle.board;
  MootPieceSet left = moot_dark_units (game, role);

  for (int share = MIN (moot_dark_tables (game)->commanders, moot_piece_set_count (&left));
       share > 0; share--)
    {
      const int id = board->n_pieces++;
      MootPieceSet command = { 0 };

      for (int n = moot_piece_set_count (&left) / share; n > 0; n--)
        {
          const int unit =
              moot_board_nearest_of (board, &left, (MootPoint){ -board->width, board->depth / 2 });

          moot_piece_set_remove (&left, unit);
          moot_piece_set_add (&command, unit);
          game->units[unit].commander = id;
        }
      board->pieces[id] =
          (MootPiece){ role, moot_dark_tables (game)->commander_type, MOOT_NO_STAND };
      game->units[id].commander = id;
      equip (game, id, MOOT_DARK_LINE);
      post_commander (game, id, &command);
    }
}

static void
deploy_army (MootDark *game, const MootBriefing *briefing, MootRole role)
{
  const MootPieceSet units = moot_dark_units (game, role);
  int line[MOOT_DARK_MOST_UNITS];
  int count = 0;

  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    game->armies[role].points[rating] = moot_army_points (&briefing->armies[role], rating);
  for (int post = 0; post <= 2; post++)
    MOOT_FOR_EACH_PIECE (id, &units)
      if (post_of (moot_dark_type (game, id)) == post)
        {
          equip (game, id, briefing->armies[role].ambushed ? MOOT_DARK_COLUMN : MOOT_DARK_LINE);
          line[count++] = id;
        }
  moot_board_line_up (&game->battle.board, briefing, line, count, moot_dark_tables (game)->zone,
                      GAP);
}

gboolean
moot_dark_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
                 MootEvents *events, GError **error)
{
  MootDark *game = (MootDark *) battle;
  const MootDarkTables *tables = moot_dark_tables (game);

  if (!moot_battle_levy (battle, briefing, 1, error))
    return FALSE;
  battle->board.width = tables->width;
  battle->board.depth = tables->depth;
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    deploy_army (game, briefing, role);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    appoint_commanders (game, role);
  moot_board_add_landscape (&battle->board, briefing, 2 * tables->base);
  game->play.first = game->play.active = moot_briefing_first (briefing);
  moot_events_add (events, "deployed", NULL);
  return TRUE;
}
