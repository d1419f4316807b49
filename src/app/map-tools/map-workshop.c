/* The page itself, which follows the desk and holds the tool that is in hand. */
#include <glib/gi18n.h>
#include <math.h>

#include "app/application.h"
#include "app/map-tools/workshop-private.h"
#include "app/parts/widgets.h"

static const MootMapTool *const tools[] = {
  &moot_select_tool,  &moot_area_tool,    &moot_town_tool,
  &moot_join_tool,    &moot_terrain_tool, &moot_outline_tool,
  &moot_scenery_tool, &moot_crop_tool,    &moot_objectives_tool,
};

G_DEFINE_FINAL_TYPE (MootMapWorkshop, moot_map_workshop, ADW_TYPE_BIN)

/* For the tools */

const MootCampaign *
moot_workshop_campaign (MootMapWorkshop *self)
{
  return moot_desk_campaign (self->desk);
}

const MootProvince *
moot_workshop_province (MootMapWorkshop *self, const char *area)
{
  return moot_geography_province (moot_map_view_geography (self->map), area);
}

const MootMapTool *
moot_workshop_tool_at (guint index)
{
  return index < G_N_ELEMENTS (tools) ? tools[index] : NULL;
}

MootCommand *
moot_command_at (MootCommand *command, MootSpot spot)
{
  moot_command_set_int (command, "x", (int) round (spot.x));
  moot_command_set_int (command, "y", (int) round (spot.y));
  return command;
}

MootCommand *
moot_command_listing (MootCommand *command, const char *key, const GPtrArray *ids)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < ids->len; i++)
    g_string_append_printf (list, i > 0 ? ",%s" : "%s", (const char *) ids->pdata[i]);
  moot_command_set (command, key, list->str);
  return command;
}

static void
select_subject (const MootStep *step, GObject *owner)
{
  MootMapWorkshop *self = MOOT_MAP_WORKSHOP (owner);

  if (self->tool->selects
      && moot_campaign_find (moot_workshop_campaign (self), self->made_table, step->subject)
             != NULL)
    moot_selection_set (self, self->made_table, step->subject);
}

void
moot_workshop_make (MootMapWorkshop *self, MootCommand *command, MootTableId table)
{
  self->made_table = table;
  moot_desk_run (self->desk, command, NULL, select_subject, self);
}

void
moot_workshop_show_stroke (MootMapWorkshop *self)
{
  const MootCampaign *campaign = moot_workshop_campaign (self);
  g_autofree char *prompt = self->tool->prompt != NULL ? self->tool->prompt (self) : NULL;
  const char *hint =
      self->unnamed != NULL
          ? _ ("Type a name, then press Enter or just click the next place. Escape cancels.")
      : prompt != NULL ? prompt
                       : _ (self->tool->hint);

  if (!g_str_equal (hint, gtk_label_get_text (self->hint)))
    g_object_set (self->hint, "label", hint, "tooltip-text", hint, NULL);
  gtk_widget_set_visible (self->welcome,
                          moot_campaign_count (campaign, MOOT_TABLE_AREA) == 0
                              && moot_campaign_count (campaign, MOOT_TABLE_FEATURE) == 0
                              && self->tool == &moot_area_tool && self->unnamed == NULL);
  if (self->tool->update != NULL)
    self->tool->update (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

void
moot_workshop_end_stroke (MootMapWorkshop *self)
{
  MootStroke *stroke = &self->stroke;

  stroke->begun = stroke->dragging = FALSE;
  g_clear_pointer (&stroke->id, g_free);
  g_clear_pointer (&stroke->target, g_free);
  g_clear_pointer (&stroke->cropped, moot_campaign_free);
  g_clear_error (&stroke->refusal);
  g_array_set_size (stroke->line, 0);
  g_ptr_array_set_size (stroke->areas, 0);
  moot_workshop_show_stroke (self);
}

static void
show_panel (MootMapWorkshop *self)
{
  const gboolean picking = self->tool == &moot_objectives_tool;

  gtk_widget_set_visible (self->finder, self->tool == &moot_select_tool);
  gtk_widget_set_visible (self->join_options, self->tool == &moot_join_tool);
  gtk_widget_set_visible (self->terrain_options, self->tool == &moot_terrain_tool);
  gtk_widget_set_visible (self->scenery_options, self->tool == &moot_scenery_tool);
  gtk_widget_set_visible (self->crop_options, self->tool == &moot_crop_tool);
  gtk_widget_set_visible (self->panel, !picking);
  gtk_widget_set_visible (GTK_WIDGET (self->objectives), picking);
  if (picking)
    moot_town_picker_follow (self->towns, moot_desk_view (self->desk));
  moot_selection_card_rebuild (self);
}

void
moot_workshop_take_tool (MootMapWorkshop *self, const MootMapTool *tool)
{
  moot_map_view_cancel_drag (self->map);
  moot_naming_finish (self);
  self->tool = tool;
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    if (tools[i] == tool)
      moot_chooser_set (self->tools, i);
  if (!tool->selects || (tool == &moot_scenery_tool && self->selected_table != MOOT_TABLE_FEATURE))
    moot_selection_set (self, MOOT_TABLE_AREA, NULL);
  moot_map_view_set_tool_cursor (self->map, tool->cursor);
  moot_map_view_reglaze (self->map);
  show_panel (self);
  moot_workshop_end_stroke (self);
}

/* The page */

static void
catch_up (MootMapWorkshop *self)
{
  self->stale = FALSE;
  moot_map_view_set_view (self->map, moot_desk_view (self->desk));
  moot_selection_prune (self);
  moot_selection_card_update (self);
  moot_workshop_actions_update (self);
  if (self->tool == &moot_objectives_tool)
    moot_town_picker_follow (self->towns, moot_desk_view (self->desk));
  gtk_widget_set_visible (self->welcome_picture,
                          moot_campaign_backdrop (moot_workshop_campaign (self)) == NULL);
  moot_workshop_show_stroke (self);
}

static void
on_changed (MootMapWorkshop *self, const MootStep *step)
{
  if (self->desk == NULL)
    return;
  self->stale = TRUE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    catch_up (self);
  /* What was begun before an undo may rest on what has now gone. */
  if (step == NULL)
    moot_workshop_end_stroke (self);
  if (step == NULL && *gtk_editable_get_text (GTK_EDITABLE (self->namer)) == '\0')
    moot_naming_cancel (self);
}

static void
map (GtkWidget *widget)
{
  if (MOOT_MAP_WORKSHOP (widget)->stale)
    catch_up (MOOT_MAP_WORKSHOP (widget));
  GTK_WIDGET_CLASS (moot_map_workshop_parent_class)->map (widget);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MOOT_MAP_WORKSHOP (widget)->map));
}

static void
on_tool_chosen (MootMapWorkshop *self, int index)
{
  /* A mark that has the focus keeps it, for the new tool to be used on. */
  if (!moot_holds_focus (GTK_WIDGET (self->map)))
    grab_focus (GTK_WIDGET (self));
  moot_desk_dismiss_toast (self->desk);
  moot_workshop_take_tool (self, tools[index]);
}

static void
on_route_picked (MootMapWorkshop *self, int table, const char *id)
{
  moot_map_workshop_show (self, table, id);
}

static void
on_force_dropped (MootMapWorkshop *self, const char *force, const char *area)
{
  moot_workshop_make (self,
                      moot_command_new ("edit", "table", "force", "id", force, "area", area, NULL),
                      MOOT_TABLE_FORCE);
}

static void
on_town_sought (MootMapWorkshop *self, const char *town)
{
  const MootRow *row = moot_campaign_find (moot_workshop_campaign (self), MOOT_TABLE_TOWN, town);

  moot_map_view_seek (self->map, moot_selection_spot (self, MOOT_TABLE_TOWN, row));
}

static void
dispose (GObject *object)
{
  MootMapWorkshop *self = MOOT_MAP_WORKSHOP (object);

  g_cancellable_cancel (self->picture_load);
  g_clear_object (&self->picture_load);
  g_clear_pointer (&self->unnamed, moot_command_free);
  g_clear_handle_id (&self->naming_source, g_source_remove);
  if (self->map != NULL)
    moot_map_view_set_hand (self->map, NULL, NULL);
  self->map = NULL;
  G_OBJECT_CLASS (moot_map_workshop_parent_class)->dispose (object);
  g_clear_object (&self->desk);
}

static void
finalize (GObject *object)
{
  MootMapWorkshop *self = MOOT_MAP_WORKSHOP (object);

  g_free (self->stroke.id);
  g_free (self->stroke.target);
  g_clear_pointer (&self->stroke.cropped, moot_campaign_free);
  g_clear_error (&self->stroke.refusal);
  g_free (self->usual_name);
  g_array_unref (self->stroke.line);
  g_ptr_array_unref (self->stroke.areas);
  g_ptr_array_unref (self->selected);
  G_OBJECT_CLASS (moot_map_workshop_parent_class)->finalize (object);
}

static void
moot_map_workshop_class_init (MootMapWorkshopClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->map = map;
  moot_widget_class_set_first_focus (widget_class, grab_focus);
  g_type_ensure (MOOT_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("map-tools/workshop.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, map);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, tool_bar);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, hint);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, welcome);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, welcome_picture);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, loading);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, panel);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, finder);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, find);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, found);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, join_options);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, terrain_options);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, scenery_options);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, crop_options);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, crop_count);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, thin_count);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, card);
  gtk_widget_class_bind_template_child (widget_class, MootMapWorkshop, objectives);
  gtk_widget_class_bind_template_callback (widget_class, on_route_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_force_dropped);
  moot_workshop_actions_install (widget_class);
}

/* Puts @chooser under the heading that @options begins with. Returns: @chooser */
static MootChooser *
offer (MootMapWorkshop *self, GtkWidget *options, MootChooser *chooser, int first)
{
  gtk_box_insert_child_after (GTK_BOX (options), GTK_WIDGET (chooser),
                              gtk_widget_get_first_child (options));
  moot_chooser_set (chooser, first);
  g_signal_connect_swapped (chooser, "chosen", G_CALLBACK (moot_workshop_show_stroke), self);
  return chooser;
}

static void
moot_map_workshop_init (MootMapWorkshop *self)
{
  self->stroke.line = moot_line_new ();
  self->stroke.areas = g_ptr_array_new_with_free_func (g_free);
  self->selected = g_ptr_array_new_with_free_func (g_free);
  self->tool = &moot_select_tool;
  gtk_widget_init_template (GTK_WIDGET (self));

  self->tools = moot_chooser_new (_ ("Map tools"), G_N_ELEMENTS (tools));
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    moot_chooser_add (self->tools, gtk_image_new_from_icon_name (tools[i]->icon),
                      g_dpgettext2 (NULL, "map tool", tools[i]->label), tools[i]->key);
  gtk_box_prepend (self->tool_bar, GTK_WIDGET (self->tools));
  g_signal_connect_swapped (self->tools, "chosen", G_CALLBACK (on_tool_chosen), self);

  self->route_kinds =
      offer (self, self->join_options, moot_route_kind_chooser_new (TRUE), MOOT_ROUTE_AUTOMATIC);
  self->terrains =
      offer (self, self->terrain_options, moot_terrain_chooser_new (), MOOT_LAND_FOREST);
  self->scenery_sizes = offer (self, self->scenery_options, moot_scenery_size_chooser_new (), 1);
  self->scenery_kinds =
      offer (self, self->scenery_options, moot_scenery_kind_chooser_new (), MOOT_FEATURE_RIVER);

  self->towns = moot_town_picker_new ();
  adw_bin_set_child (self->objectives, GTK_WIDGET (self->towns));
  g_signal_connect_swapped (self->towns, "sought", G_CALLBACK (on_town_sought), self);
  g_signal_connect_object (self->towns, "changed", G_CALLBACK (moot_map_view_reglaze), self->map,
                           G_CONNECT_SWAPPED);

  moot_naming_init (self);
  moot_finder_init (self);
  moot_workshop_actions_add_keys (self);
  moot_map_view_set_hand (self->map, &moot_workshop_hand, self);
}

GtkWidget *
moot_map_workshop_new (MootDesk *desk)
{
  MootMapWorkshop *self = g_object_new (MOOT_TYPE_MAP_WORKSHOP, NULL);
  const gboolean empty = moot_campaign_count (moot_desk_campaign (desk), MOOT_TABLE_AREA) == 0;

  self->desk = g_object_ref (desk);
  catch_up (self);
  moot_workshop_take_tool (self, empty ? &moot_area_tool : &moot_select_tool);
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
moot_map_workshop_show (MootMapWorkshop *self, MootTableId table, const char *id)
{
  if (self->stale)
    catch_up (self);

  const MootRow *row = moot_campaign_find (moot_workshop_campaign (self), table, id);

  if (row == NULL
      || (table != MOOT_TABLE_AREA && table != MOOT_TABLE_TOWN && table != MOOT_TABLE_ROUTE
          && table != MOOT_TABLE_FORCE && table != MOOT_TABLE_FEATURE))
    return;
  moot_map_view_seek (self->map, moot_selection_spot (self, table, row));
  moot_selection_set (self, table, id);
  moot_workshop_take_tool (self, &moot_select_tool);
}

void
moot_map_workshop_add_control (MootMapWorkshop *self, GtkWidget *widget)
{
  gtk_box_append (self->tool_bar, widget);
}

MootMapView *
moot_map_workshop_map (MootMapWorkshop *self)
{
  return self->map;
}
