#include "rules/ancient-warrior/deploy.h"

#include <glib/gi18n.h>

#include "battle/deployment.h"
#include "battle/landscape.h"
#include "battle/levy.h"
#include "rules/ancient-warrior/stance.h"

/* The table widens for a big army, up to this many bases, which keeps this many clear. */
#define MOST_FILES 27
#define SPARE_FILES 3
#define SCREEN_GAP MOOT_UNIT

/* The places in a battle line, from its middle outward. */
typedef enum
{
  POST_CENTRE,
  POST_BESIDE,
  POST_LIGHT,
  POST_SCREEN,
  POST_WING,
  POST_FAR_WING,
  N_POSTS
} Post;

static Post
post_of (const MootAncient *game, int id)
{
  const MootAncientType *type = moot_ancient_type (game, id);

  if (type->mounted)
    return type->heavy ? POST_WING : POST_FAR_WING;
  if (moot_ancient_skirmishes (game, id))
    return POST_SCREEN;
  if (type->formation == MOOT_ANCIENT_CLOSE_ORDER)
    return POST_CENTRE;
  return type->impetuous || type->range > 0 ? POST_BESIDE : POST_LIGHT;
}

static void
list_by_post (const MootAncient *game, MootRole role, MootAncientFile *file)
{
  const MootPieceSet army = moot_board_army (&game->battle.board, role);

  file->count = 0;
  for (Post post = 0; post < N_POSTS; post++)
    MOOT_FOR_EACH_PIECE (id, &army)
      if (post_of (game, id) == post)
        file->ids[file->count++] = id;
}

/* As in the author's example, skirmishers screen the close-order foot and light infantry stand in
 * echelon. An army that is in column, or too big for one line, simply forms ranks. */
static void
form_line (MootAncient *game, const MootBriefing *briefing, MootRole role)
{
  const MootAncientTables *tables = moot_ancient_tables (game);
  MootBoard *board = &game->battle.board;
  MootAncientFile all;
  int line[MOOT_MAX_PIECES];
  int anchors[MOOT_MAX_PIECES];
  int n_line = 0;
  int n_screened = 0;

  list_by_post (game, role, &all);

  const int count = all.count;
  const gboolean roomy =
      !briefing->armies[role].ambushed && count + SPARE_FILES <= board->width / tables->base_width;

  for (int i = 0; i < count; i++)
    {
      const Post post = post_of (game, all.ids[i]);

      anchors[i] = MOOT_NO_PIECE;
      if (roomy && post == POST_SCREEN && n_screened < n_line
          && post_of (game, line[n_screened]) == POST_CENTRE)
        anchors[i] = line[n_screened++];
      else if (roomy && post == POST_LIGHT && i > 0 && post_of (game, all.ids[i - 1]) == POST_LIGHT
               && anchors[i - 1] == MOOT_NO_PIECE)
        anchors[i] = all.ids[i - 1];
      else
        line[n_line++] = all.ids[i];
    }

  const int screen = tables->base_depth + SCREEN_GAP;

  moot_board_line_up (board, briefing, line, n_line, tables->zone - (n_screened > 0 ? screen : 0),
                      0);
  for (int i = 0; i < count; i++)
    if (anchors[i] != MOOT_NO_PIECE)
      {
        const MootBox *anchor = moot_ancient_box (game, anchors[i]);
        const int ahead = post_of (game, all.ids[i]) == POST_SCREEN ? screen : -tables->base_depth;

        board->pieces[all.ids[i]].box =
            moot_box_carry (anchor, anchor->centre, 0, moot_point_ahead (anchor->facing, ahead));
      }
}

/* Each point moves one unit's fortitude a grade, from the middle of the line outward. */
static void
temper (MootAncient *game, MootRole role, int points)
{
  const int step = points > 0 ? 1 : -1;
  const MootAncientFortitude limit = points > 0 ? MOOT_ANCIENT_HIGH : MOOT_ANCIENT_LOW;
  MootAncientFile file;

  list_by_post (game, role, &file);
  for (int i = 0; i < file.count * MOOT_ANCIENT_HIGH && points != 0; i++)
    {
      MootAncientUnit *unit = &game->units[file.ids[i % file.count]];

      if (unit->fortitude == limit)
        continue;
      unit->fortitude += step;
      points -= step;
    }
}

static int
rate_general (const MootAncientTables *tables, int points)
{
  return CLAMP (points, tables->least_rating, tables->most_rating);
}

static void
muster (MootAncient *game, const MootArmy *army, MootRole role)
{
  const MootAncientTables *tables = moot_ancient_tables (game);
  const MootPieceSet units = moot_board_army (&game->battle.board, role);
  int value = 0;

  MOOT_FOR_EACH_PIECE (id, &units)
    {
      game->battle.board.pieces[id].box =
          (MootBox){ .width = tables->base_width, .depth = tables->base_depth };
      game->units[id].fortitude = moot_ancient_type (game, id)->fortitude;
      value += moot_ancient_type (game, id)->value;
    }

  const int breakpoint =
      (value + 1) / 2 + tables->breakpoint_step * moot_army_points (army, MOOT_RATING_BREAK_POINT);

  game->armies[role] =
      (MootAncientArmy){ rate_general (tables, moot_army_points (army, MOOT_RATING_MOVEMENT)),
                         CLAMP (breakpoint, 1, MAX (value, 1)), army->ambushed };
  temper (game, role, moot_army_points (army, MOOT_RATING_ATTACKS));
}

/* In hill country, what would be rough ground is a hill. */
static void
lay_out_ground (MootBoard *board, const MootBriefing *briefing, int length)
{
  const int prepared = board->n_terrain;

  moot_board_add_landscape (board, briefing, length);
  for (int i = prepared; i < board->n_terrain; i++)
    if (board->terrain[i].kind == MOOT_TERRAIN_ROUGH
        && (briefing->land == MOOT_LAND_HILLS || briefing->land == MOOT_LAND_MOUNTAINS))
      board->terrain[i].kind = MOOT_TERRAIN_HILL;
}

gboolean
moot_ancient_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
                    MootEvents *events, GError **error)
{
  MootAncient *game = (MootAncient *) battle;
  const MootAncientTables *tables = moot_ancient_tables (game);
  const int biggest = (int) MAX (briefing->armies[MOOT_ATTACKER].stands->len,
                                 briefing->armies[MOOT_DEFENDER].stands->len);

  if (!moot_battle_levy (battle, briefing, 1, error))
    return FALSE;
  battle->board.depth = tables->table;
  battle->board.width =
      MAX (tables->table, MIN (biggest + SPARE_FILES, MOST_FILES) * tables->base_width);
  game->play.first = game->play.active = moot_briefing_first (briefing);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      muster (game, &briefing->armies[role], role);
      form_line (game, briefing, role);
    }
  lay_out_ground (&battle->board, briefing, tables->base_width);
  return TRUE;
}

char *
moot_ancient_read_rating (const MootRules *rules, MootRating rating, int points)
{
  const MootAncientTables *tables = rules->tables;

  if (rating == MOOT_RATING_MOVEMENT)
    return g_strdup_printf (_ ("General’s rating %+d"), rate_general (tables, points));
  if (rating == MOOT_RATING_BREAK_POINT)
    return g_strdup_printf (_ ("Breakpoint %+d"), points * tables->breakpoint_step);
  if (points < 0)
    return g_strdup_printf (
        ngettext ("%d unit has lower fortitude", "%d units have lower fortitude", -points),
        -points);
  return g_strdup_printf (
      ngettext ("%d unit has higher fortitude", "%d units have higher fortitude", points), points);
}
