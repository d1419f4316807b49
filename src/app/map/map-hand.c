/* What passes between the map and a hand: touches, the keyboard's cross, and the hand's drawing. */
#include <glib/gi18n.h>
#include <math.h>

#include "app/map/map-view-private.h"
#include "app/parts/baking.h"
#include "render/path.h"

/* All in pixels. */
#define DOT_REACH 10
#define CROSS_STEP 20
#define FINE_STEP 3
#define NUDGE_STEP 10
#define CROSS_ARM 13
#define PIN_GAP 12
/* moot_map_view_seek() zooms until about this many areas are in sight. */
#define LEGIBLE_AREAS 60.0
#define MAX_GLAZES 120

static MootSpot
to_widget (MootMapView *self, MootSpot spot)
{
  const double scale = self->layout->scale.scale;

  return (MootSpot){ self->origin.x + spot.x * scale, self->origin.y + spot.y * scale };
}

static const char *
find_dot (const MootGeography *geography, MootSpot spot, double reach)
{
  const char *nearest = NULL;

  for (guint i = 0; i < geography->provinces->len; i++)
    {
      const MootProvince *province = &g_array_index (geography->provinces, MootProvince, i);
      const double distance = moot_spot_distance (province->hub, spot);

      if (distance < reach)
        {
          reach = distance;
          nearest = province->row->row.id;
        }
    }
  return nearest;
}

static MootMapTouch
touch_of (MootMapView *self, MootMapHit hit, MootSpot in_widget)
{
  const MootRect sheet = { 0, 0, self->geography->width, self->geography->height };
  const double pixel = 1 / self->layout->scale.scale;
  const MootSpot spot = { (in_widget.x - self->origin.x) * pixel,
                          (in_widget.y - self->origin.y) * pixel };
  const char *dot = hit.mark == NULL ? find_dot (self->geography, spot, DOT_REACH * pixel) : NULL;
  MootMapTouch touch = { .spot = moot_rect_nearest (sheet, spot),
                         .on_sheet = moot_rect_contains (sheet, spot),
                         .pixel = pixel,
                         .table = hit.table,
                         .id = hit.id,
                         .area = hit.area,
                         .on_point = hit.mark != NULL || dot != NULL,
                         .extend = self->extend };

  if (dot != NULL)
    touch.id = touch.area = dot;
  /* A battle is no part of the map, so its swords stand for their area. */
  if (dot != NULL || hit.table == MOOT_TABLE_CLASH
      || (hit.mark != NULL && hit.mark->kind == MOOT_MARK_OFFER))
    {
      touch.table = MOOT_TABLE_AREA;
      touch.id = touch.area;
    }
  return touch;
}

gboolean
moot_map_hand_tell (MootMapView *self, MootMapDeed deed, MootMapHit hit, MootSpot spot)
{
  if (self->hand == NULL || self->layout == NULL)
    return FALSE;

  /* The hand may set a new view, and the ids belong to this one. */
  G_GNUC_UNUSED g_autoptr (MootView) view = moot_view_ref (self->layout->view);
  G_GNUC_UNUSED g_autoptr (MootGeography) geography = moot_geography_ref (self->geography);
  const MootMapTouch touch = touch_of (self, hit, spot);

  if (deed == MOOT_DEED_GRAB)
    return self->hand->grab (self->hand_data, &touch);
  if (deed == MOOT_DEED_CLICK)
    self->hand->click (self->hand_data, &touch);
  else if (deed == MOOT_DEED_MOVE)
    self->hand->move (self->hand_data, &touch);
  else
    self->hand->drop (self->hand_data, &touch);
  return TRUE;
}

/* The cross */

static void
describe_cross (MootMapView *self, const char *area)
{
  g_autofree char *words =
      area != NULL ? g_strdup_printf (
          _ ("The cross is in %s"),
          moot_campaign_title (moot_view_campaign (self->view), MOOT_TABLE_AREA, area))
                   : g_strdup (_ ("The cross is in no area"));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words,
                                  -1);
}

/* It starts from the mark that has the focus, or from where it was if that is in sight. */
static void
move_cross (MootMapView *self, const MootMark *focused, MootSpot by)
{
  const MootRect sheet = { 0, 0, self->geography->width, self->geography->height };
  const double scale = self->layout->scale.scale;
  MootSpot spot = to_widget (self, self->cross);
  MootMapHit hit;

  if (focused != NULL)
    self->cross = moot_spot_scale (focused->anchor, 1 / scale);
  else if (self->cross.x < 0 || !gtk_widget_contains (GTK_WIDGET (self), spot.x, spot.y))
    self->cross = self->centre;
  self->cross = moot_rect_nearest (sheet, (MootSpot){ self->cross.x + by.x, self->cross.y + by.y });
  self->cross_shown = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  moot_map_view_reveal (self, moot_rect_around (moot_spot_scale (self->cross, scale), 0, 0));

  spot = to_widget (self, self->cross);
  hit = moot_map_view_hit (self, spot);
  describe_cross (self, hit.area);
  moot_map_hand_tell (self, MOOT_DEED_MOVE, hit, spot);
}

static void
click_by_key (MootMapView *self, const MootMark *focused)
{
  const MootSpot spot = to_widget (self, self->cross);

  if (focused != NULL)
    moot_map_view_pick_mark (self, focused);
  else if (self->cross_shown)
    moot_map_hand_tell (self, MOOT_DEED_CLICK, moot_map_view_hit (self, spot), spot);
  else
    move_cross (self, NULL, (MootSpot){ 0, 0 });
}

static gboolean
key_pressed (MootMapView *self, guint key, guint code, GdkModifierType state)
{
  GtkWidget *child = gtk_widget_get_focus_child (GTK_WIDGET (self));
  const MootMark *focused = moot_map_stop_mark (child);
  const MootSpot arrow = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                           (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  const gboolean is_arrow = arrow.x != 0 || arrow.y != 0;
  const gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (self->hand == NULL || self->layout == NULL || (child != NULL && focused == NULL)
      || (state & GDK_ALT_MASK) || !(is_arrow || is_enter || key == GDK_KEY_space))
    return FALSE;

  const double pixel = 1 / self->layout->scale.scale;

  self->extend = (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
  if (is_arrow && (state & GDK_SHIFT_MASK))
    self->hand->nudge (self->hand_data, moot_spot_scale (arrow, fmax (NUDGE_STEP * pixel, 1)));
  else if (is_arrow)
    move_cross (self, focused,
                moot_spot_scale (arrow, (self->extend ? FINE_STEP : CROSS_STEP) * pixel));
  else if (!is_enter || !self->hand->confirm (self->hand_data))
    click_by_key (self, focused);
  return TRUE;
}

static void
draw_cross (const MootMapPencil *pencil, MootSpot cross)
{
  cairo_t *cr = pencil->cr;

  for (int quarter = 0; quarter < 4; quarter++)
    {
      MootSpot near = moot_spot_step (cross, quarter * G_PI_2, 4 * pencil->pixel);
      MootSpot far = moot_spot_step (cross, quarter * G_PI_2, CROSS_ARM * pencil->pixel);

      cairo_move_to (cr, near.x, near.y);
      cairo_line_to (cr, far.x, far.y);
    }
  moot_set_colour (cr, moot_palette (pencil->theme, MOOT_PAINT_CARD));
  cairo_set_line_width (cr, 5 * pencil->pixel);
  cairo_stroke_preserve (cr);
  moot_set_colour (cr, moot_palette (pencil->theme, MOOT_PAINT_INK));
  cairo_set_line_width (cr, 2 * pencil->pixel);
  cairo_stroke (cr);
}

/* Drawing */

/* Turns @cr, which covers @part of the sheet, to the map's coordinates. */
static MootMapPencil
pencil_on (MootMapView *self, cairo_t *cr, MootRect part, MootTheme theme)
{
  const double pixel = 1 / self->layout->scale.scale;

  cairo_scale (cr, 1 / pixel, 1 / pixel);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  return (
      MootMapPencil){ cr,
                      self->layout,
                      theme,
                      pixel,
                      { part.x * pixel, part.y * pixel, part.width * pixel, part.height * pixel } };
}

static GskRenderNode *
bake_glaze (MootMapView *self, int column, int row, MootTheme theme)
{
  const MootRect part = { column * MOOT_MAP_TILE, row * MOOT_MAP_TILE, MOOT_MAP_TILE,
                          MOOT_MAP_TILE };
  cairo_t *cr = moot_baking_start (&GRAPHENE_RECT_INIT (part.x, part.y, part.width, part.height),
                                   gtk_widget_get_scale_factor (GTK_WIDGET (self)));

  cairo_save (cr);

  const MootMapPencil pencil = pencil_on (self, cr, part, theme);

  self->hand->glaze (self->hand_data, &pencil);
  cairo_restore (cr);
  return moot_baking_finish (cr, GTK_WIDGET (self));
}

void
moot_map_hand_glaze (MootMapView *self, GtkSnapshot *snapshot, MootRect part, MootTheme theme)
{
  if (self->hand == NULL)
    return;
  if (g_hash_table_size (self->glazes) > MAX_GLAZES)
    g_hash_table_remove_all (self->glazes);
  for (int row = floor (part.y / MOOT_MAP_TILE); row * MOOT_MAP_TILE < part.y + part.height; row++)
    for (int column = floor (part.x / MOOT_MAP_TILE); column * MOOT_MAP_TILE < part.x + part.width;
         column++)
      {
        gpointer key = moot_map_tile_key (column, row);

        if (!g_hash_table_contains (self->glazes, key))
          g_hash_table_insert (self->glazes, key, bake_glaze (self, column, row, theme));
        gtk_snapshot_append_node (snapshot, g_hash_table_lookup (self->glazes, key));
      }
}

void
moot_map_hand_sketch (MootMapView *self, GtkSnapshot *snapshot, MootRect part, MootTheme theme)
{
  if (self->hand == NULL)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (part.x, part.y, part.width, part.height));
  const MootMapPencil pencil = pencil_on (self, cr, part, theme);

  self->hand->sketch (self->hand_data, &pencil);
  if (self->cross_shown)
    draw_cross (&pencil, self->cross);
  cairo_destroy (cr);
}

void
moot_map_hand_allocate (MootMapView *self)
{
  GtkRequisition size;

  if (self->pinned == NULL || self->layout == NULL || !gtk_widget_get_visible (self->pinned))
    return;
  gtk_widget_get_preferred_size (self->pinned, NULL, &size);

  const MootSpot spot = to_widget (self, self->pin);
  const int right = MAX (gtk_widget_get_width (GTK_WIDGET (self)) - size.width, 0);
  const int bottom = MAX (gtk_widget_get_height (GTK_WIDGET (self)) - size.height, 0);
  const double y = spot.y + PIN_GAP <= bottom ? spot.y + PIN_GAP : spot.y - PIN_GAP - size.height;

  gtk_widget_size_allocate (self->pinned,
                            &(GdkRectangle){ CLAMP (spot.x - size.width / 2.0, 0, right),
                                             CLAMP (y, 0, bottom), size.width, size.height },
                            -1);
}

void
moot_map_hand_init (MootMapView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->glazes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gsk_render_node_unref);
  self->cross = (MootSpot){ -1, -1 };
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

/* For the hand */

void
moot_map_view_set_hand (MootMapView *self, const MootMapHand *hand, gpointer data)
{
  self->hand = hand;
  self->hand_data = data;
  moot_map_view_reglaze (self);
}

static void
set_can_target (gpointer key, gpointer stop, gpointer can_target)
{
  gtk_widget_set_can_target (stop, GPOINTER_TO_INT (can_target));
}

void
moot_map_view_set_tool_cursor (MootMapView *self, const char *name)
{
  self->marks_deaf = name != NULL;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
  gtk_widget_set_cursor_from_name (self->controls, "default");
  g_hash_table_foreach (self->stops, set_can_target, GINT_TO_POINTER (!self->marks_deaf));
}

void
moot_map_view_reglaze (MootMapView *self)
{
  g_hash_table_remove_all (self->glazes);
  g_hash_table_remove_all (self->flats);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
moot_map_view_pin (MootMapView *self, GtkWidget *widget, MootSpot spot)
{
  if (self->pinned == NULL)
    gtk_widget_set_parent (widget, GTK_WIDGET (self));
  self->pinned = widget;
  self->pin = spot;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

const MootGeography *
moot_map_view_geography (MootMapView *self)
{
  return self->geography;
}

gboolean
moot_map_view_shows_all (MootMapView *self)
{
  return self->zoom == 1;
}

void
moot_map_view_seek (MootMapView *self, MootSpot spot)
{
  const double legible = sqrt (self->geography->provinces->len / LEGIBLE_AREAS);
  const MootSpot seen = self->layout != NULL ? to_widget (self, spot) : (MootSpot){ -1, -1 };

  if (self->zoom >= legible && gtk_widget_contains (GTK_WIDGET (self), seen.x, seen.y))
    return;
  self->zoom = fmax (self->zoom, legible);
  moot_map_view_look_at (self, spot);
}
