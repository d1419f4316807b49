#include "app/editor/pages.h"

#include <glib/gi18n.h>

#include "app/campaign/table-dialogs.h"
#include "app/editor/parts.h"
#include "app/parts/form.h"
#include "app/parts/row-list.h"
#include "app/parts/widgets.h"

static void
decorate_fact (AdwActionRow *widget, MootDesk *desk, const MootRow *row)
{
  if (((const MootFact *) row)->term.secret)
    adw_action_row_set_subtitle (widget, _ ("Secret"));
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

  moot_row_list_fill (box, desk, &facts, NULL);
  moot_reminders_fill (box, desk);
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
