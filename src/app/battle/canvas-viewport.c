#include "app/battle/canvas-private.h"

#include <math.h>

#include "render/battle/field.h"

#define MARGIN 8
#define ZOOM_STEP 1.25
#define PAN_STEP 60
/* Following the troops zooms in until the smallest is this many pixels across, and keeps this many
 * of its lengths of ground round them. */
#define CLEAR_PIECE 40.0
#define FOLLOW_MARGIN 4
/* Zooming in stops when the smallest piece is this many pixels across. */
#define LARGEST_PIECE 160.0

/* The nearest middle to @wanted that shows no needless space beside a field of @size. */
static double
held_middle (double wanted, double size, double frame, double visible)
{
  const double slack = MAX ((size - visible) / 2 + frame, 0);

  return CLAMP (wanted, size / 2 - slack, size / 2 + slack);
}

/* The part of the widget that the field has. */
static graphene_rect_t
room (MootBattleCanvas *self)
{
  return GRAPHENE_RECT_INIT (0, self->strip, MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1),
                             MAX (gtk_widget_get_height (GTK_WIDGET (self)) - self->strip, 1));
}

static graphene_point_t
middle_of_room (MootBattleCanvas *self)
{
  const graphene_rect_t area = room (self);
  graphene_point_t middle;

  graphene_rect_get_center (&area, &middle);
  return middle;
}

static double
whole_scale (MootBattleCanvas *self)
{
  const graphene_size_t size = room (self).size;

  return moot_field_fit (self->scene, size.width - 2 * MARGIN, size.height - 2 * MARGIN);
}

void
moot_canvas_place_field (MootBattleCanvas *self)
{
  const MootScene *scene = self->scene;
  const graphene_size_t size = room (self).size;
  const double fit = whole_scale (self);
  const double most = MAX (LARGEST_PIECE / (moot_scene_grain (scene) * fit), 1);

  self->zoom = CLAMP (self->zoom, 1, most);

  const double scale = fit * self->zoom;
  const double frame = moot_field_frame (scene) + MARGIN / scale;

  self->middle.x = held_middle (self->middle.x, scene->width, frame, size.width / scale);
  self->middle.y = held_middle (self->middle.y, scene->depth, frame, size.height / scale);
  self->origin.x = round (middle_of_room (self).x - self->middle.x * scale);
  self->origin.y = round (middle_of_room (self).y - self->middle.y * scale);
  if (scale != self->style.scale)
    moot_canvas_forget_nodes (self);
  self->style.scale = scale;
}

/* The ground that the troops stand on, with room round them to move. It is empty if none are left.
 */
static graphene_rect_t
troops_area (const MootScene *scene, float margin)
{
  const MootFieldStyle unscaled = { .scale = 1 };
  const graphene_rect_t field = GRAPHENE_RECT_INIT (0, 0, scene->width, scene->depth);
  graphene_rect_t area = { 0 };

  for (guint i = 0; i < scene->pieces->len; i++)
    {
      const MootScenePiece *piece = &g_array_index (scene->pieces, MootScenePiece, i);
      const cairo_rectangle_t box = moot_field_bounds (&unscaled, &piece->box);
      graphene_rect_t ground = GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height);

      graphene_rect_inset (&ground, -margin, -margin);
      if (piece->status == MOOT_PIECE_ON_FIELD)
        graphene_rect_union (&ground, area.size.width > 0 ? &area : &ground, &area);
    }
  graphene_rect_intersection (&area, &field, &area);
  return area;
}

void
moot_canvas_follow (MootBattleCanvas *self, gboolean eager)
{
  const int grain = moot_scene_smallest_piece (self->scene);
  const graphene_rect_t wanted = troops_area (self->scene, grain * FOLLOW_MARGIN);
  const graphene_rect_t needed = troops_area (self->scene, 0);
  graphene_rect_t view = room (self);

  graphene_rect_offset (&view, -self->origin.x, -self->origin.y);
  graphene_rect_scale (&view, 1 / self->style.scale, 1 / self->style.scale, &view);
  if (!self->following || wanted.size.width <= 0
      || (!eager && graphene_rect_contains_rect (&view, &needed)))
    return;

  const double scale = MIN (MIN (room (self).size.width / wanted.size.width,
                                 room (self).size.height / wanted.size.height),
                            CLEAR_PIECE / grain);
  const double zoom = scale / whole_scale (self) < ZOOM_STEP ? 1 : scale / whole_scale (self);

  /* Small changes are not worth losing one's bearings for. */
  if (graphene_rect_contains_rect (&view, &needed) && zoom < self->zoom * ZOOM_STEP
      && zoom * ZOOM_STEP > self->zoom)
    return;
  self->zoom = zoom;
  graphene_rect_get_center (&wanted, &self->middle);
  moot_canvas_place_field (self);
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
  const cairo_rectangle_t bounds = moot_field_bounds (&self->style, box);

  return (GdkRectangle){ (int) round (self->origin.x + bounds.x),
                         (int) round (self->origin.y + bounds.y), (int) round (bounds.width),
                         (int) round (bounds.height) };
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

  self->following = FALSE;
  self->zoom = zoom;
  moot_canvas_place_field (self);
  self->middle.x = point.x + (middle_of_room (self).x - fixed.x) / self->style.scale;
  self->middle.y = point.y + (middle_of_room (self).y - fixed.y) / self->style.scale;
  viewport_changed (self);
}

void
moot_battle_canvas_zoom (MootBattleCanvas *self, double factor)
{
  zoom_about (self, self->zoom * factor, middle_of_room (self));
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
  self->following &= hypot (dx, dy) < MARGIN;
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
