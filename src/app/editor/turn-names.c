#include "app/editor/turn-names.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/editor/parts.h"
#include "app/parts/form-row.h"
#include "app/parts/form.h"
#include "app/parts/widgets.h"
#include "campaign/queries.h"

#define MONTHS 12
#define HALVES (2 * MONTHS)

/* Typing them */

static void
show_names (GtkWidget *row)
{
  const MootCampaign *campaign = moot_desk_campaign (g_object_get_data (G_OBJECT (row), "desk"));
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *typed = moot_form_row_get (MOOT_FORM_ROW (row));
  g_auto (GStrv) lines = g_strsplit (g_strchomp (typed), "\n", -1);
  int last = 0;

  MOOT_FOR_EACH (MootDate, date, campaign)
    last = MAX (last, date->turn);
  for (int turn = 1; turn <= last; turn++)
    {
      const char *name = moot_turn_name (campaign, turn);

      g_string_append_printf (names, "%s%s", turn > 1 ? "\n" : "", name != NULL ? name : "");
    }
  for (char **line = lines; *line != NULL; line++)
    g_strstrip (*line);

  g_autofree char *meant = g_strjoinv ("\n", lines);

  /* A space or a new line that has just been typed is left where it is. */
  if (!g_str_equal (meant, names->str))
    moot_form_row_set (MOOT_FORM_ROW (row), names->str);
}

static void
on_names_edited (MootFormRow *row, MootDesk *desk)
{
  g_autofree char *names = moot_form_row_get (row);

  moot_form_send (GTK_WIDGET (row), desk, moot_command_new ("name-turns", "names", names, NULL),
                  NULL);
}

GtkWidget *
moot_turn_names_new (MootDesk *desk)
{
  static const MootColumn column = { "names", N_ ("Names of the turns"), MOOT_COLUMN_TEXT,
                                     MOOT_COLUMN_PROSE };
  GtkWidget *list = moot_boxed_list_new ();
  MootFormRow *row = moot_form_row_new (desk, &column);

  moot_form_row_set_hint (row, _ ("One to a line. They may be left blank"));
  moot_form_row_set (row, NULL);
  g_object_set_data (G_OBJECT (row), "desk", desk);
  show_names (moot_append (list, GTK_WIDGET (row)));
  g_signal_connect_object (row, "edited", G_CALLBACK (on_names_edited), desk, 0);
  g_signal_connect_object (desk, "changed", G_CALLBACK (show_names), row, G_CONNECT_SWAPPED);
  return list;
}

/* Making them from a date */

/* In half-months. */
typedef enum
{
  SPAN_HALF_MONTH = 1,
  SPAN_MONTH = 2,
  SPAN_SEASON = 6,
  SPAN_YEAR = HALVES,
} Span;

static const Span spans[] = { SPAN_HALF_MONTH, SPAN_MONTH, SPAN_SEASON, SPAN_YEAR };

typedef struct
{
  MootDesk *desk;
  GtkWidget *span, *month, *year, *before_christ, *preview;
} Dating;

/* @month is from 0. Returns: (transfer full) */
static char *
month_name (int month)
{
  g_autoptr (GDateTime) day = g_date_time_new_utc (2001, month + 1, 1, 0, 0, 0);

  return g_date_time_format (day, "%OB");
}

/* @year 0 is 1 BC. @half counts half-months into it. Returns: (transfer full) */
static char *
date_name (Span span, int year, int half)
{
  static const char *const seasons[] = { N_ ("Winter"), N_ ("Spring"), N_ ("Summer"),
                                         N_ ("Autumn") };
  g_autofree char *month = month_name (half / 2);
  g_autofree char *number =
      year > 0 ? g_strdup_printf ("%d", year) : g_strdup_printf (_ ("%d BC"), 1 - year);

  if (span == SPAN_YEAR)
    return g_steal_pointer (&number);
  if (span == SPAN_HALF_MONTH)
    /* Translators: a month and a year. */
    return g_strdup_printf (half % 2 == 0 ? _ ("Early %s %s") : _ ("Late %s %s"), month, number);
  return g_strjoin (" ", span == SPAN_MONTH ? month : _ (seasons[(half / 2 + 1) % MONTHS / 3]),
                    number, NULL);
}

/* Returns: (transfer full): the names of the first @turns turns */
static char *
dated_names (const Dating *dating, int turns, const char *separator)
{
  const Span span = spans[gtk_drop_down_get_selected (GTK_DROP_DOWN (dating->span))];
  const int typed = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (dating->year));
  const int year = gtk_switch_get_active (GTK_SWITCH (dating->before_christ)) ? 1 - typed : typed;
  int half = 2 * (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (dating->month));
  GString *names = g_string_new (NULL);

  for (int turn = 0; turn < turns; turn++, half += (int) span)
    {
      g_autofree char *name = date_name (span, year + half / HALVES, half % HALVES);

      g_string_append_printf (names, "%s%s", turn > 0 ? separator : "", name);
    }
  return g_string_free (names, FALSE);
}

static void
show_preview (Dating *dating)
{
  g_autofree char *names = dated_names (dating, 3, ", ");
  g_autofree char *text = g_strconcat (names, "…", NULL);

  gtk_label_set_text (GTK_LABEL (dating->preview), text);
}

static void
on_apply (GtkWidget *button, Dating *dating)
{
  g_autofree char *names = NULL;

  gtk_spin_button_update (GTK_SPIN_BUTTON (dating->year));
  names = dated_names (dating, moot_campaign_info (moot_desk_campaign (dating->desk))->turns, "\n");
  moot_desk_run (dating->desk, moot_command_new ("name-turns", "names", names, NULL), NULL, NULL,
                 NULL);
  moot_dialog_close (button);
}

static GtkWidget *
ask (GtkWidget *list, Dating *dating, const char *label, GtkWidget *control, const char *signal)
{
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  moot_set_accessible_name (control, label);
  adw_action_row_add_suffix (ADW_ACTION_ROW (moot_append (list, moot_action_row_new (label, NULL))),
                             control);
  g_signal_connect_swapped (control, signal, G_CALLBACK (show_preview), dating);
  return control;
}

static GtkWidget *
months_new (void)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  GtkWidget *list;

  for (int month = 0; month < MONTHS; month++)
    gtk_string_list_take (names, month_name (month));
  list = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (list), G_DATE_MARCH - 1);
  return list;
}

static void
ask_for_date (GtkWidget *button, MootDesk *desk, const char *id)
{
  const char *const lengths[] = { _ ("Half a month"), _ ("A month"), _ ("A season"), _ ("A year"),
                                  NULL };
  GtkWidget *body = moot_column_new (18, "dialog-body");
  GtkWidget *list = moot_append (body, moot_boxed_list_new ());
  GtkWidget *span = gtk_drop_down_new_from_strings (lengths);
  GtkWidget *year = gtk_spin_button_new_with_range (1, 9999, 1);
  GtkWidget *apply = moot_button_new (_ ("_Name the Turns"), "pill suggested-action");
  Dating *dating = g_new0 (Dating, 1);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (span), 1);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (year), 1200);
  dating->desk = desk;
  dating->span = ask (list, dating, _ ("Each turn is"), span, "notify::selected");
  dating->month = ask (list, dating, _ ("First month"), months_new (), "notify::selected");
  dating->year = ask (list, dating, _ ("First year"), year, "value-changed");
  dating->before_christ = ask (list, dating, _ ("BC"), gtk_switch_new (), "notify::active");
  dating->preview = moot_append (body, moot_label_new ("", "dim-label"));
  show_preview (dating);
  g_object_set_data_full (G_OBJECT (body), "dating", dating, g_free);
  g_signal_connect (apply, "clicked", G_CALLBACK (on_apply), dating);
  gtk_widget_set_halign (moot_append (body, apply), GTK_ALIGN_CENTER);
  moot_dialog_present (button, _ ("Name the Turns by Date"), body, 480, -1);
}

GtkWidget *
moot_date_turns_button_new (MootDesk *desk)
{
  return moot_button_calls (
      moot_icon_label_button_new ("x-office-calendar-symbolic", _ ("Name by Date…")), desk,
      ask_for_date, NULL);
}
