#include "app/argue/effect-popover.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/argue/effect-form.h"
#include "app/argue/effect-guess.h"
#include "app/argue/number-strip.h"
#include "app/argue/pieces.h"
#include "app/parts/widgets.h"
#include "base/text.h"
#include "campaign/effect-words.h"

struct _MootEffectPopover
{
  GtkPopover parent_instance;
  MootDesk *desk;
  char *player, *text;
  char *argument; /* NULL for a draft */

  GtkWidget *catalogue, *search, *verbs, *nothing, *questions, *footer, *add, *rule;
  AdwBin *strip_slot, *form_slot;
  GtkLabel *title, *preview, *problem;
  MootNumberStrip *strip; /* (nullable): a draft has its own */
};

G_DEFINE_FINAL_TYPE (MootEffectPopover, moot_effect_popover, GTK_TYPE_POPOVER)

static guint chosen_signal;

static GtkWidget *
open_form (MootEffectPopover *self)
{
  return gtk_widget_get_visible (self->questions) ? adw_bin_get_child (self->form_slot) : NULL;
}

/* Returns: (transfer full) (nullable): NULL with no error if nothing is chosen yet */
static MootCommand *
read_effect (MootEffectPopover *self, GError **error)
{
  if (open_form (self) != NULL)
    return moot_effect_form_read (MOOT_EFFECT_FORM (open_form (self)), error);
  return self->strip != NULL ? moot_number_strip_effect (self->strip) : NULL;
}

static void
show_preview (MootEffectPopover *self)
{
  if (self->desk == NULL)
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (MootCommand) effect = read_effect (self, &error);
  g_autoptr (MootStep) trial =
      effect != NULL ? moot_game_rehearse (moot_desk_game (self->desk), effect, &error) : NULL;
  g_autofree char *words =
      trial != NULL ? moot_effect_command_describe (moot_desk_campaign (self->desk), effect) : NULL;
  const char *warning =
      trial != NULL && trial->warnings->len > 0 ? trial->warnings->pdata[0] : NULL;

  gtk_label_set_text (self->preview, words);
  gtk_label_set_text (self->problem, error != NULL ? error->message : warning);
  gtk_widget_set_visible (GTK_WIDGET (self->preview), words != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL || warning != NULL);
  gtk_widget_set_visible (self->footer, effect != NULL || error != NULL);
  /* What cannot be done now may still follow from an argument's earlier effects. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "effect.add", effect != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "effect.rule", trial != NULL);
}

static void
show_page (MootEffectPopover *self, GtkWidget *form)
{
  gtk_widget_set_visible (self->questions, form != NULL);
  gtk_widget_grab_focus (form != NULL ? form : self->search);
  gtk_widget_set_visible (self->catalogue, form == NULL);
  show_preview (self);
}

static void
pick_verb (GtkWidget *widget, const char *action, GVariant *name)
{
  MootEffectPopover *self = MOOT_EFFECT_POPOVER (widget);
  const MootVerb *verb = moot_verb_find (g_variant_get_string (name, NULL), NULL, NULL);
  GtkWidget *form = GTK_WIDGET (moot_effect_form_new (self->desk, verb, self->player, self->text));

  gtk_label_set_text (self->title, _ (verb->label));
  adw_bin_set_child (self->form_slot, form);
  g_signal_connect_swapped (form, "edited", G_CALLBACK (show_preview), self);
  show_page (self, form);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_set_visible (MOOT_EFFECT_POPOVER (widget)->catalogue, TRUE);
  show_page (MOOT_EFFECT_POPOVER (widget), NULL);
}

static void
on_done (const MootStep *step, GObject *owner)
{
  MootEffectPopover *self = MOOT_EFFECT_POPOVER (owner);

  gtk_popover_popdown (GTK_POPOVER (self));
  if (self->argument == NULL)
    moot_desk_tell (self->desk, step);
}

static void
submit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MootEffectPopover *self = MOOT_EFFECT_POPOVER (widget);
  g_autoptr (MootCommand) effect = read_effect (self, NULL);
  g_autofree char *line = effect != NULL ? moot_command_print (effect) : NULL;

  if (effect == NULL)
    return;
  if (g_str_equal (action, "effect.rule"))
    moot_desk_run (self->desk, g_steal_pointer (&effect), NULL, on_done, self);
  else if (self->argument != NULL)
    moot_desk_run (self->desk,
                   moot_command_new ("attach", "argument", self->argument, "effect", line, NULL),
                   NULL, on_done, self);
  else
    {
      g_signal_emit (self, chosen_signal, 0, effect);
      gtk_popover_popdown (GTK_POPOVER (self));
    }
}

/* A verb is also found by its questions and their answers: "ambush" finds "Start a battle". */
static gboolean
matches (const MootVerb *verb, const char *sought)
{
  g_autoptr (GString) words = g_string_new (verb->name);

  for (const MootParam *param = verb->params; param->name != NULL; param++)
    {
      if (param->label != NULL && (param->type == MOOT_PARAM_INT || param->type == MOOT_PARAM_FLAG))
        g_string_append_printf (words, " %s", _ (param->label));
      for (int i = 0; param->names != NULL && param->names[i] != NULL; i++)
        g_string_append_printf (words, " %s", param->names[i]);
    }
  return g_str_match_string (sought, words->str, TRUE);
}

/* Those found by their own label come first. */
static void
list_verbs (MootEffectPopover *self)
{
  const char *sought = gtk_editable_get_text (GTK_EDITABLE (self->search));
  g_autoptr (GPtrArray) verbs = moot_effect_verbs_by_use ();

  moot_remove_children (self->verbs);
  for (int by_label = 1; by_label >= 0; by_label--)
    for (guint i = 0; i < verbs->len; i++)
      {
        const MootVerb *verb = verbs->pdata[i];
        const char *label = _ (verb->label);

        if (g_str_match_string (sought, label, TRUE) ? by_label
                                                     : !by_label && matches (verb, sought))
          moot_button_activates (
              moot_append (self->verbs, moot_child_button_new (moot_label_new (label, NULL), label,
                                                               "flat list-entry")),
              "effect.pick", verb->name);
      }
  gtk_widget_set_visible (self->nothing, gtk_widget_get_first_child (self->verbs) == NULL);
}

static void
on_search_activate (MootEffectPopover *self)
{
  GtkWidget *first = gtk_widget_get_first_child (self->verbs);

  if (gtk_widget_get_visible (self->footer)
      && *gtk_editable_get_text (GTK_EDITABLE (self->search)) == '\0')
    submit (GTK_WIDGET (self), "effect.add", NULL);
  else if (first != NULL)
    g_signal_emit_by_name (first, "clicked");
}

/* Enter on a list or a switch would only work that control, so it is taken before they see it. */
static gboolean
on_form_key (MootEffectPopover *self, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) || focus == NULL
      || gtk_widget_get_native (focus) != GTK_NATIVE (self))
    return GDK_EVENT_PROPAGATE;
  show_preview (self);
  gtk_widget_activate_action (
      GTK_WIDGET (self),
      gtk_widget_has_css_class (self->rule, "suggested-action") ? "effect.rule" : "effect.add",
      NULL);
  return GDK_EVENT_STOP;
}

static void
map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (moot_effect_popover_parent_class)->map (widget);
  gtk_widget_grab_focus (MOOT_EFFECT_POPOVER (widget)->search);
}

static void
dispose (GObject *object)
{
  MootEffectPopover *self = MOOT_EFFECT_POPOVER (object);

  g_clear_object (&self->desk);
  g_clear_pointer (&self->player, g_free);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->argument, g_free);
  G_OBJECT_CLASS (moot_effect_popover_parent_class)->dispose (object);
}

static void
moot_effect_popover_class_init (MootEffectPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->map = map;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("argue/effect-popover.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, catalogue);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, search);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, verbs);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, nothing);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, questions);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, footer);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, add);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, rule);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, strip_slot);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, form_slot);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, title);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, preview);
  gtk_widget_class_bind_template_child (widget_class, MootEffectPopover, problem);
  gtk_widget_class_bind_template_callback (widget_class, list_verbs);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_form_key);
  gtk_widget_class_install_action (widget_class, "effect.pick", "s", pick_verb);
  gtk_widget_class_install_action (widget_class, "effect.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "effect.add", NULL, submit);
  gtk_widget_class_install_action (widget_class, "effect.rule", NULL, submit);
  chosen_signal = g_signal_new ("chosen", MOOT_TYPE_EFFECT_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
moot_effect_popover_init (MootEffectPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  list_verbs (self);
}

GtkWidget *
moot_effect_popover_new_for_draft (MootDesk *desk, const char *player, const char *text)
{
  MootEffectPopover *self = g_object_new (MOOT_TYPE_EFFECT_POPOVER, NULL);

  self->desk = g_object_ref (desk);
  self->player = g_strdup (player);
  self->text = g_strdup (text);
  gtk_widget_add_css_class (moot_text_is_blank (text) ? self->rule : self->add, "suggested-action");
  return GTK_WIDGET (self);
}

GtkWidget *
moot_effect_popover_new (MootDesk *desk, const MootArgument *argument)
{
  MootEffectPopover *self = MOOT_EFFECT_POPOVER (
      moot_effect_popover_new_for_draft (desk, argument->player, argument->text));

  self->argument = g_strdup (argument->row.id);
  self->strip = moot_number_strip_new (desk);
  moot_number_strip_set_player (self->strip, argument->player);
  g_signal_connect_swapped (self->strip, "edited", G_CALLBACK (show_preview), self);
  g_object_set (self->strip_slot, "child", self->strip, "visible", TRUE, NULL);
  gtk_widget_set_visible (self->rule, FALSE);
  return GTK_WIDGET (self);
}
