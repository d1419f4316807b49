#include "rules/ritter/deploy.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/landscape.h"
#include "rules/ritter/move.h"
#include "rules/ritter/words.h"

#define LENGTH MOOT_RITTER_LENGTH

/* These are in lengths. */
#define USUAL_STANDS 12
#define SPARE_WIDTH 8   /* beyond the longest line, for both flanks */
#define LONGEST_LINE 16 /* a bigger army puts three in four of its other stands in reserve */
#define LINE_SPACING 3  /* leaves room for cavalry to rout */
#define ZONE_DEPTH (LENGTH * 9 / 2)
/* Between horse and foot: enough to part them, and too little for an enemy to get into. */
#define WING_GAP (LENGTH / 4)
/* With fewer, a second rank would leave too short a front. */
#define LEAST_TO_DEPLOY_DEEP 4

/* From the middle of a line outward. */
typedef enum
{
  POST_CENTRE,
  POST_SHOOTERS,
  POST_LIGHT,
  POST_WING,
  N_POSTS
} Post;

typedef enum
{
  ARRAY_BALANCED, /* horse on both wings */
  ARRAY_LEFT,     /* horse on one wing, and shooters on the other */
  ARRAY_RIGHT,
  N_ARRAYS
} Array;

/* A place in a line, with the stand behind it if that is deployed deep. */
typedef struct
{
  int front, rear;
  Post post;
} File;

typedef struct
{
  File files[MOOT_MAX_PIECES];
  int n_files;
} Line;

static int
frontage (int stands)
{
  return stands <= LONGEST_LINE ? stands : LONGEST_LINE + (stands - LONGEST_LINE) / 4;
}

static int
count_lines (int stands)
{
  return (stands + frontage (stands) - 1) / MAX (frontage (stands), 1);
}

MootBox
moot_ritter_zone (const MootRitter *game, MootRole role)
{
  const MootBoard *board = &game->battle.board;
  const int depth = (board->depth - moot_ritter_tables (game)->apart) / 2;

  return (
      MootBox){ { board->width / 2, role == MOOT_ATTACKER ? board->depth - depth / 2 : depth / 2 },
                0,
                board->width,
                depth };
}

static Post
post_of (const MootRitterType *type)
{
  if (type->move > LENGTH)
    return POST_WING;
  if (type->retire > type->move)
    return POST_LIGHT;
  return type->range > 0 ? POST_SHOOTERS : POST_CENTRE;
}

static void
add_files_of_type (const MootRitter *game, const MootPieceSet *army, int type, Line *all)
{
  const MootRitterType *traits = &moot_ritter_tables (game)->types[type];
  MootPieceSet alike = { 0 };

  MOOT_FOR_EACH_PIECE (id, army)
    if (moot_ritter_piece (game, id)->type == type)
      moot_piece_set_add (&alike, id);

  const gboolean deep =
      traits->deploys_deep && moot_piece_set_count (&alike) >= LEAST_TO_DEPLOY_DEEP;

  MOOT_FOR_EACH_PIECE (id, &alike)
    {
      const int rear = deep ? moot_piece_set_next (&alike, id + 1) : MOOT_NO_PIECE;

      if (rear != MOOT_NO_PIECE)
        moot_piece_set_remove (&alike, rear);
      all->files[all->n_files++] = (File){ id, rear, post_of (traits) };
    }
}

/* Every file of an army, those of the centre first. */
static void
muster (const MootRitter *game, MootRole role, Line *all)
{
  const MootPieceSet army = moot_board_army (&game->battle.board, role);

  all->n_files = 0;
  for (Post post = 0; post < N_POSTS; post++)
    for (guint type = 0; type < game->battle.rules->types->len; type++)
      if (post_of (&moot_ritter_tables (game)->types[type]) == post)
        add_files_of_type (game, &army, (int) type, all);
}

/* Deals every @n_lines-th file into a line, building it outward from its middle. */
static void
form_line (const Line *all, int index, int n_lines, Array array, Line *line)
{
  line->n_files = 0;
  for (int i = index; i < all->n_files; i += n_lines)
    {
      const File *file = &all->files[i];
      gboolean left = line->n_files % 2 == 1;

      if (array != ARRAY_BALANCED && file->post != POST_CENTRE && file->post != all->files[0].post)
        left = (file->post == POST_WING) == (array == ARRAY_LEFT);
      if (left)
        memmove (line->files + 1, line->files, line->n_files * sizeof (File));
      line->files[left ? 0 : line->n_files] = *file;
      line->n_files++;
    }
}

/* Horse stands apart from foot, so that each is a group that goes at its own pace. */
static gboolean
has_gap_before (const Line *line, int i)
{
  return i > 0 && (line->files[i].post == POST_WING) != (line->files[i - 1].post == POST_WING);
}

/* @frame is at the middle of the line, and faces the enemy. A column is a line turned right. */
static void
stand_line (MootBoard *board, const Line *line, const MootBox *frame, gboolean column)
{
  const int facing = frame->facing + (column ? 90 : 0);
  const int gap = column ? 0 : WING_GAP;
  /* The foot stands whole lengths from the middle, so that it meets the enemy's squarely. */
  int x = LENGTH / 2 - (line->n_files + 1) / 2 * LENGTH;

  for (int i = 0; i < line->n_files; i++)
    if (has_gap_before (line, i) && line->files[i].post != POST_WING)
      x -= gap;

  for (int i = 0; i < line->n_files; i++, x += LENGTH)
    {
      const File *file = &line->files[i];

      x += has_gap_before (line, i) ? gap : 0;
      board->pieces[file->front].box =
          moot_ritter_stand_at (moot_box_to_field (frame, (MootPoint){ x, 0 }), facing);
      if (file->rear != MOOT_NO_PIECE)
        board->pieces[file->rear].box =
            moot_ritter_stand_at (moot_box_to_field (frame, (MootPoint){ x, LENGTH }), facing);
    }
}

/* Works cover the foot of the front line, or all of it if there is none; rough covers it all. */
static void
prepare_ground (MootBoard *board, const MootArmy *army, const Line *line, int facing)
{
  MootPieceSet all = { 0 };
  MootPieceSet foot = { 0 };

  for (int i = 0; i < line->n_files; i++)
    {
      moot_piece_set_add (&all, line->files[i].front);
      if (line->files[i].post != POST_WING)
        moot_piece_set_add (&foot, line->files[i].front);
    }
  for (int works = 0; works <= 1; works++)
    if (works ? army->works : army->rough)
      {
        const MootBox held =
            moot_board_bounds (board, works && moot_piece_set_count (&foot) > 0 ? &foot : &all);
        const MootBox ground = { held.centre, facing, MAX (held.width, held.depth) + LENGTH / 2,
                                 works ? LENGTH * 3 / 2 : LENGTH * 3 };

        moot_board_add_terrain (board, works ? MOOT_TERRAIN_WORKS : MOOT_TERRAIN_ROUGH, &ground);
      }
}

static void
deploy_army (MootRitter *game, const MootBriefing *briefing, MootRole role)
{
  MootBoard *board = &game->battle.board;
  const MootArmy *army = &briefing->armies[role];
  const MootBox zone = moot_ritter_zone (game, role);
  const int facing = role == MOOT_ATTACKER ? 0 : 180;
  MootLayout layout = { moot_seed_mix (briefing->layout, role) };
  const Array array =
      briefing->layout == 0 ? ARRAY_BALANCED : moot_layout_pick (&layout, 0, N_ARRAYS - 1);
  const int sideways = briefing->layout == 0 ? 0 : moot_layout_pick (&layout, -1, 1) * LENGTH;
  Line all;
  Line line;

  muster (game, role, &all);

  const int n_lines = MIN (count_lines ((int) army->stands->len), all.n_files);

  for (int i = 0; i < n_lines; i++)
    {
      const MootPoint offset = { sideways, (LENGTH - zone.depth) / 2 + i * LINE_SPACING * LENGTH };
      const MootBox frame = { moot_point_add (zone.centre, moot_point_turn (offset, facing)),
                              facing };

      form_line (&all, i, n_lines, array, &line);
      stand_line (board, &line, &frame, army->ambushed);
      if (i == 0)
        prepare_ground (board, army, &line, facing);
    }
}

static gboolean
enlist (MootRitter *game, const MootArmy *army, MootRole role, GError **error)
{
  MootBoard *board = &game->battle.board;

  for (guint i = 0; i < army->stands->len; i++)
    {
      const MootBriefedStand *stand = &g_array_index (army->stands, MootBriefedStand, i);
      const int type = moot_rules_find_type (game->battle.rules, stand->type, error);

      if (type < 0)
        return FALSE;
      board->pieces[board->n_pieces++] = (MootPiece){
        .role = role, .type = type, .stand = (int) i, .general = stand->general != FALSE
      };
    }
  game->armies[role].ambushed = army->ambushed != FALSE;
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    game->armies[role].ratings[rating] = CLAMP (
        army->ratings[rating], rating == MOOT_RATING_BREAK_POINT ? 1 : 0, MOOT_RITTER_MOST_RATING);
  return TRUE;
}

gboolean
moot_ritter_setup (MootBattle *battle, const MootBriefing *briefing, MootChance *chance,
                   MootEvents *events, GError **error)
{
  MootRitter *game = (MootRitter *) battle;
  const MootArmy *armies = briefing->armies;
  int most = USUAL_STANDS;
  int n_lines = 1;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      if (!enlist (game, &armies[role], role, error))
        return FALSE;
      most = MAX (most, (int) armies[role].stands->len);
      n_lines = MAX (n_lines, count_lines ((int) armies[role].stands->len));
    }
  battle->board.width = (frontage (most) + SPARE_WIDTH + 1) / 2 * 2 * LENGTH;
  battle->board.depth =
      moot_ritter_tables (game)->apart + 2 * (ZONE_DEPTH + (n_lines - 1) * LINE_SPACING * LENGTH);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    deploy_army (game, briefing, role);
  moot_board_add_landscape (&battle->board, briefing, LENGTH);
  if (armies[MOOT_ATTACKER].ambushed && !armies[MOOT_DEFENDER].ambushed)
    game->play.first = game->play.active = MOOT_DEFENDER;
  moot_events_add (events, "deployed", NULL);
  return TRUE;
}

gboolean
moot_ritter_check_place (const MootRitter *game, const MootOrder *order, GError **error)
{
  const MootRole role = moot_ritter_piece (game, moot_piece_set_next (&order->pieces, 0))->role;
  const MootBox zone = moot_ritter_zone (game, role);
  MootRitterPlan plan;

  if (game->armies[role].ambushed)
    return moot_refuse (error, _ ("An ambushed army is caught in column, and cannot redeploy"));
  moot_ritter_carry (game, order, &plan);
  MOOT_FOR_EACH_PIECE (id, &order->pieces)
    {
      if (!moot_ritter_check_on_field (game, id, error))
        return FALSE;
      if (moot_ritter_piece (game, id)->role != role)
        return moot_refuse (error, _ ("Place the stands of one army at a time"));
      if (!moot_box_is_inside (&plan.boxes[id], &zone))
        return moot_refuse (error, _ ("An army deploys between its own edge and its front line"));
    }
  return moot_ritter_check_room (game, &order->pieces, &plan, error);
}
