/* The Terrain tool: a brush for whole areas. While it is in hand, each is tinted by its terrain. */
#include <glib/gi18n.h>
#include <math.h>

#include "app/map-tools/pencil.h"
#include "app/map-tools/workshop-private.h"
#include "app/parts/baking.h"
#include "app/parts/widgets.h"
#include "render/path.h"

#define TINT 0.5
/* A quick stroke is followed in steps of this many pixels, so that it misses no area. */
#define BRUSH_STEP 6

static const struct
{
  const char *icon;
  MootPaint paint, blend;
} lands[] = {
  [MOOT_LAND_PLAIN] = { "moot-plain-symbolic", MOOT_PAINT_PAPER, MOOT_PAINT_CARD },
  [MOOT_LAND_FOREST] = { "moot-forest-symbolic", MOOT_PAINT_FOLIAGE, MOOT_PAINT_GOOD },
  [MOOT_LAND_HILLS] = { "moot-hills-symbolic", MOOT_PAINT_CHESTNUT, MOOT_PAINT_EARTH },
  [MOOT_LAND_MOUNTAINS] = { "moot-mountains-symbolic", MOOT_PAINT_INK, MOOT_PAINT_NEUTRAL },
  [MOOT_LAND_MARSH] = { "moot-marsh-symbolic", MOOT_PAINT_TURF_INK, MOOT_PAINT_WATER_INK },
  [MOOT_LAND_RIVER] = { "moot-river-symbolic", MOOT_PAINT_STREAM, MOOT_PAINT_WATER_INK },
  [MOOT_LAND_COAST] = { "moot-coast-symbolic", MOOT_PAINT_GOLD, MOOT_PAINT_DUN },
  [MOOT_LAND_SEA] = { "moot-sea-symbolic", MOOT_PAINT_SELECTION, MOOT_PAINT_SELECTION },
};

static MootColour
tint_of (MootLand land, MootTheme theme)
{
  return moot_colour_mix (moot_palette (theme, lands[land].paint),
                          moot_palette (theme, lands[land].blend), 0.5);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer land)
{
  const MootTheme theme = moot_widget_theme (GTK_WIDGET (area));
  const MootColour colour = moot_colour_mix (moot_palette (theme, MOOT_PAINT_PAPER),
                                             tint_of (GPOINTER_TO_INT (land), theme), TINT);

  moot_path_rounded (cr, 0.5, 0.5, width - 1, height - 1, 5);
  moot_fill_and_stroke (cr, colour, moot_colour_fade (moot_palette (theme, MOOT_PAINT_INK), 0.25),
                        1);
}

/* Its icon, on the tint that it has on the map. */
static GtkWidget *
swatch_new (MootLand land)
{
  GtkWidget *tint =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 38, "content-height", 24, NULL);
  GtkWidget *swatch =
      g_object_new (GTK_TYPE_OVERLAY, "child", tint, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (tint), draw_swatch, GINT_TO_POINTER (land),
                                  NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (swatch), gtk_image_new_from_icon_name (lands[land].icon));
  return swatch;
}

MootChooser *
moot_terrain_chooser_new (void)
{
  MootChooser *chooser = moot_chooser_new (_ ("Terrain"), 4);

  for (MootLand land = 0; land < G_N_ELEMENTS (lands); land++)
    moot_chooser_add (chooser, swatch_new (land), moot_land_label (land), GDK_KEY_1 + land);
  gtk_grid_set_column_homogeneous (GTK_GRID (chooser), TRUE);
  return chooser;
}

static void
dab (MootMapWorkshop *self, const char *id)
{
  const MootArea *area = moot_find (MootArea, moot_workshop_campaign (self), id);

  if (area != NULL && (int) area->terrain != moot_chooser_get (self->terrains)
      && !g_ptr_array_find_with_equal_func (self->stroke.areas, id, g_str_equal, NULL))
    g_ptr_array_add (self->stroke.areas, g_strdup (id));
}

static gboolean
grab (MootMapWorkshop *self, const MootMapTouch *touch)
{
  dab (self, touch->area);
  return TRUE;
}

static void
move (MootMapWorkshop *self, const MootMapTouch *touch)
{
  const MootSpot from = self->stroke.pointer;
  const int steps =
      (int) ceil (moot_spot_distance (from, touch->spot) / (BRUSH_STEP * touch->pixel));

  for (int step = 1; step <= steps; step++)
    {
      const MootProvince *province = moot_geography_province_at (
          moot_map_view_geography (self->map),
          moot_spot_between (from, touch->spot, (double) step / steps), 0);

      dab (self, province != NULL ? province->row->row.id : NULL);
    }
}

static void
drop (MootMapWorkshop *self, const MootMapTouch *touch)
{
  const char *terrain = moot_land_names[moot_chooser_get (self->terrains)];

  if (self->stroke.areas->len > 0)
    moot_desk_run (self->desk,
                   moot_command_listing (moot_command_new ("set-terrain", "terrain", terrain, NULL),
                                         "areas", self->stroke.areas),
                   NULL, NULL, NULL);
  moot_workshop_end_stroke (self);
}

static void
click (MootMapWorkshop *self, const MootMapTouch *touch)
{
  dab (self, touch->area);
  drop (self, touch);
}

static void
tint (const MootMapPencil *pencil, const MootProvince *province, MootLand land)
{
  if (!moot_pencil_trace_area (pencil, province))
    return;
  moot_set_colour (pencil->cr, moot_colour_fade (tint_of (land, pencil->theme), TINT));
  cairo_fill (pencil->cr);
}

static void
glaze (MootMapWorkshop *self, const MootMapPencil *pencil)
{
  const GArray *provinces = pencil->layout->geography->provinces;

  for (guint i = 0; i < provinces->len; i++)
    {
      const MootProvince *province = &g_array_index (provinces, MootProvince, i);

      if (province->row->terrain != MOOT_LAND_PLAIN)
        tint (pencil, province, province->row->terrain);
    }
}

static void
sketch (MootMapWorkshop *self, const MootMapPencil *pencil)
{
  for (guint i = 0; i < self->stroke.areas->len; i++)
    tint (pencil, moot_workshop_province (self, self->stroke.areas->pdata[i]),
          moot_chooser_get (self->terrains));
}

const MootMapTool moot_terrain_tool = {
  .label = NC_ ("map tool", "Terrain"),
  .hint = N_ ("Choose a terrain, or press 1 to 8. Then click areas, or drag across them."),
  .icon = "moot-brush-symbolic",
  .cursor = "cell",
  .key = GDK_KEY_b,
  .click = click,
  .grab = grab,
  .move = move,
  .drop = drop,
  .glaze = glaze,
  .sketch = sketch,
};
