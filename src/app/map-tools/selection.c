/* What is selected: one town, route, force or piece of scenery, or any number of areas. */
#include <math.h>

#include "app/map-tools/pencil.h"
#include "app/map-tools/workshop-private.h"
#include "base/outline.h"

static void
show (MootMapWorkshop *self)
{
  const MootTableId table = self->selected_table;
  const gboolean marked =
      self->selected->len == 1 && table != MOOT_TABLE_AREA && table != MOOT_TABLE_FEATURE;

  moot_map_view_select (self->map, table, marked ? self->selected->pdata[0] : NULL);
  moot_map_view_reglaze (self->map);
  moot_workshop_actions_update (self);
  moot_selection_card_rebuild (self);
}

static gboolean
find (MootMapWorkshop *self, const char *id, guint *index)
{
  return g_ptr_array_find_with_equal_func (self->selected, id, g_str_equal, index);
}

gboolean
moot_selection_is (MootMapWorkshop *self, MootTableId table, const char *id)
{
  return self->selected->len == 1 && self->selected_table == table
         && g_strcmp0 (self->selected->pdata[0], id) == 0;
}

guint
moot_selection_count_areas (MootMapWorkshop *self)
{
  return self->selected_table == MOOT_TABLE_AREA ? self->selected->len : 0;
}

const MootRow *
moot_selection_row (MootMapWorkshop *self)
{
  return self->selected->len == 1 ? moot_campaign_find (
             moot_workshop_campaign (self), self->selected_table, self->selected->pdata[0])
                                  : NULL;
}

void
moot_selection_set (MootMapWorkshop *self, MootTableId table, const char *id)
{
  if (id != NULL ? moot_selection_is (self, table, id) : self->selected->len == 0)
    return;

  char *copy = g_strdup (id);

  self->selected_table = table;
  g_ptr_array_set_size (self->selected, 0);
  if (copy != NULL)
    g_ptr_array_add (self->selected, copy);
  show (self);
}

void
moot_selection_set_areas (MootMapWorkshop *self, const GPtrArray *areas, gboolean extend)
{
  if (!extend || self->selected_table != MOOT_TABLE_AREA)
    g_ptr_array_set_size (self->selected, 0);
  self->selected_table = MOOT_TABLE_AREA;
  for (guint i = 0; i < areas->len; i++)
    if (!find (self, areas->pdata[i], NULL))
      g_ptr_array_add (self->selected, g_strdup (areas->pdata[i]));
  show (self);
}

void
moot_selection_toggle_area (MootMapWorkshop *self, const char *area)
{
  const MootRow *row = moot_selection_row (self);
  guint index;

  /* A click that was meant for an area may have fallen on its town. */
  if (row != NULL && self->selected_table == MOOT_TABLE_TOWN
      && !g_str_equal (((const MootTown *) row)->area, area))
    moot_selection_set (self, MOOT_TABLE_AREA, ((const MootTown *) row)->area);
  if (self->selected_table != MOOT_TABLE_AREA)
    g_ptr_array_set_size (self->selected, 0);
  self->selected_table = MOOT_TABLE_AREA;
  if (find (self, area, &index))
    g_ptr_array_remove_index (self->selected, index);
  else
    g_ptr_array_add (self->selected, g_strdup (area));
  show (self);
}

void
moot_selection_prune (MootMapWorkshop *self)
{
  const guint before = self->selected->len;

  for (guint i = before; i-- > 0;)
    {
      const MootRow *row = moot_campaign_find (moot_workshop_campaign (self), self->selected_table,
                                               self->selected->pdata[i]);

      if (row == NULL
          || (self->selected_table == MOOT_TABLE_FORCE && ((const MootForce *) row)->gone))
        g_ptr_array_remove_index (self->selected, i);
    }
  if (self->selected->len != before)
    show (self);
}

static MootSpot
hub_of (MootMapWorkshop *self, const char *area)
{
  const MootProvince *province = moot_workshop_province (self, area);

  return province != NULL ? province->hub : (MootSpot){ 0, 0 };
}

static MootSpot
middle_of_scenery (const MootFeature *feature)
{
  g_autoptr (GPtrArray) shape = moot_shape_read (feature->shape);

  if (shape->len == 0)
    return (MootSpot){ 0, 0 };
  if (moot_scenery_is_closed (feature->kind))
    return moot_rect_centre (moot_shape_bounds (shape));
  return moot_line_at (shape->pdata[0], moot_line_length (shape->pdata[0]) / 2, NULL);
}

MootSpot
moot_selection_spot (MootMapWorkshop *self, MootTableId table, const MootRow *row)
{
  switch (table)
    {
    case MOOT_TABLE_TOWN:
      return moot_town_spot (moot_workshop_campaign (self), (const MootTown *) row);
    case MOOT_TABLE_FORCE:
      return hub_of (self, ((const MootForce *) row)->area);
    case MOOT_TABLE_ROUTE:
      return moot_spot_between (hub_of (self, ((const MootRoute *) row)->from),
                                hub_of (self, ((const MootRoute *) row)->to), 0.5);
    case MOOT_TABLE_FEATURE:
      return middle_of_scenery ((const MootFeature *) row);
    default:
      return (MootSpot){ ((const MootArea *) row)->x, ((const MootArea *) row)->y };
    }
}

/* Returns: (transfer full) (nullable) */
static MootCommand *
shift_scenery (const MootFeature *feature, MootSpot by)
{
  g_autoptr (MootOutline) outline = moot_outline_parse (feature->shape, MOOT_OUTLINE_OPEN, NULL);
  g_autofree char *shape = NULL;

  if (outline == NULL)
    return NULL;
  for (guint part = 0; part < outline->len; part++)
    for (guint i = 0; i < moot_outline_ring (outline, part)->len; i++)
      {
        moot_ring_point (moot_outline_ring (outline, part), i).x += (int) round (by.x);
        moot_ring_point (moot_outline_ring (outline, part), i).y += (int) round (by.y);
      }
  shape = moot_outline_print (outline);
  return moot_command_new ("edit", "table", "feature", "id", feature->row.id, "shape", shape, NULL);
}

/* Such a town hides the dot of its area, so it takes the automatic border along. */
static gboolean
is_its_areas_point (MootMapWorkshop *self, const MootTown *town)
{
  const MootArea *area = moot_find (MootArea, moot_workshop_campaign (self), town->area);

  return area->shape == NULL && area->x == town->x && area->y == town->y;
}

void
moot_selection_shift (MootMapWorkshop *self, MootSpot by)
{
  const MootInfo *info = moot_campaign_info (moot_workshop_campaign (self));
  const MootTableId table = self->selected_table;
  const MootRow *row = moot_selection_row (self);
  MootCommand *command = NULL;

  if (row == NULL)
    return;

  const MootSpot from = moot_selection_spot (self, table, row);
  const MootSpot to = moot_rect_nearest ((MootRect){ 0, 0, info->map_width, info->map_height },
                                         (MootSpot){ from.x + by.x, from.y + by.y });

  if (table == MOOT_TABLE_TOWN && is_its_areas_point (self, (const MootTown *) row))
    command = moot_command_at (
        moot_command_new ("shift", "area", ((const MootTown *) row)->area, NULL), to);
  else if (table == MOOT_TABLE_AREA || table == MOOT_TABLE_TOWN)
    command =
        moot_command_at (moot_command_new ("shift", moot_table (table)->name, row->id, NULL), to);
  else if (table == MOOT_TABLE_FEATURE)
    command = shift_scenery ((const MootFeature *) row, (MootSpot){ to.x - from.x, to.y - from.y });
  if (command != NULL)
    moot_desk_run (self->desk, command, NULL, NULL, NULL);
}

void
moot_selection_remove (MootMapWorkshop *self)
{
  if (moot_selection_count_areas (self) > 0)
    moot_desk_run_and_tell (
        self->desk,
        moot_command_listing (moot_command_new ("remove-areas", NULL), "areas", self->selected));
  else if (self->selected->len > 0)
    moot_desk_run_and_tell (self->desk, moot_command_new ("remove", "table",
                                                          moot_table (self->selected_table)->name,
                                                          "id", self->selected->pdata[0], NULL));
}

void
moot_selection_glaze (MootMapWorkshop *self, const MootMapPencil *pencil)
{
  const MootRow *row = moot_selection_row (self);

  for (guint i = 0; i < moot_selection_count_areas (self); i++)
    moot_pencil_area (pencil, self->selected->pdata[i]);
  if (row != NULL && self->selected_table == MOOT_TABLE_AREA)
    moot_pencil_dot (pencil, moot_selection_spot (self, MOOT_TABLE_AREA, row),
                     MOOT_PAINT_SELECTION);
  else if (row != NULL && self->selected_table == MOOT_TABLE_FEATURE)
    moot_pencil_scenery (pencil, row->id);
}
