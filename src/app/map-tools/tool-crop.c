/* The Crop tool: a rectangle that can be adjusted, and shows what will stay, until it is confirmed.
 */
#include <glib/gi18n.h>
#include <math.h>

#include "app/map-tools/pencil.h"
#include "app/map-tools/workshop-private.h"
#include "campaign/verbs.h"

/* In pixels. */
#define EDGE_REACH 10

typedef enum
{
  LEFT = 1 << 0,
  RIGHT = 1 << 1,
  TOP = 1 << 2,
  BOTTOM = 1 << 3,
  ALL_EDGES = LEFT | RIGHT | TOP | BOTTOM,
} Edges;

/* Returns: (transfer full) */
static MootCommand *
crop_command_new (MootRect box)
{
  MootCommand *command =
      moot_command_at (moot_command_new ("crop", NULL), (MootSpot){ box.x, box.y });

  moot_command_set_int (command, "width", (int) box.width);
  moot_command_set_int (command, "height", (int) box.height);
  return command;
}

/* Crops a copy of the campaign. That is too slow to follow the pointer, so it waits for the drop.
 */
static void
foresee (MootMapWorkshop *self)
{
  g_autoptr (MootCommand) command = crop_command_new (self->stroke.box);
  g_autoptr (MootCampaign) copy = moot_campaign_copy (moot_workshop_campaign (self));
  g_autoptr (MootEvents) events = moot_events_new ();
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  MootAct act = { .campaign = copy, .events = events, .warnings = warnings };

  if (moot_act_run (&act, command, NULL, &self->stroke.refusal))
    self->stroke.cropped = g_steal_pointer (&copy);
  g_free (act.subject);
}

static gboolean
area_stays (const MootStroke *stroke, const MootArea *area)
{
  if (stroke->cropped != NULL)
    return moot_find (MootArea, stroke->cropped, area->row.id) != NULL;
  return moot_rect_contains (stroke->box, (MootSpot){ area->x, area->y });
}

static gboolean
town_stays (const MootStroke *stroke, const MootTown *town)
{
  if (stroke->cropped != NULL)
    return moot_find (MootTown, stroke->cropped, town->row.id) != NULL;
  return moot_rect_contains (stroke->box, (MootSpot){ town->x, town->y });
}

static Edges
edges_at (MootRect box, MootSpot spot, double reach)
{
  Edges edges = 0;

  if (!moot_rect_contains (moot_rect_grow (box, reach), spot))
    return 0;
  edges |= spot.x < box.x + reach ? LEFT : spot.x > box.x + box.width - reach ? RIGHT : 0;
  edges |= spot.y < box.y + reach ? TOP : spot.y > box.y + box.height - reach ? BOTTOM : 0;
  return edges != 0 ? edges : ALL_EDGES;
}

static void
begin_box (MootStroke *stroke, MootSpot corner)
{
  stroke->begun = TRUE;
  stroke->start = corner;
  stroke->box = stroke->held_box = (MootRect){ round (corner.x), round (corner.y), 0, 0 };
  stroke->held_edges = RIGHT | BOTTOM;
}

static gboolean
grab (MootMapWorkshop *self, const MootMapTouch *touch)
{
  MootStroke *stroke = &self->stroke;

  stroke->held_box = stroke->box;
  stroke->held_edges = stroke->begun && stroke->held_edges == 0
                           ? edges_at (stroke->box, touch->spot, EDGE_REACH * touch->pixel)
                           : 0;
  if (stroke->held_edges == 0)
    begin_box (stroke, touch->spot);
  return TRUE;
}

static void
move (MootMapWorkshop *self, const MootMapTouch *touch)
{
  const MootInfo *info = moot_campaign_info (moot_workshop_campaign (self));
  const MootRect sheet = { 0, 0, info->map_width, info->map_height };
  MootStroke *stroke = &self->stroke;
  const MootRect held = stroke->held_box;
  const Edges edges = stroke->held_edges;
  MootSpot by = { round (touch->spot.x - stroke->start.x),
                  round (touch->spot.y - stroke->start.y) };

  if (edges == 0)
    return;
  g_clear_pointer (&stroke->cropped, moot_campaign_free);
  g_clear_error (&stroke->refusal);
  if (edges == ALL_EDGES)
    by = moot_rect_nearest (
        (MootRect){ -held.x, -held.y, sheet.width - held.width, sheet.height - held.height }, by);

  const MootSpot low = { held.x + (edges & LEFT ? by.x : 0), held.y + (edges & TOP ? by.y : 0) };
  const MootSpot high = { held.x + held.width + (edges & RIGHT ? by.x : 0),
                          held.y + held.height + (edges & BOTTOM ? by.y : 0) };

  stroke->box = moot_rect_between (moot_rect_nearest (sheet, low), moot_rect_nearest (sheet, high));
}

static void
drop (MootMapWorkshop *self, const MootMapTouch *touch)
{
  move (self, touch);
  self->stroke.held_edges = 0;
  if (MIN (self->stroke.box.width, self->stroke.box.height) < EDGE_REACH * touch->pixel)
    moot_workshop_end_stroke (self);
  else
    foresee (self);
}

/* Two clicks at opposite corners do as a drag does. */
static void
click (MootMapWorkshop *self, const MootMapTouch *touch)
{
  if (self->stroke.begun && self->stroke.held_edges != 0)
    drop (self, touch);
  else if (!self->stroke.begun || !moot_rect_contains (self->stroke.box, touch->spot))
    begin_box (&self->stroke, touch->spot);
}

static void
on_cropped (const MootStep *step, GObject *owner)
{
  MootMapWorkshop *self = MOOT_MAP_WORKSHOP (owner);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  moot_workshop_take_tool (self, &moot_select_tool);
  moot_desk_tell (self->desk, step);
}

static gboolean
confirm (MootMapWorkshop *self)
{
  if (!self->stroke.begun || self->stroke.held_edges != 0)
    return FALSE;
  moot_desk_run (self->desk, crop_command_new (self->stroke.box), NULL, on_cropped, self);
  return TRUE;
}

static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, text->len > 0 ? "\n%s" : "%s", line);
  g_free (line);
}

/* Returns: (transfer full) */
static char *
describe_losses (const MootStroke *stroke, const MootCampaign *campaign)
{
  GString *text = g_string_new (NULL);
  guint areas = 0, towns = 0, forces = 0;

  MOOT_FOR_EACH (MootArea, area, campaign)
    areas += area_stays (stroke, area);
  MOOT_FOR_EACH (MootTown, town, campaign)
    towns += town_stays (stroke, town);
  MOOT_FOR_EACH (MootForce, force, campaign)
    forces += !force->gone && !area_stays (stroke, moot_find (MootArea, campaign, force->area));

  add_line (text, g_strdup_printf (
                      ngettext ("%u area of %u will stay.", "%u areas of %u will stay.", areas),
                      areas, moot_campaign_count (campaign, MOOT_TABLE_AREA)));
  add_line (text, g_strdup_printf (
                      ngettext ("%u town of %u will stay.", "%u towns of %u will stay.", towns),
                      towns, moot_campaign_count (campaign, MOOT_TABLE_TOWN)));
  if (forces > 0)
    add_line (text, g_strdup_printf (
                        ngettext ("%u force stands outside.", "%u forces stand outside.", forces),
                        forces));
  return g_string_free (text, FALSE);
}

static void
update (MootMapWorkshop *self)
{
  const MootStroke *stroke = &self->stroke;
  g_autofree char *text = !stroke->begun ? g_strdup (_ ("Nothing is marked yet."))
                          : stroke->refusal != NULL
                              ? g_strdup (stroke->refusal->message)
                              : describe_losses (stroke, moot_workshop_campaign (self));

  gtk_label_set_text (self->crop_count, text);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "workshop.confirm", stroke->cropped != NULL);
}

static char *
prompt (MootMapWorkshop *self)
{
  if (!self->stroke.begun || self->stroke.dragging)
    return NULL;
  return g_strdup (
      self->stroke.held_edges != 0
          ? _ ("Click the opposite corner. Escape cancels.")
          : _ ("Drag the edges to adjust it, then press Enter to crop. Escape cancels."));
}

/* What will go is veiled: all that is outside, and the parts inside of areas that do not stay. */
static void
sketch (MootMapWorkshop *self, const MootMapPencil *pencil)
{
  const MootGeography *geography = pencil->layout->geography;
  const MootRect box = self->stroke.box;
  cairo_t *cr = pencil->cr;

  moot_set_colour (cr, moot_colour_fade (moot_palette (pencil->theme, MOOT_PAINT_BLACK), 0.45));
  cairo_rectangle (cr, 0, 0, geography->width, geography->height);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_fill (cr);

  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);
  moot_set_colour (cr, moot_colour_fade (moot_palette (pencil->theme, MOOT_PAINT_BLACK), 0.25));
  for (guint i = 0; i < geography->provinces->len; i++)
    {
      const MootProvince *province = &g_array_index (geography->provinces, MootProvince, i);

      if (!area_stays (&self->stroke, province->row) && moot_rect_overlaps (province->bounds, box)
          && moot_pencil_trace_area (pencil, province))
        cairo_fill (cr);
    }
  cairo_restore (cr);

  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  moot_pencil_stroke (pencil, MOOT_PAINT_SELECTION, 2);
  for (int across = 0; across <= 2; across++)
    for (int down = 0; down <= 2; down++)
      if (across != 1 || down != 1)
        moot_pencil_dot (
            pencil, (MootSpot){ box.x + box.width * across / 2, box.y + box.height * down / 2 },
            MOOT_PAINT_SELECTION);
}

const MootMapTool moot_crop_tool = {
  .label = NC_ ("map tool", "Crop"),
  .hint = N_ ("Drag a rectangle round the part of the map that you want to keep."),
  .icon = "moot-crop-symbolic",
  .cursor = "crosshair",
  .key = GDK_KEY_c,
  .prompt = prompt,
  .update = update,
  .click = click,
  .grab = grab,
  .move = move,
  .drop = drop,
  .confirm = confirm,
  .sketch = sketch,
};
