#include "rules/order-cards/setup.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/deployment.h"
#include "battle/landscape.h"
#include "battle/levy.h"
#include "battle/travel.h"
#include "rules/order-cards/bucket.h"
#include "rules/order-cards/words.h"

#define SECTORS_ACROSS 3
#define FILES 2

/* A stream runs in from the table's edge, so one in a centre sector crosses the whole table.
 * Anything else lies in the half of its sector that is nearer the middle. */
static MootBox
lay_feature (const MootBoard *board, int sector, MootTerrainKind kind, MootLayout *layout)
{
  const MootPoint size = { board->width / SECTORS_ACROSS, board->depth / 2 };
  const int outward = sector < SECTORS_ACROSS ? -1 : 1;
  MootBox box = { { sector % SECTORS_ACROSS * size.x + size.x / 2, size.y + outward * size.y / 4 },
                  0,
                  size.x,
                  size.y / 16 };

  if (kind == MOOT_TERRAIN_STREAM && box.centre.x == board->width / 2)
    {
      box.width = board->width;
      box.centre.y -= outward * size.y / 8;
    }
  if (kind == MOOT_TERRAIN_STREAM)
    return box;
  box.width = moot_layout_pick (layout, size.x * 2 / 5, size.x * 3 / 5);
  box.depth = moot_layout_pick (layout, size.y * 3 / 10, size.y * 2 / 5);
  box.facing = moot_angle_normal (moot_layout_pick (layout, -15, 15));
  box.centre.x += moot_layout_pick (layout, -size.x / 6, size.x / 6);
  box.centre.y += outward * moot_layout_pick (layout, 0, size.y / 4);
  return box;
}

static void
dice_for_table (const MootOcRun *run, const MootBriefing *briefing)
{
  MootBoard *board = &run->game->battle.board;
  MootLayout layout = { briefing->layout };

  for (int sector = 0; sector < MOOT_OC_SECTORS; sector++)
    {
      /* Translators: %s is a part of the table, such as "top left". */
      const int face = moot_chance_roll (run->chance, MOOT_OC_DIE, _ ("Ground at the %s"),
                                         moot_oc_sector_label (sector));
      const int kind = moot_oc_tables (run->game)->ground[briefing->land][face - 1];

      moot_events_add (run->events, "sector", "sector", sector, "face", face, "ground", kind, NULL);
      if (kind == MOOT_OC_OPEN_GROUND)
        continue;

      const MootBox box = lay_feature (board, sector, kind, &layout);

      moot_board_add_terrain (board, kind, &box);
    }
  run->game->play.features = board->n_terrain;
}

/* Foot in the middle, then those that only shoot, and horse on the wings. */
static int
rank_from_centre (const MootOc *game, int unit)
{
  const MootOcStand *first = moot_oc_type (game, unit)->stands[0];

  if (moot_oc_piece (game, unit)->general)
    return 0;
  if (first->charge != NULL)
    return 3;
  return first->missile != NULL ? 2 : 1;
}

static MootOcStanding
opening_order (const MootOc *game, int unit, const MootArmy *army)
{
  if (army->ambushed)
    return MOOT_OC_STAND;
  if (army->works || army->rough)
    return moot_oc_range (game, unit, FALSE) > 0 ? MOOT_OC_FIRE : MOOT_OC_STAND;
  return moot_oc_type (game, unit)->opening;
}

/* Returns: how many units @role has, whose @ids it lists from the middle of the line outward */
static int
form_units (MootOc *game, MootRole role, const MootArmy *army, int *ids)
{
  const MootOcTables *tables = moot_oc_tables (game);
  MootBoard *board = &game->battle.board;
  int count = 0;

  for (int rank = 0; rank <= 3; rank++)
    for (int id = 0; id < board->n_pieces; id++)
      if (board->pieces[id].role == role && rank_from_centre (game, id) == rank)
        {
          const int stands = moot_oc_type (game, id)->n_stands;

          board->pieces[id].box.width = MIN (stands, FILES) * tables->stand_width;
          board->pieces[id].box.depth = (stands + FILES - 1) / FILES * tables->stand_depth;
          moot_oc_set_order (game, id, opening_order (game, id, army));
          ids[count++] = id;
        }
  return count;
}

static gboolean
deploy (MootOc *game, const MootBriefing *briefing, MootRole role, GError **error)
{
  const MootOcTables *tables = moot_oc_tables (game);
  const MootArmy *briefed = &briefing->armies[role];
  MootBoard *board = &game->battle.board;
  MootOcArmy *army = &game->armies[role];
  int ids[MOOT_MAX_PIECES] = { 0 };
  const int count = form_units (game, role, briefed, ids);

  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    army->points[rating] = moot_army_points (briefed, rating);
  army->ambushed = briefed->ambushed;

  const int grades = army->points[MOOT_RATING_ATTACKS] * tables->per_point[MOOT_RATING_ATTACKS];

  for (int i = 0; i < ABS (grades) && count > 0; i++)
    game->units[ids[i % count]].quality += grades > 0 ? 1 : -1;
  moot_board_line_up (board, briefing, ids, count, tables->zone, tables->stand_width);
  army->leader = board->n_pieces++;
  board->pieces[army->leader] = (MootPiece){
    .role = role,
    .type = tables->leader_type,
    .stand = MOOT_NO_STAND,
    .box = { board->pieces[ids[0]].box.centre, moot_role_facing (role), tables->stand_width,
             tables->stand_width },
    .status = MOOT_PIECE_AWAITED,
  };
  for (int i = 0; i < count; i++)
    {
      const MootPieceSet itself = moot_piece_set_of (ids[i]);

      if (moot_board_find_overlap (board, &board->pieces[ids[i]].box, &itself).kind
          != MOOT_OBSTACLE_NONE)
        return moot_refuse (error, _ ("There is no room on the table for %d units a side"), count);
    }
  return TRUE;
}

gboolean
moot_oc_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
               MootEvents *events, GError **error)
{
  const MootOcRun run = { (MootOc *) battle, chance, events };

  battle->board.width = moot_oc_tables (run.game)->width;
  battle->board.depth = moot_oc_tables (run.game)->depth;
  if (!moot_battle_levy (battle, briefing, 1, error))
    return FALSE;
  dice_for_table (&run, briefing);
  return deploy (run.game, briefing, MOOT_ATTACKER, error)
         && deploy (run.game, briefing, MOOT_DEFENDER, error);
}

/* The leader's own unit is never late. */
static void
delay_unit (const MootOcRun *run, MootRole role)
{
  const MootPieceSet units = moot_oc_units (run->game, role);
  int ids[MOOT_MAX_PIECES];
  int count = 0;

  MOOT_FOR_EACH_PIECE (id, &units)
    if (!moot_oc_piece (run->game, id)->general)
      ids[count++] = id;
  if (count == 0 || moot_piece_set_count (&units) == 1)
    return;

  const int face = count > 1 ? moot_chance_roll (run->chance, count, _ ("Which unit is late (%s)"),
                                                 moot_oc_role_label (role))
                             : 1;

  run->game->battle.board.pieces[ids[face - 1]].status = MOOT_PIECE_AWAITED;
  moot_oc_tell (run, "late", ids[face - 1]);
}

void
moot_oc_roll_fates (const MootOcRun *run)
{
  MootOc *game = run->game;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const int face = moot_chance_roll (run->chance, MOOT_OC_DIE, _ ("Fate card (%s)"),
                                         moot_oc_role_label (role));
      const MootOcFate fate = moot_oc_tables (game)->fates[face - 1];
      MootEvent *event = moot_events_add (run->events, "fate", "face", face, NULL);

      moot_oc_note_word (event, "role", moot_role_names[role]);
      moot_oc_note_word (event, "card", moot_oc_fate_names[fate]);
      if (fate == MOOT_OC_FATE_LATE)
        delay_unit (run, role);
      else if (fate == MOOT_OC_FATE_MIST)
        game->play.mist = moot_oc_tables (game)->mist_turns;
      else if (fate == MOOT_OC_FATE_RAIN)
        game->play.rain = TRUE;
      else if (fate != MOOT_OC_FATE_GROUND || game->play.features > 0)
        game->armies[role].fate = fate;
    }
}

gboolean
moot_oc_ask_fate (MootOc *game)
{
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootOcFate fate = game->armies[role].fate;

      if (fate == MOOT_OC_FATE_NONE)
        continue;
      game->play.fated = role;
      game->play.active = fate == MOOT_OC_FATE_MISLED ? moot_role_enemy (role) : role;
      game->play.feature = 0;
      if (fate != MOOT_OC_FATE_GROUND)
        game->play.phase = MOOT_OC_SHIFTING_UNIT;
      else
        game->play.phase =
            game->play.features > 1 ? MOOT_OC_PICKING_GROUND : MOOT_OC_SHIFTING_GROUND;
      return TRUE;
    }
  return FALSE;
}

MootBox
moot_oc_shifted (const MootOc *game, const MootOrder *order)
{
  const MootPace pace = { moot_oc_tables (game)->fate_shift,
                          .through = moot_oc_units (game, game->play.fated) };

  return moot_board_slide (&game->battle.board, moot_oc_subject (order), order->point, &pace).box;
}

gboolean
moot_oc_answer_fate (const MootOcRun *run, const MootOrder *order)
{
  MootOc *game = run->game;
  MootBoard *board = &game->battle.board;

  if (order->kind == MOOT_OC_DO_PICK_GROUND)
    {
      game->play.feature = order->option;
      game->play.phase = MOOT_OC_SHIFTING_GROUND;
      return FALSE;
    }
  if (order->kind == MOOT_OC_DO_SHIFT)
    {
      board->pieces[moot_oc_subject (order)].box = moot_oc_shifted (game, order);
      moot_oc_tell (run, "shifted", moot_oc_subject (order));
    }
  else if (order->kind == MOOT_OC_DO_SHIFT_GROUND)
    {
      MootPoint *centre = &board->terrain[game->play.feature].box.centre;

      centre->x = CLAMP (centre->x + order->point.x, 0, board->width);
      centre->y = CLAMP (centre->y + order->point.y, 0, board->depth);
      moot_events_add (run->events, "ground-shifted", NULL);
    }
  game->armies[game->play.fated].fate = MOOT_OC_FATE_NONE;
  return TRUE;
}

/* On its own edge, as near as there is room to where it was deployed. */
static gboolean
find_entry (const MootBoard *board, const MootPiece *piece, MootBox *entry)
{
  const MootPieceSet nobody = { 0 };

  *entry = piece->box;
  entry->facing = moot_role_facing (piece->role);
  entry->centre.y =
      piece->role == MOOT_ATTACKER ? board->depth - entry->depth / 2 : entry->depth / 2;
  for (int step = 0; step * MOOT_UNIT < 2 * board->width; step++)
    {
      entry->centre.x = piece->box.centre.x + (step % 2 == 0 ? 1 : -1) * (step / 2) * MOOT_UNIT;
      if (moot_board_find_overlap (board, entry, &nobody).kind == MOOT_OBSTACLE_NONE)
        return TRUE;
    }
  return FALSE;
}

void
moot_oc_bring_on (const MootOcRun *run)
{
  MootBoard *board = &run->game->battle.board;
  MootBox entry;

  for (int id = 0; id < board->n_pieces; id++)
    if (board->pieces[id].status == MOOT_PIECE_AWAITED && !moot_oc_is_leader (run->game, id)
        && find_entry (board, &board->pieces[id], &entry))
      {
        board->pieces[id].box = entry;
        board->pieces[id].status = MOOT_PIECE_ON_FIELD;
        moot_oc_tell (run, "arrived", id);
      }
}
