/* Paints the widget. The ground is baked into tiles and each mark into a sprite, both on demand, so
 * a pan or an animation only moves textures about. */
#include <math.h>

#include "app/baking.h"
#include "app/map/map-view-private.h"
#include "render/map/arrows.h"
#include "render/path.h"

#define TILE 256
/* Beyond this many, tiles that are out of sight are thrown away. */
#define MAX_TILES 120
#define REBAKE_MILLISECONDS 160
/* Tiles shrunk further than this would be too many to cover the widget. */
#define LEAST_STRETCH 0.6
#define LEFT_BEHIND_OPACITY 0.3
#define CARRIED_OPACITY 0.85

typedef struct
{
  MootMapView *map;
  const MootMapLayout *layout;
  GtkSnapshot *snapshot;
  MootTheme theme;
  MootRect visible; /* of the sheet */
} Frame;

static graphene_rect_t
to_graphene (MootRect rect)
{
  return GRAPHENE_RECT_INIT (rect.x, rect.y, rect.width, rect.height);
}

/* Returns: a context in the sheet's coordinates that covers @part, for moot_baking_finish() */
static cairo_t *
start_baking (const Frame *frame, MootRect part)
{
  graphene_rect_t bounds = to_graphene (part);

  return moot_baking_start (&bounds, gtk_widget_get_scale_factor (GTK_WIDGET (frame->map)));
}

static void
paint_tile (const Frame *frame, int column, int row, GHashTable *shown)
{
  gpointer key = GUINT_TO_POINTER ((guint) (guint16) column << 16 | (guint16) row);
  GdkTexture *texture = g_hash_table_lookup (frame->map->tiles, key);
  MootRect part = { column * TILE, row * TILE, TILE, TILE };
  graphene_rect_t bounds = to_graphene (part);

  if (texture == NULL)
    {
      cairo_t *cr = start_baking (frame, part);

      moot_draw_map_ground (cr, frame->layout->geography, frame->map->baked, frame->theme);
      texture = moot_baking_finish (cr);
      g_hash_table_insert (frame->map->tiles, key, texture);
    }
  gtk_snapshot_append_texture (frame->snapshot, texture, &bounds);
  g_hash_table_add (shown, key);
}

static gboolean
is_out_of_sight (gpointer key, gpointer texture, gpointer shown)
{
  return !g_hash_table_contains (shown, key);
}

static void
paint_ground (const Frame *frame)
{
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);
  double stretch = frame->layout->scale.scale / frame->map->baked.scale;
  MootRect visible = { frame->visible.x / stretch, frame->visible.y / stretch,
                       frame->visible.width / stretch, frame->visible.height / stretch };
  MootColour paper = moot_palette (frame->theme, MOOT_PAINT_PAPER);
  graphene_rect_t bounds = to_graphene (frame->visible);

  /* Stretched tiles meet between pixels, and what is behind shows through the seams. */
  if (stretch != 1)
    gtk_snapshot_append_color (frame->snapshot, &(GdkRGBA){ paper.red, paper.green, paper.blue, 1 },
                               &bounds);
  gtk_snapshot_save (frame->snapshot);
  gtk_snapshot_scale (frame->snapshot, stretch, stretch);
  for (int row = floor (visible.y / TILE); row * TILE < visible.y + visible.height; row++)
    for (int column = floor (visible.x / TILE); column * TILE < visible.x + visible.width; column++)
      paint_tile (frame, column, row, shown);
  gtk_snapshot_restore (frame->snapshot);
  if (g_hash_table_size (frame->map->tiles) > MAX_TILES)
    g_hash_table_foreach_remove (frame->map->tiles, is_out_of_sight, shown);
}

void
moot_map_paint_afresh (MootMapView *self)
{
  g_clear_handle_id (&self->rebake, g_source_remove);
  g_hash_table_remove_all (self->tiles);
  if (self->layout != NULL)
    self->baked = self->layout->scale;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
scale_has_rested (gpointer data)
{
  MootMapView *self = data;

  self->rebake = 0;
  moot_map_paint_afresh (self);
}

void
moot_map_paint_rescale (MootMapView *self)
{
  g_clear_handle_id (&self->rebake, g_source_remove);
  if (g_hash_table_size (self->tiles) == 0
      || self->layout->scale.scale < LEAST_STRETCH * self->baked.scale)
    moot_map_paint_afresh (self);
  else
    self->rebake = g_timeout_add_once (REBAKE_MILLISECONDS, scale_has_rested, self);
}

static void
paint_mark (const Frame *frame, const MootMark *mark, MootSpot corner, double opacity)
{
  MootRect part = moot_rect_grow (mark->box, MOOT_MARK_BLEED * mark->unit), place;
  GdkTexture *texture = g_hash_table_lookup (frame->map->sprites, mark);
  graphene_rect_t bounds;

  part =
      (MootRect){ floor (part.x), floor (part.y), ceil (part.width) + 1, ceil (part.height) + 1 };
  place = part;
  place.x += round (corner.x - mark->box.x);
  place.y += round (corner.y - mark->box.y);
  if (!moot_rect_overlaps (place, frame->visible))
    return;

  if (texture == NULL)
    {
      cairo_t *cr = start_baking (frame, part);

      moot_draw_mark (cr, mark, frame->theme);
      texture = moot_baking_finish (cr);
      g_hash_table_insert (frame->map->sprites, (gpointer) mark, texture);
    }
  bounds = to_graphene (place);
  gtk_snapshot_push_opacity (frame->snapshot, opacity);
  gtk_snapshot_append_texture (frame->snapshot, texture, &bounds);
  gtk_snapshot_pop (frame->snapshot);
}

/* Banners come last, so that one which is moving passes over the names. */
static void
paint_marks (const Frame *frame)
{
  const MootMapAim *aim = &frame->map->aim;
  const MootMark *carried =
      aim->carried ? moot_map_layout_find (frame->layout, MOOT_TABLE_FORCE, aim->force) : NULL;

  for (int banners = FALSE; banners <= TRUE; banners++)
    for (guint i = 0; i < frame->layout->marks->len; i++)
      {
        const MootMark *mark = frame->layout->marks->pdata[i];

        if ((mark->kind == MOOT_MARK_FORCE) == banners)
          paint_mark (frame, mark, moot_map_cues_corner (frame->map, mark),
                      mark == carried ? LEFT_BEHIND_OPACITY : 1);
      }
  if (carried != NULL)
    paint_mark (frame, carried,
                (MootSpot){ frame->visible.x + aim->pointer.x - aim->grip.x,
                            frame->visible.y + aim->pointer.y - aim->grip.y },
                CARRIED_OPACITY);
}

/* Adds the outline of an area, a route or a mark to the path. */
static void
trace_row (cairo_t *cr, const MootMapLayout *layout, MootTableId table, const char *id)
{
  const MootMark *mark = moot_map_layout_find (layout, table, id);
  const MootProvince *province = moot_geography_province (layout->geography, id);
  const MootRoad *road = moot_geography_road (layout->geography, id);
  double scale = layout->scale.scale, unit = layout->scale.unit / scale;

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  if (table == MOOT_TABLE_AREA && province != NULL && province->shape->len > 0)
    moot_shape_trace (province->shape, cr, TRUE);
  else if (table == MOOT_TABLE_AREA && province != NULL)
    moot_path_circle (cr, province->hub.x, province->hub.y, 36 * unit);
  else if (table == MOOT_TABLE_ROUTE && road != NULL)
    moot_line_trace (road->line, cr);
  else if (mark != NULL)
    {
      MootRect box = moot_rect_grow (mark->box, 2 * mark->unit);

      moot_path_rounded (cr, box.x / scale, box.y / scale, box.width / scale, box.height / scale,
                         5 * unit);
    }
  cairo_restore (cr);
}

static void
draw_highlight (cairo_t *cr, const Frame *frame, MootTableId table, const char *id,
                MootColour colour)
{
  trace_row (cr, frame->layout, table, id);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  moot_fill_and_stroke (cr, moot_colour_fade (colour, table == MOOT_TABLE_ROUTE ? 0 : 0.16), colour,
                        2.4 * frame->layout->scale.unit);
}

/* An area that no open route reaches is marked as a warning, for the GM may still overrule. */
static void
draw_aim (cairo_t *cr, const Frame *frame, const MootMapAim *aim)
{
  const MootCampaign *campaign = moot_view_campaign (frame->layout->view);
  const MootForce *force = moot_find (MootForce, campaign, aim->force);
  g_autoptr (MootLine) way = NULL;
  g_autoptr (MootLine) line = NULL;

  if (force == NULL || aim->target == NULL)
    return;
  way = moot_geography_way (frame->layout->geography, force->area, aim->target);
  draw_highlight (cr, frame, MOOT_TABLE_AREA, aim->target,
                  moot_palette (frame->theme, way != NULL ? MOOT_PAINT_SELECTION : MOOT_PAINT_BAD));
  if (way == NULL)
    return;
  line = moot_line_scaled (way, frame->layout->scale.scale);
  moot_draw_march (cr, line, frame->layout->scale.unit,
                   moot_map_side_colour (campaign, force->side), FALSE, frame->theme);
}

void
moot_map_paint (MootMapView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  Frame frame = { self,
                  self->layout,
                  snapshot,
                  moot_widget_theme (widget),
                  { -self->origin.x, -self->origin.y, gtk_widget_get_width (widget),
                    gtk_widget_get_height (widget) } };
  graphene_rect_t bounds = to_graphene (frame.visible);
  cairo_t *cr;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->origin.x, self->origin.y));
  paint_ground (&frame);

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  if (self->selected != NULL)
    draw_highlight (cr, &frame, self->selected_table, self->selected,
                    moot_palette (frame.theme, MOOT_PAINT_SELECTION));
  draw_aim (cr, &frame, &self->aim);
  moot_draw_map_lines (cr, self->layout, frame.theme);
  cairo_destroy (cr);

  paint_marks (&frame);
  if (self->cues->len > 0)
    {
      cr = gtk_snapshot_append_cairo (snapshot, &bounds);
      moot_map_cues_draw (self, cr, frame.theme);
      cairo_destroy (cr);
    }
  gtk_snapshot_restore (snapshot);
}
