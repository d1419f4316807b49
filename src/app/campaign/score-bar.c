#include "app/campaign/score-bar.h"

#include <glib/gi18n.h>

#include "app/campaign/statuses.h"
#include "app/parts/live.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "campaign/queries.h"

#define MOST_CHARS 18
/* With more sides than this, their arms stand for their names. */
#define MOST_NAMED_SIDES 3

static void
on_battle_made (const MootStep *step, GObject *desk)
{
  moot_desk_show_battle (MOOT_DESK (desk), step->subject);
}

void
moot_start_battle (MootDesk *desk, const char *attacker, const char *defender)
{
  moot_desk_run (desk,
                 moot_command_new ("battle", "attacker", attacker, "defender", defender, NULL),
                 NULL, on_battle_made, desk);
}

static GtkWidget *
short_label_new (const char *text)
{
  GtkWidget *label = moot_label_new (text, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (label), MOST_CHARS);
  return label;
}

static GtkWidget *
side_button_new (const MootCampaign *campaign, const MootSide *side)
{
  int score = moot_side_score (campaign, side->row.id);
  g_autofree char *name = g_strdup_printf (_ ("%s: %d"), side->name, score);
  GtkWidget *row = moot_row_new (8, NULL);
  GtkWidget *button = moot_child_button_new (row, name, "flat");

  moot_append (row, moot_shield_new (side, 32));
  if (moot_campaign_count (campaign, MOOT_TABLE_SIDE) <= MOST_NAMED_SIDES)
    moot_append (row, short_label_new (side->name));
  else
    gtk_widget_set_tooltip_text (button, side->name);
  moot_append (row, moot_printf_label_new ("title-2 numeric", "%d", score));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", side->row.id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "map.inspect-side");
  return button;
}

static GtkWidget *
battle_button_new (const MootCampaign *campaign, const char *format, const char *area,
                   const char *classes)
{
  g_auto (GStrv) parts = g_strsplit (format, "%s", 2);
  g_autofree char *text = g_strjoinv (moot_campaign_title (campaign, MOOT_TABLE_AREA, area), parts);
  GtkWidget *row = moot_row_new (8, NULL);
  GtkWidget *button = moot_child_button_new (row, text, classes);

  moot_append (row, gtk_image_new_from_icon_name ("moot-swords-symbolic"));
  moot_append (row, gtk_label_new (text));
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  return button;
}

static void
open_battle (GtkWidget *button, MootDesk *desk, const char *id)
{
  moot_desk_show_battle (desk, id);
}

/* @armies are the attackers and the defenders, with a space between. */
static void
take_offer (GtkWidget *button, MootDesk *desk, const char *armies)
{
  g_auto (GStrv) roles = g_strsplit (armies, " ", 2);

  moot_start_battle (desk, roles[0], roles[1]);
}

static void
list_with_allies (GString *list, const MootCampaign *campaign, const MootForce *force)
{
  g_autoptr (GPtrArray) allies = moot_offer_allies (campaign, force);

  g_string_append_printf (list, "%s%s", list->len > 0 ? " " : "", force->row.id);
  for (guint i = 0; i < allies->len; i++)
    g_string_append_printf (list, ",%s", ((const MootRow *) allies->pdata[i])->id);
}

static GtkWidget *
offer_new (MootDesk *desk, const MootOffer *offer)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  g_autofree char *alone = g_strjoin (" ", offer->attacker->row.id, offer->defender->row.id, NULL);
  g_autofree char *who =
      g_strdup_printf (_ ("%s against %s"), offer->attacker->name, offer->defender->name);
  g_autoptr (GString) all = g_string_new (NULL);
  GtkWidget *row = moot_row_new (0, "linked");
  GtkWidget *button =
      battle_button_new (campaign, _ ("Give battle at %s"), offer->defender->area, NULL);

  gtk_widget_set_tooltip_text (button, who);
  moot_append (row, moot_button_calls (button, desk, take_offer, alone));
  list_with_allies (all, campaign, offer->attacker);
  list_with_allies (all, campaign, offer->defender);
  if (!g_str_equal (all->str, alone))
    moot_append (row, moot_button_calls (moot_button_new (_ ("With Allies"), NULL), desk,
                                         take_offer, all->str));
  return row;
}

static void
fill (GtkBox *box, MootDesk *desk, const char *id)
{
  static const char *const states[] = {
    [MOOT_CLASH_PENDING] = N_ ("Battle waiting at %s"),
    [MOOT_CLASH_FIGHTING] = N_ ("Battle under way at %s"),
    [MOOT_CLASH_SETTLED] = N_ ("Result to accept at %s"),
  };
  const MootCampaign *campaign = moot_desk_campaign (desk);
  g_autoptr (GArray) offers = moot_battle_offers (campaign);
  g_autoptr (GPtrArray) statuses = moot_statuses_on (campaign, MOOT_TABLE_INFO, NULL);
  GtkWidget *row = moot_append (box, moot_row_new (6, "score-bar"));

  MOOT_FOR_EACH (MootSide, side, campaign)
    moot_append (row, side_button_new (campaign, side));
  for (guint i = 0; i < statuses->len; i++)
    {
      const char *label = ((const MootStatus *) statuses->pdata[i])->label;

      g_object_set (
          moot_append (row, moot_child_button_new (short_label_new (label), label, "status-chip")),
          "action-name", "campaign.notes", "valign", GTK_ALIGN_CENTER, NULL);
    }
  moot_append (row, moot_expand (adw_bin_new ()));
  MOOT_FOR_EACH (MootClash, clash, campaign)
    if (clash->state != MOOT_CLASH_ACCEPTED)
      moot_append (row, moot_button_calls (battle_button_new (campaign, _ (states[clash->state]),
                                                              clash->area, "suggested-action"),
                                           desk, open_battle, clash->row.id));
  for (guint i = 0; i < offers->len; i++)
    moot_append (row, offer_new (desk, &g_array_index (offers, MootOffer, i)));
}

GtkWidget *
moot_score_bar_new (MootDesk *desk)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "hscroll-policy",
                    GTK_SCROLL_NATURAL, "child", moot_live_box_new (desk, fill, NULL, 0), NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, "child",
                       viewport, NULL);
}
