#include "app/battle/hand-private.h"

#include <math.h>

#include "render/battle/marks.h"

/* A press that wanders fewer pixels than this is a click. */
#define DRAG_THRESHOLD 5
/* Markers take clicks this many pixels beyond their edge. */
#define MARKER_SLACK 2

static gboolean
is_on_marker (MootHand *self, MootPoint point, MootPoint marker)
{
  const MootFieldStyle *style = moot_battle_canvas_style (self->canvas);

  return self->playing && !self->placing
         && hypot (point.x - marker.x, point.y - marker.y) * style->scale
                <= moot_marker_radius (style, moot_hand_scene (self)) + MARKER_SLACK;
}

static int
strike_at (MootHand *self, MootPoint point)
{
  const MootScene *scene = moot_hand_scene (self);
  g_autoptr (GArray) places =
      moot_strike_places (moot_battle_canvas_style (self->canvas), scene, scene->strikes);

  for (int i = (int) places->len - 1; i >= 0; i--)
    if (is_on_marker (self, point, g_array_index (places, MootPoint, i)))
      return i;
  return -1;
}

static int
handle_at (MootHand *self, MootPoint point)
{
  for (guint i = 0; i < self->actions->handles->len; i++)
    if (is_on_marker (self, point, g_array_index (self->actions->handles, MootHandle, i).at))
      return (int) i;
  return -1;
}

static int
piece_at (MootHand *self, MootPoint point)
{
  const MootScenePiece *piece = moot_battle_canvas_piece_at (self->canvas, point, FALSE);

  return piece != NULL ? piece->id : MOOT_NO_PIECE;
}

static gboolean
is_adding (gpointer controller)
{
  return (gtk_event_controller_get_current_event_state (controller)
          & (GDK_SHIFT_MASK | GDK_CONTROL_MASK))
         != 0;
}

static void
hover (MootHand *self, MootPoint point)
{
  const int strike = strike_at (self, point);
  const gboolean on_handle = strike < 0 && handle_at (self, point) >= 0;
  const int piece = piece_at (self, point);
  const MootPieceSet group =
      piece != MOOT_NO_PIECE ? moot_hand_group (self, piece) : (MootPieceSet){ 0 };
  const gboolean movable = on_handle || moot_piece_set_count (&group) > 0;

  if (piece != self->pointed || strike != self->strike)
    moot_hand_point (self, piece, strike);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), self->preview != NULL ? "pointer"
                                                              : movable             ? "grab"
                                                                                    : NULL);
}

static void
on_motion (MootHand *self, double x, double y)
{
  /* GTK repeats the last motion after each layout, and that must not disturb the keyboard. */
  if (self->battle == NULL || self->grip != MOOT_GRIP_NONE
      || graphene_point_equal (&self->pointer, &GRAPHENE_POINT_INIT (x, y)))
    return;
  self->pointer = GRAPHENE_POINT_INIT (x, y);
  hover (self, moot_battle_canvas_to_field (self->canvas, x, y));
}

static void
on_leave (MootHand *self)
{
  if (self->battle != NULL && self->grip == MOOT_GRIP_NONE)
    moot_hand_point (self, MOOT_NO_PIECE, -1);
}

/* The press selects, so that one drag both picks up a group and moves it. */
static void
grip_piece (MootHand *self, int piece, gboolean adding)
{
  const MootPieceSet group = moot_hand_group (self, piece);

  self->was_selected = moot_piece_set_has (&self->selection, piece);
  if (!self->was_selected && adding)
    moot_hand_toggle (self, piece);
  else if (!self->was_selected && moot_piece_set_count (&group) > 0)
    moot_hand_select (self, group);
  self->gesture.piece = piece;
  self->gesture.selection =
      moot_piece_set_has (&self->selection, piece) ? self->selection : moot_piece_set_of (piece);
}

static void
on_press (MootHand *self, double x, double y, GtkGesture *drag)
{
  if (self->battle == NULL)
    return;

  const MootPoint point = moot_battle_canvas_to_field (self->canvas, x, y);
  const int handle = strike_at (self, point) < 0 ? handle_at (self, point) : -1;
  const int piece = piece_at (self, point);

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  g_clear_pointer (&self->refusal, g_free);
  moot_hand_drop (self);
  self->pressed_strike = strike_at (self, point);
  self->gesture = (MootGesture){
    MOOT_GESTURE_DRAG, self->selection, moot_piece_set_next (&self->selection, 0), 0, point, point
  };
  if (handle >= 0)
    {
      self->gesture.kind = MOOT_GESTURE_HANDLE;
      self->gesture.handle = handle;
    }
  else if (piece != MOOT_NO_PIECE)
    grip_piece (self, piece, is_adding (drag));
  self->grip = handle >= 0              ? MOOT_GRIP_HANDLE
               : piece != MOOT_NO_PIECE ? MOOT_GRIP_PIECES
                                        : MOOT_GRIP_GROUND;
  /* A drag that is left unclaimed pans the field. */
  if (self->grip != MOOT_GRIP_GROUND || is_adding (drag)
      || !moot_battle_canvas_is_zoomed (self->canvas))
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
}

static gboolean
is_claimed (GtkGesture *drag)
{
  GdkEventSequence *sequence = gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag));

  return gtk_gesture_get_sequence_state (drag, sequence) == GTK_EVENT_SEQUENCE_CLAIMED;
}

static void
on_drag (MootHand *self, double dx, double dy, GtkGesture *drag)
{
  const MootPoint from = self->gesture.from;
  double x, y;

  if (self->grip == MOOT_GRIP_NONE || (!self->dragging && hypot (dx, dy) < DRAG_THRESHOLD))
    return;
  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (drag), &x, &y);

  const MootPoint to = moot_battle_canvas_to_field (self->canvas, x + dx, y + dy);

  self->dragging = TRUE;
  self->gesture.to = to;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), "grabbing");
  if (self->grip != MOOT_GRIP_GROUND)
    moot_hand_try (self, &self->gesture, TRUE);
  else if (is_claimed (drag))
    {
      self->lasso = (MootBox){
        { (from.x + to.x) / 2, (from.y + to.y) / 2 }, 0, ABS (to.x - from.x), ABS (to.y - from.y)
      };
      moot_hand_show (self);
    }
}

/* A lasso that takes in both armies selects the one with the lower-numbered piece. */
static void
select_lassoed (MootHand *self, const MootBox *lasso)
{
  const MootPiece *pieces = self->battle->board.pieces;
  MootPieceSet selection = { 0 };

  for (int id = 0; id < self->battle->board.n_pieces && !self->placing; id++)
    {
      const MootPieceSet group = moot_hand_group (self, id);
      const int first = moot_piece_set_next (&selection, 0);

      if (moot_box_contains (lasso, pieces[id].box.centre) && moot_piece_set_has (&group, id)
          && (first == MOOT_NO_PIECE || pieces[first].role == pieces[id].role))
        moot_piece_set_add (&selection, id);
    }
  moot_hand_select (self, selection);
}

static void
finish_click (MootHand *self, MootGrip grip, gboolean adding)
{
  const int piece = piece_at (self, self->gesture.from);

  if (self->pressed_strike >= 0)
    {
      moot_hand_point (self, MOOT_NO_PIECE, self->pressed_strike);
      moot_hand_commit (self);
    }
  else if (grip == MOOT_GRIP_GROUND)
    moot_hand_select (self, (MootPieceSet){ 0 });
  else if (grip == MOOT_GRIP_HANDLE && piece != MOOT_NO_PIECE)
    /* A handle is only for dragging, so a click goes through to the piece under it. */
    (adding ? moot_hand_toggle : moot_hand_click) (self, piece);
  else if (grip == MOOT_GRIP_PIECES && self->was_selected && adding)
    moot_hand_toggle (self, piece);
  else if (grip == MOOT_GRIP_PIECES
           && (self->was_selected || !moot_piece_set_has (&self->selection, piece)))
    moot_hand_click (self, piece);
}

static void
on_release (MootHand *self, double dx, double dy, GtkGesture *drag)
{
  on_drag (self, dx, dy, drag);

  const MootGrip grip = self->grip;
  const MootBox lasso = self->lasso;
  const gboolean dragged = self->dragging;

  if (grip == MOOT_GRIP_NONE)
    return;
  gtk_widget_set_cursor (GTK_WIDGET (self->canvas), NULL);
  self->pointed = MOOT_NO_PIECE;
  if (dragged)
    moot_hand_commit (self);
  else
    {
      moot_hand_drop (self);
      finish_click (self, grip, is_adding (drag));
    }
  if (lasso.width > 0)
    select_lassoed (self, &lasso);
}

static void
on_cancel (MootHand *self)
{
  if (self->battle != NULL)
    moot_hand_drop (self);
}

static void
on_secondary (MootHand *self, int presses, double x, double y)
{
  const MootScenePiece *piece = moot_battle_canvas_piece_at (
      self->canvas, moot_battle_canvas_to_field (self->canvas, x, y), TRUE);

  if (piece != NULL && !self->dragging)
    g_signal_emit_by_name (self, "piece-menu", piece);
}

void
moot_hand_follow_pointer (MootHand *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *secondary = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  const struct
  {
    GtkEventController *controller;
    const char *signal;
    GCallback callback;
  } links[] = {
    { motion, "motion", G_CALLBACK (on_motion) },
    { motion, "leave", G_CALLBACK (on_leave) },
    { drag, "drag-begin", G_CALLBACK (on_press) },
    { drag, "drag-update", G_CALLBACK (on_drag) },
    { drag, "drag-end", G_CALLBACK (on_release) },
    { drag, "cancel", G_CALLBACK (on_cancel) },
    { secondary, "released", G_CALLBACK (on_secondary) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (links); i++)
    g_signal_connect_object (links[i].controller, links[i].signal, links[i].callback, self,
                             G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), motion);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), drag);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), secondary);
}
