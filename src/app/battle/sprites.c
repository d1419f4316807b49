#include "app/battle/sprites.h"

#include <math.h>

#include "app/parts/baking.h"
#include "render/battle/field.h"
#include "render/battle/stand.h"

#define TILE 256
/* Past this many pixels, a cache starts afresh. */
#define MOST_PIXELS (24 * 1024 * 1024)

typedef struct
{
  GHashTable *pictures; /* from a description to a GskRenderNode */
  gint64 pixels;
} Cache;

struct MootSprites
{
  GtkWidget *widget; /* which owns these */
  MootFieldStyle style;
  int scale_factor;
  char *look;     /* describes the style that both caches are drawn in */
  GBytes *ground; /* what the tiles show */
  Cache tiles, stands;
};

static void
cache_clear (Cache *cache)
{
  g_hash_table_remove_all (cache->pictures);
  cache->pixels = 0;
}

MootSprites *
moot_sprites_new (GtkWidget *widget)
{
  MootSprites *self = g_new0 (MootSprites, 1);

  self->widget = widget;
  self->tiles.pictures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                (GDestroyNotify) gsk_render_node_unref);
  self->stands.pictures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                 (GDestroyNotify) gsk_render_node_unref);
  return self;
}

void
moot_sprites_free (MootSprites *self)
{
  g_hash_table_unref (self->tiles.pictures);
  g_hash_table_unref (self->stands.pictures);
  g_bytes_unref (self->ground);
  g_free (self->look);
  g_free (self);
}

static char *
describe_look (const MootFieldStyle *style, int scale_factor)
{
  GString *look = g_string_new (NULL);

  g_string_printf (look, "%d %d %a", style->theme, scale_factor, style->scale);
  for (const MootArmyLook *army = style->armies; army < style->armies + MOOT_N_ROLES; army++)
    g_string_append_printf (look, " %p %a %a %a", (const void *) army->emblem, army->colour.red,
                            army->colour.green, army->colour.blue);
  return g_string_free (look, FALSE);
}

static GBytes *
describe_ground (const MootScene *scene)
{
  const int sizes[] = { scene->width, scene->depth, moot_scene_grain (scene), scene->area_size,
                        scene->weather };
  GByteArray *ground = g_byte_array_new ();

  g_byte_array_append (ground, (const guint8 *) sizes, sizeof sizes);
  if (scene->terrain->len > 0)
    g_byte_array_append (ground, (const guint8 *) scene->terrain->data,
                         scene->terrain->len * sizeof (MootTerrain));
  return g_byte_array_free_to_bytes (ground);
}

void
moot_sprites_prepare (MootSprites *self, const MootFieldStyle *style, const MootScene *scene,
                      int scale_factor)
{
  char *look = describe_look (style, scale_factor);
  GBytes *ground = describe_ground (scene);
  const gboolean restyled = g_strcmp0 (look, self->look) != 0;

  if (restyled)
    cache_clear (&self->stands);
  if (restyled || !g_bytes_equal (ground, self->ground))
    cache_clear (&self->tiles);
  g_free (self->look);
  g_bytes_unref (self->ground);
  self->look = look;
  self->ground = ground;
  self->style = *style;
  self->scale_factor = scale_factor;
}

/* Takes @cr. Returns: (transfer none) */
static GskRenderNode *
keep_picture (const MootSprites *self, Cache *cache, const char *key, cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);

  if (cache->pixels > MOST_PIXELS)
    cache_clear (cache);
  cache->pixels +=
      (gint64) cairo_image_surface_get_width (surface) * cairo_image_surface_get_height (surface);

  GskRenderNode *picture = moot_baking_finish (cr, self->widget);

  g_hash_table_insert (cache->pictures, g_strdup (key), picture);
  return picture;
}

static void
append_tile (MootSprites *self, GtkSnapshot *snapshot, const MootScene *scene, int column, int row)
{
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (column * TILE, row * TILE, TILE, TILE);
  g_autofree char *key = g_strdup_printf ("%d %d", column, row);
  GskRenderNode *picture = g_hash_table_lookup (self->tiles.pictures, key);

  if (picture == NULL)
    {
      cairo_t *cr = moot_baking_start (&bounds, self->scale_factor);

      moot_draw_ground (cr, &self->style, scene);
      picture = keep_picture (self, &self->tiles, key, cr);
    }
  gtk_snapshot_append_node (snapshot, picture);
}

void
moot_sprites_append_ground (MootSprites *self, GtkSnapshot *snapshot, const MootScene *scene,
                            const graphene_rect_t *visible)
{
  const float frame = moot_field_frame (scene) * self->style.scale;
  graphene_rect_t area =
      GRAPHENE_RECT_INIT (0, 0, scene->width * self->style.scale, scene->depth * self->style.scale);

  graphene_rect_inset (&area, -frame, -frame);
  if (!graphene_rect_intersection (&area, visible, &area))
    return;

  const int last_row = (int) floorf ((area.origin.y + area.size.height) / TILE);
  const int last_column = (int) floorf ((area.origin.x + area.size.width) / TILE);

  for (int row = (int) floorf (area.origin.y / TILE); row <= last_row; row++)
    for (int column = (int) floorf (area.origin.x / TILE); column <= last_column; column++)
      append_tile (self, snapshot, scene, column, row);
}

/* Returns: (transfer full): all that its picture depends on */
static char *
describe_stand (const MootScenePiece *piece)
{
  GString *key = g_string_new (NULL);

  g_string_printf (key, "%p %d %d %d %d %d %d %d", (const void *) piece->symbol, piece->role,
                   piece->box.facing, piece->box.width, piece->box.depth, piece->general,
                   piece->routed, piece->spent);
  for (const MootPart *part = piece->parts;
       part < piece->parts + MIN (piece->n_parts, MOOT_MAX_PARTS); part++)
    g_string_append_printf (key, " %p %d %d", (const void *) part->symbol, part->damaged,
                            part->lost);
  return g_string_free (key, FALSE);
}

/* The nearest whole pixel, where a picture stays sharp. */
static float
on_pixel (const MootSprites *self, int coordinate)
{
  return round (coordinate * self->style.scale * self->scale_factor) / self->scale_factor;
}

void
moot_sprites_append_stand (MootSprites *self, GtkSnapshot *snapshot, const MootScenePiece *piece,
                           double opacity)
{
  const MootBox *box = &piece->box;
  /* An edited piece may be of any size, but its picture may not. */
  const int reach = MIN ((int) moot_stand_reach (&self->style, box) + 1, 4 * TILE);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (-reach, -reach, 2 * reach, 2 * reach);
  g_autofree char *key = describe_stand (piece);
  GskRenderNode *picture = g_hash_table_lookup (self->stands.pictures, key);

  if (picture == NULL)
    {
      MootScenePiece centred = *piece;
      cairo_t *cr = moot_baking_start (&bounds, self->scale_factor);

      centred.box.centre = (MootPoint){ 0, 0 };
      moot_draw_stand (cr, &self->style, &centred);
      picture = keep_picture (self, &self->stands, key, cr);
    }
  moot_baking_append (snapshot, picture, on_pixel (self, box->centre.x),
                      on_pixel (self, box->centre.y), opacity);
}
