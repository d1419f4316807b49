#include "app/house-rules/house-rules.h"

#include <glib/gi18n.h>

#include "app/battle/referee-dialog.h"
#include "app/house-rules/rule-dialog.h"
#include "app/parts/live.h"
#include "app/parts/widgets.h"
#include "content/rule-tables.h"
#include "game/house-rules.h"
#include "rules/registry.h"

typedef struct
{
  MootDesk *desk;
  const MootLookup *lookup;
  const GPtrArray *rows, *usual_rows; /* of MootNode */
  const gboolean *decides;
  gboolean open;
} Table;

static const MootRules *
rules_of (MootDesk *desk)
{
  return moot_game_rules (moot_desk_game (desk), MOOT_CAMPAIGN_RULES, NULL);
}

static MootCommand *
command_new (int number, const char *key, int value)
{
  MootCommand *command = moot_command_new ("house-rule", NULL);

  moot_command_set_int (command, "row", number);
  moot_command_set_int (command, key, value);
  return command;
}

static int
number_of (gpointer widget)
{
  return GPOINTER_TO_INT (g_object_get_data (widget, "number"));
}

static GtkWidget *
numbered (GtkWidget *widget, int number)
{
  g_object_set_data (G_OBJECT (widget), "number", GINT_TO_POINTER (number));
  return widget;
}

static void
on_edit (GtkWidget *button, MootDesk *desk, const char *id)
{
  moot_rule_dialog_present (button, desk, number_of (button));
}

static void
on_try (GtkWidget *button, MootDesk *desk, const char *id)
{
  moot_referee_dialog_present (GTK_WINDOW (gtk_widget_get_root (button)), rules_of (desk));
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, MootDesk *desk)
{
  const int to = number_of (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (target)));

  if (g_value_get_int (value) != to)
    moot_desk_run_and_tell (desk, command_new (g_value_get_int (value), "to", to));
  return TRUE;
}

static void
let_drag (GtkWidget *row, MootDesk *desk, int number)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_INT, number);
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (row);
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INT, GDK_ACTION_MOVE);

  gtk_drag_source_set_content (source, content);
  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  gtk_drag_source_set_icon (source, picture, 0, 0);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), desk, G_CONNECT_DEFAULT);
  gtk_widget_add_controller (numbered (row, number), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (target));
}

/* @name: (transfer full) */
static GtkWidget *
add_button (GtkWidget *row, const char *icon, char *name, gboolean sensitive)
{
  GtkWidget *button = moot_icon_button_new (icon, name);

  gtk_widget_set_sensitive (button, sensitive);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  g_free (name);
  return button;
}

/* The last row decides whatever is left, so it is never moved or switched off. */
static void
add_controls (GtkWidget *row, const Table *table, int number, gboolean off)
{
  const int last = (int) table->rows->len;
  const gboolean loose = table->open && number < last;
  GtkWidget *used = gtk_check_button_new ();
  g_autofree char *name = g_strdup_printf (_ ("Use row %d"), number);

  moot_button_runs (add_button (row, "go-up-symbolic",
                                g_strdup_printf (_ ("Move row %d up"), number),
                                loose && number > 1),
                    table->desk, command_new (number, "to", number - 1));
  moot_button_runs (add_button (row, "go-down-symbolic",
                                g_strdup_printf (_ ("Move row %d down"), number),
                                loose && number < last - 1),
                    table->desk, command_new (number, "to", number + 1));
  moot_button_calls (
      numbered (add_button (row, "document-edit-symbolic",
                            g_strdup_printf (_ ("Edit row %d"), number), table->open),
                number),
      table->desk, on_edit, NULL);
  g_object_set (used, "active", !off, "sensitive", loose, "tooltip-text", name, "valign",
                GTK_ALIGN_CENTER, NULL);
  moot_set_accessible_name (used, name);
  adw_action_row_add_prefix (
      ADW_ACTION_ROW (row),
      moot_button_runs (used, table->desk, command_new (number, "off", !off)));
  if (loose)
    let_drag (row, table->desk, number);
}

static gboolean
same_row (const MootNode *a, const MootNode *b)
{
  gboolean same = g_str_equal (a->text, b->text)
                  && moot_command_n_keys (a->element) == moot_command_n_keys (b->element);

  for (guint i = 0; same && i < moot_command_n_keys (a->element); i++)
    same = g_strcmp0 (moot_command_get (a->element, moot_command_key (a->element, i)),
                      moot_command_get (b->element, moot_command_key (a->element, i)))
           == 0;
  return same;
}

static const char *
remark (const Table *table, guint index, gboolean off)
{
  if (off)
    return _ ("Not in use");
  if (!table->decides[index])
    return _ ("Never decides: no fight fits it, or an earlier row always does");
  for (guint i = 0; i < table->usual_rows->len; i++)
    if (same_row (table->rows->pdata[index], table->usual_rows->pdata[i]))
      return NULL;
  return _ ("House rule");
}

static GtkWidget *
row_new (const Table *table, guint index)
{
  const MootNode *node = table->rows->pdata[index];
  const gboolean off = moot_command_get_flag (node->element, "off", FALSE);
  GtkWidget *row = moot_action_row_new (_ (node->text), remark (table, index, off));
  GtkWidget *number = moot_printf_label_new ("heading numeric", "%u", index + 1);

  for (const MootLookupWord *result = table->lookup->results; result->id != NULL; result++)
    if (g_str_equal (result->id, moot_command_get (node->element, "result")))
      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 moot_printf_label_new ("dim-label", "%s", _ (result->label)));
  g_object_set (number, "width-chars", 2, "xalign", 1.0, NULL);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), number);
  moot_add_classes (row, off ? "rule-off" : table->decides[index] ? NULL : "rule-idle");
  add_controls (row, table, (int) index + 1, off);
  return row;
}

static gboolean
is_usual (const Table *table)
{
  gboolean same = table->rows->len == table->usual_rows->len;

  for (guint i = 0; same && i < table->rows->len; i++)
    same = same_row (table->rows->pdata[i], table->usual_rows->pdata[i]);
  return same;
}

static GtkWidget *
buttons_new (const Table *table)
{
  GtkWidget *buttons = moot_row_new (6, NULL);
  GtkWidget *add = moot_append (buttons, moot_button_new (_ ("Add a Row…"), NULL));
  GtkWidget *try = moot_append (buttons, moot_button_new (_ ("Look Up a Fight…"), NULL));
  GtkWidget *usual = moot_append (buttons, moot_button_new (_ ("Back to the Usual Table"), NULL));

  gtk_widget_set_sensitive (moot_button_calls (add, table->desk, on_edit, NULL), table->open);
  moot_button_calls (try, table->desk, on_try, NULL);
  moot_button_runs (usual, table->desk, moot_command_new ("house-rule", "usual", "yes", NULL));
  gtk_widget_set_sensitive (usual, table->open && !is_usual (table));
  return buttons;
}

static void
fill (GtkBox *box, MootDesk *desk, const char *id)
{
  const MootRules *rules = rules_of (desk);
  g_autoptr (MootNode) root = moot_house_rules_read (moot_desk_campaign (desk), NULL);
  g_autoptr (MootNode) usual =
      moot_rule_tables_tree (MOOT_CAMPAIGN_RULES, NULL, MOOT_CAMPAIGN_RULES, NULL);
  g_autoptr (GError) closed = NULL;

  if (rules == NULL || root == NULL)
    return;

  g_autofree gboolean *decides = rules->set->lookup->deciders (rules);
  const Table table = { desk,
                        rules->set->lookup,
                        moot_house_rules_rows (root),
                        moot_house_rules_rows (usual),
                        decides,
                        moot_house_rules_are_open (moot_desk_campaign (desk), &closed) };

  moot_append (box, moot_heading_new (_ ("Ritter’s Combat Table"), NULL));
  moot_append (
      box,
      moot_paragraph_new (
          table.open ? _ (
              "The first row that fits decides a fight. Drag a row to move it, or untick it to play without it.")
                     : closed->message,
          "dim-label"));
  moot_append (box, buttons_new (&table));

  GtkWidget *list = moot_append (box, moot_boxed_list_new ());

  for (guint i = 0; i < table.rows->len; i++)
    moot_append (list, row_new (&table, i));
}

GtkWidget *
moot_house_rules_new (MootDesk *desk)
{
  GtkWidget *box = moot_live_box_new (desk, fill, NULL, 9);

  gtk_widget_add_css_class (box, "house-rules");
  return box;
}
