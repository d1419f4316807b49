#include "app/editor/pages.h"

#include <glib/gi18n.h>

#include "app/battle/rules-chooser.h"
#include "app/campaign/table-dialogs.h"
#include "app/compat.h"
#include "app/editor/parts.h"
#include "app/editor/turn-names.h"
#include "app/house-rules/house-rules.h"
#include "app/parts/form.h"
#include "app/parts/widgets.h"

static GtkWidget *
info_form_new (MootDesk *desk, const MootFormField *fields)
{
  return moot_form_new_fields (desk, MOOT_TABLE_INFO,
                               moot_campaign_info (moot_desk_campaign (desk))->row.id, fields);
}

static void
append_length (GtkBox *box, MootDesk *desk)
{
  static const MootFormField fields[] = { { "turns" }, { "minutes" }, { NULL } };

  moot_append (box, moot_heading_new (_ ("Length"), moot_date_turns_button_new (desk)));
  moot_append (box, info_form_new (desk, fields));
  moot_append (box, moot_turn_names_new (desk));
}

static void
fill_deck_total (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootCampaign *campaign = moot_desk_campaign (desk);
  const MootInfo *info = moot_campaign_info (campaign);
  const int towns = (int) moot_campaign_count (campaign, MOOT_TABLE_TOWN);
  const int total = towns * info->cards_each + info->card_draws * info->cards_added;
  g_autofree char *text =
      g_strdup_printf (ngettext ("The towns will be worth %d point in all.",
                                 "The towns will be worth %d points in all.", total),
                       total);

  if (towns > 0)
    moot_append (box, moot_paragraph_new (text, "dim-label"));
}

static MootCommand *
set_deck (const MootCampaign *campaign, const char *id, const char *each)
{
  return moot_command_new ("set-deck", "each", each, NULL);
}

static void
append_deck (GtkBox *box, MootDesk *desk)
{
  static const MootFormField fields[] = {
    { "cards_each", N_ ("Cards for each town"), .command = set_deck },
    { "card_draws" },
    { "cards_added" },
    { NULL },
  };

  moot_append (box, moot_heading_new (_ ("Objective Cards"), NULL));
  moot_append (box, info_form_new (desk, fields));
  moot_append (box, moot_live_box_new (desk, fill_deck_total, NULL, 0));
}

static void
on_house_rules (GtkWidget *row, MootDesk *desk)
{
  GtkWidget *rules = moot_house_rules_new (desk);

  gtk_widget_add_css_class (rules, "dialog-body");
  moot_dialog_present (row, _ ("House Rules"), moot_scrolled_new (rules, 760), 760, 640);
}

static void
append_battles (GtkBox *box, MootDesk *desk)
{
  GtkWidget *list = moot_boxed_list_new ();
  GtkWidget *game = moot_append (list, moot_action_row_new (_ ("Battle Game"), NULL));
  GtkWidget *house = moot_append (
      list, moot_link_row_new (_ ("House Rules"),
                               _ ("Reorder, switch off or add rows of Ritter’s table"), NULL));

  adw_action_row_add_suffix (ADW_ACTION_ROW (game), moot_rules_chooser_new (desk, NULL));
  g_signal_connect_object (house, "activated", G_CALLBACK (on_house_rules), desk, 0);
  moot_append (box, moot_heading_new (_ ("Battles"), NULL));
  moot_append (box, list);
}

static void
append_judging (GtkBox *box, MootDesk *desk)
{
  static const MootFormField fields[] = {
    { "method" },
    { "other_methods", NULL, N_ ("Any argument may be settled by another method") },
    { "hear_everyone", NULL, N_ ("Rival arguments can then be set against each other") },
    { "fail_chits", NULL, N_ ("A failure earns a chit, which buys a second roll") },
    { "replies", NULL, N_ ("“Yes, and”, “Yes, but” and “No, actually”") },
    { "three_reasons", NULL, N_ ("The classic form of an argument") },
    { NULL },
  };
  GtkWidget *list = moot_boxed_list_new ();
  GtkWidget *ladder =
      moot_append (list, moot_link_row_new (_ ("The Ladder"),
                                            _ ("The ratings, and the roll that each needs"), NULL));

  g_signal_connect_object (ladder, "activated", G_CALLBACK (moot_ladder_dialog_present), desk, 0);
  moot_append (box, moot_heading_new (_ ("Judging Arguments"), NULL));
  moot_append (box, info_form_new (desk, fields));
  moot_append (box, list);
}

GtkWidget *
moot_rules_page_new (MootDesk *desk)
{
  GtkBox *left, *right;
  GtkWidget *page = moot_columns_page_new (&left, &right);

  append_length (left, desk);
  append_deck (left, desk);
  append_battles (right, desk);
  append_judging (right, desk);
  return page;
}
