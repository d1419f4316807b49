#include "app/campaign/table-dialogs.h"

#include <glib/gi18n.h>

#include "app/battle/rules-chooser.h"
#include "app/campaign/statuses.h"
#include "app/compat.h"
#include "app/house-rules/house-rules.h"
#include "app/parts/form.h"
#include "app/parts/live.h"
#include "app/parts/row-list.h"
#include "app/parts/widgets.h"

#define WIDTH 520
#define WIDE 760
#define DIE_SIDES 6

static GtkWidget *
present (GtkWidget *parent, const char *title, const char *advice, int height)
{
  GtkWidget *body = moot_column_new (12, "dialog-body");

  if (advice != NULL)
    moot_append (body, moot_paragraph_new (advice, "dim-label"));
  moot_dialog_present (parent, title, moot_scrolled_new (body, WIDTH), WIDTH, height);
  return body;
}

/* The form for the campaign's labelled columns: the table's options, or the others. */
static GtkWidget *
info_form_new (MootDesk *desk, gboolean options)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const MootColumn *column = moot_table (MOOT_TABLE_INFO)->columns; column->name; column++)
    if (column->label != NULL
        && (column->type == MOOT_COLUMN_FLAG || column->type == MOOT_COLUMN_ENUM) == options)
      g_string_append_printf (names, "%s ", column->name);
  return moot_form_new (desk, MOOT_TABLE_INFO,
                        moot_campaign_info (moot_desk_campaign (desk))->row.id, names->str);
}

void
moot_options_dialog_present (GtkWidget *parent, MootDesk *desk)
{
  moot_append (
      present (
          parent, _ ("Table Options"),
          _ ("Turn on the rules that your group uses, and their controls appear beside the argument."),
          470),
      info_form_new (desk, TRUE));
}

static void
on_house_rules (GtkWidget *button, MootDesk *desk, const char *id)
{
  GtkWidget *body = moot_column_new (0, "dialog-body");

  moot_append (body, moot_house_rules_new (desk));
  moot_dialog_present (button, _ ("House Rules"), moot_scrolled_new (body, WIDE), WIDE, 640);
}

void
moot_settings_dialog_present (GtkWidget *parent, MootDesk *desk)
{
  GtkWidget *body = present (parent, _ ("Campaign Settings"), NULL, 640);
  GtkWidget *game = moot_action_row_new (_ ("Battle Game"), NULL);
  GtkWidget *house = moot_action_row_new (_ ("House Rules for Ritter"), NULL);
  GtkWidget *edit = moot_icon_button_new ("document-edit-symbolic", _ ("Edit the House Rules"));
  GtkWidget *list = moot_append (body, moot_boxed_list_new ());

  adw_action_row_add_suffix (ADW_ACTION_ROW (game), moot_rules_chooser_new (desk, NULL));
  adw_action_row_add_suffix (ADW_ACTION_ROW (house),
                             moot_button_calls (edit, desk, on_house_rules, NULL));
  moot_append (list, game);
  moot_append (list, house);
  moot_append (body, info_form_new (desk, FALSE));
  moot_append (body, moot_paragraph_new (moot_campaign_info (moot_desk_campaign (desk))->credit,
                                         "dim-label caption"));
}

static void
decorate_rung (AdwActionRow *widget, MootDesk *desk, const MootRow *row)
{
  int target = ((const MootRung *) row)->target;
  /* Translators: a chance, such as 5 in 6. */
  g_autofree char *chance = g_strdup_printf (_ ("%d in %d"), DIE_SIDES + 1 - target, DIE_SIDES);

  adw_action_row_add_suffix (widget, moot_printf_label_new ("dim-label numeric", "%s", chance));
  adw_action_row_add_prefix (widget, moot_printf_label_new ("title-4 numeric", "%d+", target));
}

static void
preset_rung (const MootCampaign *campaign, MootCommand *add)
{
  moot_command_set_int (add, "target", DIE_SIDES / 2 + 1);
}

static void
fill_ladder (GtkBox *box, MootDesk *desk, const char *id)
{
  static const MootRowList ladder = {
    .table = MOOT_TABLE_RUNG,
    .heading = N_ ("Ratings"),
    .add = N_ ("Add a Rating"),
    .edit = N_ ("Edit Rating"),
    .empty = N_ ("Add a rating, or no argument can be rolled for."),
    .preset = preset_rung,
    .decorate = decorate_rung,
  };

  moot_row_list_fill (box, desk, &ladder, NULL);
}

void
moot_ladder_dialog_present (GtkWidget *parent, MootDesk *desk)
{
  moot_append (present (parent, _ ("The Ladder"),
                        _ ("An argument succeeds if one die shows its rating’s number or more."),
                        460),
               moot_live_box_new (desk, fill_ladder, NULL, 6));
}

static void
decorate_reminder (AdwActionRow *widget, MootDesk *desk, const MootRow *row)
{
  const MootReminder *reminder = (const MootReminder *) row;
  g_autofree char *when = g_strdup_printf (
      reminder->done ? _ ("Given in turn %d") : _ ("As turn %d begins"), reminder->turn);

  adw_action_row_set_subtitle (widget, when);
}

static void
preset_reminder (const MootCampaign *campaign, MootCommand *add)
{
  const MootInfo *info = moot_campaign_info (campaign);

  moot_command_set_int (add, "turn", MIN (info->turn + 1, info->turns));
}

void
moot_reminders_fill (GtkBox *box, MootDesk *desk)
{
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

  moot_row_list_fill (box, desk, &reminders, NULL);
}

static void
decorate_fact (AdwActionRow *widget, MootDesk *desk, const MootRow *row)
{
  const MootTerm *term = &((const MootFact *) row)->term;
  g_autofree char *since = g_strdup_printf (
      term->secret ? _ ("Secret, since turn %d") : _ ("Since turn %d"), term->turn);

  adw_action_row_set_subtitle (widget, since);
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
    .empty = N_ ("Record whatever is true beyond the arguments that succeeded."),
    .decorate = decorate_fact,
  };

  moot_reminders_fill (box, desk);
  moot_row_list_fill (box, desk, &facts, NULL);
  moot_statuses_fill (box, desk, MOOT_TABLE_INFO, NULL);
}

void
moot_notes_dialog_present (GtkWidget *parent, MootDesk *desk)
{
  moot_append (present (parent, _ ("Reminders and Facts"), NULL, 520),
               moot_live_box_new (desk, fill_notes, NULL, 6));
}
