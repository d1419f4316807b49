/* Paints the widget. The ground is baked into tiles and each mark into a sprite, both on demand, so
 * a pan or an animation only moves pictures about. */
#include <math.h>

#include "app/map/map-view-private.h"
#include "app/parts/baking.h"
#include "render/map/arrows.h"
#include "render/path.h"

/* How long a frame may go on flattening tiles. The rest are drawn piece by piece until their turn.
 */
#define FLATTEN_MICROSECONDS 4000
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

/* Returns: (transfer none) (nullable): NULL if @mark, once moved by @shift, is out of sight */
static GskRenderNode *
sprite_of (const Frame *frame, const MootMark *mark, MootSpot shift)
{
  GtkWidget *widget = GTK_WIDGET (frame->map);
  MootRect part = moot_rect_grow (mark->box, MOOT_MARK_BLEED * mark->unit);
  GskRenderNode *sprite;

  part =
      (MootRect){ floor (part.x), floor (part.y), ceil (part.width) + 1, ceil (part.height) + 1 };
  if (!moot_rect_overlaps (
          (MootRect){ part.x + shift.x, part.y + shift.y, part.width, part.height },
          frame->visible))
    return NULL;
  sprite = g_hash_table_lookup (frame->map->sprites, mark);
  if (sprite == NULL)
    {
      const graphene_rect_t bounds = to_graphene (part);
      cairo_t *cr = moot_baking_start (&bounds, gtk_widget_get_scale_factor (widget));

      moot_draw_mark (cr, mark, frame->theme);
      sprite = moot_baking_finish (cr, widget);
      g_hash_table_insert (frame->map->sprites, (gpointer) mark, sprite);
    }
  return sprite;
}

static void
paint_mark (const Frame *frame, const MootMark *mark, MootSpot corner, double opacity)
{
  const MootSpot shift = { round (corner.x - mark->box.x), round (corner.y - mark->box.y) };
  GskRenderNode *sprite = sprite_of (frame, mark, shift);

  if (sprite != NULL)
    moot_baking_append (frame->snapshot, sprite, shift.x, shift.y, opacity);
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
  if (frame->map->hand != NULL)
    {
      draw_highlight (cr, frame, MOOT_TABLE_AREA, aim->target,
                      moot_palette (frame->theme, MOOT_PAINT_SELECTION));
      return;
    }
  way = moot_geography_way (frame->layout->geography, force->area, aim->target);
  draw_highlight (cr, frame, MOOT_TABLE_AREA, aim->target,
                  moot_palette (frame->theme, way != NULL ? MOOT_PAINT_SELECTION : MOOT_PAINT_BAD));
  if (way == NULL)
    return;
  line = moot_line_scaled (way, frame->layout->scale.scale);
  moot_draw_march (cr, line, frame->layout->scale.unit,
                   moot_map_side_colour (campaign, force->side), FALSE, frame->theme);
}

/* Each has a node no larger than itself, for a node costs its whole area in every frame. */
static void
paint_lines (const Frame *frame)
{
  g_autoptr (GArray) lines = moot_map_lines (frame->layout);

  for (guint i = 0; i < lines->len; i++)
    {
      const MootMapLine *line = &g_array_index (lines, MootMapLine, i);
      graphene_rect_t bounds = to_graphene (line->bounds), visible = to_graphene (frame->visible);

      graphene_rect_round_extents (&bounds, &bounds);
      if (!graphene_rect_intersection (&bounds, &visible, &bounds))
        continue;

      cairo_t *cr = gtk_snapshot_append_cairo (frame->snapshot, &bounds);

      moot_draw_map_line (cr, frame->layout, line, frame->theme);
      cairo_destroy (cr);
    }
}

static void
paint_sheet (const Frame *frame)
{
  MootMapView *map = frame->map;
  const graphene_rect_t bounds = to_graphene (frame->visible);

  moot_map_tiles_append (map, frame->snapshot, frame->visible, frame->theme);
  moot_map_hand_glaze (map, frame->snapshot, frame->visible, frame->theme);
  if (map->selected != NULL || map->aim.target != NULL)
    {
      cairo_t *cr = gtk_snapshot_append_cairo (frame->snapshot, &bounds);

      if (map->selected != NULL)
        draw_highlight (cr, frame, map->selected_table, map->selected,
                        moot_palette (frame->theme, MOOT_PAINT_SELECTION));
      draw_aim (cr, frame, &map->aim);
      cairo_destroy (cr);
    }
  paint_lines (frame);
  paint_marks (frame);
  if (map->cues->len > 0)
    {
      cairo_t *cr = gtk_snapshot_append_cairo (frame->snapshot, &bounds);

      moot_map_cues_draw (map, cr, frame->theme);
      cairo_destroy (cr);
    }
}

/* Returns: (transfer full): all that is in the frame's rectangle, as one picture */
static GskRenderNode *
flatten (Frame frame)
{
  GtkWidget *widget = GTK_WIDGET (frame.map);
  const graphene_rect_t bounds = to_graphene (frame.visible);
  cairo_t *cr = moot_baking_start (&bounds, gtk_widget_get_scale_factor (widget));

  frame.snapshot = gtk_snapshot_new ();
  paint_sheet (&frame);

  GskRenderNode *pieces = gtk_snapshot_free_to_node (frame.snapshot);

  gsk_render_node_draw (pieces, cr);
  gsk_render_node_unref (pieces);
  return moot_baking_finish (cr, widget);
}

static void
paint_flat_tile (const Frame *whole, int column, int row, gint64 deadline)
{
  gpointer key = moot_map_tile_key (column, row);
  GskRenderNode *flat = g_hash_table_lookup (whole->map->flats, key);
  Frame frame = *whole;

  frame.visible =
      (MootRect){ column * MOOT_MAP_TILE, row * MOOT_MAP_TILE, MOOT_MAP_TILE, MOOT_MAP_TILE };
  if (flat == NULL && g_get_monotonic_time () < deadline)
    {
      flat = flatten (frame);
      g_hash_table_insert (frame.map->flats, key, flat);
    }
  if (flat != NULL)
    {
      gtk_snapshot_append_node (frame.snapshot, flat);
      return;
    }

  graphene_rect_t part = to_graphene (frame.visible), visible = to_graphene (whole->visible);

  graphene_rect_intersection (&part, &visible, &part);
  frame.visible = (MootRect){ part.origin.x, part.origin.y, part.size.width, part.size.height };
  gtk_snapshot_push_clip (frame.snapshot, &part);
  paint_sheet (&frame);
  gtk_snapshot_pop (frame.snapshot);
}

/* A pan or a hand's drag draws every pixel afresh in each frame, and Cairo is far quicker with a
 * few whole tiles than with hundreds of names. */
static gboolean
is_worth_flattening (MootMapView *self)
{
  return (self->press == MOOT_PRESS_PANNING || self->press == MOOT_PRESS_WORKING)
         && self->cues->len == 0 && self->aim.force == NULL
         && self->baked.scale == self->layout->scale.scale
         && moot_is_drawn_by_cairo (GTK_WIDGET (self));
}

static void
paint_flat (const Frame *frame, gint64 deadline)
{
  const MootRect part = frame->visible;

  for (int row = floor (part.y / MOOT_MAP_TILE); row * MOOT_MAP_TILE < part.y + part.height; row++)
    for (int column = floor (part.x / MOOT_MAP_TILE); column * MOOT_MAP_TILE < part.x + part.width;
         column++)
      paint_flat_tile (frame, column, row, deadline);
}

void
moot_map_paint (MootMapView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const Frame frame = { self,
                        self->layout,
                        snapshot,
                        moot_widget_theme (widget),
                        { -self->origin.x, -self->origin.y, gtk_widget_get_width (widget),
                          gtk_widget_get_height (widget) } };
  const gint64 deadline = g_get_monotonic_time () + FLATTEN_MICROSECONDS;
  MootTileBatch *tiles = moot_map_tiles_start (self, frame.visible, frame.theme);

  /* Lettering belongs to this thread, so it is baked while the others are at the ground. */
  for (guint i = 0; i < self->layout->marks->len; i++)
    sprite_of (&frame, self->layout->marks->pdata[i], (MootSpot){ 0, 0 });
  moot_map_tiles_finish (tiles);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->origin.x, self->origin.y));
  if (is_worth_flattening (self))
    paint_flat (&frame, deadline);
  else
    {
      g_hash_table_remove_all (self->flats);
      paint_sheet (&frame);
    }
  moot_map_hand_sketch (self, snapshot, frame.visible, frame.theme);
  gtk_snapshot_restore (snapshot);
}
