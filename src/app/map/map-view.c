#include <glib/gi18n.h>
#include <math.h>

#include "app/application.h"
#include "app/map/map-view-private.h"
#include "app/parts/backdrops.h"

#define LEAST_MAX_ZOOM 5.0
#define CONTROLS_MARGIN 14
#define REVEAL_MARGIN 24
/* With more areas than this, the ground takes long enough to keep the next click waiting. */
#define SLOW_AREAS 100
/* A picture is read from across the room. */
#define PICTURE_EMPHASIS 1.15

enum
{
  PICKED,
  OFFER_PICKED,
  FORCE_DROPPED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MootMapView, moot_map_view, GTK_TYPE_WIDGET)

static MootSpot
middle_of (MootMapView *self)
{
  return (MootSpot){ gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                     gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 };
}

static MootMapScale
scale_at (MootMapView *self, double zoom)
{
  MootSpot middle = middle_of (self);
  MootMapScale scale = moot_map_scale_fit (self->geography, 2 * middle.x, 2 * middle.y, zoom);

  if (!self->interactive)
    scale.unit *= PICTURE_EMPHASIS;
  return scale;
}

/* A map shorter than the widget is centred; a longer one is never pulled away from an edge. */
static double
clamp_centre (double centre, double extent, double half_widget, MootMapScale scale)
{
  double reach = (half_widget - (MOOT_FRAME_WIDTH + 2) * scale.unit) / scale.scale;

  return 2 * reach >= extent ? extent / 2 : CLAMP (centre, reach, extent - reach);
}

static GdkRectangle
controls_place (MootMapView *self)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (self->controls, NULL, &size);
  return (GdkRectangle){ gtk_widget_get_width (GTK_WIDGET (self)) - size.width - CONTROLS_MARGIN,
                         gtk_widget_get_height (GTK_WIDGET (self)) - size.height - CONTROLS_MARGIN,
                         size.width, size.height };
}

/* Whether the ground of @old is near enough to stand in while a slow one is drawn. */
static gboolean
is_slow_edit (MootMapView *self, const MootMapLayout *old)
{
  const MootGeography *was = old->geography, *now = self->geography;

  return self->hand != NULL && now->provinces->len > SLOW_AREAS && was->backdrop == now->backdrop
         && was->width == now->width && was->height == now->height
         && self->baked.scale == self->layout->scale.scale
         && self->baked.unit == self->layout->scale.unit && g_hash_table_size (self->tiles) > 0;
}

static void
lay_out (MootMapView *self, MootMapScale scale)
{
  g_autoptr (MootMapLayout) old = self->layout;
  GdkRectangle controls = controls_place (self);
  MootRect covered = { controls.x - self->origin.x, controls.y - self->origin.y, controls.width,
                       controls.height };

  g_hash_table_remove_all (self->sprites);
  moot_map_view_reglaze (self);
  self->layout = moot_map_layout_new (self->view, self->geography, scale,
                                      self->interactive && self->zoom == 1 ? &covered : NULL);
  if (old != NULL && old->geography != self->geography && is_slow_edit (self, old))
    moot_map_paint_behind (self);
  else if (old == NULL || old->geography != self->geography)
    moot_map_paint_afresh (self);
  else if (old->scale.scale != scale.scale)
    moot_map_paint_rescale (self);
  moot_map_stops_update (self);
}

static double
max_zoom (MootMapView *self)
{
  return fmax (LEAST_MAX_ZOOM, sqrt (self->geography->provinces->len));
}

/* Brings the origin and the layout up to date with the view, the size and the camera. */
static void
settle (MootMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  MootSpot middle = middle_of (self);
  MootMapScale scale;

  if (self->view == NULL || middle.x <= 0 || middle.y <= 0)
    return;

  scale = scale_at (self, self->zoom);
  self->centre.x = clamp_centre (self->centre.x, self->geography->width, middle.x, scale);
  self->centre.y = clamp_centre (self->centre.y, self->geography->height, middle.y, scale);
  self->origin = (MootSpot){ round (middle.x - self->centre.x * scale.scale),
                             round (middle.y - self->centre.y * scale.scale) };
  if (self->layout == NULL || self->layout->view != self->view
      || self->layout->scale.scale != scale.scale || self->layout->scale.unit != scale.unit)
    lay_out (self, scale);

  gtk_widget_action_set_enabled (widget, "map.zoom-in", self->zoom < max_zoom (self));
  gtk_widget_action_set_enabled (widget, "map.zoom-out", self->zoom > 1);
}

static void
refresh (MootMapView *self)
{
  settle (self);
  /* While the map is dragged, its buttons stay behind, unseen: there may be a thousand. */
  if (self->press != MOOT_PRESS_PANNING || self->stops_new)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
moot_map_view_look_at (MootMapView *self, MootSpot centre)
{
  self->centre = centre;
  refresh (self);
}

void
moot_map_view_zoom_about (MootMapView *self, double zoom, MootSpot fixed)
{
  MootSpot middle = middle_of (self);
  double shift;

  if (self->layout == NULL)
    return;

  /* Steps in and out again must end at exactly 1, whatever the rounding. */
  self->zoom = zoom < 1.001 ? 1 : fmin (zoom, max_zoom (self));
  shift = 1 / self->layout->scale.scale - 1 / scale_at (self, self->zoom).scale;
  moot_map_view_look_at (self, (MootSpot){ self->centre.x + (fixed.x - middle.x) * shift,
                                           self->centre.y + (fixed.y - middle.y) * shift });
}

void
moot_map_view_reveal (MootMapView *self, MootRect box)
{
  MootSpot middle = middle_of (self);
  MootRect room = moot_rect_around (moot_rect_centre (box),
                                    fmax (2 * (middle.x - REVEAL_MARGIN) - box.width, 0),
                                    fmax (2 * (middle.y - REVEAL_MARGIN) - box.height, 0));
  double scale = self->layout->scale.scale;

  moot_map_view_look_at (
      self,
      moot_spot_scale (moot_rect_nearest (room, moot_spot_scale (self->centre, scale)), 1 / scale));
}

MootMapHit
moot_map_view_hit (MootMapView *self, MootSpot spot)
{
  if (self->layout == NULL || !gtk_widget_contains (GTK_WIDGET (self), spot.x, spot.y))
    return (MootMapHit){ 0 };
  return moot_map_layout_hit (self->layout,
                              (MootSpot){ spot.x - self->origin.x, spot.y - self->origin.y });
}

GdkRectangle
moot_map_view_place (MootMapView *self, MootRect box)
{
  return (GdkRectangle){ box.x + self->origin.x, box.y + self->origin.y, box.width, box.height };
}

void
moot_map_view_pick (MootMapView *self, MootMapHit hit, MootSpot spot)
{
  /* A handler may set a new view, and the ids belong to this one. */
  G_GNUC_UNUSED g_autoptr (MootView) view = moot_view_ref (self->view);
  G_GNUC_UNUSED g_autoptr (MootGeography) geography = moot_geography_ref (self->geography);
  GdkRectangle where = hit.mark != NULL ? moot_map_view_place (self, hit.mark->box)
                                        : (GdkRectangle){ spot.x, spot.y, 1, 1 };

  if (hit.mark != NULL && hit.mark->kind == MOOT_MARK_OFFER)
    g_signal_emit (self, signals[OFFER_PICKED], 0, hit.id, hit.mark->rival->id);
  else if (hit.id != NULL)
    g_signal_emit (self, signals[PICKED], 0, (int) hit.table, hit.id, &where);
}

void
moot_map_view_pick_mark (MootMapView *self, const MootMark *mark)
{
  const MootMapHit hit = { moot_mark_table (mark), mark->row->id, mark, mark->area };

  moot_map_view_reveal (self, mark->box);

  const MootSpot spot = { self->origin.x + mark->anchor.x, self->origin.y + mark->anchor.y };

  if (!moot_map_hand_tell (self, MOOT_DEED_CLICK, hit, spot))
    moot_map_view_pick (self, hit, spot);
}

void
moot_map_view_aim (MootMapView *self, const char *force, const char *target)
{
  const MootForce *row =
      force != NULL ? moot_find (MootForce, moot_view_campaign (self->view), force) : NULL;
  G_GNUC_UNUSED g_autofree char *old_force = self->aim.force;
  G_GNUC_UNUSED g_autofree char *old_target = self->aim.target;

  self->aim.force = row != NULL ? g_strdup (force) : NULL;
  self->aim.target = row != NULL && g_strcmp0 (row->area, target) != 0 ? g_strdup (target) : NULL;
  self->aim.carried = self->aim.carried && row != NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
moot_map_view_drop (MootMapView *self)
{
  g_autofree char *force = g_strdup (self->aim.force);
  g_autofree char *target = g_strdup (self->aim.target);

  if (self->aim.carried)
    moot_map_cues_slide (self, force,
                         (MootSpot){ self->aim.pointer.x - self->aim.grip.x - self->origin.x,
                                     self->aim.pointer.y - self->aim.grip.y - self->origin.y });
  moot_map_view_aim (self, NULL, NULL);
  if (target != NULL)
    g_signal_emit (self, signals[FORCE_DROPPED], 0, force, target);
}

static void
forget_pictures (MootMapView *self)
{
  g_hash_table_remove_all (self->sprites);
  moot_map_view_reglaze (self);
  moot_map_paint_afresh (self);
}

static void
forget_layout (MootMapView *self)
{
  G_GNUC_UNUSED g_autoptr (MootMapLayout) old = g_steal_pointer (&self->layout);

  self->press = MOOT_PRESS_NONE;
  self->zoom = 1;
  moot_map_view_aim (self, NULL, NULL);
  moot_map_stops_update (self);
  forget_pictures (self);
}

static void
on_backdrop_ready (GtkWidget *widget, MootBackdrop *backdrop, const GError *error)
{
  MootMapView *self = MOOT_MAP_VIEW (widget);

  if (self->notice == NULL || self->geography == NULL || self->geography->backdrop != backdrop)
    return;
  gtk_widget_set_visible (self->notice, error != NULL);
  if (error != NULL)
    gtk_label_set_text (GTK_LABEL (self->notice), error->message);
  else
    moot_map_paint_afresh (self);
}

/* The map can be played on while its picture is being decoded. */
static void
await_backdrop (MootMapView *self)
{
  MootBackdrop *backdrop = self->geography->backdrop;
  const gboolean awaited =
      backdrop != NULL && moot_pyramid_peek (backdrop, MOOT_DETAIL_FULL) == NULL;

  gtk_widget_set_visible (self->notice, awaited);
  if (!awaited)
    return;
  gtk_label_set_text (GTK_LABEL (self->notice), _ ("Unrolling the map’s picture…"));
  moot_backdrop_prepare (backdrop, MOOT_DETAIL_FULL, GTK_WIDGET (self), on_backdrop_ready);
}

/* It stands across from the @controls. */
static void
allocate_notice (MootMapView *self, GdkRectangle controls)
{
  GtkRequisition least, natural;

  gtk_widget_get_preferred_size (self->notice, &least, &natural);
  gtk_widget_size_allocate (
      self->notice,
      &(GdkRectangle){ CONTROLS_MARGIN, controls.y + controls.height - natural.height,
                       MAX (MIN (natural.width, controls.x - 2 * CONTROLS_MARGIN), least.width),
                       natural.height },
      -1);
}

static void
moot_map_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MootMapView *self = MOOT_MAP_VIEW (widget);
  GdkRectangle controls = controls_place (self);

  settle (self);
  moot_map_stops_allocate (self);
  moot_map_hand_allocate (self);
  if (gtk_widget_get_visible (self->controls))
    gtk_widget_size_allocate (self->controls, &controls, -1);
  if (gtk_widget_get_visible (self->notice))
    allocate_notice (self, controls);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static void
moot_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MootMapView *self = MOOT_MAP_VIEW (widget);

  if (self->layout != NULL)
    moot_map_paint (self, snapshot);
  if (self->press != MOOT_PRESS_PANNING && self->press != MOOT_PRESS_WORKING)
    GTK_WIDGET_CLASS (moot_map_view_parent_class)->snapshot (widget, snapshot);
  else
    {
      gtk_widget_snapshot_child (widget, self->notice, snapshot);
      gtk_widget_snapshot_child (widget, self->controls, snapshot);
    }
}

static void
moot_map_view_dispose (GObject *object)
{
  MootMapView *self = MOOT_MAP_VIEW (object);
  GtkWidget *child;

  if (self->controls != NULL)
    gtk_widget_dispose_template (GTK_WIDGET (self), MOOT_TYPE_MAP_VIEW);
  g_hash_table_remove_all (self->stops);
  moot_map_tiles_stop (self);
  g_clear_weak_pointer (&self->menu_opener);
  self->menu = self->pinned = NULL;
  self->hand = NULL;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (moot_map_view_parent_class)->dispose (object);
}

static void
moot_map_view_finalize (GObject *object)
{
  MootMapView *self = MOOT_MAP_VIEW (object);

  g_hash_table_unref (self->stops);
  g_hash_table_unref (self->tiles);
  g_hash_table_unref (self->flats);
  g_hash_table_unref (self->glazes);
  g_hash_table_unref (self->sprites);
  g_array_unref (self->cues);
  g_clear_pointer (&self->layout, moot_map_layout_free);
  g_clear_pointer (&self->geography, moot_geography_unref);
  g_clear_pointer (&self->view, moot_view_unref);
  g_free (self->selected);
  g_free (self->aim.force);
  g_free (self->aim.target);
  G_OBJECT_CLASS (moot_map_view_parent_class)->finalize (object);
}

static void
moot_map_view_class_init (MootMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = moot_map_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = moot_map_view_finalize;
  widget_class->size_allocate = moot_map_view_size_allocate;
  widget_class->snapshot = moot_map_view_snapshot;

  signals[PICKED] = g_signal_new ("picked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 3, G_TYPE_INT, G_TYPE_STRING, GDK_TYPE_RECTANGLE);
  signals[OFFER_PICKED] = g_signal_new ("offer-picked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  signals[FORCE_DROPPED] = g_signal_new ("force-dropped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);

  moot_map_input_install (widget_class);
  gtk_widget_class_set_css_name (widget_class, "campaign-map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("map-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootMapView, controls);
  gtk_widget_class_bind_template_child (widget_class, MootMapView, notice);
}

static void
moot_map_view_init (MootMapView *self)
{
  self->interactive = TRUE;
  self->zoom = 1;
  self->stops = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->tiles = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gsk_render_node_unref);
  self->flats = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gsk_render_node_unref);
  self->sprites = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gsk_render_node_unref);
  self->cues = moot_map_cues_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  moot_map_input_init (self);
  moot_map_hand_init (self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (forget_pictures), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (forget_pictures), self, G_CONNECT_SWAPPED);
}

GtkWidget *
moot_map_view_new (void)
{
  return g_object_new (MOOT_TYPE_MAP_VIEW, NULL);
}

static gboolean
is_same_sheet (const MootView *one, const MootView *other)
{
  const MootInfo *a = moot_campaign_info (moot_view_campaign (one));
  const MootInfo *b = moot_campaign_info (moot_view_campaign (other));

  return a->map_width == b->map_width && a->map_height == b->map_height;
}

void
moot_map_view_set_view (MootMapView *self, MootView *view)
{
  g_autoptr (MootView) old = self->view;

  /* A map that has been cropped is shown whole, for the old place means nothing on it. */
  if (view != NULL && old != NULL && !is_same_sheet (old, view))
    self->zoom = 1;
  else if (view != NULL && self->layout != NULL)
    moot_map_cues_compare (self, view);
  self->view = view != NULL ? moot_view_ref (view) : NULL;
  if (self->geography != NULL && (view == NULL || !moot_geography_suits (self->geography, view)))
    g_clear_pointer (&self->geography, moot_geography_unref);

  if (view == NULL)
    forget_layout (self);
  else if (self->geography == NULL)
    {
      self->geography = moot_geography_new (view);
      await_backdrop (self);
    }
  refresh (self);
}

void
moot_map_view_look_like (MootMapView *self, MootMapView *other)
{
  self->zoom = other->zoom;
  moot_map_view_look_at (self, other->centre);
}

void
moot_map_view_set_interactive (MootMapView *self, gboolean interactive)
{
  self->interactive = interactive;
  gtk_widget_set_visible (self->controls, interactive);
  gtk_widget_set_can_target (GTK_WIDGET (self), interactive);
  gtk_widget_set_can_focus (GTK_WIDGET (self), interactive);
  forget_layout (self);
  refresh (self);
}

void
moot_map_view_select (MootMapView *self, MootTableId table, const char *id)
{
  G_GNUC_UNUSED g_autofree char *old = self->selected;

  g_hash_table_remove_all (self->flats);
  self->selected_table = table;
  self->selected = g_strdup (id);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
