/* What the workshop's buttons and keys do. */
#include "app/map-tools/workshop-private.h"

#define MOST_CHOICES 8

typedef struct
{
  const char *name;
  const char *keys; /* (nullable) */
  void (*activate) (MootMapWorkshop *self);
  gboolean (*enabled) (MootMapWorkshop *self); /* (nullable): always */
} Action;

static gboolean
has_selection (MootMapWorkshop *self)
{
  return self->selected->len > 0;
}

static gboolean
has_several (MootMapWorkshop *self)
{
  return moot_selection_count_areas (self) > 1;
}

static gboolean
has_neighbours (MootMapWorkshop *self)
{
  return moot_campaign_count (moot_workshop_campaign (self), MOOT_TABLE_AREA) > 1;
}

static gboolean
has_picture (MootMapWorkshop *self)
{
  return moot_campaign_backdrop (moot_workshop_campaign (self)) != NULL;
}

static void
run_on_selection (MootMapWorkshop *self, const char *verb)
{
  moot_desk_run_and_tell (
      self->desk, moot_command_listing (moot_command_new (verb, NULL), "areas", self->selected));
}

static void
merge (MootMapWorkshop *self)
{
  run_on_selection (self, "merge-areas");
}

static void
keep_selected (MootMapWorkshop *self)
{
  const int before = moot_game_head (moot_desk_game (self->desk));

  run_on_selection (self, "crop");
  if (moot_game_head (moot_desk_game (self->desk)) != before)
    moot_selection_set (self, MOOT_TABLE_AREA, NULL);
}

static void
join_selected (MootMapWorkshop *self)
{
  run_on_selection (self, "join-neighbours");
}

static void
join_all (MootMapWorkshop *self)
{
  moot_desk_run_and_tell (self->desk, moot_command_new ("join-neighbours", NULL));
}

static void
thin (MootMapWorkshop *self)
{
  MootCommand *command = moot_command_new ("thin-map", NULL);

  gtk_spin_button_update (self->thin_count);
  moot_command_set_int (command, "count", gtk_spin_button_get_value_as_int (self->thin_count));
  gtk_widget_grab_focus (GTK_WIDGET (self));
  moot_workshop_end_stroke (self);
  moot_desk_run_and_tell (self->desk, command);
}

static void
select_all (MootMapWorkshop *self)
{
  g_autoptr (GPtrArray) areas = g_ptr_array_new ();

  moot_workshop_take_tool (self, &moot_select_tool);
  MOOT_FOR_EACH (MootArea, area, moot_workshop_campaign (self))
    g_ptr_array_add (areas, area->row.id);
  moot_selection_set_areas (self, areas, FALSE);
}

static void
take (MootMapWorkshop *self, const MootMapTool *tool)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  moot_workshop_take_tool (self, tool);
}

static void
take_outline (MootMapWorkshop *self)
{
  take (self, &moot_outline_tool);
}

static void
take_crop (MootMapWorkshop *self)
{
  take (self, &moot_crop_tool);
}

static void
take_objectives (MootMapWorkshop *self)
{
  take (self, &moot_objectives_tool);
}

static void
find (MootMapWorkshop *self)
{
  if (self->tool == &moot_objectives_tool)
    moot_town_picker_search (self->towns);
  else
    {
      take (self, &moot_select_tool);
      gtk_widget_grab_focus (GTK_WIDGET (self->find));
    }
}

static void
focus_map (MootMapWorkshop *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
confirm (MootMapWorkshop *self)
{
  moot_workshop_hand.confirm (self);
}

static void
remove_picture (MootMapWorkshop *self)
{
  moot_desk_run_and_tell (self->desk, moot_command_new ("remove-picture", NULL));
}

static const Action actions[] = {
  { "workshop.remove", NULL, moot_selection_remove, has_selection },
  { "workshop.rename", "F2", moot_naming_begin_rename, has_selection },
  { "workshop.merge", "m", merge, has_several },
  { "workshop.keep-selected", NULL, keep_selected, has_several },
  { "workshop.join-selected", NULL, join_selected, has_several },
  { "workshop.join-all", "n", join_all, has_neighbours },
  { "workshop.thin", NULL, thin, has_neighbours },
  { "workshop.select-all", "<Control>a", select_all, has_neighbours },
  { "workshop.outline", NULL, take_outline },
  { "workshop.crop", NULL, take_crop },
  { "workshop.objectives", NULL, take_objectives },
  { "workshop.find", "<Control>f", find },
  { "workshop.focus-map", NULL, focus_map },
  { "workshop.confirm", NULL, confirm },
  { "workshop.keep-towns", NULL, moot_workshop_keep_towns },
  { "workshop.choose-picture", "p", moot_workshop_choose_picture },
  { "workshop.cancel-picture", NULL, moot_workshop_cancel_picture },
  { "workshop.remove-picture", NULL, remove_picture, has_picture },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  moot_naming_finish (MOOT_MAP_WORKSHOP (widget));
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].activate (MOOT_MAP_WORKSHOP (widget));
}

void
moot_workshop_actions_update (MootMapWorkshop *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].enabled != NULL)
      gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i].name, actions[i].enabled (self));
}

/* Each press gives up one thing more. With nothing left, the key is the page's. */
static gboolean
escape_pressed (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  MootMapWorkshop *self = MOOT_MAP_WORKSHOP (widget);

  if (moot_naming_cancel (self))
    return TRUE;
  gtk_widget_grab_focus (widget);
  if (self->stroke.begun)
    moot_workshop_end_stroke (self);
  else if (self->tool != &moot_select_tool)
    moot_workshop_take_tool (self, &moot_select_tool);
  else if (has_selection (self))
    moot_selection_set (self, MOOT_TABLE_AREA, NULL);
  else
    return FALSE;
  return TRUE;
}

/* While a line is being drawn, its last point goes. */
static gboolean
delete_pressed (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  MootMapWorkshop *self = MOOT_MAP_WORKSHOP (widget);
  MootLine *line = self->stroke.line;

  if (self->stroke.dragging)
    return TRUE;
  if (line->len > 1)
    g_array_set_size (line, line->len - 1);
  else if (self->stroke.begun)
    moot_workshop_end_stroke (self);
  else
    moot_selection_remove (self);
  moot_workshop_show_stroke (self);
  return TRUE;
}

static gboolean
letter_pressed (GtkWidget *widget, GVariant *arguments, gpointer index)
{
  return moot_chooser_press (MOOT_MAP_WORKSHOP (widget)->tools, GPOINTER_TO_INT (index));
}

static gboolean
digit_pressed (GtkWidget *widget, GVariant *arguments, gpointer index)
{
  MootMapWorkshop *self = MOOT_MAP_WORKSHOP (widget);
  MootChooser *chooser = self->tool == &moot_join_tool      ? self->route_kinds
                         : self->tool == &moot_terrain_tool ? self->terrains
                         : self->tool == &moot_scenery_tool ? self->scenery_kinds
                                                            : self->card_chooser;

  return chooser != NULL && moot_chooser_press (chooser, GPOINTER_TO_INT (index));
}

void
moot_workshop_actions_install (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_pressed, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, delete_pressed, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Delete, 0, delete_pressed, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_BackSpace, 0, delete_pressed, NULL);
}

static void
add_key (GtkShortcutController *keys, guint key, GtkShortcutFunc pressed, int index)
{
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (key, 0),
                              gtk_callback_action_new (pressed, GINT_TO_POINTER (index), NULL)));
}

/* These work wherever the focus is, while the page is shown, unless it is in an entry. */
void
moot_workshop_actions_add_keys (MootMapWorkshop *self)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].keys != NULL)
      gtk_shortcut_controller_add_shortcut (
          keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                                  gtk_named_action_new (actions[i].name)));
  for (int i = 0; moot_workshop_tool_at (i) != NULL; i++)
    add_key (keys, moot_workshop_tool_at (i)->key, letter_pressed, i);
  for (int i = 0; i < MOST_CHOICES; i++)
    {
      add_key (keys, GDK_KEY_1 + i, digit_pressed, i);
      add_key (keys, GDK_KEY_KP_1 + i, digit_pressed, i);
    }
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
}
