#include "render/map/map.h"

#include <math.h>

#include "render/map/arrows.h"
#include "render/map/pyramid.h"

void
moot_draw_map_now (cairo_t *cr, MootView *view, MootTheme theme, double width, double height)
{
  g_autoptr (MootGeography) geography = moot_geography_new (view);
  MootMapScale scale = moot_map_scale_fit (geography, width, height, 1);
  g_autoptr (MootMapLayout) layout = moot_map_layout_new (view, geography, scale, NULL);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_translate (cr, round ((width - geography->width * scale.scale) / 2),
                   round ((height - geography->height * scale.scale) / 2));
  moot_draw_map_ground (cr, geography, scale, theme);
  moot_draw_map_lines (cr, layout, theme);
  for (guint i = 0; i < layout->marks->len; i++)
    moot_draw_mark (cr, layout->marks->pdata[i], theme);
  cairo_restore (cr);
}

void
moot_draw_map (cairo_t *cr, MootView *view, MootTheme theme, double width, double height)
{
  MootBackdrop *backdrop = moot_campaign_backdrop (moot_view_campaign (view));

  if (backdrop != NULL)
    moot_pyramid_build (backdrop, MOOT_DETAIL_PAGE, NULL);
  moot_draw_map_now (cr, view, theme, width, height);
}
