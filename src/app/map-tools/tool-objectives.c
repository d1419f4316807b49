/* The Objectives tool: towns are picked on the map or in a list, and the others are then removed.
 */
#include <glib/gi18n.h>

#include "app/map-tools/pencil.h"
#include "app/map-tools/workshop-private.h"
#include "render/path.h"

/* In pixels. */
#define TOWN_REACH 24
#define RING_MARGIN 6

static const char *
find_town (MootMapWorkshop *self, const MootMapTouch *touch)
{
  const MootCampaign *campaign = moot_workshop_campaign (self);
  const char *nearest = NULL;
  double least = G_MAXDOUBLE;

  if (touch->table == MOOT_TABLE_TOWN)
    return touch->id;
  MOOT_FOR_EACH (MootTown, town, campaign)
    {
      const double distance = moot_spot_distance (moot_town_spot (campaign, town), touch->spot);

      if (distance < least
          && (distance < TOWN_REACH * touch->pixel
              || (touch->on_point && g_strcmp0 (town->area, touch->area) == 0)))
        {
          least = distance;
          nearest = town->row.id;
        }
    }
  return nearest;
}

static void
click (MootMapWorkshop *self, const MootMapTouch *touch)
{
  const char *town = find_town (self, touch);

  if (town != NULL)
    moot_town_picker_set (self->towns, town, !moot_town_picker_has (self->towns, town));
}

static void
on_kept (const MootStep *step, GObject *owner)
{
  MootMapWorkshop *self = MOOT_MAP_WORKSHOP (owner);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  moot_workshop_take_tool (self, &moot_select_tool);
  moot_desk_tell (self->desk, step);
}

void
moot_workshop_keep_towns (MootMapWorkshop *self)
{
  g_autoptr (GPtrArray) towns = moot_town_picker_list (self->towns);

  moot_desk_run (self->desk,
                 moot_command_listing (moot_command_new ("keep-towns", NULL), "towns", towns), NULL,
                 on_kept, self);
}

/* On a crowded map a town may have no symbol, and then its ring stands at its place. */
static void
glaze (MootMapWorkshop *self, const MootMapPencil *pencil)
{
  const MootCampaign *campaign = moot_view_campaign (pencil->layout->view);
  const MootColour colour = moot_palette (pencil->theme, MOOT_PAINT_SELECTION);

  MOOT_FOR_EACH (MootTown, town, campaign)
    {
      if (!moot_town_picker_has (self->towns, town->row.id))
        continue;

      const MootMark *mark = moot_map_layout_find (pencil->layout, MOOT_TABLE_TOWN, town->row.id);
      const MootSpot centre = mark != NULL
                                  ? moot_spot_scale (moot_rect_centre (mark->box), pencil->pixel)
                                  : moot_town_spot (campaign, town);
      const double radius =
          RING_MARGIN + (mark != NULL ? MAX (mark->box.width, mark->box.height) / 2 : RING_MARGIN);

      moot_path_circle (pencil->cr, centre.x, centre.y, radius * pencil->pixel);
      moot_fill_and_stroke (pencil->cr, moot_colour_fade (colour, 0.4), colour, 3 * pencil->pixel);
    }
}

const MootMapTool moot_objectives_tool = {
  .label = NC_ ("map tool", "Objectives"),
  .hint = N_ (
      "Click the towns that are worth fighting for, here or in the list. The others will be removed."),
  .icon = "moot-objective-symbolic",
  .key = GDK_KEY_k,
  .click = click,
  .glaze = glaze,
};
