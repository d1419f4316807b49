/* The Area, Town and Join tools. All three join areas by a drag, so that a whole map can be made
 * without changing tools. */
#include <glib/gi18n.h>

#include "app/map-tools/pencil.h"
#include "app/map-tools/workshop-private.h"
#include "base/text.h"

MootChooser *
moot_route_kind_chooser_new (gboolean automatic)
{
  static const struct
  {
    const char *label, *icon;
  } kinds[] = {
    [MOOT_ROUTE_ROAD] = { NC_ ("route", "Road"), "moot-road-symbolic" },
    [MOOT_ROUTE_PASS] = { NC_ ("route", "Pass"), "moot-pass-symbolic" },
    [MOOT_ROUTE_CROSSING] = { NC_ ("route", "Crossing"), "moot-bridge-symbolic" },
    [MOOT_ROUTE_SEA] = { NC_ ("route", "By Sea"), "moot-sea-symbolic" },
    /* Translators: the kind of route is chosen to suit the ground. */
    [MOOT_ROUTE_AUTOMATIC] = { NC_ ("route", "Auto"), "moot-join-symbolic" },
  };
  const int count = MOOT_ROUTE_AUTOMATIC + (automatic ? 1 : 0);
  MootChooser *chooser = moot_chooser_new (_ ("Kind of route"), count);

  for (int i = 0; i < count; i++)
    moot_chooser_add (chooser, gtk_image_new_from_icon_name (kinds[i].icon),
                      g_dpgettext2 (NULL, "route", kinds[i].label), GDK_KEY_1 + i);
  gtk_grid_set_column_homogeneous (GTK_GRID (chooser), TRUE);
  return chooser;
}

/* Joining */

static gboolean
grab_area (MootMapWorkshop *self, const MootMapTouch *touch)
{
  moot_set_text (&self->stroke.id, touch->area);
  return touch->area != NULL;
}

static gboolean
grab_point (MootMapWorkshop *self, const MootMapTouch *touch)
{
  return touch->on_point && grab_area (self, touch);
}

static const MootRoute *
find_route (const MootCampaign *campaign, const char *one, const char *other)
{
  MOOT_FOR_EACH (MootRoute, route, campaign)
    if ((g_str_equal (route->from, one) && g_str_equal (route->to, other))
        || (g_str_equal (route->from, other) && g_str_equal (route->to, one)))
      return route;
  return NULL;
}

/* Joining two areas again changes the kind of their route. */
static void
join (MootMapWorkshop *self, const MootMapTouch *touch)
{
  const int choice =
      self->tool == &moot_join_tool ? moot_chooser_get (self->route_kinds) : MOOT_ROUTE_AUTOMATIC;
  const char *kind = choice != MOOT_ROUTE_AUTOMATIC ? moot_route_kind_names[choice] : NULL;
  g_autofree char *from = g_steal_pointer (&self->stroke.id);

  moot_workshop_end_stroke (self);
  if (touch->area == NULL || g_str_equal (from, touch->area))
    return;

  const MootRoute *old = find_route (moot_workshop_campaign (self), from, touch->area);

  moot_desk_run (
      self->desk,
      old != NULL && kind != NULL
          ? moot_command_new ("edit", "table", "route", "id", old->row.id, "kind", kind, NULL)
          : moot_command_new ("join", "from", from, "to", touch->area, "kind", kind, NULL),
      NULL, NULL, NULL);
}

static void
click_to_join (MootMapWorkshop *self, const MootMapTouch *touch)
{
  if (self->stroke.id != NULL)
    join (self, touch);
  else
    self->stroke.begun = grab_area (self, touch);
}

static char *
prompt_to_join (MootMapWorkshop *self)
{
  const char *name =
      moot_campaign_title (moot_workshop_campaign (self), MOOT_TABLE_AREA, self->stroke.id);

  if (self->stroke.id == NULL)
    return NULL;
  return g_strdup_printf (self->stroke.dragging
                              ? _ ("Let go on the area to join to %s. Escape cancels.")
                              : _ ("Click the area to join to %s. Escape cancels."),
                          name);
}

static void
sketch_join (MootMapWorkshop *self, const MootMapPencil *pencil)
{
  const MootProvince *from = moot_workshop_province (self, self->stroke.id);
  const MootProvince *to = moot_workshop_province (self, self->stroke.target);

  if (from == NULL)
    return;
  if (to != NULL && to != from)
    {
      moot_pencil_area (pencil, self->stroke.target);
      moot_pencil_dot (pencil, to->hub, MOOT_PAINT_SELECTION);
    }
  moot_pencil_band (pencil, from->hub, self->stroke.pointer);
  moot_pencil_dot (pencil, from->hub, MOOT_PAINT_SELECTION);
}

/* Placing */

static void
rename_touched (MootMapWorkshop *self, const MootMapTouch *touch)
{
  moot_selection_set (self, touch->table, touch->id);
  moot_naming_begin_rename (self);
}

static void
place_area (MootMapWorkshop *self, const MootMapTouch *touch)
{
  if (touch->on_point && touch->table == MOOT_TABLE_AREA)
    rename_touched (self, touch);
  else if (touch->on_sheet)
    moot_naming_begin (self, moot_command_at (moot_command_new ("place-area", NULL), touch->spot),
                       MOOT_TABLE_AREA, touch->spot, _ ("Name of the area"));
}

/* A click on an area's dot or name puts the town at its point. */
static void
place_town (MootMapWorkshop *self, const MootMapTouch *touch)
{
  const MootProvince *province = moot_workshop_province (self, touch->area);
  const MootSpot spot =
      touch->on_point && province != NULL && province->town == NULL ? province->hub : touch->spot;

  if (touch->table == MOOT_TABLE_TOWN)
    rename_touched (self, touch);
  else if (touch->on_sheet)
    moot_naming_begin (self, moot_command_at (moot_command_new ("place-town", NULL), spot),
                       MOOT_TABLE_TOWN, spot, _ ("Name of the town"));
  if (self->unnamed != NULL && province != NULL && province->town == NULL)
    moot_naming_suggest (self, province->row->name);
}

const MootMapTool moot_area_tool = {
  .label = NC_ ("map tool", "Area"),
  .hint = N_ (
      "Click to place an area, and type its name. Drag from one area’s dot to another to join them."),
  .icon = "moot-area-symbolic",
  .cursor = "crosshair",
  .key = GDK_KEY_a,
  .selects = TRUE,
  .prompt = prompt_to_join,
  .click = place_area,
  .grab = grab_point,
  .drop = join,
  .sketch = sketch_join,
};

const MootMapTool moot_town_tool = {
  .label = NC_ ("map tool", "Town"),
  .hint = N_ ("Click to place a town. Type its name, or press Enter to call it after its area."),
  .icon = "moot-town-symbolic",
  .cursor = "crosshair",
  .key = GDK_KEY_t,
  .selects = TRUE,
  .prompt = prompt_to_join,
  .click = place_town,
  .grab = grab_point,
  .drop = join,
  .sketch = sketch_join,
};

const MootMapTool moot_join_tool = {
  .label = NC_ ("map tool", "Join"),
  .hint = N_ ("Drag from one area to another, or click both, to join them with a route."),
  .icon = "moot-join-symbolic",
  .cursor = "crosshair",
  .key = GDK_KEY_j,
  .prompt = prompt_to_join,
  .click = click_to_join,
  .grab = grab_area,
  .drop = join,
  .sketch = sketch_join,
};
