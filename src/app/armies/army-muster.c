#include "app/armies/army-muster.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/armies/stand-pictures.h"
#include "app/battle/army-badges.h"
#include "app/parts/widgets.h"
#include "base/text.h"

#define STAND_SIZE 52
#define STANDS_ACROSS 12

struct _MootArmyMuster
{
  AdwBin parent_instance;
  GtkLabel *title, *hint, *tally;
  GtkGrid *grid;
  GtkWidget *army, *warnings, *warnings_window;

  MootArmyLook look;
  const MootRuleSet *game;
  GArray *stands;
  int general;   /* the stand that the user chose, or -1 for the list's own */
  char *problem; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (MootArmyMuster, moot_army_muster, ADW_TYPE_BIN)

static void show_stands (MootArmyMuster *self);

static void
on_stand (GtkWidget *button, MootArmyMuster *self)
{
  int column = 0, row = 0;

  gtk_grid_query_child (self->grid, button, &column, &row, NULL, NULL);
  self->general = row * STANDS_ACROSS + column;
  show_stands (self);
}

/* Buttons are kept from one showing to the next, and the keyboard's focus with them. */
static void
show_stand (MootArmyMuster *self, int index, const MootBriefedStand *stand)
{
  GtkWidget *button =
      gtk_grid_get_child_at (self->grid, index % STANDS_ACROSS, index / STANDS_ACROSS);

  if (stand == NULL)
    {
      if (button != NULL)
        gtk_grid_remove (self->grid, button);
      return;
    }
  if (button == NULL)
    {
      button = gtk_button_new ();
      moot_add_classes (button, "flat stand");
      g_signal_connect (button, "clicked", G_CALLBACK (on_stand), self);
      gtk_grid_attach (self->grid, button, index % STANDS_ACROSS, index / STANDS_ACROSS, 1, 1);
    }

  /* Translators: a stand's number in its army, and its type */
  g_autofree char *name =
      g_strdup_printf (stand->general ? _ ("Stand %d: %s, with the general") : _ ("Stand %d: %s"),
                       index + 1, moot_stand_type_label (stand->type));

  gtk_button_set_child (GTK_BUTTON (button),
                        moot_army_stand_new (&self->look, stand->type, stand->general, STAND_SIZE));
  moot_set_accessible_name (button, name);
  gtk_widget_set_tooltip_text (button, name);
  (stand->general ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button, "general");
}

static void
show_stands (MootArmyMuster *self)
{
  MootBriefedStand *stands = (MootBriefedStand *) self->stands->data;
  const int count = (int) self->stands->len;
  g_autofree char *title =
      g_strdup_printf (ngettext ("%u Stand", "%u Stands", count), (guint) count);
  g_autofree char *tally = moot_stands_tally (self->stands);
  gboolean led = FALSE;

  for (int i = 0; i < count; i++)
    {
      if (self->general >= 0 && self->general < count)
        stands[i].general = i == self->general;
      led |= stands[i].general;
    }
  for (int i = 0; i < self->game->most_stands; i++)
    show_stand (self, i, i < count ? &stands[i] : NULL);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->tally, tally);
  gtk_label_set_text (self->hint, led ? _ ("Click a stand to make it the general")
                                      : _ ("No general yet: click a stand to choose one"));
  gtk_widget_set_visible (self->army, count > 0);
}

static void
append_warning (MootArmyMuster *self, const char *text, gboolean fatal)
{
  GtkWidget *row = moot_append (self->warnings, moot_row_new (8, fatal ? "error" : NULL));
  GtkWidget *icon =
      moot_append (row, g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                      fatal ? "dialog-error-symbolic" : "dialog-warning-symbolic",
                                      "valign", GTK_ALIGN_START, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));

  if (!fatal)
    gtk_widget_add_css_class (icon, "warning");
  moot_append (row, moot_expand (moot_paragraph_new (text, NULL)));
}

/* Returns: whether the game can field the army */
static gboolean
check_size (MootArmyMuster *self)
{
  const int count = (int) self->stands->len;
  g_autofree char *text =
      g_strdup_printf (_ ("%s takes armies of 1 to %d stands, and this one has %d"),
                       _ (self->game->name), self->game->most_stands, count);

  if (count >= 1 && count <= self->game->most_stands)
    return TRUE;
  append_warning (self, text, TRUE);
  return FALSE;
}

gboolean
moot_army_muster_show (MootArmyMuster *self, const MootArmyList *list)
{
  const gboolean read = list != NULL && list->fault == NULL;
  g_autoptr (GPtrArray) warnings = list != NULL ? moot_army_list_warnings (list) : NULL;
  gboolean fit = FALSE;

  moot_remove_children (self->warnings);
  /* While a word is half typed, the army stays in view as it last was. */
  gtk_widget_set_sensitive (self->army, read);
  if (read)
    {
      g_array_unref (self->stands);
      self->stands = moot_army_list_stands (list);
      fit = check_size (self);
    }
  else if (list == NULL)
    g_array_set_size (self->stands, 0);
  show_stands (self);
  if (self->problem != NULL)
    append_warning (self, self->problem, TRUE);
  for (guint i = 0; warnings != NULL && i < warnings->len; i++)
    append_warning (self, warnings->pdata[i], !read);
  gtk_widget_set_visible (self->warnings_window,
                          gtk_widget_get_first_child (self->warnings) != NULL);
  return fit;
}

void
moot_army_muster_reset (MootArmyMuster *self, const char *problem)
{
  self->general = -1;
  moot_set_text (&self->problem, problem);
}

void
moot_army_muster_set_up (MootArmyMuster *self, const MootArmyLook *look, const MootRuleSet *game)
{
  self->look = *look;
  self->game = game;
}

GArray *
moot_army_muster_stands (MootArmyMuster *self)
{
  return self->stands;
}

static void
finalize (GObject *object)
{
  g_array_unref (MOOT_ARMY_MUSTER (object)->stands);
  g_free (MOOT_ARMY_MUSTER (object)->problem);
  G_OBJECT_CLASS (moot_army_muster_parent_class)->finalize (object);
}

static void
moot_army_muster_class_init (MootArmyMusterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("armies/muster.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootArmyMuster, title);
  gtk_widget_class_bind_template_child (widget_class, MootArmyMuster, hint);
  gtk_widget_class_bind_template_child (widget_class, MootArmyMuster, tally);
  gtk_widget_class_bind_template_child (widget_class, MootArmyMuster, grid);
  gtk_widget_class_bind_template_child (widget_class, MootArmyMuster, army);
  gtk_widget_class_bind_template_child (widget_class, MootArmyMuster, warnings);
  gtk_widget_class_bind_template_child (widget_class, MootArmyMuster, warnings_window);
}

static void
moot_army_muster_init (MootArmyMuster *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->stands = g_array_new (FALSE, FALSE, sizeof (MootBriefedStand));
}
