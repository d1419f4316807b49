#include "app/argue/rater.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/argue/pieces.h"
#include "app/parts/widgets.h"
#include "base/text.h"
#include "campaign/odds.h"
#include "campaign/queries.h"

#define MOST_POINTS 99

/* The row of letters under the digits picks the rungs from the left. */
static const char rung_keys[] = "QWERTYU";

struct _MootRater
{
  GtkBox parent_instance;
  MootDesk *desk;
  GtkWidget *methods, *ladder, *scales, *ballot;
  GtkLabel *pros_label, *cons_label, *votes_label;
  GSimpleAction *method_action;

  MootMethod method;
  MootMethod usual; /* the campaign's */
  char *rung;       /* (nullable): the usual one */
  int pros, cons;
  GString *votes;
  gboolean spare_digits;
};

G_DEFINE_FINAL_TYPE (MootRater, moot_rater, GTK_TYPE_BOX)

static guint rated_signal, confirmed_signal;

static int
compare_targets (gconstpointer a, gconstpointer b)
{
  return (*(const MootRung *const *) a)->target - (*(const MootRung *const *) b)->target;
}

/* Returns: (transfer container): the MootRung rows, the easiest first */
static GPtrArray *
list_rungs (MootRater *self)
{
  GPtrArray *rungs = g_ptr_array_new ();

  MOOT_FOR_EACH (MootRung, rung, moot_desk_campaign (self->desk))
    g_ptr_array_add (rungs, (gpointer) rung);
  g_ptr_array_sort (rungs, compare_targets);
  return rungs;
}

static const MootRung *
chosen_rung (MootRater *self)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);
  const MootRung *rung = moot_find (MootRung, campaign, self->rung);

  return rung != NULL ? rung : moot_usual_rung (campaign);
}

static GtkWidget *
rung_button_new (MootRater *self, const MootRung *rung, guint index)
{
  const MootArgument rated = { .target = rung->target };
  g_autofree char *needs = moot_argument_needs (&rated);
  g_autofree char *odds = moot_odds_describe (&rated);
  g_autofree char *tip = g_strdup_printf ("%s\n%s", moot_rung_label (rung), odds);
  GtkWidget *face = moot_column_new (0, NULL);
  GtkWidget *top = moot_append (face, moot_row_new (4, NULL));
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "focusable", FALSE,
                                    "focus-on-click", FALSE, "tooltip-text", tip, NULL);

  gtk_widget_set_halign (top, GTK_ALIGN_CENTER);
  if (self->spare_digits && index < strlen (rung_keys))
    gtk_widget_set_valign (moot_append (top, moot_printf_label_new ("key", "%c", rung_keys[index])),
                           GTK_ALIGN_CENTER);
  moot_append (top, moot_label_new (needs, "target numeric"));
  gtk_label_set_xalign (
      GTK_LABEL (moot_append (face, moot_label_new (moot_rung_label (rung), "rung-name"))), 0.5F);
  moot_set_accessible_name (button, moot_rung_label (rung));
  g_object_set_data_full (G_OBJECT (button), "rung", g_strdup (rung->row.id), g_free);
  return button;
}

static void
show_rating (MootRater *self)
{
  const MootRung *rung = chosen_rung (self);
  g_autofree char *pros = g_strdup_printf (ngettext ("%d pro", "%d pros", self->pros), self->pros);
  g_autofree char *cons = g_strdup_printf (ngettext ("%d con", "%d cons", self->cons), self->cons);
  g_autoptr (GString) votes = g_string_new (self->votes->str);

  for (GtkWidget *button = gtk_widget_get_first_child (self->ladder); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (
        GTK_TOGGLE_BUTTON (button),
        rung != NULL && g_str_equal (rung->row.id, g_object_get_data (G_OBJECT (button), "rung")));
  g_string_replace (votes, ",", ", ", 0);
  gtk_label_set_text (self->pros_label, pros);
  gtk_label_set_text (self->cons_label, cons);
  gtk_label_set_text (self->votes_label,
                      votes->len > 0 ? votes->str : _ ("Give one vote for each player"));
  gtk_widget_set_visible (self->ladder, self->method == MOOT_METHOD_LADDER);
  gtk_widget_set_visible (self->scales, self->method == MOOT_METHOD_PROS_CONS);
  gtk_widget_set_visible (self->ballot, self->method == MOOT_METHOD_VOTE);
  g_simple_action_set_state (self->method_action,
                             g_variant_new_string (moot_method_names[self->method]));
  gtk_widget_set_visible (self->methods,
                          moot_campaign_info (moot_desk_campaign (self->desk))->other_methods
                              || self->method != self->usual);
}

static void
announce (MootRater *self)
{
  show_rating (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit (self, rated_signal, 0);
}

static void
on_rung_clicked (MootRater *self, GObject *button)
{
  moot_set_text (&self->rung, g_object_get_data (button, "rung"));
  announce (self);
}

static void
build_ladder (MootRater *self)
{
  g_autoptr (GPtrArray) rungs = list_rungs (self);

  moot_remove_children (self->ladder);
  for (guint i = 0; i < rungs->len; i++)
    g_signal_connect_swapped (
        moot_append (self->ladder, rung_button_new (self, rungs->pdata[i], i)), "clicked",
        G_CALLBACK (on_rung_clicked), self);
  show_rating (self);
}

static void
on_changed (MootRater *self)
{
  if (self->desk == NULL)
    return;

  const MootInfo *info = moot_campaign_info (moot_desk_campaign (self->desk));

  if (!info->other_methods || info->method != self->usual)
    self->method = self->usual = info->method;
  build_ladder (self);
}

static void
add_points (MootRater *self, int pros, int cons)
{
  self->pros = CLAMP (self->pros + pros, 0, MOST_POINTS);
  self->cons = CLAMP (self->cons + cons, 0, MOST_POINTS);
}

/* A @percent of 0 takes the last vote back. */
static void
add_vote (MootRater *self, int percent)
{
  const char *comma = strrchr (self->votes->str, ',');

  if (percent > 0)
    g_string_append_printf (self->votes, "%s%d", self->votes->len > 0 ? "," : "", percent);
  else
    g_string_truncate (self->votes, comma != NULL ? (gsize) (comma - self->votes->str) : 0);
}

static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MootRater *self = data;
  const char *name = g_action_get_name (G_ACTION (action));

  if (action == self->method_action)
    self->method = moot_names_find (moot_method_names, g_variant_get_string (parameter, NULL));
  else if (g_str_equal (name, "vote"))
    add_vote (self, g_variant_get_int32 (parameter));
  else if (g_str_equal (name, "pro"))
    add_points (self, g_variant_get_int32 (parameter), 0);
  else
    add_points (self, 0, g_variant_get_int32 (parameter));
  announce (self);
}

static gboolean
press_on_ladder (MootRater *self, guint keyval, gunichar character)
{
  g_autoptr (GPtrArray) rungs = list_rungs (self);
  const int step = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  const int onward = gtk_widget_get_direction (self->ladder) == GTK_TEXT_DIR_RTL ? -step : step;
  guint now = 0;

  g_ptr_array_find (rungs, chosen_rung (self), &now);
  for (guint i = 0; i < rungs->len; i++)
    {
      const MootRung *rung = rungs->pdata[i];

      if ((step != 0 && (int) i == CLAMP ((int) now + onward, 0, (int) rungs->len - 1))
          || (!self->spare_digits && g_unichar_digit_value (character) == rung->target)
          || (i < strlen (rung_keys) && g_unichar_toupper (character) == (gunichar) rung_keys[i]))
        {
          moot_set_text (&self->rung, rung->row.id);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
press_on_scales (MootRater *self, guint keyval, gunichar character)
{
  if (keyval == GDK_KEY_BackSpace)
    add_points (self, -MOST_POINTS, -MOST_POINTS);
  else if (character == '+' || character == '=' || keyval == GDK_KEY_Right)
    add_points (self, 1, 0);
  else if (character == '-' || keyval == GDK_KEY_Left)
    add_points (self, 0, 1);
  else
    return FALSE;
  return TRUE;
}

static gboolean
press_on_vote (MootRater *self, guint keyval, gunichar character)
{
  const int digit = g_unichar_digit_value (character);

  if (keyval != GDK_KEY_BackSpace && digit % 2 != 1)
    return FALSE;
  add_vote (self, MAX (digit, 0) * 10);
  return TRUE;
}

static gboolean
on_key (MootRater *self, guint keyval, guint keycode, GdkModifierType state)
{
  static gboolean (*const press[]) (MootRater *, guint, gunichar) = {
    [MOOT_METHOD_LADDER] = press_on_ladder,
    [MOOT_METHOD_PROS_CONS] = press_on_scales,
    [MOOT_METHOD_VOTE] = press_on_vote,
  };
  const gunichar character = gdk_keyval_to_unicode (keyval);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || !gtk_widget_is_focus (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
    {
      g_signal_emit (self, confirmed_signal, 0);
      return GDK_EVENT_STOP;
    }
  if (g_unichar_tolower (character) == 'n' && gtk_widget_get_visible (self->methods))
    self->method = (self->method + 1) % G_N_ELEMENTS (press);
  else if (!press[self->method](self, keyval, character))
    return GDK_EVENT_PROPAGATE;
  announce (self);
  return GDK_EVENT_STOP;
}

void
moot_rater_reset (MootRater *self)
{
  moot_rater_load (self, &(MootArgument){ .method = self->method });
}

void
moot_rater_load (MootRater *self, const MootArgument *argument)
{
  self->method = argument->method;
  self->pros = argument->pros;
  self->cons = argument->cons;
  moot_set_text (&self->rung, argument->rung);
  g_string_assign (self->votes, argument->votes != NULL ? argument->votes : "");
  show_rating (self);
}

void
moot_rater_spare_digits (MootRater *self, gboolean spare)
{
  if (spare == self->spare_digits)
    return;
  self->spare_digits = spare;
  build_ladder (self);
}

MootArgument
moot_rater_read (MootRater *self, MootArgumentKind kind)
{
  const MootRung *rung = chosen_rung (self);

  return (MootArgument){ .kind = kind,
                         .method = self->method,
                         .target = rung != NULL ? rung->target : 0,
                         .pros = self->pros,
                         .cons = self->cons,
                         .votes = self->votes->str };
}

gboolean
moot_rater_is_rated (MootRater *self)
{
  return self->method != MOOT_METHOD_VOTE || self->votes->len > 0;
}

void
moot_rater_write (MootRater *self, MootCommand *command)
{
  const MootRung *rung = chosen_rung (self);

  if (self->method == MOOT_METHOD_LADDER)
    moot_command_set (command, "rating", rung != NULL ? rung->row.id : NULL);
  else if (self->method == MOOT_METHOD_VOTE)
    moot_command_set (command, "votes", self->votes->str);
  else
    {
      moot_command_set_int (command, "pros", self->pros);
      moot_command_set_int (command, "cons", self->cons);
    }
}

/* A box hands the focus to its children, but these have keys of their own. */
static gboolean
take_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus (widget) && gtk_widget_grab_focus (widget);
}

static void
dispose (GObject *object)
{
  G_OBJECT_CLASS (moot_rater_parent_class)->dispose (object);
  g_clear_object (&MOOT_RATER (object)->desk);
}

static void
finalize (GObject *object)
{
  g_free (MOOT_RATER (object)->rung);
  g_string_free (MOOT_RATER (object)->votes, TRUE);
  G_OBJECT_CLASS (moot_rater_parent_class)->finalize (object);
}

static void
moot_rater_class_init (MootRaterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->focus = take_focus;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("argue/rater.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootRater, methods);
  gtk_widget_class_bind_template_child (widget_class, MootRater, ladder);
  gtk_widget_class_bind_template_child (widget_class, MootRater, scales);
  gtk_widget_class_bind_template_child (widget_class, MootRater, ballot);
  gtk_widget_class_bind_template_child (widget_class, MootRater, pros_label);
  gtk_widget_class_bind_template_child (widget_class, MootRater, cons_label);
  gtk_widget_class_bind_template_child (widget_class, MootRater, votes_label);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  rated_signal = moot_plain_signal_new (MOOT_TYPE_RATER, "rated");
  confirmed_signal = moot_plain_signal_new (MOOT_TYPE_RATER, "confirmed");
}

static void
moot_rater_init (MootRater *self)
{
  static const GActionEntry entries[] = {
    { "method", on_action, "s", "'ladder'" },
    { "pro", on_action, "i" },
    { "con", on_action, "i" },
    { "vote", on_action, "i" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->votes = g_string_new (NULL);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  self->method_action =
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), "method"));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "rater", G_ACTION_GROUP (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
}

MootRater *
moot_rater_new (MootDesk *desk)
{
  MootRater *self = g_object_new (MOOT_TYPE_RATER, NULL);

  self->desk = g_object_ref (desk);
  on_changed (self);
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}
