/* Keys build the same gestures that the pointer makes, a step at a time, and Enter lets go. */
#include "app/battle/hand-private.h"

#include <math.h>

#define STEPS_A_PIECE 4
#define WHEEL_STEP 15

/* The next piece on from the cursor, round the board in @direction, that @wanted accepts. */
static int
next_piece (MootHand *self, int direction, gboolean (*wanted) (MootHand *self, int piece))
{
  const int count = self->battle->board.n_pieces;
  const int start = self->cursor == MOOT_NO_PIECE && direction < 0 ? 0 : self->cursor;

  for (int step = 1; step <= count; step++)
    {
      const int piece = (start + direction * step + count) % count;

      if (wanted (self, piece))
        return piece;
    }
  return MOOT_NO_PIECE;
}

static gboolean
leads_group (MootHand *self, int piece)
{
  const MootPieceSet group = moot_hand_group (self, piece);

  return moot_piece_set_next (&group, 0) == piece;
}

static gboolean
is_shown (MootHand *self, int piece)
{
  return moot_scene_piece (moot_hand_scene (self), piece) != NULL;
}

static void
go_to_piece (MootHand *self, int piece, gboolean select_group)
{
  if (piece == MOOT_NO_PIECE)
    return;
  self->cursor = piece;
  moot_hand_drop (self);
  if (select_group)
    moot_hand_select (self, moot_hand_group (self, piece));
  moot_hand_point (self, select_group ? MOOT_NO_PIECE : piece, -1);
  moot_battle_canvas_focus_piece (self->canvas, piece);
}

static void
next_strike (MootHand *self, int direction)
{
  const GArray *strikes = moot_hand_scene (self)->strikes;
  const int count = (int) strikes->len;
  const int start = self->strike < 0 && direction < 0 ? 0 : self->strike;

  if (count == 0 || !self->playing || self->placing)
    return;

  const int strike = (start + direction + count) % count;

  moot_hand_drop (self);
  moot_hand_point (self, MOOT_NO_PIECE, strike);
  moot_battle_canvas_focus_piece (self->canvas, g_array_index (strikes, MootStrike, strike).target);
}

/* How far the ghost of the gripped piece has fallen behind the keys. */
static double
ghost_lag (const MootHand *self)
{
  for (guint i = 0; self->preview != NULL && i < self->preview->ghosts->len; i++)
    {
      const MootGhost *ghost = &g_array_index (self->preview->ghosts, MootGhost, i);

      if (ghost->piece == self->gesture.piece)
        return hypot (ghost->box.centre.x - self->gesture.to.x,
                      ghost->box.centre.y - self->gesture.to.y);
    }
  return 0;
}

static void
nudge (MootHand *self, int dx, int dy, gboolean far)
{
  const int piece = moot_piece_set_next (&self->selection, 0);
  const MootBox *box = &self->battle->board.pieces[piece].box;
  const int step = moot_scene_grain (moot_hand_scene (self)) / (far ? 1 : STEPS_A_PIECE);

  if (self->grip != MOOT_GRIP_PIECES)
    self->gesture =
        (MootGesture){ MOOT_GESTURE_DRAG, self->selection, piece, 0, box->centre, box->centre };

  const MootPoint before = self->gesture.to;
  const double lag = ghost_lag (self);

  self->grip = MOOT_GRIP_PIECES;
  self->dragging = TRUE;
  self->wheel = 0;
  self->gesture.to = (MootPoint){ before.x + dx * step, before.y + dy * step };
  moot_hand_try (self, &self->gesture, TRUE);
  /* Keys pressed beyond the end of the move are not stored up. */
  if (ghost_lag (self) > MAX (lag, moot_scene_grain (moot_hand_scene (self))))
    self->gesture.to = before;
  moot_battle_canvas_reveal (self->canvas, self->gesture.to);
}

/* Uses whichever handle the turn carries farthest forward, so that a line wheels as it advances. */
static void
wheel (MootHand *self, int degrees)
{
  const int piece = moot_piece_set_next (&self->selection, 0);
  const int facing = self->battle->board.pieces[piece].box.facing;
  int best = G_MAXINT;

  if (self->actions->handles->len == 0)
    return;
  self->wheel = CLAMP (self->wheel + degrees, -180, 180);
  for (guint i = 0; i < self->actions->handles->len; i++)
    {
      const MootHandle *handle = &g_array_index (self->actions->handles, MootHandle, i);
      const MootPoint arm = { handle->at.x - handle->pivot.x, handle->at.y - handle->pivot.y };
      const MootPoint turned = moot_point_turn (arm, self->wheel);
      const MootPoint to = { handle->pivot.x + turned.x, handle->pivot.y + turned.y };
      const int back =
          moot_point_turn ((MootPoint){ turned.x - arm.x, turned.y - arm.y }, -facing).y;

      if (back < best)
        self->gesture =
            (MootGesture){ MOOT_GESTURE_HANDLE, self->selection, piece, (int) i, handle->at, to };
      best = MIN (best, back);
    }
  self->grip = MOOT_GRIP_HANDLE;
  self->dragging = TRUE;
  moot_hand_try (self, &self->gesture, TRUE);
}

static gboolean
move_by_key (MootHand *self, guint key, gboolean shift)
{
  const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  const int turn = (key == GDK_KEY_e) - (key == GDK_KEY_q);

  if (moot_piece_set_count (&self->selection) == 0)
    return FALSE;
  if (dx != 0 || dy != 0)
    nudge (self, dx, dy, shift);
  else if (turn != 0)
    wheel (self, turn * (shift ? 90 : WHEEL_STEP));
  return dx != 0 || dy != 0 || turn != 0;
}

/* Keys that act on the piece under the cursor. */
static gboolean
use_cursor (MootHand *self, guint key, gboolean shift)
{
  const MootScenePiece *piece = moot_scene_piece (moot_hand_scene (self), self->cursor);

  if (piece == NULL)
    return FALSE;
  if (key == GDK_KEY_space)
    {
      moot_hand_drop (self);
      (shift ? moot_hand_toggle : moot_hand_click) (self, self->cursor);
    }
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && shift))
    g_signal_emit_by_name (self, "piece-menu", piece);
  else
    return FALSE;
  return TRUE;
}

static void
give_order_shown (MootHand *self)
{
  if (self->playing && moot_hand_shows_suggestion (self))
    moot_hand_consider (self, &self->suggestion.order);
  moot_hand_commit (self);
}

static gboolean
on_key (MootHand *self, guint keyval, guint code, GdkModifierType state)
{
  const guint key = gdk_keyval_to_lower (keyval);
  const gboolean shift = (state & GDK_SHIFT_MASK) != 0;
  const int direction = shift ? -1 : 1;

  if (self->battle == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_g)
    go_to_piece (self, next_piece (self, direction, leads_group), TRUE);
  else if (key == GDK_KEY_s)
    go_to_piece (self, next_piece (self, direction, is_shown), FALSE);
  else if (key == GDK_KEY_a)
    next_strike (self, direction);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    give_order_shown (self);
  else if (key == GDK_KEY_Escape && self->grip != MOOT_GRIP_NONE)
    moot_hand_drop (self);
  else if (key == GDK_KEY_Escape)
    moot_hand_select (self, (MootPieceSet){ 0 });
  else
    return move_by_key (self, key, shift) || use_cursor (self, key, shift);
  return GDK_EVENT_STOP;
}

void
moot_hand_follow_keys (MootHand *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key), self, G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), keys);
}
