#include "map-stage.h"

#include "base/text.h"
#include "content/scenario/scenario.h"

MootCampaign *
stage_opening (void)
{
  g_autoptr (GError) error = NULL;
  MootCampaign *campaign = moot_scenario_load ("poland-1241", &error);

  g_assert_no_error (error);
  return campaign;
}

void
stage_move (MootCampaign *campaign, const char *force, const char *area)
{
  moot_set_text (&moot_edit (MootForce, campaign, force)->area, area);
}

static MootStatus *
add_status (MootCampaign *campaign, const char *label)
{
  MootStatus *status = moot_add_numbered (MootStatus, campaign, "status");

  moot_set_text (&status->label, label);
  return status;
}

static void
add_clash (MootCampaign *campaign, const char *area, MootClashState state)
{
  MootClash *clash = moot_add_numbered (MootClash, campaign, "battle");

  moot_set_text (&clash->area, area);
  clash->state = state;
}

MootCampaign *
stage_mid_game (void)
{
  MootCampaign *campaign = stage_opening ();
  MootTown *krakow = moot_edit (MootTown, campaign, "krakow");
  const char *route = moot_campaign_at (campaign, MOOT_TABLE_ROUTE, 0)->id;

  krakow->cards = 6;
  krakow->fortification = 2;
  krakow->breaches = 1;
  moot_set_text (&krakow->besieger, "mongols");
  moot_edit (MootTown, campaign, "legnica")->cards = 10;
  moot_edit (MootTown, campaign, "sandomierz")->burnt = TRUE;
  moot_set_text (&add_status (campaign, "flooded")->route, route);
  moot_edit (MootRoute, campaign, route)->closed = TRUE;

  stage_move (campaign, "baidar", "opole");
  moot_set_text (&moot_edit (MootForce, campaign, "silesians")->destination, "opole");
  moot_set_text (&add_status (campaign, "out of supply")->force, "orda");
  moot_set_text (&add_status (campaign, "plague")->area, "wroclaw");
  add_status (campaign, "spring thaw");
  add_clash (campaign, "chmielnik", MOOT_CLASH_ACCEPTED);
  add_clash (campaign, "opole", MOOT_CLASH_ACCEPTED);
  add_clash (campaign, "krakow", MOOT_CLASH_PENDING);
  return campaign;
}

void
stage_strip (MootCampaign *campaign)
{
  MOOT_FOR_EACH (MootArea, area, campaign)
    moot_set_text (&moot_edit (MootArea, campaign, area->row.id)->shape, NULL);
  while (moot_campaign_count (campaign, MOOT_TABLE_FEATURE) > 0)
    {
      g_autofree char *id = g_strdup (moot_campaign_at (campaign, MOOT_TABLE_FEATURE, 0)->id);

      moot_campaign_drop (campaign, MOOT_TABLE_FEATURE, id);
    }
}

MootMapLayout *
stage_layout (const MootCampaign *campaign, double width, double height, double zoom)
{
  g_autoptr (MootView) view = moot_view_new (campaign, MOOT_UMPIRE);
  g_autoptr (MootGeography) geography = moot_geography_new (view);

  return moot_map_layout_new (view, geography, moot_map_scale_fit (geography, width, height, zoom),
                              NULL);
}

cairo_t *
stage_start (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

GBytes *
stage_finish (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  GBytes *pixels;

  g_assert_cmpstr (cairo_status_to_string (cairo_status (cr)), ==,
                   cairo_status_to_string (CAIRO_STATUS_SUCCESS));
  cairo_surface_flush (surface);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface),
                        cairo_image_surface_get_height (surface)
                            * cairo_image_surface_get_stride (surface));
  cairo_destroy (cr);
  return pixels;
}
