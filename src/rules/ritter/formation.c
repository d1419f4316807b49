#include "rules/ritter/formation.h"

#include "battle/deployment.h"
#include "rules/ritter/deploy.h"

#define LENGTH MOOT_RITTER_LENGTH

/* In lengths. A bigger army puts three in four of its other stands in further lines. */
#define LONGEST_LINE 16
/* How far back a reserve or a chequerboard's second rank stands: room for foot to rout. */
#define SET_BACK (2 * LENGTH)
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

int
moot_ritter_frontage (int stands)
{
  return stands <= LONGEST_LINE ? stands : LONGEST_LINE + (stands - LONGEST_LINE) / 4;
}

int
moot_ritter_count_lines (int stands)
{
  return (stands + moot_ritter_frontage (stands) - 1) / MAX (moot_ritter_frontage (stands), 1);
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
form_line (const Line *all, int index, int n_lines, MootRitterFormation formation, Line *line)
{
  const gboolean balanced = formation == MOOT_RITTER_LINE || formation == MOOT_RITTER_RESERVE;

  line->n_files = 0;
  for (int i = index; i < all->n_files; i += n_lines)
    {
      const File *file = &all->files[i];
      gboolean left = line->n_files % 2 == 1;

      if (!balanced && file->post != POST_CENTRE && file->post != all->files[0].post)
        left = (file->post == POST_WING) == (formation == MOOT_RITTER_HORSE_LEFT);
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

/* Sets back every other file of the post that holds the centre. */
static void
chequer (MootBoard *board, const Line *line, Post centre)
{
  for (int i = 0, nth = 0; i < line->n_files; i++)
    if (line->files[i].post == centre && nth++ % 2 == 1)
      for (int rank = 0; rank < 2; rank++)
        {
          const int id = rank == 0 ? line->files[i].front : line->files[i].rear;

          if (id != MOOT_NO_PIECE)
            board->pieces[id].box.centre =
                moot_box_to_field (&board->pieces[id].box, (MootPoint){ 0, SET_BACK });
        }
}

/* The foot stands in one line, and the horse of each wing behind that end of it. */
static void
stand_in_reserve (MootBoard *board, const Line *line, const MootBox *frame)
{
  Line parts[3] = { 0 }; /* left wing, foot, right wing */

  for (int i = 0; i < line->n_files; i++)
    {
      Line *part = &parts[line->files[i].post != POST_WING ? 1 : parts[1].n_files > 0 ? 2 : 0];

      part->files[part->n_files++] = line->files[i];
    }
  for (int i = 0; i < 3; i++)
    {
      const int across =
          MAX (parts[1].n_files - parts[i].n_files, line->n_files - parts[1].n_files);
      const MootPoint offset = { (i - 1) * ((across + 1) / 2) * LENGTH, i == 1 ? 0 : SET_BACK };
      const MootBox place = { moot_box_to_field (frame, offset), frame->facing };

      stand_line (board, &parts[i], &place, FALSE);
    }
}

MootPieceSet
moot_ritter_form_up (MootRitter *game, MootRole role, MootRitterFormation formation, int sideways)
{
  MootBoard *board = &game->battle.board;
  const MootBox zone = moot_ritter_zone (game, role);
  const int facing = moot_role_facing (role);
  const int stands = moot_board_count (board, role, MOOT_PIECE_ON_FIELD);
  MootPieceSet front = { 0 };
  Line all;
  Line line;

  muster (game, role, &all);

  const int n_lines = MIN (moot_ritter_count_lines (stands), all.n_files);

  for (int i = 0; i < n_lines; i++)
    {
      const MootPoint offset = { sideways,
                                 (LENGTH - zone.depth) / 2 + i * MOOT_RITTER_LINE_SPACING };
      const MootBox frame = { moot_point_add (zone.centre, moot_point_turn (offset, facing)),
                              facing };

      form_line (&all, i, n_lines, formation, &line);
      if (formation == MOOT_RITTER_RESERVE && all.files[0].post != POST_WING)
        stand_in_reserve (board, &line, &frame);
      else
        stand_line (board, &line, &frame, game->armies[role].ambushed);
      if (formation == MOOT_RITTER_CHEQUERBOARD)
        chequer (board, &line, all.files[0].post);
      for (int file = 0; i == 0 && file < line.n_files; file++)
        moot_piece_set_add (&front, line.files[file].front);
    }
  return front;
}
