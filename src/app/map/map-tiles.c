/* The ground, baked into tiles as they come into sight, on every core. */
#include <math.h>

#include "app/map/map-view-private.h"
#include "app/parts/baking.h"

#define TILE MOOT_MAP_TILE
/* Beyond this many, tiles that are out of sight are thrown away. */
#define MAX_TILES 120
#define REBAKE_MILLISECONDS 160
/* Tiles shrunk further than this would be too many to cover the widget. */
#define LEAST_STRETCH 0.6

typedef struct
{
  int column, row;
  cairo_t *cr; /* once it is drawn */
} Tile;

/* Until the helpers are joined, they read what this points to, and write only their own tiles. */
struct MootTileBatch
{
  MootMapView *map; /* for the main thread alone */
  MootGeography *geography;
  MootMapScale scale;
  GCancellable *cancellable; /* (nullable) */
  MootTheme theme;
  int scale_factor;
  GArray *shown, *missing; /* of Tile */
  int taken;               /* atomic: how many of the missing have been begun */
  GPtrArray *helpers;      /* of GThread */
};

gpointer
moot_map_tile_key (int column, int row)
{
  return GUINT_TO_POINTER ((guint) (guint16) column << 16 | (guint16) row);
}

static gpointer
key_of (const Tile *tile)
{
  return moot_map_tile_key (tile->column, tile->row);
}

static double
stretch_of (const MootMapView *self)
{
  return self->layout->scale.scale / self->baked.scale;
}

/* Returns: (transfer full): each Tile that @part of the sheet touches */
static GArray *
tiles_over (const MootMapView *self, MootRect part)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  const double side = TILE * stretch_of (self);

  for (int row = floor (part.y / side); row * side < part.y + part.height; row++)
    for (int column = floor (part.x / side); column * side < part.x + part.width; column++)
      g_array_append_vals (tiles, &(Tile){ column, row }, 1);
  return tiles;
}

static gpointer
bake (gpointer data)
{
  MootTileBatch *batch = data;

  for (int i; (i = g_atomic_int_add (&batch->taken, 1)) < (int) batch->missing->len
              && !g_cancellable_is_cancelled (batch->cancellable);)
    {
      Tile *tile = &g_array_index (batch->missing, Tile, i);

      tile->cr = moot_baking_start (
          &GRAPHENE_RECT_INIT (tile->column * TILE, tile->row * TILE, TILE, TILE),
          batch->scale_factor);
      moot_draw_map_ground (tile->cr, batch->geography, batch->scale, batch->theme);
    }
  return NULL;
}

/* Returns: (transfer full): with nothing missing as yet */
static MootTileBatch *
batch_new (MootMapView *self, MootRect visible, MootTheme theme)
{
  MootTileBatch *batch = g_new (MootTileBatch, 1);

  *batch = (MootTileBatch){ .map = self,
                            .geography = moot_geography_ref (self->layout->geography),
                            .scale = self->baked,
                            .theme = theme,
                            .scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                            .shown = tiles_over (self, visible),
                            .missing = g_array_new (FALSE, FALSE, sizeof (Tile)),
                            .helpers = g_ptr_array_new () };
  return batch;
}

static void
batch_free (MootTileBatch *batch)
{
  for (guint i = 0; i < batch->missing->len; i++)
    g_clear_pointer (&g_array_index (batch->missing, Tile, i).cr, cairo_destroy);
  moot_geography_unref (batch->geography);
  g_clear_object (&batch->cancellable);
  g_ptr_array_unref (batch->helpers);
  g_array_unref (batch->missing);
  g_array_unref (batch->shown);
  g_free (batch);
}

static void
start_helpers (MootTileBatch *batch)
{
  for (guint i = 1; i < batch->missing->len && i < g_get_num_processors (); i++)
    {
      GThread *helper = g_thread_try_new ("map-tiles", bake, batch, NULL);

      if (helper != NULL)
        g_ptr_array_add (batch->helpers, helper);
    }
}

static void
bake_with_helpers (MootTileBatch *batch)
{
  bake (batch);
  for (guint i = 0; i < batch->helpers->len; i++)
    g_thread_join (batch->helpers->pdata[i]);
}

static void
lay_tiles (MootTileBatch *batch)
{
  for (guint i = 0; i < batch->missing->len; i++)
    {
      Tile *tile = &g_array_index (batch->missing, Tile, i);

      g_hash_table_insert (
          batch->map->tiles, key_of (tile),
          moot_baking_finish (g_steal_pointer (&tile->cr), GTK_WIDGET (batch->map)));
    }
}

MootTileBatch *
moot_map_tiles_start (MootMapView *self, MootRect visible, MootTheme theme)
{
  MootTileBatch *batch = batch_new (self, visible, theme);

  for (guint i = 0; i < batch->shown->len; i++)
    if (!g_hash_table_contains (self->tiles, key_of (&g_array_index (batch->shown, Tile, i))))
      g_array_append_val (batch->missing, g_array_index (batch->shown, Tile, i));
  start_helpers (batch);
  return batch;
}

static gboolean
is_out_of_sight (gpointer key, gpointer picture, gpointer data)
{
  const GArray *shown = data;

  for (guint i = 0; i < shown->len; i++)
    if (key_of (&g_array_index (shown, Tile, i)) == key)
      return FALSE;
  return TRUE;
}

void
moot_map_tiles_append (MootMapView *self, GtkSnapshot *snapshot, MootRect part, MootTheme theme)
{
  const MootColour paper = moot_palette (theme, MOOT_PAINT_PAPER);
  const double stretch = stretch_of (self);
  g_autoptr (GArray) tiles = tiles_over (self, part);

  /* Stretched tiles meet between pixels, and what is behind shows through the seams. */
  if (stretch != 1)
    gtk_snapshot_append_color (snapshot, &(GdkRGBA){ paper.red, paper.green, paper.blue, 1 },
                               &GRAPHENE_RECT_INIT (part.x, part.y, part.width, part.height));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, stretch, stretch);
  for (guint i = 0; i < tiles->len; i++)
    gtk_snapshot_append_node (
        snapshot, g_hash_table_lookup (self->tiles, key_of (&g_array_index (tiles, Tile, i))));
  gtk_snapshot_restore (snapshot);
}

void
moot_map_tiles_finish (MootTileBatch *batch)
{
  GHashTable *tiles = batch->map->tiles;

  bake_with_helpers (batch);
  lay_tiles (batch);
  if (g_hash_table_size (tiles) > MAX_TILES)
    {
      g_hash_table_foreach_remove (tiles, is_out_of_sight, batch->shown);
      g_hash_table_foreach_remove (batch->map->flats, is_out_of_sight, batch->shown);
    }
  batch_free (batch);
}

void
moot_map_tiles_stop (MootMapView *self)
{
  g_clear_handle_id (&self->rebake, g_source_remove);
  g_cancellable_cancel (self->baking);
  g_clear_object (&self->baking);
}

static void
bake_behind (GTask *task, gpointer source, gpointer batch, GCancellable *cancellable)
{
  start_helpers (batch);
  bake_with_helpers (batch);
  g_task_return_boolean (task, TRUE);
}

static void
on_baked_behind (GObject *source, GAsyncResult *result, gpointer data)
{
  MootTileBatch *batch = data;

  /* If it was cancelled, the map may be gone. */
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      lay_tiles (batch);
      g_hash_table_remove_all (batch->map->flats);
      gtk_widget_queue_draw (GTK_WIDGET (batch->map));
    }
  batch_free (batch);
}

void
moot_map_paint_behind (MootMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const MootRect visible = { -self->origin.x, -self->origin.y, gtk_widget_get_width (widget),
                             gtk_widget_get_height (widget) };
  MootTileBatch *batch = batch_new (self, visible, moot_widget_theme (widget));
  g_autoptr (GTask) task = NULL;

  moot_map_tiles_stop (self);
  self->baking = g_cancellable_new ();
  batch->cancellable = g_object_ref (self->baking);
  g_array_append_vals (batch->missing, batch->shown->data, batch->shown->len);
  g_hash_table_foreach_remove (self->tiles, is_out_of_sight, batch->shown);
  task = g_task_new (NULL, self->baking, on_baked_behind, batch);
  g_task_set_task_data (task, batch, NULL);
  g_task_run_in_thread (task, bake_behind);
}

void
moot_map_paint_afresh (MootMapView *self)
{
  moot_map_tiles_stop (self);
  g_hash_table_remove_all (self->tiles);
  g_hash_table_remove_all (self->flats);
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
