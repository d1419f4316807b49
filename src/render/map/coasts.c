#include "render/map/coasts.h"

#include "campaign/map-raster.h"

typedef enum
{
  DRY = 1,
  WET,
} Footing;

static gboolean
is_wet (const MootRaster *raster, MootSpot spot)
{
  return moot_raster_label_at (raster, (MootPoint){ (int) spot.x, (int) spot.y }) == WET;
}

/* Outlines need not share their points, so this looks a little way to each side. */
static gboolean
runs_by_water (const MootRaster *raster, MootSpot from, MootSpot to, int gap)
{
  const MootSpot middle = moot_spot_between (from, to, 0.5);
  const double across = moot_spot_bearing (from, to) + G_PI_2;
  const double reach = gap / 2.0 + raster->pitch;

  for (int halves = -2; halves <= 2; halves++)
    if (is_wet (raster, moot_spot_step (middle, across, halves * reach / 2)))
      return TRUE;
  return FALSE;
}

static void
find_coast (const MootRaster *raster, const MootLine *outline, int gap, GPtrArray *coast)
{
  MootLine *stretch = NULL;

  for (guint i = 0; i < outline->len; i++)
    {
      const MootSpot from = moot_line_spot (outline, i);
      const MootSpot to = moot_line_spot (outline, (i + 1) % outline->len);

      if (!runs_by_water (raster, from, to, gap))
        {
          stretch = NULL;
          continue;
        }
      if (stretch == NULL)
        {
          stretch = moot_line_new ();
          moot_line_add (stretch, from);
          g_ptr_array_add (coast, stretch);
        }
      moot_line_add (stretch, to);
    }
}

void
moot_geography_find_coasts (MootGeography *geography, const MootBorders *borders)
{
  const MootCampaign *campaign = moot_view_campaign (geography->view);
  g_autoptr (MootRaster) raster = NULL;

  /* All the sea first, for an island may lie in a sea that has no hole for it. */
  for (Footing footing = WET; footing >= DRY; footing--)
    for (guint i = 0; i < geography->provinces->len; i++)
      {
        const MootProvince *province = &g_array_index (geography->provinces, MootProvince, i);

        if (province->awash || (province->row->terrain == MOOT_LAND_SEA) != (footing == WET))
          continue;
        if (footing == WET && raster == NULL)
          raster = moot_raster_new (moot_map_sheet (campaign));
        if (raster != NULL)
          moot_raster_paint (raster, moot_borders_at (borders, i)->outline, footing);
      }
  for (guint i = 0; raster != NULL && i < geography->provinces->len; i++)
    {
      const MootProvince *province = &g_array_index (geography->provinces, MootProvince, i);

      for (guint j = 0; province->row->terrain != MOOT_LAND_SEA && j < province->shape->len; j++)
        find_coast (raster, province->shape->pdata[j], moot_map_gap (campaign), province->coast);
    }
}
