#include "app/battle/roster.h"

#include <glib/gi18n.h>

#include "app/battle/army-badges.h"
#include "app/parts/widgets.h"
#include "campaign/queries.h"

#define STAND_SIZE 64
#define SHIELD_SIZE 36

struct _MootRoster
{
  GtkBox parent_instance;
  GHashTable *buttons; /* from a MootClashStand's id to its GtkToggleButton */
  gboolean showing;    /* the buttons are being set from the campaign */
};

G_DEFINE_FINAL_TYPE (MootRoster, moot_roster, GTK_TYPE_BOX)

static void
on_toggled (MootRoster *self)
{
  if (!self->showing)
    g_signal_emit_by_name (self, "changed");
}

/* Returns: (transfer full): "Knights 2", as the stand is called on the field */
static char *
stand_name (const GPtrArray *stands, guint index)
{
  const MootClashStand *stand = stands->pdata[index];
  const char *label = moot_stand_type_label (stand->type);
  int number = 0, alike = 0;

  for (guint i = 0; i < stands->len; i++)
    if (g_str_equal (((const MootClashStand *) stands->pdata[i])->type, stand->type))
      {
        alike++;
        number += i <= index;
      }
  return alike > 1 ? g_strdup_printf ("%s %d", label, number) : g_strdup (label);
}

static GtkWidget *
button_new (const MootClashStand *stand, const char *name, const MootArmyLook *army)
{
  GtkWidget *column = moot_column_new (2, NULL);
  GtkWidget *overlay = moot_append (column, gtk_overlay_new ());
  GtkWidget *picture = moot_army_stand_new (army, stand->type, stand->general, STAND_SIZE);
  GtkWidget *cross = gtk_image_new_from_icon_name ("window-close-symbolic");
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", column, NULL);
  g_autofree char *full_name = g_strdup_printf (_ ("%s: %s, lost"), army->name, name);

  gtk_overlay_set_child (GTK_OVERLAY (overlay), picture);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), cross);
  gtk_label_set_xalign (GTK_LABEL (moot_append (column, moot_label_new (name, "caption"))), 0.5F);
  moot_add_classes (picture, "picture");
  moot_add_classes (button, "flat roster-stand");
  moot_set_accessible_name (button, full_name);
  return button;
}

static void
add_army (MootRoster *self, const MootBattleFacts *facts, MootRole role)
{
  g_autoptr (GPtrArray) stands = moot_clash_stands (facts->campaign, facts->clash->row.id, role);
  GtkWidget *card = moot_append (self, moot_column_new (6, "card battle-card"));
  GtkWidget *head = moot_append (card, moot_row_new (9, NULL));
  GtkWidget *flow =
      moot_append (card, g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                       "max-children-per-line", 12, "homogeneous", TRUE, NULL));

  moot_append (head, moot_army_shield_new (&facts->armies[role], SHIELD_SIZE));
  moot_append (head, moot_label_new (facts->armies[role].name, "title-3"));
  for (guint i = 0; i < stands->len; i++)
    {
      const MootClashStand *stand = stands->pdata[i];
      g_autofree char *name = stand_name (stands, i);
      GtkWidget *button = button_new (stand, name, &facts->armies[role]);

      g_signal_connect_object (button, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);
      g_hash_table_insert (self->buttons, g_strdup (stand->row.id), button);
      moot_flow_box_add (GTK_FLOW_BOX (flow), button);
    }
}

/* Returns: whether each stand has its button, and there are no others */
static gboolean
set_buttons (MootRoster *self, const MootBattleFacts *facts)
{
  guint count = 0;

  MOOT_FOR_EACH (MootClashStand, stand, facts->campaign)
    if (g_str_equal (stand->battle, facts->clash->row.id))
      {
        GtkWidget *button = g_hash_table_lookup (self->buttons, stand->row.id);

        if (button == NULL)
          return FALSE;
        gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                      stand->fate == MOOT_FATE_DESTROYED);
        gtk_widget_set_sensitive (button, facts->clash->state != MOOT_CLASH_ACCEPTED);
        count++;
      }
  return count == g_hash_table_size (self->buttons);
}

void
moot_roster_show (MootRoster *self, const MootBattleFacts *facts)
{
  self->showing = TRUE;
  if (!set_buttons (self, facts))
    {
      g_hash_table_remove_all (self->buttons);
      moot_remove_children (GTK_WIDGET (self));
      for (MootRole role = 0; role < MOOT_N_ROLES; role++)
        add_army (self, facts, role);
      set_buttons (self, facts);
    }
  self->showing = FALSE;
}

void
moot_roster_fill_command (MootRoster *self, const MootBattleFacts *facts, MootCommand *command)
{
  g_autoptr (GString) destroyed = g_string_new (NULL);

  MOOT_FOR_EACH (MootClashStand, stand, facts->campaign)
    {
      GtkToggleButton *button = g_hash_table_lookup (self->buttons, stand->row.id);

      if (button != NULL && gtk_toggle_button_get_active (button))
        g_string_append_printf (destroyed, "%s%s", destroyed->len > 0 ? "," : "", stand->stand);
    }
  moot_command_set (command, "destroyed", destroyed->str);
}

static void
finalize (GObject *object)
{
  g_hash_table_unref (MOOT_ROSTER (object)->buttons);
  G_OBJECT_CLASS (moot_roster_parent_class)->finalize (object);
}

static void
moot_roster_class_init (MootRosterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_signal_new ("changed", MOOT_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
moot_roster_init (MootRoster *self)
{
  self->buttons = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}
