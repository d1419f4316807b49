#include "app/battle/canvas-private.h"

#include <math.h>

#include "render/battle/field.h"

#define MARGIN 8
#define ZOOM_STEP 1.25
#define PAN_STEP 60
/* Zooming in stops when the smallest piece is this many pixels across. */
#define LARGEST_PIECE 160.0

/* The nearest middle to @wanted that shows no needless space beside a field of @size. */
static double
held_middle (double wanted, double size, double frame, double visible)
{
  const double slack = MAX ((size - visible) / 2 + frame, 0);

  return CLAMP (wanted, size / 2 - slack, size / 2 + slack);
}

void
moot_canvas_place_field (MootBattleCanvas *self)
{
  const MootScene *scene = self->scene;
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const int height = gtk_widget_get_height (GTK_WIDGET (self));
  const double fit = moot_field_fit (scene, width - 2 * MARGIN, height - 2 * MARGIN);
  const double most = MAX (LARGEST_PIECE / (moot_scene_grain (scene) * fit), 1);

  self->zoom = CLAMP (self->zoom, 1, most);

  const double scale = fit * self->zoom;
  const double frame = moot_field_frame (scene) + MARGIN / scale;

  self->middle.x = held_middle (self->middle.x, scene->width, frame, width / scale);
  self->middle.y = held_middle (self->middle.y, scene->depth, frame, height / scale);
  self->origin.x = round (width / 2.0 - self->middle.x * scale);
  self->origin.y = round (height / 2.0 - self->middle.y * scale);
  if (scale != self->style.scale)
    g_clear_pointer (&self->traces, gsk_render_node_unref);
  self->style.scale = scale;
}

static void
viewport_changed (MootBattleCanvas *self)
{
  moot_canvas_place_field (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "moved");
}

MootPoint
moot_battle_canvas_to_field (MootBattleCanvas *self, double x, double y)
{
  const double limit = 2048.0 * MOOT_UNIT;

  return (
      MootPoint){ (int) round (CLAMP ((x - self->origin.x) / self->style.scale, -limit, limit)),
                  (int) round (CLAMP ((y - self->origin.y) / self->style.scale, -limit, limit)) };
}

GdkRectangle
moot_battle_canvas_bounds (MootBattleCanvas *self, const MootBox *box)
{
  const MootPoint a = moot_box_corner (box, MOOT_CORNER_FRONT_LEFT);
  const MootPoint b = moot_box_corner (box, MOOT_CORNER_FRONT_RIGHT);
  const double scale = self->style.scale;
  const double across = MAX (ABS (a.x - box->centre.x), ABS (b.x - box->centre.x)) * scale;
  const double down = MAX (ABS (a.y - box->centre.y), ABS (b.y - box->centre.y)) * scale;

  return (GdkRectangle){ (int) round (self->origin.x + box->centre.x * scale - across),
                         (int) round (self->origin.y + box->centre.y * scale - down),
                         (int) round (2 * across), (int) round (2 * down) };
}

gboolean
moot_battle_canvas_is_zoomed (MootBattleCanvas *self)
{
  return self->zoom > 1;
}

/* The point of the field under @fixed stays there. */
static void
zoom_about (MootBattleCanvas *self, double zoom, graphene_point_t fixed)
{
  if (self->scene == NULL)
    return;

  const MootPoint point = moot_battle_canvas_to_field (self, fixed.x, fixed.y);

  self->zoom = zoom;
  moot_canvas_place_field (self);
  self->middle.x =
      point.x + (gtk_widget_get_width (GTK_WIDGET (self)) / 2.0 - fixed.x) / self->style.scale;
  self->middle.y =
      point.y + (gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 - fixed.y) / self->style.scale;
  viewport_changed (self);
}

void
moot_battle_canvas_zoom (MootBattleCanvas *self, double factor)
{
  zoom_about (self, self->zoom * factor,
              GRAPHENE_POINT_INIT (gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                                   gtk_widget_get_height (GTK_WIDGET (self)) / 2.0));
}

void
moot_battle_canvas_reveal (MootBattleCanvas *self, MootPoint point)
{
  const double across = gtk_widget_get_width (GTK_WIDGET (self)) * 0.4 / self->style.scale;
  const double down = gtk_widget_get_height (GTK_WIDGET (self)) * 0.4 / self->style.scale;

  self->middle.x = CLAMP (self->middle.x, point.x - across, point.x + across);
  self->middle.y = CLAMP (self->middle.y, point.y - down, point.y + down);
  viewport_changed (self);
}

static void
pan_from (MootBattleCanvas *self, graphene_point_t start, double dx, double dy)
{
  if (self->scene == NULL || self->zoom <= 1)
    return;
  self->middle.x = start.x - dx / self->style.scale;
  self->middle.y = start.y - dy / self->style.scale;
  viewport_changed (self);
}

static void
on_pan_begin (MootBattleCanvas *self)
{
  self->pan_start = self->middle;
}

static void
on_pan (MootBattleCanvas *self, double dx, double dy)
{
  pan_from (self, self->pan_start, dx, dy);
}

static void
on_motion (MootBattleCanvas *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT (x, y);
}

static gboolean
on_scroll (MootBattleCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  const gboolean wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;

  zoom_about (self, self->zoom * pow (ZOOM_STEP, wheel ? -dy : -dy / PAN_STEP), self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (MootBattleCanvas *self)
{
  self->pinch_start = self->zoom;
}

static void
on_pinch (MootBattleCanvas *self, double factor, GtkGesture *pinch)
{
  double x = 0, y = 0;

  gtk_gesture_get_bounding_box_center (pinch, &x, &y);
  zoom_about (self, self->pinch_start * factor, GRAPHENE_POINT_INIT (x, y));
}

static gboolean
on_key (MootBattleCanvas *self, guint key, guint code, GdkModifierType state)
{
  const int dx = (key == GDK_KEY_Left) - (key == GDK_KEY_Right);
  const int dy = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);

  if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    moot_battle_canvas_zoom (self, ZOOM_STEP);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    moot_battle_canvas_zoom (self, 1 / ZOOM_STEP);
  else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
    moot_battle_canvas_zoom (self, 0);
  else if ((dx != 0 || dy != 0) && !(state & GDK_ALT_MASK))
    pan_from (self, self->middle, dx * PAN_STEP, dy * PAN_STEP);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gpointer
add_control (MootBattleCanvas *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
moot_canvas_add_viewport_controls (MootBattleCanvas *self)
{
  GtkGesture *pan = add_control (self, gtk_gesture_drag_new (), "drag-update", G_CALLBACK (on_pan));
  GtkGesture *pinch =
      add_control (self, gtk_gesture_zoom_new (), "scale-changed", G_CALLBACK (on_pinch));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (pan), 0);
  g_signal_connect_swapped (pan, "drag-begin", G_CALLBACK (on_pan_begin), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  add_control (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  add_control (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
               "scroll", G_CALLBACK (on_scroll));
  add_control (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key));
}
