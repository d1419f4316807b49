/* The entry that opens on the map. A new thing is made only once it is named, so that placing and
 * naming it are one step to undo. */
#include <glib/gi18n.h>

#include "app/map-tools/pencil.h"
#include "app/map-tools/workshop-private.h"
#include "app/parts/widgets.h"
#include "base/text.h"

/* Returns: (transfer full) (nullable): the command that was waiting */
static MootCommand *
close_namer (MootMapWorkshop *self)
{
  MootCommand *command = g_steal_pointer (&self->unnamed);

  if (command == NULL)
    return NULL;
  if (moot_holds_focus (self->namer))
    gtk_widget_grab_focus (GTK_WIDGET (self->map));
  gtk_widget_set_visible (self->namer, FALSE);
  moot_workshop_show_stroke (self);
  return command;
}

gboolean
moot_naming_cancel (MootMapWorkshop *self)
{
  g_autoptr (MootCommand) command = close_namer (self);

  return command != NULL;
}

void
moot_naming_finish (MootMapWorkshop *self)
{
  g_autoptr (MootCommand) command = close_namer (self);
  g_autofree char *name =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->namer))));

  if (command == NULL)
    return;

  /* Only a renaming starts with a name, and only scenery may lose it. */
  const char *old = moot_command_get (command, "name");

  if (old != NULL
      && (g_str_equal (name, old) || (*name == '\0' && self->unnamed_table != MOOT_TABLE_FEATURE)))
    return;
  moot_command_set (command, "name", old != NULL || *name != '\0' ? name : self->usual_name);
  moot_workshop_make (self, g_steal_pointer (&command), self->unnamed_table);
}

void
moot_naming_begin (MootMapWorkshop *self, MootCommand *command, MootTableId table, MootSpot spot,
                   const char *prompt)
{
  const char *name = moot_command_get (command, "name");

  moot_naming_finish (self);
  if (name == NULL)
    moot_selection_set (self, table, NULL);
  self->unnamed = command;
  self->unnamed_table = table;
  self->unnamed_spot = spot;
  g_clear_pointer (&self->usual_name, g_free);
  gtk_editable_set_text (GTK_EDITABLE (self->namer), name != NULL ? name : "");
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->namer), prompt);
  moot_set_accessible_name (self->namer, prompt);
  moot_map_view_pin (self->map, self->namer, spot);
  gtk_widget_set_visible (self->namer, TRUE);
  gtk_widget_grab_focus (self->namer);
  moot_workshop_show_stroke (self);
}

void
moot_naming_suggest (MootMapWorkshop *self, const char *name)
{
  moot_set_text (&self->usual_name, name);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->namer), name);
}

void
moot_naming_begin_rename (MootMapWorkshop *self)
{
  const MootTableId table = self->selected_table;
  const MootRow *row = moot_selection_row (self);

  if (row == NULL || table == MOOT_TABLE_ROUTE)
    return;

  g_autofree char *name = moot_row_get (row, moot_table_column (table, "name", NULL));

  moot_naming_begin (self,
                     moot_command_new ("edit", "table", moot_table (table)->name, "id", row->id,
                                       "name", name != NULL ? name : "", NULL),
                     table, moot_selection_spot (self, table, row), _ ("New name"));
}

void
moot_naming_sketch (MootMapWorkshop *self, const MootMapPencil *pencil)
{
  if (self->unnamed == NULL)
    return;

  g_autoptr (GPtrArray) shape = moot_shape_read (moot_command_get (self->unnamed, "shape"));

  moot_shape_trace (shape, pencil->cr, self->unnamed_table == MOOT_TABLE_AREA);
  moot_pencil_stroke (pencil, MOOT_PAINT_SELECTION, 2.5);
  moot_pencil_dot (pencil, self->unnamed_spot, MOOT_PAINT_SELECTION);
}

/* The entry keeps the focus while another window has the keyboard, and when it has been opened
 * again by the click that took it. */
static void
finish_if_left (gpointer data)
{
  MootMapWorkshop *self = data;

  self->naming_source = 0;
  if (!moot_holds_focus (self->namer))
    moot_naming_finish (self);
}

static void
on_focus_left (MootMapWorkshop *self)
{
  if (self->unnamed != NULL && self->naming_source == 0)
    self->naming_source = g_idle_add_once (finish_if_left, self);
}

void
moot_naming_init (MootMapWorkshop *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->namer = g_object_new (GTK_TYPE_ENTRY, "visible", FALSE, "xalign", 0.5, "width-chars", 16,
                              "max-width-chars", 16, "truncate-multiline", TRUE, NULL);
  gtk_widget_add_css_class (self->namer, "namer");
  g_signal_connect_swapped (self->namer, "activate", G_CALLBACK (moot_naming_finish), self);
  g_signal_connect_object (focus, "leave", G_CALLBACK (on_focus_left), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->namer, focus);
  moot_map_view_pin (self->map, self->namer, (MootSpot){ 0, 0 });
}
