/* The map's pointer gestures and keys. */
#include <math.h>

#include "app/map/map-view-private.h"
#include "app/map/map-words.h"

#define DRAG_THRESHOLD 5
/* A carried banner rides this many units above the pointer, to leave its target in sight. */
#define LIFT 12
#define ZOOM_STEP 1.4
#define WHEEL_STEP 1.2
#define PAN_STEP 80
/* A touchpad reports pixels, of which this many count as one click of a wheel. */
#define TOUCHPAD_CLICK 25

static void
pan_by (MootMapView *self, MootSpot from, double dx, double dy)
{
  double scale = self->layout->scale.scale;

  moot_map_view_look_at (self, (MootSpot){ from.x + dx / scale, from.y + dy / scale });
}

static gboolean
tell_hand (MootMapView *self, MootMapDeed deed, MootSpot spot)
{
  return self->hand != NULL
         && moot_map_hand_tell (self, deed, moot_map_view_hit (self, spot), spot);
}

static void
press_began (GtkGestureDrag *gesture, double x, double y, MootMapView *self)
{
  GtkWidget *under = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_INSENSITIVE);
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  gboolean pans =
      button == GDK_BUTTON_MIDDLE || (button == GDK_BUTTON_SECONDARY && self->hand != NULL);
  gboolean ours = self->layout != NULL && under != NULL
                  && (under == GTK_WIDGET (self) || moot_map_stop_mark (under) != NULL);

  gtk_gesture_set_state (GTK_GESTURE (gesture),
                         ours ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  self->pan_from = self->centre;
  self->press = !ours ? MOOT_PRESS_NONE : pans ? MOOT_PRESS_PANNING : MOOT_PRESS_STILL;
  self->extend = (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture))
                  & (GDK_SHIFT_MASK | GDK_CONTROL_MASK))
                 != 0;
  if (self->cross_shown)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->cross_shown = FALSE;
}

/* Carrying a force leaves the keyboard where it was, which is usually in an argument. */
static void
start_dragging (MootMapView *self, MootSpot start)
{
  if (tell_hand (self, MOOT_DEED_GRAB, start))
    {
      self->press = MOOT_PRESS_WORKING;
      gtk_widget_grab_focus (GTK_WIDGET (self));
      return;
    }

  MootMapHit hit = moot_map_view_hit (self, start);

  if (hit.mark == NULL || hit.mark->kind != MOOT_MARK_FORCE)
    {
      self->press = MOOT_PRESS_PANNING;
      gtk_widget_grab_focus (GTK_WIDGET (self));
      return;
    }

  self->press = MOOT_PRESS_CARRYING;
  self->aim.carried = TRUE;
  self->aim.grip = (MootSpot){ start.x - self->origin.x - hit.mark->box.x,
                               hit.mark->box.height + LIFT * hit.mark->unit };
  moot_map_view_aim (self, hit.id, NULL);
}

static void
press_moved (GtkGestureDrag *gesture, double dx, double dy, MootMapView *self)
{
  MootSpot start;

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  if (self->press == MOOT_PRESS_STILL && hypot (dx, dy) > DRAG_THRESHOLD)
    start_dragging (self, start);

  if (self->press == MOOT_PRESS_PANNING)
    pan_by (self, self->pan_from, -dx, -dy);
  else if (self->press == MOOT_PRESS_WORKING)
    tell_hand (self, MOOT_DEED_MOVE, (MootSpot){ start.x + dx, start.y + dy });
  else if (self->press == MOOT_PRESS_CARRYING)
    {
      self->aim.pointer = (MootSpot){ start.x + dx, start.y + dy };
      moot_map_view_aim (self, self->aim.force, moot_map_view_hit (self, self->aim.pointer).area);
    }
}

/* The buttons catch up with a pan once it is over. */
static void
end_press (MootMapView *self)
{
  const gboolean panned = self->press == MOOT_PRESS_PANNING;

  self->press = MOOT_PRESS_NONE;
  if (panned)
    moot_map_view_look_at (self, self->centre);
}

static void
press_ended (GtkGestureDrag *gesture, double dx, double dy, MootMapView *self)
{
  MootMapPress press;
  MootSpot start;

  press_moved (gesture, dx, dy, self);
  press = self->press;
  end_press (self);
  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  if (press == MOOT_PRESS_CARRYING)
    moot_map_view_drop (self);
  else if (press == MOOT_PRESS_WORKING)
    tell_hand (self, MOOT_DEED_DROP, (MootSpot){ start.x + dx, start.y + dy });
  else if (press == MOOT_PRESS_STILL)
    {
      MootMapHit hit = moot_map_view_hit (self, start);
      GtkWidget *stop = hit.mark != NULL ? moot_map_stop_find (self, hit.mark) : NULL;

      gtk_widget_grab_focus (stop != NULL && !self->marks_deaf ? stop : GTK_WIDGET (self));
      if (!moot_map_hand_tell (self, MOOT_DEED_CLICK, hit, start))
        moot_map_view_pick (self, hit, start);
    }
}

static void
cancel_press (MootMapView *self)
{
  if (self->press == MOOT_PRESS_CARRYING)
    {
      moot_map_view_aim (self, self->aim.force, NULL);
      moot_map_view_drop (self);
    }
  else if (self->press == MOOT_PRESS_WORKING && self->hand != NULL)
    self->hand->drop (self->hand_data, NULL);
  end_press (self);
}

gboolean
moot_map_view_cancel_drag (MootMapView *self)
{
  const gboolean held = self->press == MOOT_PRESS_CARRYING || self->press == MOOT_PRESS_WORKING;

  cancel_press (self);
  return held;
}

static gboolean
escape_pressed (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return moot_map_view_cancel_drag (MOOT_MAP_VIEW (widget));
}

static void
pointer_moved (MootMapView *self, double x, double y)
{
  /* GTK repeats the last motion after a layout, which must not take a tool from the cross. */
  const gboolean moved = self->pointer.x != x || self->pointer.y != y;

  self->pointer = (MootSpot){ x, y };
  if (moved && self->press == MOOT_PRESS_NONE)
    tell_hand (self, MOOT_DEED_MOVE, self->pointer);
}

static gboolean
scrolled (GtkEventControllerScroll *scroll, double dx, double dy, MootMapView *self)
{
  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE)
    dy /= TOUCHPAD_CLICK;
  if (self->press != MOOT_PRESS_PANNING)
    moot_map_view_zoom_about (self, self->zoom * pow (WHEEL_STEP, -dy), self->pointer);
  return TRUE;
}

static void
pinch_began (MootMapView *self)
{
  cancel_press (self);
  self->pinch_from = self->zoom;
}

static void
pinched (GtkGesture *gesture, double factor, MootMapView *self)
{
  MootSpot middle;

  if (gtk_gesture_get_bounding_box_center (gesture, &middle.x, &middle.y))
    moot_map_view_zoom_about (self, self->pinch_from * factor, middle);
}

/* Marks have their buttons' tooltips; this is for routes. */
static gboolean
tooltip_wanted (MootMapView *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  MootMapHit hit = moot_map_view_hit (self, (MootSpot){ x, y });
  g_autofree char *text = NULL;

  if (keyboard || self->marks_deaf || hit.id == NULL || hit.table != MOOT_TABLE_ROUTE)
    return FALSE;
  text = moot_map_describe_route (moot_view_campaign (self->view), hit.id);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
zoom_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MootMapView *self = MOOT_MAP_VIEW (widget);
  const MootMark *focused = moot_map_stop_mark (gtk_widget_get_focus_child (widget));
  MootSpot fixed = { gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0 };
  double factor = g_str_equal (name, "map.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP;

  if (focused != NULL)
    {
      MootSpot spot = { self->origin.x + focused->anchor.x, self->origin.y + focused->anchor.y };

      if (gtk_widget_contains (widget, spot.x, spot.y))
        fixed = spot;
    }
  else if (self->cross_shown && self->layout != NULL)
    fixed = (MootSpot){ self->origin.x + self->cross.x * self->layout->scale.scale,
                        self->origin.y + self->cross.y * self->layout->scale.scale };
  moot_map_view_zoom_about (self, g_str_equal (name, "map.fit") ? 1 : self->zoom * factor, fixed);
}

static void
pan_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MootMapView *self = MOOT_MAP_VIEW (widget);
  int dx, dy;

  g_variant_get (parameter, "(ii)", &dx, &dy);
  if (self->layout != NULL)
    pan_by (self, self->centre, dx * PAN_STEP, dy * PAN_STEP);
}

static gboolean
list_moves (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const MootMark *focused = moot_map_stop_mark (gtk_widget_get_focus_child (widget));

  if (focused == NULL || focused->kind != MOOT_MARK_FORCE)
    return FALSE;
  moot_map_menu_of_moves (MOOT_MAP_VIEW (widget), focused);
  return TRUE;
}

static gboolean
list_routes (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const MootMark *focused = moot_map_stop_mark (gtk_widget_get_focus_child (widget));

  if (focused != NULL)
    moot_map_menu_of_routes (MOOT_MAP_VIEW (widget), focused);
  return focused != NULL;
}

/* Tab goes through the children in their own order, which puts forces first, and not by position.
 */
static gboolean
move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean back = direction == GTK_DIR_TAB_BACKWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL && back && gtk_widget_is_focus (widget))
    return FALSE;
  if (child == NULL)
    child = back ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  for (; child != NULL;
       child = back ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child))
    if (gtk_widget_child_focus (child, direction))
      {
        if (moot_map_stop_mark (child) != NULL)
          moot_map_view_reveal (MOOT_MAP_VIEW (widget), moot_map_stop_mark (child)->box);
        return TRUE;
      }
  return FALSE;
}

void
moot_map_input_install (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    const char *action;
  } keys[] = {
    { GDK_KEY_plus, "map.zoom-in" },   { GDK_KEY_equal, "map.zoom-in" },
    { GDK_KEY_KP_Add, "map.zoom-in" }, { GDK_KEY_minus, "map.zoom-out" },
    { GDK_KEY_0, "map.fit" },          { GDK_KEY_KP_Subtract, "map.zoom-out" },
    { GDK_KEY_KP_0, "map.fit" },
  };

  widget_class->focus = move_focus;
  gtk_widget_class_install_action (widget_class, "map.zoom-in", NULL, zoom_action);
  gtk_widget_class_install_action (widget_class, "map.zoom-out", NULL, zoom_action);
  gtk_widget_class_install_action (widget_class, "map.fit", NULL, zoom_action);
  gtk_widget_class_install_action (widget_class, "map.pan", "(ii)", pan_action);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, 0, keys[i].action, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_m, 0, list_moves, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_r, 0, list_routes, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "map.pan", "(ii)", -1, 0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "map.pan", "(ii)", 1, 0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "map.pan", "(ii)", 0, -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "map.pan", "(ii)", 0, 1);
}

/* Escape must drop a carried force wherever the keyboard's focus is. */
static GtkEventController *
escape_controller_new (void)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (escape_pressed, NULL, NULL)));
  return controller;
}

void
moot_map_input_init (MootMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new (), *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  /* The map takes presses before its buttons do, for any of them may become a drag. */
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (pinch), GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (press_began), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (press_moved), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (press_ended), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_press), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_began), self);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (pinched), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (scrolled), self);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (tooltip_wanted), NULL);

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_gesture_group (drag, pinch);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, escape_controller_new ());
}
