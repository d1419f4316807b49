#include "app/battle/canvas-private.h"

#include <math.h>

#include "render/battle/cards.h"
#include "render/battle/field.h"
#include "render/battle/marks.h"
#include "render/battle/tokens.h"

#define GHOST_OPACITY 0.85
#define LIFTED_OPACITY 0.35

typedef void (*DrawFunc) (const MootBattleCanvas *self, cairo_t *cr);

MootBox
moot_canvas_box_now (const MootBattleCanvas *self, const MootScenePiece *piece)
{
  const MootBox *from = &self->tracks[piece->id].from;
  const double left = 1 - self->progress;
  const int turn = moot_angle_normal (from->facing - piece->box.facing + 180) - 180;
  MootBox box = piece->box;

  box.centre.x += (from->centre.x - box.centre.x) * left;
  box.centre.y += (from->centre.y - box.centre.y) * left;
  box.facing = moot_angle_normal (box.facing + (int) (turn * left));
  return box;
}

static guint
length_of (const GArray *array)
{
  return array != NULL ? array->len : 0;
}

static void
draw_traces (const MootBattleCanvas *self, cairo_t *cr)
{
  moot_draw_traces (cr, &self->style, self->scene);
}

static void
draw_tokens (const MootBattleCanvas *self, cairo_t *cr)
{
  moot_draw_tokens (cr, &self->style, self->scene);
}

static void
draw_cards (const MootBattleCanvas *self, cairo_t *cr)
{
  moot_draw_cards (cr, &self->style, self->scene, gtk_widget_get_width (GTK_WIDGET (self)),
                   self->strip);
}

void
moot_canvas_forget_nodes (MootBattleCanvas *self)
{
  g_clear_pointer (&self->traces, gsk_render_node_unref);
  g_clear_pointer (&self->tokens, gsk_render_node_unref);
  g_clear_pointer (&self->cards, gsk_render_node_unref);
}

static MootPieceSet
lifted_pieces (const MootBattleCanvas *self)
{
  MootPieceSet lifted = { 0 };

  for (guint i = 0; i < length_of (self->marks.ghosts); i++)
    moot_piece_set_add (&lifted, g_array_index (self->marks.ghosts, MootGhost, i).piece);
  return lifted;
}

static void
draw_rings (const MootBattleCanvas *self, cairo_t *cr)
{
  const MootPieceSet lifted = lifted_pieces (self);

  for (guint i = 0; i < self->scene->pieces->len; i++)
    {
      const MootScenePiece *piece = &g_array_index (self->scene->pieces, MootScenePiece, i);
      const MootBox box = moot_canvas_box_now (self, piece);

      if (self->progress < 1 && self->tracks[piece->id].struck)
        moot_draw_blow (cr, &self->style, &self->tracks[piece->id].from, self->progress);
      if (moot_piece_set_has (&lifted, piece->id))
        continue;
      if (piece->id == self->scene->subject)
        moot_draw_ring (cr, &self->style, &box, MOOT_PAINT_FIRE);
      else if (moot_piece_set_has (&self->marks.selection, piece->id))
        moot_draw_ring (cr, &self->style, &box, MOOT_PAINT_GOLD);
      if (moot_piece_set_has (&self->marks.pointed, piece->id))
        moot_draw_halo (cr, &self->style, &box);
    }
  for (guint i = 0; i < length_of (self->marks.ghosts); i++)
    moot_draw_ring (cr, &self->style, &g_array_index (self->marks.ghosts, MootGhost, i).box,
                    MOOT_PAINT_GOLD);
}

static void
draw_marks (const MootBattleCanvas *self, cairo_t *cr)
{
  const MootBattleMarks *marks = &self->marks;

  draw_rings (self, cr);
  for (guint i = 0; i < length_of (marks->paths); i++)
    moot_draw_path (cr, &self->style, &g_array_index (marks->paths, MootPath, i));
  if (marks->threats)
    moot_draw_threats (cr, &self->style, self->scene);
  for (guint i = 0; i < length_of (marks->arrows); i++)
    moot_draw_arrow (cr, &self->style, &g_array_index (marks->arrows, MootArrow, i));
  if (marks->strikes)
    moot_draw_strikes (cr, &self->style, self->scene, marks->lit_strike);
  for (guint i = 0; i < length_of (marks->handles); i++)
    moot_draw_handle (cr, &self->style, &g_array_index (marks->handles, MootHandle, i),
                      moot_marker_radius (&self->style, self->scene));
  if (marks->lasso.width > 0)
    moot_draw_ring (cr, &self->style, &marks->lasso, MOOT_PAINT_GOLD);
}

/* A node no larger than what @draw touches, so that GTK repaints no more than that.
 * Returns: (transfer full) */
static GskRenderNode *
record (const MootBattleCanvas *self, DrawFunc draw)
{
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (recording);
  double x, y, width, height;

  draw (self, cr);
  cairo_destroy (cr);
  cairo_recording_surface_ink_extents (recording, &x, &y, &width, &height);
  cairo_surface_destroy (recording);
  if (width <= 0 || height <= 0)
    return gsk_container_node_new (NULL, 0);

  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (x, y, width, height));

  cr = gsk_cairo_node_get_draw_context (node);
  draw (self, cr);
  cairo_destroy (cr);
  return node;
}

/* Generals go last, because their flags fly over their neighbours. */
static void
append_stands (MootBattleCanvas *self, GtkSnapshot *snapshot, gboolean generals)
{
  const MootPieceSet lifted = lifted_pieces (self);

  for (guint i = 0; i < self->scene->pieces->len; i++)
    {
      MootScenePiece piece = g_array_index (self->scene->pieces, MootScenePiece, i);
      const double before = self->tracks[piece.id].shown ? 1 : 0;
      const double after = piece.status == MOOT_PIECE_ON_FIELD ? 1 : 0;
      const double opacity = after + (before - after) * (1 - self->progress);

      if (opacity <= 0 || piece.general != generals)
        continue;
      piece.box = moot_canvas_box_now (self, &piece);
      moot_sprites_append_stand (self->sprites, snapshot, &piece,
                                 moot_piece_set_has (&lifted, piece.id) ? LIFTED_OPACITY : opacity);
    }
}

static void
append_ghosts (MootBattleCanvas *self, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < length_of (self->marks.ghosts); i++)
    {
      const MootGhost *ghost = &g_array_index (self->marks.ghosts, MootGhost, i);
      const MootScenePiece *piece = moot_scene_piece (self->scene, ghost->piece);

      if (piece != NULL)
        {
          MootScenePiece moved = *piece;

          moved.box = ghost->box;
          moot_sprites_append_stand (self->sprites, snapshot, &moved, GHOST_OPACITY);
        }
    }
}

void
moot_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MootBattleCanvas *self = MOOT_BATTLE_CANVAS (widget);

  if (self->scene == NULL)
    return;

  const graphene_rect_t visible =
      GRAPHENE_RECT_INIT (-self->origin.x, -self->origin.y, gtk_widget_get_width (widget),
                          gtk_widget_get_height (widget));
  GskRenderNode *marks = record (self, draw_marks);

  if (self->traces == NULL)
    {
      self->traces = record (self, draw_traces);
      self->tokens = record (self, draw_tokens);
      self->cards = record (self, draw_cards);
    }
  moot_sprites_prepare (self->sprites, &self->style, self->scene,
                        gtk_widget_get_scale_factor (widget));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &self->origin);
  moot_sprites_append_ground (self->sprites, snapshot, self->scene, &visible);
  gtk_snapshot_append_node (snapshot, self->traces);
  append_stands (self, snapshot, FALSE);
  append_stands (self, snapshot, TRUE);
  gtk_snapshot_append_node (snapshot, self->tokens);
  append_ghosts (self, snapshot);
  gtk_snapshot_append_node (snapshot, marks);
  gtk_snapshot_restore (snapshot);
  gtk_snapshot_append_node (snapshot, self->cards);
  gsk_render_node_unref (marks);
}
