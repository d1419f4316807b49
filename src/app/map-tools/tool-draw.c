/* The Outline and Scenery tools. Both draw a line, freehand or a click at a time. */
#include <glib/gi18n.h>
#include <math.h>

#include "app/map-tools/pencil.h"
#include "app/map-tools/workshop-private.h"
#include "base/outline.h"

/* All in pixels. A click this near to an end of the line finishes it. */
#define END_REACH 8
#define EDGE_REACH 10
#define FREEHAND_STEP 3
#define TOLERANCE 1.2
#define LONGEST_SIDE 50
/* A drag shorter than this was an unsteady click. */
#define LEAST_STROKE 18

static const struct
{
  const char *label, *icon;
  gboolean closed, sized;
} kinds[] = {
  [MOOT_FEATURE_SEA] = { NC_ ("scenery", "Sea"), "moot-sea-symbolic", .closed = TRUE },
  [MOOT_FEATURE_LAKE] = { NC_ ("scenery", "Lake"), "moot-lake-symbolic", .closed = TRUE },
  [MOOT_FEATURE_RIVER] = { NC_ ("scenery", "River"), "moot-river-symbolic", .sized = TRUE },
  [MOOT_FEATURE_MOUNTAINS] = { NC_ ("scenery", "Mountains"), "moot-mountains-symbolic",
                               .sized = TRUE },
  [MOOT_FEATURE_HILLS] = { NC_ ("scenery", "Hills"), "moot-hills-symbolic", .sized = TRUE },
  [MOOT_FEATURE_FOREST] = { NC_ ("scenery", "Forest"), "moot-forest-symbolic", .closed = TRUE },
  [MOOT_FEATURE_MARSH] = { NC_ ("scenery", "Marsh"), "moot-marsh-symbolic", .closed = TRUE },
  /* Translators: the name of a region, written across the map. */
  [MOOT_FEATURE_REGION] = { NC_ ("scenery", "Region"), "moot-lettering-symbolic" },
};

const char *
moot_scenery_label (MootFeatureKind kind)
{
  return g_dpgettext2 (NULL, "scenery", kinds[kind].label);
}

gboolean
moot_scenery_is_closed (MootFeatureKind kind)
{
  return kinds[kind].closed;
}

gboolean
moot_scenery_has_size (MootFeatureKind kind)
{
  return kinds[kind].sized;
}

MootChooser *
moot_scenery_kind_chooser_new (void)
{
  MootChooser *chooser = moot_chooser_new (_ ("Kind of scenery"), 4);

  for (MootFeatureKind kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    moot_chooser_add (chooser, gtk_image_new_from_icon_name (kinds[kind].icon),
                      moot_scenery_label (kind), GDK_KEY_1 + kind);
  gtk_grid_set_column_homogeneous (GTK_GRID (chooser), TRUE);
  return chooser;
}

MootChooser *
moot_scenery_size_chooser_new (void)
{
  MootChooser *chooser = moot_chooser_new (_ ("Size"), 3);

  moot_chooser_add (chooser, NULL, C_ ("size of scenery", "Small"), 0);
  moot_chooser_add (chooser, NULL, C_ ("size of scenery", "Medium"), 0);
  moot_chooser_add (chooser, NULL, C_ ("size of scenery", "Large"), 0);
  gtk_grid_set_column_homogeneous (GTK_GRID (chooser), TRUE);
  return chooser;
}

static MootOutlineKind
line_kind (MootMapWorkshop *self)
{
  return self->tool == &moot_outline_tool || kinds[moot_chooser_get (self->scenery_kinds)].closed
             ? MOOT_OUTLINE_CLOSED
             : MOOT_OUTLINE_OPEN;
}

/* Making something of the line */

/* A coast that runs from one edge of the map to the next takes in the corner between them. */
static void
round_the_corner (MootRing *ring, const MootInfo *info)
{
  const MootPoint ends[] = { moot_ring_point (ring, 0), moot_ring_point (ring, ring->len - 1) };

  for (int i = 0; i < 2; i++)
    {
      const MootPoint corner = { ends[i].x, ends[1 - i].y };

      if ((corner.x == 0 || corner.x == info->map_width)
          && (corner.y == 0 || corner.y == info->map_height) && ends[0].x != ends[1].x
          && ends[0].y != ends[1].y)
        {
          moot_ring_add (ring, corner);
          return;
        }
    }
}

/* Returns: (transfer full) (nullable): NULL if the line is too little as yet */
static MootOutline *
outline_of_line (MootMapWorkshop *self)
{
  const MootLine *line = self->stroke.line;
  const MootOutlineKind kind = line_kind (self);
  g_autoptr (MootOutline) drawn = moot_outline_new ();
  MootRing *ring = moot_outline_add_ring (drawn);

  if (line->len < 2)
    return NULL;
  for (guint i = 0; i < line->len; i++)
    moot_ring_add (ring, (MootPoint){ (int) round (moot_line_spot (line, i).x),
                                      (int) round (moot_line_spot (line, i).y) });
  if (kind == MOOT_OUTLINE_CLOSED)
    round_the_corner (ring, moot_campaign_info (moot_workshop_campaign (self)));
  if (kind == MOOT_OUTLINE_CLOSED
      && moot_outline_area (drawn) < pow (END_REACH * self->stroke.pixel, 2))
    return NULL;
  return moot_outline_simplify (drawn, kind, TOLERANCE * self->stroke.pixel);
}

/* Returns: (nullable): of the areas whose points are inside, the selected one or the most central
 */
static const MootArea *
find_enclosed (MootMapWorkshop *self, const MootOutline *outline, MootSpot middle)
{
  const MootArea *best = NULL;
  double least = G_MAXDOUBLE;

  MOOT_FOR_EACH (MootArea, area, moot_workshop_campaign (self))
    if (moot_outline_contains (outline, (MootPoint){ area->x, area->y }))
      {
        const double distance = moot_selection_is (self, MOOT_TABLE_AREA, area->row.id)
                                    ? -1
                                    : moot_spot_distance (middle, (MootSpot){ area->x, area->y });

        best = distance < least ? area : best;
        least = MIN (least, distance);
      }
  return best;
}

static void
make_area (MootMapWorkshop *self, const MootOutline *outline)
{
  g_autofree char *shape = moot_outline_print (outline);
  const MootPoint point = moot_outline_middle (outline);
  const MootSpot middle = { point.x, point.y };
  const MootArea *area = find_enclosed (self, outline, middle);

  if (area != NULL)
    moot_workshop_make (self,
                        moot_command_new ("outline", "area", area->row.id, "shape", shape, NULL),
                        MOOT_TABLE_AREA);
  else
    moot_naming_begin (
        self, moot_command_at (moot_command_new ("place-area", "shape", shape, NULL), middle),
        MOOT_TABLE_AREA, middle, _ ("Name of the area"));
}

/* The map rounds the corners of a lake or a wood by a share of their sides, so long sides are
 * divided, or the patch would be much smaller than was drawn. */
static void
divide_sides (MootRing *ring, double longest)
{
  for (guint i = ring->len; i-- > 0;)
    {
      const MootPoint from = moot_ring_point (ring, i);
      const MootPoint side = moot_point_towards (from, moot_ring_point (ring, (i + 1) % ring->len));
      const int pieces = (int) ceil (hypot (side.x, side.y) / longest);

      for (int piece = pieces - 1; piece > 0; piece--)
        {
          const MootPoint point = moot_point_add (from, moot_point_scale (side, piece, pieces));

          g_array_insert_val (ring, i + 1, point);
        }
    }
}

static void
make_scenery (MootMapWorkshop *self, MootOutline *outline, MootSpot halfway)
{
  const MootFeatureKind kind = moot_chooser_get (self->scenery_kinds);

  if (kinds[kind].closed && kind != MOOT_FEATURE_SEA)
    divide_sides (moot_outline_ring (outline, 0), LONGEST_SIDE * self->stroke.pixel);

  g_autofree char *shape = moot_outline_print (outline);
  MootCommand *command = moot_command_new ("draw-scenery", "kind", moot_feature_kind_names[kind],
                                           "shape", shape, NULL);

  if (kinds[kind].sized)
    moot_command_set_int (command, "size", moot_chooser_get (self->scenery_sizes) + 1);
  if (kind == MOOT_FEATURE_REGION)
    moot_naming_begin (self, command, MOOT_TABLE_FEATURE, halfway, _ ("Name of the region"));
  else
    moot_workshop_make (self, command, MOOT_TABLE_FEATURE);
}

/* Returns: FALSE if there is too little of it, and then the line goes on */
static gboolean
finish (MootMapWorkshop *self)
{
  const MootLine *line = self->stroke.line;
  g_autoptr (MootOutline) outline = outline_of_line (self);

  if (outline == NULL)
    return FALSE;

  const MootSpot halfway = moot_line_at (line, moot_line_length (line) / 2, NULL);

  moot_workshop_end_stroke (self);
  if (self->tool == &moot_outline_tool)
    make_area (self, outline);
  else
    make_scenery (self, outline, halfway);
  return TRUE;
}

/* Drawing it */

static double
snap (double value, double extent, double reach)
{
  return value < reach ? 0 : value > extent - reach ? extent : value;
}

static MootSpot
snap_to_edge (MootMapWorkshop *self, const MootMapTouch *touch)
{
  const MootInfo *info = moot_campaign_info (moot_workshop_campaign (self));

  return (MootSpot){ snap (touch->spot.x, info->map_width, EDGE_REACH * touch->pixel),
                     snap (touch->spot.y, info->map_height, EDGE_REACH * touch->pixel) };
}

static gboolean
is_near (const MootLine *line, guint index, MootSpot spot, double reach)
{
  return index < line->len && moot_spot_distance (moot_line_spot (line, index), spot) < reach;
}

static void
click (MootMapWorkshop *self, const MootMapTouch *touch)
{
  MootLine *line = self->stroke.line;
  const MootSpot spot = snap_to_edge (self, touch);
  const double reach = END_REACH * touch->pixel;

  self->stroke.begun = TRUE;
  if (is_near (line, line->len - 1, spot, reach)
      || (line_kind (self) == MOOT_OUTLINE_CLOSED && is_near (line, 0, spot, reach)))
    finish (self);
  else
    moot_line_add (line, spot);
}

static gboolean
grab (MootMapWorkshop *self, const MootMapTouch *touch)
{
  self->stroke.freehand = self->stroke.line->len == 0;
  moot_line_add (self->stroke.line, snap_to_edge (self, touch));
  return TRUE;
}

static void
move (MootMapWorkshop *self, const MootMapTouch *touch)
{
  MootLine *line = self->stroke.line;
  const MootSpot spot = snap_to_edge (self, touch);

  if (self->stroke.dragging && !is_near (line, line->len - 1, spot, FREEHAND_STEP * touch->pixel))
    moot_line_add (line, spot);
}

static void
drop (MootMapWorkshop *self, const MootMapTouch *touch)
{
  if (self->stroke.freehand && moot_line_length (self->stroke.line) > LEAST_STROKE * touch->pixel)
    finish (self);
}

static void
sketch (MootMapWorkshop *self, const MootMapPencil *pencil)
{
  const MootLine *line = self->stroke.line;
  const MootSpot first = moot_line_spot (line, 0), last = moot_line_spot (line, line->len - 1);

  if (line_kind (self) == MOOT_OUTLINE_CLOSED)
    {
      moot_line_trace (line, pencil->cr);
      cairo_line_to (pencil->cr, self->stroke.pointer.x, self->stroke.pointer.y);
      moot_set_colour (pencil->cr,
                       moot_colour_fade (moot_palette (pencil->theme, MOOT_PAINT_SELECTION), 0.15));
      cairo_fill (pencil->cr);
    }
  moot_line_trace (line, pencil->cr);
  moot_pencil_stroke (pencil, MOOT_PAINT_SELECTION, 2.5);
  moot_pencil_band (pencil, last, self->stroke.pointer);
  moot_pencil_dot (pencil, first, MOOT_PAINT_SELECTION);
  moot_pencil_dot (pencil, last, MOOT_PAINT_SELECTION);
}

static char *
prompt (MootMapWorkshop *self)
{
  const MootFeatureKind kind = moot_chooser_get (self->scenery_kinds);

  if (self->stroke.begun && self->stroke.dragging && self->stroke.freehand)
    return g_strdup (_ ("Let go to finish. Escape cancels."));
  if (self->stroke.begun)
    return g_strdup (_ (
        "Click the next point. A double click or Enter finishes, and Backspace takes one back."));
  if (self->tool == &moot_outline_tool || kinds[kind].closed)
    return NULL;
  return g_strdup (kind == MOOT_FEATURE_RIVER
                       ? _ ("Drag from the river’s source to its mouth, or click along it.")
                   : kind == MOOT_FEATURE_REGION
                       ? _ ("Drag the line that the region’s name will follow, then type it.")
                       : _ ("Drag along the ridge, or click along it."));
}

static void
update_scenery (MootMapWorkshop *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->scenery_sizes),
                            kinds[moot_chooser_get (self->scenery_kinds)].sized);
}

const MootMapTool moot_outline_tool = {
  .label = NC_ ("map tool", "Outline"),
  .hint = N_ (
      "Drag or click round an area’s dot to draw its border. An outline with no dot inside makes a new area."),
  .icon = "moot-outline-symbolic",
  .cursor = "crosshair",
  .key = GDK_KEY_o,
  .selects = TRUE,
  .prompt = prompt,
  .click = click,
  .grab = grab,
  .move = move,
  .drop = drop,
  .confirm = finish,
  .sketch = sketch,
};

const MootMapTool moot_scenery_tool = {
  .label = NC_ ("map tool", "Scenery"),
  .hint = N_ ("Drag round its edge, or click its corners."),
  .icon = "moot-mountains-symbolic",
  .cursor = "crosshair",
  .key = GDK_KEY_s,
  .selects = TRUE,
  .prompt = prompt,
  .update = update_scenery,
  .click = click,
  .grab = grab,
  .move = move,
  .drop = drop,
  .confirm = finish,
  .sketch = sketch,
};
