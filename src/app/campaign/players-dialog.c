#include "app/campaign/players-dialog.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/campaign/goals.h"
#include "app/compat.h"
#include "app/parts/form.h"
#include "app/parts/live.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "app/solo/seat-buttons.h"
#include "base/text.h"
#include "campaign/seats.h"

struct _MootPlayersDialog
{
  AdwBin parent_instance;
  MootDesk *desk;
  AdwBin *list;
  GtkStack *stack;
  GtkWidget *details, *chosen_button; /* the last is weak */
  char *chosen;
};

G_DEFINE_FINAL_TYPE (MootPlayersDialog, moot_players_dialog, ADW_TYPE_BIN)

static MootPlayersDialog *
dialog_of (GtkWidget *widget)
{
  return MOOT_PLAYERS_DIALOG (gtk_widget_get_ancestor (widget, MOOT_TYPE_PLAYERS_DIALOG));
}

static void
mark_chosen (MootPlayersDialog *self, GtkWidget *button)
{
  if (self->chosen_button != NULL)
    gtk_widget_remove_css_class (self->chosen_button, "chosen");
  gtk_widget_add_css_class (button, "chosen");
  g_set_weak_pointer (&self->chosen_button, button);
}

static void
fill_side_brief (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootPlayer *player = moot_find (MootPlayer, moot_desk_campaign (desk), id);
  const MootSide *side =
      moot_find (MootSide, moot_desk_campaign (desk), player ? player->side : NULL);

  if (side == NULL || side->brief == NULL)
    return;
  moot_append (box, moot_heading_new (_ ("The Side’s Brief"), NULL));
  moot_append (box, moot_paragraph_new (side->brief, "card card-body"));
}

static void
choose (GtkWidget *button, MootDesk *desk, const char *id)
{
  MootPlayersDialog *self = dialog_of (button);
  GtkWidget *person = moot_form_new (desk, MOOT_TABLE_PLAYER, id, "person brief");

  mark_chosen (self, button);
  moot_set_text (&self->chosen, id);
  moot_remove_children (self->details);
  moot_append (self->details, person);
  moot_append (self->details, moot_live_box_new (desk, moot_goals_fill, id, 6));
  moot_append (self->details, moot_live_box_new (desk, fill_side_brief, id, 6));
  moot_append (self->details, moot_heading_new (_ ("Character"), NULL));
  moot_append (self->details,
               moot_form_new (desk, MOOT_TABLE_PLAYER, id, "name role side chits gone"));
  gtk_stack_set_visible_child_name (self->stack, "details");
  gtk_widget_child_focus (person, GTK_DIR_TAB_FORWARD);
}

static GtkWidget *
player_button_new (MootDesk *desk, const MootPlayer *player)
{
  GtkWidget *row = moot_row_new (10, NULL);
  GtkWidget *words = moot_column_new (0, NULL);
  const char *note = player->person != NULL ? moot_player_person (player) : player->role;

  moot_append (row,
               moot_shield_new (moot_find (MootSide, moot_desk_campaign (desk), player->side), 30));
  moot_append (row, words);
  moot_append (words, moot_label_new (player->name, "heading"));
  moot_append (words,
               moot_label_new (player->gone ? _ ("Has left the game") : note, "dim-label caption"));
  gtk_widget_set_opacity (row, player->gone ? 0.55 : 1);
  return moot_button_calls (moot_child_button_new (row, player->name, "flat"), desk, choose,
                            player->row.id);
}

static void
fill_list (GtkBox *box, MootDesk *desk, const char *id)
{
  MootPlayersDialog *self = dialog_of (GTK_WIDGET (box));

  MOOT_FOR_EACH (MootPlayer, player, moot_desk_campaign (desk))
    {
      GtkWidget *row = moot_append (box, moot_row_new (2, NULL));
      GtkWidget *button = moot_append (row, moot_expand (player_button_new (desk, player)));

      moot_append (row, moot_seat_button_new (desk, player));
      if (self != NULL && g_strcmp0 (self->chosen, player->row.id) == 0)
        mark_chosen (self, button);
    }
  if (self != NULL && moot_find (MootPlayer, moot_desk_campaign (desk), self->chosen) == NULL)
    gtk_stack_set_visible_child_name (self->stack, "empty");
}

static void
on_add (MootPlayersDialog *self)
{
  moot_form_add (GTK_WIDGET (self), self->desk, _ ("A Player Joins"), MOOT_TABLE_PLAYER,
                 moot_command_new ("add", NULL), "name role person side");
}

static void
finalize (GObject *object)
{
  MootPlayersDialog *self = MOOT_PLAYERS_DIALOG (object);

  g_clear_weak_pointer (&self->chosen_button);
  g_object_unref (self->desk);
  g_free (self->chosen);
  G_OBJECT_CLASS (moot_players_dialog_parent_class)->finalize (object);
}

static void
moot_players_dialog_class_init (MootPlayersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("players-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootPlayersDialog, list);
  gtk_widget_class_bind_template_child (widget_class, MootPlayersDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, MootPlayersDialog, details);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
moot_players_dialog_init (MootPlayersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
moot_players_dialog_present (GtkWidget *parent, MootDesk *desk)
{
  MootPlayersDialog *self = g_object_new (MOOT_TYPE_PLAYERS_DIALOG, NULL);

  self->desk = g_object_ref (desk);
  adw_bin_set_child (self->list, moot_live_box_new (desk, fill_list, NULL, 2));
  moot_dialog_present (parent, _ ("Players, Briefs and Goals"), GTK_WIDGET (self), 900, 640);
}
