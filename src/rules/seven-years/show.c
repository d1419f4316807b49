#include "rules/seven-years/show.h"

#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "rules/seven-years/assault.h"
#include "rules/seven-years/fire.h"
#include "rules/seven-years/losses.h"
#include "rules/seven-years/march.h"
#include "rules/seven-years/words.h"

#define SIZE MOOT_SYW_AREA_SIZE

static void
show_ground (const MootSyw *game, int area, MootScene *scene)
{
  static const MootTerrainKind kinds[] = {
    [MOOT_SYW_WOOD] = MOOT_TERRAIN_WOOD,    [MOOT_SYW_HILL] = MOOT_TERRAIN_HILL,
    [MOOT_SYW_MARSH] = MOOT_TERRAIN_MARSH,  [MOOT_SYW_ROUGH] = MOOT_TERRAIN_ROUGH,
    [MOOT_SYW_TOWN] = MOOT_TERRAIN_VILLAGE, [MOOT_SYW_WORKS] = MOOT_TERRAIN_WORKS,
    [MOOT_SYW_WATER] = MOOT_TERRAIN_WATER,  [MOOT_SYW_CLIFF] = MOOT_TERRAIN_CLIFF,
  };
  const MootSywGround ground = game->areas[area].ground;
  const int above = moot_syw_beside (area, 0);
  MootTerrain terrain = { kinds[ground], moot_syw_area_box (area) };

  /* A shore or a ridge is drawn once, down its whole length. */
  if (ground == MOOT_SYW_OPEN
      || (ground >= MOOT_SYW_WATER && above >= 0 && game->areas[above].ground == ground))
    return;
  for (int below = moot_syw_beside (area, 2);
       ground >= MOOT_SYW_WATER && below >= 0 && game->areas[below].ground == ground;
       below = moot_syw_beside (below, 2))
    {
      terrain.box.depth += SIZE;
      terrain.box.centre.y += SIZE / 2;
    }
  if (ground == MOOT_SYW_WORKS)
    terrain.box.facing =
        moot_role_facing (area < MOOT_SYW_N_AREAS / 2 ? MOOT_DEFENDER : MOOT_ATTACKER);
  g_array_append_val (scene->terrain, terrain);
}

/* Sets a number on the edge of @area that is to @role's rear. One that is @live has its colour. */
static void
show_count (MootScene *scene, MootMarkerKind kind, int area, MootRole role, gboolean live,
            int count)
{
  if (count <= 0)
    return;

  /* Translators: casualty points, on a very small tag. */
  g_autofree char *text = g_strdup_printf (kind == MOOT_MARKER_WORD ? _ ("%d pt") : "%d", count);
  MootMarker *marker = moot_scene_add_marker (scene, kind, MOOT_NO_PIECE, text);

  marker->at = moot_syw_area_box (area).centre;
  marker->at.y += (role == MOOT_ATTACKER ? SIZE : -SIZE) / 2;
  marker->role = live ? role : MOOT_NOBODY;
}

static void
show_heaps (const MootSyw *game, int area, MootScene *scene)
{
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootSywHeap *heap = &game->heaps[area][role];

      show_count (scene, MOOT_MARKER_CASUALTIES, area, role, TRUE, heap->fresh);
      show_count (scene, MOOT_MARKER_CASUALTIES, area, role, FALSE, heap->markers - heap->fresh);
      show_count (scene, MOOT_MARKER_WORD, area, role, TRUE, heap->valued);
    }
}

static void
show_towns (const MootSyw *game, MootScene *scene)
{
  for (int i = 0; i < MOOT_SYW_N_TOWNS; i++)
    {
      const MootSywTown *town = &game->towns[i];
      const char *name = moot_syw_tables (game)->town_names[i];
      g_autofree char *cards = g_strdup_printf ("%d", town->cards);
      g_autofree char *label = g_strdup_printf ("%s · %d", name, town->cards);
      MootMarker *marker = moot_scene_add_marker (scene, MOOT_MARKER_PLACE, MOOT_NO_PIECE, label);

      marker->at = moot_syw_area_box (town->area).centre;
      marker->at.y += SIZE * 5 / 8;
      marker->role = town->holder;
      moot_scene_add_card (scene, town->holder, cards, name,
                           town->holder == MOOT_ATTACKER ? _ ("Taken") : _ ("Defended"));
    }
}

/* Returns: (transfer full) */
static char *
describe_stand (const MootSyw *game, int stand)
{
  const MootSywType *type = moot_syw_type (game, stand);
  const int area = moot_syw_area_of (game, stand);
  const int guns = game->stands[stand].guns;
  const int markers = game->heaps[area][moot_syw_piece (game, stand)->role].markers;
  GString *note = g_string_new (NULL);

  if (type->arm != MOOT_SYW_ARTILLERY)
    g_string_printf (note, ngettext ("%d man", "%d men", type->men), type->men);
  else if (guns > 0)
    g_string_printf (note, ngettext ("%d gun", "%d guns", guns), guns);
  else
    g_string_assign (note, _ ("Limbered"));
  if (moot_syw_defence (game, area) < 0)
    g_string_append_printf (note, " · %s −%d", moot_syw_ground_label (game->areas[area].ground),
                            -moot_syw_defence (game, area));
  if (markers > 0)
    g_string_append_printf (
        note, ngettext (" · %d casualty marker", " · %d casualty markers", markers), markers);
  return g_string_free (note, FALSE);
}

static void
show_stand (const MootSyw *game, MootScenePiece *piece)
{
  const MootSywStand *stand = &game->stands[piece->id];

  if (stand->guns > 0)
    piece->symbol = g_intern_static_string ("cannon");
  piece->n_parts = stand->guns > 0 ? stand->guns : moot_syw_type (game, piece->id)->figures;
  for (int i = 0; i < piece->n_parts; i++)
    piece->parts[i].symbol = piece->symbol;
  if (piece->status != MOOT_PIECE_ON_FIELD)
    return;
  piece->note = describe_stand (game, piece->id);
  piece->spent = piece->role == moot_syw_decider (game) && game->play.phase != MOOT_SYW_OVER
                 && (game->play.phase == MOOT_SYW_MOVING ? stand->moved : stand->fought);
}

/* One for each area of @role's that has a mark, with those in it that have not fired. */
static void
list_shots (const MootSywMap *map, int from, MootRole role, GArray *strikes)
{
  const MootSywGarrison *garrison = &map->at[from];
  MootStrike strike = { .ranged = TRUE, .order.kind = MOOT_SYW_FIRE };
  int mark = MOOT_SYW_NO_AREA;

  for (int i = 0; i < garrison->count && garrison->role == role; i++)
    {
      const int id = garrison->stands[i];

      if (moot_syw_shots (map->game, id) == 0 || map->game->stands[id].fought)
        continue;
      if (mark == MOOT_SYW_NO_AREA)
        {
          mark = moot_syw_best_mark (map, id, from);
          strike.piece = id;
        }
      if (mark != MOOT_SYW_NO_AREA && moot_syw_bears (map->game, id, from, mark))
        moot_piece_set_add (&strike.order.pieces, id);
    }
  if (mark == MOOT_SYW_NO_AREA)
    return;
  strike.target = strike.order.target = map->at[mark].stands[0];
  g_array_append_val (strikes, strike);
}

static void
list_assault (const MootSywMap *map, int from, GArray *strikes)
{
  const int area = moot_syw_good_assault (map, from);

  if (area == MOOT_SYW_NO_AREA)
    return;

  const MootOrder order = moot_syw_assault_order (map, from, area);
  const MootStrike strike = {
    .piece = moot_piece_set_next (&order.pieces, 0),
    .target = order.target,
    .deadly = moot_syw_find_refuge (map, area, map->at[area].role) == MOOT_SYW_NO_AREA,
    .order = order,
  };

  g_array_append_val (strikes, strike);
}

static void
show_attacks (const MootSywMap *map, int area, MootScene *scene)
{
  const MootSyw *game = map->game;

  if (moot_syw_is_fire_phase (game))
    list_shots (map, area, moot_syw_decider (game), scene->strikes);
  else if (game->play.phase == MOOT_SYW_ASSAULTING)
    list_assault (map, area, scene->strikes);
  else if (game->play.phase == MOOT_SYW_MOVING)
    list_shots (map, area, moot_role_enemy (game->play.active), scene->threats);
}

static void
show_army (const MootSyw *game, MootRole role, MootScene *scene)
{
  const MootSywTables *tables = moot_syw_tables (game);
  const MootSywArmy *army = &game->armies[role];
  const int points = moot_syw_town_points (game, role);
  const int rated = army->movement * tables->rating_stands;
  const gboolean moving = game->play.phase == MOOT_SYW_MOVING && game->play.active == role;

  moot_scene_add_counter (scene, role, MOOT_COUNTER_LEVEL, _ ("Elan"), army->elan, army->full_elan);
  moot_scene_add_counter (scene, role, MOOT_COUNTER_LOSSES, _ ("Casualty points"), army->carried,
                          tables->loss);
  moot_scene_add_counter (scene, role, MOOT_COUNTER_LEVEL, _ ("Town points"), points,
                          points + moot_syw_town_points (game, moot_role_enemy (role)));
  if (rated > 0)
    moot_scene_add_counter (scene, role, MOOT_COUNTER_BUDGET, _ ("Forced marches"),
                            moving ? moot_syw_hurries_left (game) : rated, rated);
  else if (rated < 0 && moving)
    moot_scene_add_counter (scene, role, MOOT_COUNTER_BUDGET, _ ("Moves"),
                            moot_syw_moves_left (game),
                            moot_syw_moves_left (game) + game->play.moved);
  if (game->play.phase == MOOT_SYW_DEPLOYING && !army->ambushed)
    {
      const MootBox zone = moot_board_zone (&game->battle.board, role, army->depth * SIZE);

      g_array_append_val (scene->zones, zone);
    }
}

static void
show_phase (const MootSyw *game, MootScene *scene)
{
  static const char *const words[][2] = {
    [MOOT_SYW_DEPLOYING] = { N_ ("Deployment"), N_ ("Drag a division within its zone. The towns "
                                                    "with most cards are worth most.") },
    [MOOT_SYW_MOVING] = { N_ ("Move"), N_ ("Drag a division to move it as one. Click a stand "
                                           "again to move it alone.") },
    [MOOT_SYW_ENEMY_FIRING] = { N_ ("Defensive fire"),
                                N_ ("Fire first at the side that moved: click a target, or fire "
                                    "at will.") },
    [MOOT_SYW_FIRING] = { N_ ("Fire"), N_ ("Click a target, or fire at will. Each marker softens "
                                           "it for an assault.") },
    [MOOT_SYW_ASSAULTING] = { N_ ("Assault"), N_ ("Point at an adjacent enemy for the odds, and "
                                                  "click to assault. The best are marked.") },
    [MOOT_SYW_LOSING] = { N_ ("Losses"),
                          N_ ("The marked stands suffered equally. Choose one to lose, or lose the "
                              "weakest.") },
    [MOOT_SYW_OVER] = { N_ ("The end"), N_ ("The battle is over.") },
  };
  const char *const *phase = words[game->play.phase];

  scene->advice = g_strdup (_ (phase[1]));
  scene->heading = game->play.phase == MOOT_SYW_DEPLOYING
                       ? g_strdup (_ (phase[0]))
                       : g_strdup_printf (_ ("Bound %d of %d: %s"), game->battle.board.turn,
                                          moot_syw_tables (game)->bounds, _ (phase[0]));
  if (game->play.phase != MOOT_SYW_LOSING)
    return;

  const MootPieceSet forfeits = moot_syw_forfeits (game, game->play.active);
  const int owed = game->armies[game->play.active].owed;
  g_autofree char *advice = scene->advice;

  scene->advice = g_strdup_printf (
      ngettext ("%d more stand must go. %s", "%d more stands must go. %s", owed), owed, advice);
  MOOT_FOR_EACH_PIECE (id, &forfeits)
    {
      MootMarker *marker = moot_scene_add_marker (scene, MOOT_MARKER_WORD, MOOT_NO_PIECE, "?");

      marker->at = moot_syw_piece (game, id)->box.centre;
    }
}

void
moot_syw_scene (const MootBattle *battle, MootRole viewer, MootScene *scene)
{
  const MootSyw *game = moot_syw_of (battle);
  MootSywMap map;

  moot_syw_survey (&map, game);
  scene->area_size = SIZE;
  show_towns (game, scene);
  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    {
      show_ground (game, area, scene);
      show_heaps (game, area, scene);
      show_attacks (&map, area, scene);
    }
  for (guint i = 0; i < scene->pieces->len; i++)
    show_stand (game, &g_array_index (scene->pieces, MootScenePiece, i));
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    show_army (game, role, scene);
  show_phase (game, scene);
}
