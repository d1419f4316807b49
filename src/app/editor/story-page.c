#include "app/editor/pages.h"

#include <glib/gi18n.h>

#include "app/editor/parts.h"
#include "app/form.h"
#include "app/row-list.h"
#include "app/widgets.h"

static void
decorate_fact (AdwActionRow *widget, MootDesk *desk, const MootRow *row)
{
  if (((const MootFact *) row)->term.secret)
    adw_action_row_set_subtitle (widget, _ ("Secret"));
}

static void
decorate_reminder (AdwActionRow *widget, MootDesk *desk, const MootRow *row)
{
  g_autofree char *when =
      g_strdup_printf (_ ("As turn %d begins"), ((const MootReminder *) row)->turn);

  adw_action_row_set_subtitle (widget, when);
}

static void
preset_reminder (const MootCampaign *campaign, MootCommand *add)
{
  moot_command_set_int (add, "turn", MIN (2, moot_campaign_info (campaign)->turns));
}

static void
fill_notes (GtkBox *box, MootDesk *desk, const char *id)
{
  static const MootRowList facts = {
    .table = MOOT_TABLE_FACT,
    .heading = N_ ("Facts"),
    .columns = "text secret",
    .add = N_ ("Add a Fact"),
    .edit = N_ ("Edit Fact"),
    .empty = N_ ("A fact is true from the start, and any argument may build on it."),
    .decorate = decorate_fact,
  };
  static const MootRowList reminders = {
    .table = MOOT_TABLE_REMINDER,
    .heading = N_ ("Reminders"),
    .columns = "text turn",
    .add = N_ ("Add a Reminder"),
    .edit = N_ ("Edit Reminder"),
    .empty = N_ ("A reminder is shown to you alone, as its turn begins."),
    .preset = preset_reminder,
    .decorate = decorate_reminder,
  };

  moot_row_list_fill (box, desk, &facts, NULL);
  moot_row_list_fill (box, desk, &reminders, NULL);
}

GtkWidget *
moot_story_page_new (MootDesk *desk)
{
  static const MootFormField fields[] = {
    { "name" },
    { "summary", N_ ("Summary"), N_ ("One line, for the start page") },
    { "description", NULL, N_ ("Read out to everyone before the first turn") },
    { "credit", N_ ("Credit"), N_ ("Authors and sources") },
    { NULL },
  };
  GtkBox *left, *right;
  GtkWidget *page = moot_columns_page_new (&left, &right);

  moot_append (left, moot_heading_new (_ ("Scenario"), NULL));
  moot_append (left, moot_form_new_fields (desk, MOOT_TABLE_INFO,
                                           moot_campaign_info (moot_desk_campaign (desk))->row.id,
                                           fields));
  moot_append (right, moot_live_box_new (desk, fill_notes, NULL, 8));
  return page;
}
