#include "app/argue/card-actions.h"

#include <glib/gi18n.h>

#include "app/argue/effect-popover.h"
#include "app/argue/pieces.h"
#include "app/argue/rater.h"
#include "app/compat.h"
#include "app/parts/form.h"
#include "app/parts/widgets.h"

#define DIALOG_WIDTH 520
#define RATER_WIDTH 350

/* Kept on the card's widget. */
typedef struct
{
  GtkWidget *widget;
  GtkMenuButton *effects;
  MootDesk *desk;
  char *id;
  MootCardPlace place;
} Card;

static void
card_free (gpointer data)
{
  Card *card = data;

  g_object_unref (card->desk);
  g_free (card->id);
  g_free (card);
}

/* NULL in the moment between an undo and the card's going. */
static const MootArgument *
argument_of (const Card *card)
{
  return moot_find (MootArgument, moot_desk_campaign (card->desk), card->id);
}

static void
run_verb (GSimpleAction *action, GVariant *verb, gpointer data)
{
  const Card *card = data;
  const gboolean in_panel = card->place == MOOT_CARD_IN_PANEL;
  MootCommand *command =
      moot_command_new (g_variant_get_string (verb, NULL), "argument", card->id, NULL);

  if (!in_panel)
    {
      moot_desk_run_and_tell (card->desk, command);
      return;
    }
  gtk_widget_activate_action (card->widget, "panel.resume", NULL);
  moot_desk_run (card->desk, command, NULL, NULL, NULL);
}

static void
cancel_effect (GSimpleAction *action, GVariant *effect, gpointer card)
{
  moot_desk_run_and_tell (
      ((Card *) card)->desk,
      moot_command_new ("cancel", "effect", g_variant_get_string (effect, NULL), NULL));
}

static void
correct (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Card *card = data;
  const MootArgument *argument = argument_of (card);
  g_autofree char *columns = NULL;
  GtkWidget *form;

  if (argument == NULL)
    return;
  columns = g_strconcat (
      "text player", argument->secret ? " secret_trigger" : "",
      argument->result != NULL || argument->reasons != NULL ? " result reasons" : "", NULL);
  form = moot_form_new (card->desk, MOOT_TABLE_ARGUMENT, card->id, columns);
  gtk_widget_add_css_class (form, "dialog-body");
  moot_dialog_present (card->widget, _ ("Correct the Argument"), form, DIALOG_WIDTH, -1);
  gtk_widget_child_focus (form, GTK_DIR_TAB_FORWARD);
}

static void
resume (GtkWidget *popover)
{
  gtk_widget_activate_action (popover, "panel.resume", NULL);
}

static void
open_effects (GtkMenuButton *button, gpointer data)
{
  const Card *card = data;
  GtkWidget *popover;

  if (argument_of (card) == NULL)
    return;
  popover = moot_effect_popover_new (card->desk, argument_of (card));
  g_signal_connect_after (popover, "closed", G_CALLBACK (resume), NULL);
  gtk_menu_button_set_popover (button, popover);
}

gboolean
moot_cards_open_latest_effects (GtkWidget *list)
{
  for (GtkWidget *child = gtk_widget_get_first_child (list); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const Card *card = g_object_get_data (G_OBJECT (child), "card");

      if (card != NULL)
        {
          gtk_menu_button_popup (card->effects);
          return TRUE;
        }
    }
  return FALSE;
}

static void
show_new_odds (MootRater *rater, GtkLabel *label)
{
  const Card *card = g_object_get_data (G_OBJECT (rater), "card");
  const MootArgument *old = argument_of (card);
  const MootArgument rated = moot_rater_read (rater, old != NULL ? old->kind : MOOT_ARGUMENT_PLAIN);
  g_autofree char *odds = moot_odds_describe (&rated);

  gtk_label_set_text (label, odds);
}

static void
rate_again (MootRater *rater)
{
  const Card *card = g_object_get_data (G_OBJECT (rater), "card");
  MootCommand *command = moot_command_new ("rate", "argument", card->id, NULL);

  moot_rater_write (rater, command);
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (GTK_WIDGET (rater))));
  moot_desk_run (card->desk, command, NULL, NULL, NULL);
}

static void
open_rater (GtkMenuButton *button, gpointer data)
{
  const Card *card = data;

  if (argument_of (card) == NULL)
    return;

  MootRater *rater = moot_rater_new (card->desk);
  GtkWidget *body = moot_column_new (8, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", body, NULL);
  GtkWidget *row = moot_row_new (8, NULL);
  GtkWidget *odds = moot_append (row, moot_expand (moot_label_new (NULL, "heading numeric")));

  gtk_widget_set_size_request (moot_append (body, GTK_WIDGET (rater)), RATER_WIDTH, -1);
  moot_append (body, row);
  g_object_set_data (G_OBJECT (rater), "card", data);
  moot_rater_load (rater, argument_of (card));
  show_new_odds (rater, GTK_LABEL (odds));
  g_signal_connect (rater, "rated", G_CALLBACK (show_new_odds), odds);
  g_signal_connect (rater, "confirmed", G_CALLBACK (rate_again), NULL);
  g_signal_connect_swapped (moot_append (row, moot_button_new (_ ("Rate"), "suggested-action")),
                            "clicked", G_CALLBACK (rate_again), rater);
  g_signal_connect_after (popover, "closed", G_CALLBACK (resume), NULL);
  gtk_menu_button_set_popover (button, popover);
}

static void
list_answers (GtkWidget *list, const MootCampaign *campaign, const MootArgument *argument)
{
  const char *id = argument->row.id;

  if (!moot_campaign_info (campaign)->replies || argument->secret
      || argument->kind == MOOT_ARGUMENT_FINAL)
    return;
  moot_picker_add (list, NULL, _ ("Yes, And…"), _ ("adds a result, +1"), "panel.yes-and", id);
  moot_picker_add (list, NULL, _ ("Yes, But…"), _ ("changes the result"), "panel.yes-but", id);
  moot_picker_add (list, NULL, _ ("No, Actually…"), _ ("replaces it, −1"), "panel.no-actually", id);
  if (argument->verdict == MOOT_VERDICT_SUCCEEDED && argument->kind != MOOT_ARGUMENT_TROUBLE)
    moot_picker_add (list, NULL, _ ("Saving Argument…"), _ ("by its victim"), "panel.trouble", id);
}

static void
list_actions (GtkWidget *list, gpointer data)
{
  const Card *card = data;
  const MootArgument *argument = argument_of (card);

  if (argument == NULL)
    return;
  if (card->place == MOOT_CARD_IN_PANEL)
    list_answers (list, moot_desk_campaign (card->desk), argument);
  if (argument->verdict != MOOT_VERDICT_SUCCEEDED)
    moot_picker_add (list, NULL, _ ("Pass It"), NULL, "card.run", "pass");
  if (argument->verdict != MOOT_VERDICT_FAILED)
    moot_picker_add (list, NULL, _ ("Rule It Out"), NULL, "card.run", "veto");
  moot_picker_add (list, NULL, _ ("Correct…"), NULL, "card.correct", "");
}

static GtkMenuButton *
add_menu_button (GtkWidget *box, const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  moot_set_accessible_name (button, name);
  return GTK_MENU_BUTTON (moot_append (box, button));
}

/* The chit that this very failure earned is for later. */
static gboolean
can_spend_chit (const MootCampaign *campaign, const MootArgument *argument)
{
  return moot_campaign_info (campaign)->fail_chits && argument->verdict == MOOT_VERDICT_FAILED
         && argument->turn == moot_campaign_info (campaign)->turn && !argument->rerolled
         && !argument->ruling && argument->contest == NULL
         && moot_find (MootPlayer, campaign, argument->player)->chits > !argument->secret;
}

static void
add_open_buttons (Card *card, GtkWidget *row, const MootArgument *argument)
{
  g_autofree char *odds = moot_odds_describe (argument);
  GtkWidget *rating = g_object_new (GTK_TYPE_MENU_BUTTON, "child", moot_label_new (odds, "numeric"),
                                    "always-show-arrow", TRUE, "has-frame", FALSE, "tooltip-text",
                                    _ ("Rate Again"), "halign", GTK_ALIGN_START, NULL);

  moot_set_accessible_name (moot_append (row, moot_expand (rating)), _ ("Rate Again"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (rating), open_rater, card, NULL);
  if (card->place == MOOT_CARD_IN_PANEL && argument->kind != MOOT_ARGUMENT_FINAL)
    gtk_widget_set_tooltip_text (
        moot_button_activates (moot_append (row, moot_button_new (_ ("Rival"), NULL)),
                               "panel.rival", card->id),
        _ ("Put it in a dice-off or a conflict"));
  if (card->place != MOOT_CARD_IN_PANEL || argument->kind != MOOT_ARGUMENT_FINAL)
    moot_button_activates (moot_append (row, moot_button_new (_ ("Roll It"), NULL)), "card.run",
                           "roll");
}

static void
add_footer (Card *card, const MootArgument *argument)
{
  GtkWidget *row = moot_append (card->widget, moot_row_new (4, "card-buttons"));

  if (argument->verdict == MOOT_VERDICT_OPEN)
    add_open_buttons (card, row, argument);
  if (can_spend_chit (moot_desk_campaign (card->desk), argument))
    moot_button_activates (moot_append (row, moot_button_new (_ ("Spend a Fail Chit"), NULL)),
                           "card.run", "reroll");
  if (argument->secret)
    moot_button_activates (moot_append (row, moot_button_new (_ ("Reveal"), NULL)), "card.run",
                           "reveal");
  gtk_widget_set_visible (row, gtk_widget_get_first_child (row) != NULL);
}

void
moot_card_add_actions (GtkWidget *card, GtkWidget *header, MootDesk *desk,
                       const MootArgument *argument, MootCardPlace place)
{
  static const GActionEntry entries[] = {
    { "run", run_verb, "s" },
    { "cancel", cancel_effect, "s" },
    { "correct", correct, "s" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  Card *self = g_new (Card, 1);

  *self = (Card){ card, add_menu_button (header, "list-add-symbolic", _ ("Add an Effect")),
                  g_object_ref (desk), g_strdup (argument->row.id), place };
  g_object_set_data_full (G_OBJECT (card), "card", self, card_free);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (card, "card", G_ACTION_GROUP (actions));
  gtk_menu_button_set_direction (self->effects, GTK_ARROW_LEFT);
  gtk_menu_button_set_create_popup_func (self->effects, open_effects, self, NULL);
  moot_picker_attach (add_menu_button (header, "view-more-symbolic", _ ("More Actions")),
                      list_actions, self);
  add_footer (self, argument);
}
