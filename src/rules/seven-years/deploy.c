#include "rules/seven-years/deploy.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/landscape.h"
#include "battle/levy.h"

#define DIVISIONS 3
#define RESERVE 3
/* A smaller army is one division with no reserve. */
#define LEAST_DIVIDED 15
#define DIVISION_FRONT 5
#define ATTACKER_DEPTH 3
#define MOST_DEPTH 4

typedef struct
{
  MootSywGround common, rare;
  int patches;
  MootSywGround border;
  int borders; /* how many flanks it closes */
} Country;

static const Country countries[] = {
  [MOOT_LAND_PLAIN] = { MOOT_SYW_WOOD, MOOT_SYW_HILL, 7 },
  [MOOT_LAND_FOREST] = { MOOT_SYW_WOOD, MOOT_SYW_WOOD, 20 },
  [MOOT_LAND_HILLS] = { MOOT_SYW_HILL, MOOT_SYW_WOOD, 16 },
  [MOOT_LAND_MOUNTAINS] = { MOOT_SYW_HILL, MOOT_SYW_ROUGH, 18, MOOT_SYW_CLIFF, 2 },
  [MOOT_LAND_MARSH] = { MOOT_SYW_MARSH, MOOT_SYW_WOOD, 18 },
  [MOOT_LAND_RIVER] = { MOOT_SYW_WOOD, MOOT_SYW_MARSH, 10, MOOT_SYW_WATER, 1 },
  [MOOT_LAND_COAST] = { MOOT_SYW_ROUGH, MOOT_SYW_HILL, 8, MOOT_SYW_WATER, 1 },
  [MOOT_LAND_SEA] = { MOOT_SYW_ROUGH, MOOT_SYW_MARSH, 4, MOOT_SYW_WATER, 2 },
};

static void
cover (MootSyw *game, int area, MootSywGround ground)
{
  if (area != MOOT_SYW_NO_AREA && game->areas[area].ground == MOOT_SYW_OPEN)
    game->areas[area].ground = ground;
}

/* Closes as many flanks as leave room for the larger army. Returns: the columns that are left */
static int
close_flanks (MootSyw *game, const MootBriefing *briefing, MootLayout *layout)
{
  const Country *country = &countries[briefing->land];
  const int stands = MOOT_SYW_COPIES
                     * (int) MAX (briefing->armies[MOOT_ATTACKER].stands->len,
                                  briefing->armies[MOOT_DEFENDER].stands->len);
  const int first = moot_layout_pick (layout, 0, 1);
  int columns = MOOT_SYW_COLUMNS;

  for (int i = 0;
       i < country->borders && stands <= (columns - 1) * MOST_DEPTH * MOOT_SYW_STANDS_AN_AREA;
       i++, columns--)
    for (int row = 0; row < MOOT_SYW_ROWS; row++)
      cover (game, moot_syw_area ((MootPoint){ i == first ? 0 : MOOT_SYW_COLUMNS - 1, row }),
             country->border);
  return columns;
}

static void
found_towns (MootSyw *game, MootLayout *layout, gboolean varied)
{
  const gboolean mirrored = varied && moot_layout_pick (layout, 0, 1) == 1;

  for (int i = 0; i < MOOT_SYW_N_TOWNS; i++)
    {
      MootPoint site = moot_syw_tables (game)->town_sites[i];

      site.x += varied ? moot_layout_pick (layout, -1, 1) : 0;
      site.x = mirrored ? MOOT_SYW_COLUMNS - 1 - site.x : site.x;
      game->towns[i] = (MootSywTown){ moot_syw_area (site), 0, MOOT_DEFENDER };
      cover (game, game->towns[i].area, MOOT_SYW_TOWN);
    }
}

/* A patch is one area, or two side by side. */
static void
scatter_cover (MootSyw *game, const Country *country, MootLayout *layout)
{
  for (int i = 0; i < country->patches; i++)
    {
      const MootSywGround ground = i % 3 == 1 ? country->rare : country->common;
      const int area = moot_layout_pick (layout, 0, MOOT_SYW_N_AREAS - 1);
      const int side = moot_layout_pick (layout, 0, MOOT_SYW_N_SIDES + 1);

      cover (game, area, ground);
      if (side < MOOT_SYW_N_SIDES)
        cover (game, moot_syw_beside (area, side), ground);
    }
}

static void
draw_objectives (MootSyw *game, MootChance *chance, MootEvents *events)
{
  const MootSywTables *tables = moot_syw_tables (game);
  int deck[MOOT_SYW_N_TOWNS];

  for (int i = 0; i < MOOT_SYW_N_TOWNS; i++)
    deck[i] = tables->cards;
  for (int draw = 1; draw <= tables->draws; draw++)
    {
      const int town = moot_chance_draw (chance, deck, tables->town_names,
                                         _ ("A town that matters to both sides"));

      deck[town] += tables->added_cards;
      moot_events_add (events, "objective", "town", town, "cards", deck[town], "deck",
                       MOOT_SYW_N_TOWNS * tables->cards + draw * tables->added_cards, NULL);
    }
  for (int i = 0; i < MOOT_SYW_N_TOWNS; i++)
    game->towns[i].cards = deck[i];
}

/* The row that is @rank behind the front of @role's zone. */
static int
zone_row (const MootSyw *game, MootRole role, int rank)
{
  const int from_edge = game->armies[role].depth - 1 - rank;

  return role == MOOT_ATTACKER ? MOOT_SYW_ROWS - 1 - from_edge : from_edge;
}

static gboolean
is_in_zone (const MootSyw *game, MootRole role, int area)
{
  const int row = moot_syw_cell (area).y;

  return (role == MOOT_ATTACKER ? MOOT_SYW_ROWS - 1 - row : row) < game->armies[role].depth;
}

static void
put_near (MootSywAct *act, int stand, int column, int rank)
{
  const MootRole role = moot_syw_piece (act->game, stand)->role;
  const MootPoint wanted = { column, zone_row (act->game, role, rank) };
  int best = moot_syw_area (wanted);
  int least = G_MAXINT;

  if (moot_syw_has_room (&act->map, best, role) && is_in_zone (act->game, role, best))
    least = 0;
  for (int area = 0; area < MOOT_SYW_N_AREAS && least > 0; area++)
    if (is_in_zone (act->game, role, area) && moot_syw_has_room (&act->map, area, role)
        && moot_syw_steps (wanted, moot_syw_cell (area)) < least)
      {
        best = area;
        least = moot_syw_steps (wanted, moot_syw_cell (area));
      }
  moot_syw_put (act, stand, best);
}

/* 0, 1, −1, 2, −2... */
static int
outward (int n)
{
  return n % 2 == 1 ? (n + 1) / 2 : -n / 2;
}

/* Pairs are dealt round the divisions, so that each has foot in its centre, then horse, then guns.
 */
static void
form_divisions (MootSywAct *act, MootRole role, const int *ids, int count)
{
  const MootSywArmy *army = &act->game->armies[role];
  const int divisions = count >= LEAST_DIVIDED ? DIVISIONS : 1;
  const int line = count - (divisions > 1 ? RESERVE : 0);
  const int each = (line - 1) / (MOOT_SYW_STANDS_AN_AREA * divisions) + 1;
  const int front = army->ambushed ? (each - 1) / army->depth + 1 : MIN (each, DIVISION_FRONT);
  const int middle = (MOOT_SYW_COLUMNS - 1) / 2;

  for (int i = 0; i < line; i++)
    {
      const int pair = i / MOOT_SYW_STANDS_AN_AREA;
      const int place = pair / divisions;
      const int centre = middle + outward (pair % divisions) * (front + (army->ambushed ? 0 : 1));

      put_near (act, ids[i], centre + outward (place % front), place / front);
    }
  /* The reserve waits behind the gaps between divisions. */
  for (int i = line; i < count; i++)
    put_near (act, ids[i],
              middle + (i - line < MOOT_SYW_STANDS_AN_AREA ? front / 2 + 1 : -(front + 1) / 2),
              army->depth - 1);
}

/* Lists an army by arms. One that is large enough keeps its last horse or foot for the reserve, at
 * the end. Returns: how many */
static int
muster (const MootSyw *game, MootRole role, int *ids)
{
  int count = 0;
  int fighters = 0;

  for (MootSywArm arm = 0; arm < MOOT_SYW_N_ARMS; arm++)
    {
      fighters = count;
      for (int id = 0; id < game->battle.board.n_pieces; id++)
        if (moot_syw_piece (game, id)->role == role && moot_syw_type (game, id)->arm == arm)
          ids[count++] = id;
    }
  for (int i = 1; i <= RESERVE && count >= LEAST_DIVIDED && fighters >= RESERVE; i++)
    {
      const int kept = ids[fighters - i];

      ids[fighters - i] = ids[count - i];
      ids[count - i] = kept;
    }
  return count;
}

static void
deploy_army (MootSywAct *act, const MootArmy *briefed, MootRole role, int columns)
{
  const MootSywTables *tables = moot_syw_tables (act->game);
  int ids[MOOT_MAX_PIECES];
  const int count = muster (act->game, role, ids);
  const int usual = MIN (tables->most_elan, (count * tables->elan_percent + 99) / 100);
  const int elan = usual
                   + (int) moot_divide (usual * moot_army_points (briefed, MOOT_RATING_BREAK_POINT),
                                        tables->rating_elan_part);
  const gboolean shallow =
      role == MOOT_ATTACKER && count <= columns * ATTACKER_DEPTH * MOOT_SYW_STANDS_AN_AREA;

  act->game->armies[role] = (MootSywArmy){
    .movement = moot_army_points (briefed, MOOT_RATING_MOVEMENT),
    .attacks = moot_army_points (briefed, MOOT_RATING_ATTACKS),
    .elan = MAX (elan, 1),
    .full_elan = MAX (elan, 1),
    .depth = shallow ? ATTACKER_DEPTH : MOST_DEPTH,
    .ambushed = briefed->ambushed,
  };
  form_divisions (act, role, ids, count);
  for (int i = 0; i < count; i++)
    {
      const int area = moot_syw_area_of (act->game, ids[i]);

      if (briefed->works && moot_syw_cell (area).y == zone_row (act->game, role, 0))
        cover (act->game, area, MOOT_SYW_WORKS);
      if (briefed->rough)
        cover (act->game, area, MOOT_SYW_ROUGH);
    }
}

gboolean
moot_syw_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
                MootEvents *events, GError **error)
{
  MootSyw *game = (MootSyw *) battle;
  MootLayout layout = { moot_seed_mix (briefing->layout, briefing->land) };
  MootSywAct act;

  moot_syw_start_act (&act, game, chance, events);
  if (!moot_battle_levy (battle, briefing, MOOT_SYW_COPIES, error))
    return FALSE;
  battle->board.width = MOOT_SYW_COLUMNS * MOOT_SYW_AREA_SIZE;
  battle->board.depth = MOOT_SYW_ROWS * MOOT_SYW_AREA_SIZE;
  game->play.first = game->play.active = moot_briefing_first (briefing);

  const int columns = close_flanks (game, briefing, &layout);

  found_towns (game, &layout, briefing->layout != 0);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    deploy_army (&act, &briefing->armies[role], role, columns);
  if (briefing->layout != 0 || briefing->land != MOOT_LAND_PLAIN)
    scatter_cover (game, &countries[briefing->land], &layout);
  draw_objectives (game, chance, events);
  return TRUE;
}

static int
shifted_area (const MootSyw *game, int stand, MootPoint shift)
{
  return moot_syw_area (moot_point_add (moot_syw_cell (moot_syw_area_of (game, stand)), shift));
}

gboolean
moot_syw_check_place (const MootSywMap *map, const MootOrder *order, GError **error)
{
  const MootSyw *game = map->game;
  const MootRole role = moot_syw_piece (game, moot_piece_set_next (&order->pieces, 0))->role;
  int change[MOOT_SYW_N_AREAS] = { 0 };

  if (game->armies[role].ambushed)
    return moot_refuse (error, _ ("An ambushed army stays in its column"));
  for (int area = 0; area < MOOT_SYW_N_AREAS; area++)
    for (int i = 0; i < map->at[area].count; i++)
      change[area] -= moot_piece_set_has (&order->pieces, map->at[area].stands[i]) ? 1 : 0;
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      const int area = shifted_area (game, id, order->point);

      if (!moot_syw_serves (game, id, role))
        return moot_refuse (error, _ ("Place one army at a time"));
      if (!moot_syw_is_open (map, area, role) || !is_in_zone (game, role, area))
        return moot_refuse (error, _ ("An army deploys within its own zone"));
      if (map->at[area].count + ++change[area] > MOOT_SYW_STANDS_AN_AREA)
        return moot_refuse (error, _ ("An area holds only two stands"));
    }
  return TRUE;
}

void
moot_syw_place (MootSywAct *act, const MootOrder *order)
{
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    moot_syw_lift (act, id);
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    moot_syw_put (act, id, shifted_area (act->game, id, order->point));
}
