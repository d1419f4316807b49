#include "app/argue/number-strip.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/argue/pieces.h"
#include "app/parts/choices.h"
#include "app/parts/form.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "base/text.h"
#include "campaign/queries.h"

#define MOST_CHANGE 99

static const char number_keys[MOOT_N_RATINGS] = { 'm', 'k', 'b' };

struct _MootNumberStrip
{
  GtkBox parent_instance;
  MootDesk *desk;
  GtkWidget *steppers, *terms;
  GtkMenuButton *whose, *lasts;
  GtkLabel *whose_label, *lasts_label;
  GtkWidget *values[MOOT_N_RATINGS];

  int amounts[MOOT_N_RATINGS];
  char *player;
  char *force, *side; /* at most one, as picked */
  MootChoices *durations;
  guint duration;
};

G_DEFINE_FINAL_TYPE (MootNumberStrip, moot_number_strip, GTK_TYPE_BOX)

static guint edited_signal;

/* NULL if it is about a whole side. */
static const MootForce *
aimed_force (MootNumberStrip *self)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);

  if (self->force != NULL || self->side != NULL || self->player == NULL)
    return moot_find (MootForce, campaign, self->force);
  return moot_player_force (campaign, self->player);
}

/* A player who has lost their force still has a side. */
static const char *
aimed_side (MootNumberStrip *self)
{
  const MootPlayer *player = moot_find (MootPlayer, moot_desk_campaign (self->desk), self->player);

  return self->side != NULL || player == NULL ? self->side : player->side;
}

static char *
describe_side (const MootCampaign *campaign, const char *side)
{
  return g_strdup_printf (_ ("Every force of %s"),
                          moot_campaign_title (campaign, MOOT_TABLE_SIDE, side));
}

static gboolean
is_changed (MootNumberStrip *self)
{
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    if (self->amounts[rating] != 0)
      return TRUE;
  return FALSE;
}

static void
show_value (MootNumberStrip *self, MootRating rating, const MootForce *force)
{
  const int amount = self->amounts[rating];
  const int now =
      force != NULL ? moot_force_rating (moot_desk_campaign (self->desk), force, rating) : 0;
  const char *classes[] = { "numeric", amount > 0 ? "raised" : "lowered", NULL };
  g_autofree char *text = NULL;

  if (amount != 0)
    text = g_strdup_printf (amount > 0 ? "+%d" : "−%d", ABS (amount));
  else
    text = force != NULL ? g_strdup_printf ("%d", now) : g_strdup ("·");
  if (amount == 0)
    classes[1] = "dim-label";
  gtk_label_set_text (GTK_LABEL (self->values[rating]), text);
  gtk_widget_set_css_classes (self->values[rating], classes);
}

static void
show (MootNumberStrip *self)
{
  if (self->desk == NULL)
    return;

  const MootForce *force = aimed_force (self);
  g_autofree char *side = describe_side (moot_desk_campaign (self->desk), aimed_side (self));

  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    show_value (self, rating, force);
  gtk_label_set_text (self->whose_label, force != NULL ? force->name : side);
  gtk_label_set_text (self->lasts_label, self->durations->labels->pdata[self->duration]);
  gtk_widget_set_visible (self->terms,
                          is_changed (self) || self->force != NULL || self->side != NULL);
}

static void
announce (MootNumberStrip *self)
{
  show (self);
  g_signal_emit (self, edited_signal, 0);
}

static void
step (MootNumberStrip *self, MootRating rating, int amount)
{
  self->amounts[rating] = CLAMP (self->amounts[rating] + amount, -MOST_CHANGE, MOST_CHANGE);
  announce (self);
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MootNumberStrip *self = MOOT_NUMBER_STRIP (widget);
  const char *value = g_variant_get_string (parameter, NULL);
  const gboolean whole_side = g_str_equal (action, "numbers.side");

  if (g_str_equal (action, "numbers.raise") || g_str_equal (action, "numbers.lower"))
    {
      step (self, moot_names_find (moot_rating_names, value),
            g_str_equal (action, "numbers.raise") ? 1 : -1);
      return;
    }
  if (g_str_equal (action, "numbers.duration"))
    g_ptr_array_find_with_equal_func (self->durations->values, value, g_str_equal, &self->duration);
  else
    {
      moot_set_text (&self->force, whole_side ? NULL : value);
      moot_set_text (&self->side, whole_side ? value : NULL);
    }
  announce (self);
}

static void
list_forces (GtkWidget *list, gpointer owner)
{
  const MootCampaign *campaign = moot_desk_campaign (MOOT_NUMBER_STRIP (owner)->desk);

  MOOT_FOR_EACH (MootSide, side, campaign)
    {
      g_autofree char *everyone = describe_side (campaign, side->row.id);

      MOOT_FOR_EACH (MootForce, force, campaign)
        if (!force->gone && g_strcmp0 (force->side, side->row.id) == 0)
          moot_picker_add (list, moot_shield_new (side, 20), force->name, NULL, "numbers.force",
                           force->row.id);
      gtk_widget_add_css_class (moot_picker_add (list, moot_shield_new (side, 20), everyone, NULL,
                                                 "numbers.side", side->row.id),
                                "whole-side");
    }
}

static void
list_durations (GtkWidget *list, gpointer owner)
{
  const MootChoices *durations = MOOT_NUMBER_STRIP (owner)->durations;

  for (guint i = 0; i < durations->values->len; i++)
    moot_picker_add (list, NULL, durations->labels->pdata[i], NULL, "numbers.duration",
                     durations->values->pdata[i]);
}

void
moot_number_strip_set_player (MootNumberStrip *self, const char *player)
{
  moot_set_text (&self->player, player);
  show (self);
}

void
moot_number_strip_reset (MootNumberStrip *self)
{
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    self->amounts[rating] = 0;
  g_clear_pointer (&self->force, g_free);
  g_clear_pointer (&self->side, g_free);
  self->duration = 0;
  show (self);
}

gboolean
moot_number_strip_press (MootNumberStrip *self, gunichar letter, gboolean shifted)
{
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    if (letter == (gunichar) number_keys[rating])
      {
        step (self, rating, shifted ? -1 : 1);
        return TRUE;
      }
  if (!gtk_widget_get_visible (self->terms) || (letter != 'd' && letter != 'o'))
    return FALSE;
  if (letter == 'o')
    gtk_menu_button_popup (self->whose);
  else
    {
      self->duration = (self->duration + 1) % self->durations->values->len;
      announce (self);
    }
  return TRUE;
}

MootCommand *
moot_number_strip_effect (MootNumberStrip *self)
{
  const MootForce *force = aimed_force (self);
  MootCommand *effect;

  if (!is_changed (self))
    return NULL;
  effect = moot_command_new ("change-rating", NULL);
  /* A force that was picked and has since been removed is refused, never swapped for another. */
  if (force != NULL || self->force != NULL)
    moot_command_set (effect, "force", force != NULL ? force->row.id : self->force);
  else
    moot_command_set (effect, "side", aimed_side (self));
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    if (self->amounts[rating] != 0)
      moot_command_set_int (effect, moot_rating_names[rating], self->amounts[rating]);
  moot_command_set (effect, "duration", self->durations->values->pdata[self->duration]);
  return effect;
}

static GtkWidget *
step_button_new (MootRating rating, gboolean up)
{
  g_autofree char *name =
      g_strdup_printf (up ? _ ("Raise %s") : _ ("Lower %s"), moot_rating_label (rating));
  GtkWidget *button =
      moot_icon_button_new (up ? "list-add-symbolic" : "list-remove-symbolic", name);

  gtk_widget_set_focus_on_click (button, FALSE);
  return moot_button_activates (button, up ? "numbers.raise" : "numbers.lower",
                                moot_rating_names[rating]);
}

static void
dispose (GObject *object)
{
  MootNumberStrip *self = MOOT_NUMBER_STRIP (object);

  G_OBJECT_CLASS (moot_number_strip_parent_class)->dispose (object);
  g_clear_object (&self->desk);
  g_clear_pointer (&self->durations, moot_choices_free);
  g_clear_pointer (&self->player, g_free);
  g_clear_pointer (&self->force, g_free);
  g_clear_pointer (&self->side, g_free);
}

static void
moot_number_strip_class_init (MootNumberStripClass *klass)
{
  static const char *const actions[] = { "numbers.raise", "numbers.lower", "numbers.force",
                                         "numbers.side", "numbers.duration" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("argue/number-strip.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootNumberStrip, steppers);
  gtk_widget_class_bind_template_child (widget_class, MootNumberStrip, terms);
  gtk_widget_class_bind_template_child (widget_class, MootNumberStrip, whose);
  gtk_widget_class_bind_template_child (widget_class, MootNumberStrip, lasts);
  gtk_widget_class_bind_template_child (widget_class, MootNumberStrip, whose_label);
  gtk_widget_class_bind_template_child (widget_class, MootNumberStrip, lasts_label);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], "s", on_action);
  edited_signal = moot_plain_signal_new (MOOT_TYPE_NUMBER_STRIP, "edited");
}

static void
moot_number_strip_init (MootNumberStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  moot_picker_attach (self->whose, list_forces, self);
  moot_picker_attach (self->lasts, list_durations, self);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    {
      GtkWidget *stepper = moot_append (self->steppers, moot_column_new (0, "stepper"));
      GtkWidget *name = moot_label_new (moot_rating_label (rating), "caption dim-label");
      GtkWidget *row = moot_row_new (0, NULL);

      gtk_widget_set_halign (moot_append (stepper, name), GTK_ALIGN_CENTER);
      moot_append (stepper, row);
      moot_append (row, step_button_new (rating, FALSE));
      self->values[rating] = moot_append (row, moot_expand (gtk_label_new (NULL)));
      moot_append (row, step_button_new (rating, TRUE));
    }
}

MootNumberStrip *
moot_number_strip_new (MootDesk *desk)
{
  MootNumberStrip *self = g_object_new (MOOT_TYPE_NUMBER_STRIP, NULL);
  const MootColumn duration = moot_param_column (&(MootParam){ "", .type = MOOT_PARAM_DURATION });

  self->desk = g_object_ref (desk);
  self->durations = moot_choices_new (desk, &duration, NULL);
  show (self);
  g_signal_connect_object (desk, "changed", G_CALLBACK (show), self, G_CONNECT_SWAPPED);
  return self;
}
