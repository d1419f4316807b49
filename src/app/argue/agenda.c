#include "app/argue/agenda.h"

#include <glib/gi18n.h>

#include "app/argue/argument-card.h"
#include "app/argue/pieces.h"
#include "app/campaign/score-bar.h"
#include "app/parts/live.h"
#include "app/parts/widgets.h"
#include "campaign/queries.h"

static GtkWidget *
add_notice (GtkBox *box, const char *heading)
{
  GtkWidget *notice = moot_append (box, moot_column_new (6, "what-next"));

  moot_append (notice, moot_paragraph_new (heading, "heading"));
  return notice;
}

static GtkWidget *
add_button (GtkWidget *box, const char *text, const char *action)
{
  GtkWidget *label = moot_label_new (text, NULL);
  GtkWidget *button = moot_append (box, moot_expand (moot_child_button_new (label, text, NULL)));

  /* The cursor stays in the entry, ready for the next argument. */
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_label_set_xalign (GTK_LABEL (label), 0.5F);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static void
on_offer (GtkWidget *button, MootDesk *desk, const char *forces)
{
  g_auto (GStrv) roles = g_strsplit (forces, " ", 2);

  moot_start_battle (desk, roles[0], roles[1]);
}

static void
on_battle (GtkWidget *button, MootDesk *desk, const char *battle)
{
  moot_desk_show_battle (desk, battle);
}

static void
add_battles (GtkWidget *notice, MootDesk *desk)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  g_autoptr (GArray) offers = moot_battle_offers (campaign);

  MOOT_FOR_EACH (MootClash, clash, campaign)
    if (clash->state != MOOT_CLASH_ACCEPTED)
      {
        g_autofree char *title = moot_clash_title (campaign, clash);
        /* Translators: %s is a battle, such as "Battle of Opole". */
        g_autofree char *text = g_strdup_printf (_ ("Go to the %s"), title);

        moot_button_calls (add_button (notice, text, NULL), desk, on_battle, clash->row.id);
      }
  for (guint i = 0; i < offers->len; i++)
    {
      const MootOffer *offer = &g_array_index (offers, MootOffer, i);
      g_autofree char *forces =
          g_strjoin (" ", offer->attacker->row.id, offer->defender->row.id, NULL);
      g_autofree char *text =
          g_strdup_printf (_ ("Give Battle at %s"),
                           moot_campaign_title (campaign, MOOT_TABLE_AREA, offer->defender->area));

      moot_button_calls (add_button (notice, text, NULL), desk, on_offer, forces);
    }
}

static void
add_what_next (GtkBox *box, MootDesk *desk)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const MootInfo *info = moot_campaign_info (campaign);
  const MootArgument *open = moot_open_argument (campaign);
  GtkWidget *notice, *row;

  if (info->finished || moot_next_player (campaign) != NULL
      || (open != NULL && open->turn == info->turn))
    return;
  notice = add_notice (box, _ ("Everyone has argued"));
  add_battles (notice, desk);
  row = moot_append (notice, moot_row_new (6, NULL));
  if (info->turn == 0)
    {
      add_button (row, _ ("Throw the Practice Away"), "campaign.discard-practice");
      add_button (row, _ ("Keep It"), "campaign.end-turn");
      return;
    }
  if (info->turn >= info->turns)
    moot_button_activates (add_button (row, _ ("Hear Final Arguments"), NULL), "panel.final", "");
  gtk_widget_set_tooltip_text (
      add_button (row, info->turn >= info->turns ? _ ("End Without") : _ ("On to the Next Turn"),
                  "campaign.end-turn"),
      _ ("End the turn (Ctrl+T)"));
}

static void
add_reminders (GtkBox *box, const MootCampaign *campaign)
{
  MOOT_FOR_EACH (MootReminder, reminder, campaign)
    if (reminder->turn == moot_campaign_info (campaign)->turn)
      {
        g_autofree char *text = g_strdup_printf (_ ("This turn: %s"), reminder->text);

        moot_append (box, moot_paragraph_new (text, "reminder"));
      }
}

static void
add_undertaking (GtkBox *box, const char *label, int done, int steps, const char *action,
                 const char *id)
{
  GtkWidget *row = moot_append (box, moot_row_new (6, "card-buttons"));
  GtkWidget *button = moot_button_new (_ ("Go On"), NULL);
  g_autofree char *name = g_strdup_printf (_ ("Go On: %s"), label);

  moot_append (row, moot_expand (moot_progress_new (label, done, steps)));
  moot_set_accessible_name (moot_append (row, moot_button_activates (button, action, id)), name);
}

static void
add_undertakings (GtkBox *box, const MootCampaign *campaign)
{
  MOOT_FOR_EACH (MootTown, town, campaign)
    if (town->besieger != NULL)
      {
        g_autofree char *label = g_strdup_printf (_ ("Siege of %s"), town->name);

        add_undertaking (box, label, town->breaches, town->fortification, "panel.siege",
                         town->row.id);
      }
  MOOT_FOR_EACH (MootArgument, first, campaign)
    if (first->steps > 1 && moot_project_progress (campaign, first->row.id) < first->steps
        && !(first->ruling && first->verdict == MOOT_VERDICT_FAILED))
      add_undertaking (box, first->text, moot_project_progress (campaign, first->row.id),
                       first->steps, "panel.project", first->row.id);
}

static gboolean
still_waits (const MootArgument *argument)
{
  return argument->verdict == MOOT_VERDICT_OPEN
         || (argument->secret && argument->verdict == MOOT_VERDICT_SUCCEEDED);
}

static void
add_cards (GtkBox *box, MootDesk *desk)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const int turn = moot_campaign_info (campaign)->turn;
  gboolean earlier = FALSE;

  for (guint i = moot_campaign_count (campaign, MOOT_TABLE_ARGUMENT); i-- > 0;)
    {
      const MootArgument *argument =
          (const MootArgument *) moot_campaign_at (campaign, MOOT_TABLE_ARGUMENT, i);

      if (argument->turn != turn && !still_waits (argument))
        continue;
      if (argument->turn != turn && !earlier)
        moot_append (box, moot_label_new (_ ("Still Waiting"), "caption-heading dim-label"));
      earlier |= argument->turn != turn;
      moot_append (box, moot_argument_card_new (desk, argument, MOOT_CARD_IN_PANEL));
    }
}

static void
add_welcome (GtkBox *box, const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);
  GtkWidget *text = moot_paragraph_new (
      _ ("Each player says what happens next, and why. Type it, rate it and roll: a success becomes "
         "fact."),
      "dim-label agenda-welcome");

  g_object_set (moot_append (box, text), "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  if (info->turn == 1 && moot_campaign_count (campaign, MOOT_TABLE_ARGUMENT) == 0)
    g_object_set (add_button (GTK_WIDGET (box), _ ("Try a Practice Turn"), "campaign.practise"),
                  "halign", GTK_ALIGN_CENTER, NULL);
}

static void
fill (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);

  add_what_next (box, desk);
  add_reminders (box, campaign);
  add_undertakings (box, campaign);
  add_cards (box, desk);
  if (gtk_widget_get_first_child (GTK_WIDGET (box)) == NULL)
    add_welcome (box, campaign);
}

GtkWidget *
moot_agenda_new (MootDesk *desk)
{
  GtkWidget *agenda = moot_live_box_new (desk, fill, NULL, 8);

  gtk_widget_add_css_class (agenda, "agenda");
  return agenda;
}
