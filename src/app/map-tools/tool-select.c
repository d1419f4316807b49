/* The Select tool: picks things, shifts them, and gathers areas in a rubber band. */
#include <glib/gi18n.h>

#include "app/map-tools/pencil.h"
#include "app/map-tools/workshop-private.h"
#include "base/text.h"

/* In pixels. */
#define LINE_REACH 8
#define POINT_REACH 10

/* Returns: (nullable): the nearest line of scenery, or else the smallest patch that is there */
static const char *
find_scenery (MootMapWorkshop *self, const MootMapTouch *touch)
{
  const GArray *landmarks = moot_map_view_geography (self->map)->landmarks;
  const char *line = NULL, *patch = NULL;
  double reach = LINE_REACH * touch->pixel, least = G_MAXDOUBLE;

  for (guint i = 0; i < landmarks->len; i++)
    {
      const MootLandmark *landmark = &g_array_index (landmarks, MootLandmark, i);
      const double size = landmark->bounds.width * landmark->bounds.height;

      if (!moot_rect_contains (moot_rect_grow (landmark->bounds, reach), touch->spot))
        continue;
      if (!moot_scenery_is_closed (landmark->row->kind))
        {
          const double distance = moot_shape_distance (landmark->shape, touch->spot);

          line = distance < reach ? landmark->row->row.id : line;
          reach = MIN (reach, distance);
        }
      else if (size < least && moot_shape_contains (landmark->shape, touch->spot))
        {
          least = size;
          patch = landmark->row->row.id;
        }
    }
  return line != NULL ? line : patch;
}

/* A second click renames a thing, or on scenery reaches the area underneath. */
static void
click (MootMapWorkshop *self, const MootMapTouch *touch)
{
  const gboolean on_thing = touch->on_point || touch->table == MOOT_TABLE_ROUTE;
  const char *scenery = on_thing ? NULL : find_scenery (self, touch);

  if (touch->extend && touch->area != NULL)
    moot_selection_toggle_area (self, touch->area);
  else if (touch->extend)
    return;
  else if (touch->on_point && moot_selection_is (self, touch->table, touch->id))
    moot_naming_begin_rename (self);
  else if (scenery != NULL && !moot_selection_is (self, MOOT_TABLE_FEATURE, scenery))
    moot_selection_set (self, MOOT_TABLE_FEATURE, scenery);
  else
    moot_selection_set (self, touch->table, touch->on_sheet ? touch->id : NULL);
}

/* Whether @touch has hold of the selected area's own point, or of the selected scenery. */
static gboolean
holds_selection (MootMapWorkshop *self, const MootMapTouch *touch)
{
  const MootRow *row = moot_selection_row (self);

  if (row == NULL || touch->on_point)
    return FALSE;
  if (self->selected_table == MOOT_TABLE_AREA)
    return moot_spot_distance (moot_selection_spot (self, MOOT_TABLE_AREA, row), touch->spot)
           < POINT_REACH * touch->pixel;
  return moot_selection_is (self, MOOT_TABLE_FEATURE, find_scenery (self, touch));
}

static gboolean
grab (MootMapWorkshop *self, const MootMapTouch *touch)
{
  if (touch->extend)
    return TRUE;
  if (touch->table == MOOT_TABLE_FORCE)
    return FALSE;
  /* When all of the map is in sight there is nowhere to pan to. */
  if (!touch->on_point && !holds_selection (self, touch))
    return moot_map_view_shows_all (self->map);
  if (touch->on_point)
    moot_selection_set (self, touch->table, touch->id);
  moot_set_text (&self->stroke.id, self->selected->pdata[0]);
  return TRUE;
}

/* Returns: (transfer container): the ids of the areas in the rubber band */
static GPtrArray *
areas_in_band (MootMapWorkshop *self)
{
  const GArray *provinces = moot_map_view_geography (self->map)->provinces;
  const MootRect band = moot_rect_between (self->stroke.start, self->stroke.pointer);
  GPtrArray *areas = g_ptr_array_new ();

  for (guint i = 0; i < provinces->len; i++)
    if (moot_rect_contains (band, g_array_index (provinces, MootProvince, i).hub))
      g_ptr_array_add (areas, g_array_index (provinces, MootProvince, i).row->row.id);
  return areas;
}

static MootSpot
travel_of (const MootStroke *stroke)
{
  return (MootSpot){ stroke->pointer.x - stroke->start.x, stroke->pointer.y - stroke->start.y };
}

static void
drop (MootMapWorkshop *self, const MootMapTouch *touch)
{
  if (self->stroke.id != NULL)
    moot_selection_shift (self, travel_of (&self->stroke));
  else
    {
      g_autoptr (GPtrArray) areas = areas_in_band (self);

      moot_selection_set_areas (self, areas, touch->extend);
    }
  moot_workshop_end_stroke (self);
}

static void
sketch_band (MootMapWorkshop *self, const MootMapPencil *pencil)
{
  const MootRect band = moot_rect_between (self->stroke.start, self->stroke.pointer);
  g_autoptr (GPtrArray) areas = areas_in_band (self);

  cairo_rectangle (pencil->cr, band.x, band.y, band.width, band.height);
  moot_pencil_highlight (pencil, MOOT_PAINT_SELECTION);
  for (guint i = 0; i < areas->len; i++)
    moot_pencil_dot (pencil, moot_workshop_province (self, areas->pdata[i])->hub,
                     MOOT_PAINT_SELECTION);
}

static void
sketch (MootMapWorkshop *self, const MootMapPencil *pencil)
{
  const MootRow *row = moot_selection_row (self);
  const MootSpot by = travel_of (&self->stroke);

  if (self->stroke.id == NULL)
    sketch_band (self, pencil);
  else if (row != NULL && self->selected_table == MOOT_TABLE_FEATURE)
    {
      cairo_save (pencil->cr);
      cairo_translate (pencil->cr, by.x, by.y);
      moot_pencil_scenery (pencil, row->id);
      cairo_restore (pencil->cr);
    }
  else if (row != NULL)
    {
      const MootSpot from = moot_selection_spot (self, self->selected_table, row);
      const MootSpot to = { from.x + by.x, from.y + by.y };

      moot_pencil_band (pencil, from, to);
      moot_pencil_dot (pencil, to, MOOT_PAINT_SELECTION);
    }
}

const MootMapTool moot_select_tool = {
  .label = NC_ ("map tool", "Select"),
  .hint = N_ (
      "Click a thing to change it, or drag it. Hold Shift and click or drag to select several areas."),
  .icon = "moot-select-symbolic",
  .key = GDK_KEY_v,
  .selects = TRUE,
  .click = click,
  .grab = grab,
  .drop = drop,
  .sketch = sketch,
};
