#include "app/argue/argument-panel.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/argue/agenda.h"
#include "app/argue/card-actions.h"
#include "app/argue/effect-popover.h"
#include "app/argue/panel-private.h"
#include "app/argue/pieces.h"
#include "app/desk/dice-prompt.h"
#include "app/parts/widgets.h"
#include "base/text.h"

#define DIE_FACES 6

G_DEFINE_FINAL_TYPE (MootArgumentPanel, moot_argument_panel, GTK_TYPE_BOX)

static gboolean
grab_focus (GtkWidget *widget)
{
  GtkEditable *text = MOOT_ARGUMENT_PANEL (widget)->text;

  gtk_editable_set_position (text, -1);
  return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (text));
}

static void
focus_step (MootArgumentPanel *self)
{
  gtk_widget_grab_focus (self->draft.rating ? GTK_WIDGET (self->rater) : GTK_WIDGET (self));
}

/* Newer GTK gives the keyboard to a popover's button after “closed” has been emitted. */
static gboolean
take_focus_back (gpointer data)
{
  GtkRoot *root = gtk_widget_get_root (data);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus)))
    focus_step (data);
  return G_SOURCE_REMOVE;
}

/* Gives the keyboard back to the step that the GM had reached. */
static void
resume (MootArgumentPanel *self)
{
  focus_step (self);
  g_idle_add_full (G_PRIORITY_HIGH, take_focus_back, g_object_ref (self), g_object_unref);
}

/* Only here does the text become public: never by typing, and never by moving the focus. */
static void
on_rated (MootArgumentPanel *self)
{
  self->draft.rating = moot_panel_has_text (self);
  self->draft.aired = self->draft.rating && !gtk_toggle_button_get_active (self->secret);
  moot_panel_show_rating (self);
  resume (self);
}

static void
on_entered (MootArgumentPanel *self)
{
  const MootGo step = moot_panel_next_step (self);

  if (moot_panel_has_text (self))
    on_rated (self);
  /* A stray Enter must not end the campaign before everyone has spoken. */
  else if (step != MOOT_GO_NOWHERE && (!self->final || moot_panel_has_heard_all (self)))
    moot_panel_go (self, 0);
}

static void
on_confirmed (MootArgumentPanel *self)
{
  moot_panel_go (self, 0);
}

static void
on_typed (MootArgumentPanel *self)
{
  self->draft.rating = self->draft.aired = self->recalled = FALSE;
  moot_panel_show_rating (self);
}

static void
on_secret_toggled (MootArgumentPanel *self)
{
  self->draft.aired = FALSE;
  moot_panel_show (self);
}

static void
on_focus_moved (MootArgumentPanel *self)
{
  if (self->desk != NULL)
    moot_panel_show_keys (self);
}

static void
on_changed (MootArgumentPanel *self, const MootStep *step)
{
  if (self->desk == NULL)
    return;
  if (step == NULL)
    moot_panel_recall (self);
  moot_panel_follow (self);
  moot_panel_show (self);
}

static void
on_effect_chosen (MootArgumentPanel *self, const MootCommand *effect)
{
  g_ptr_array_add (self->draft.effects, moot_command_copy (effect));
  moot_panel_show (self);
}

static void
open_effects (GtkMenuButton *button, gpointer data)
{
  MootArgumentPanel *self = data;
  GtkWidget *popover = moot_effect_popover_new_for_draft (self->desk, self->draft.player,
                                                          gtk_editable_get_text (self->text));

  g_signal_connect_swapped (popover, "chosen", G_CALLBACK (on_effect_chosen), self);
  g_signal_connect_object (popover, "closed", G_CALLBACK (resume), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_menu_button_set_popover (button, popover);
}

/* Actions. Each takes a string, and is followed by showing the draft again. */

static int
number (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

static void
go (MootArgumentPanel *self, const char *face)
{
  moot_panel_go (self, number (face));
}

static void
hold (MootArgumentPanel *self, const char *unused)
{
  moot_panel_record (self, NULL);
}

static void
counter (MootArgumentPanel *self, const char *unused)
{
  moot_panel_counter (self);
}

static void
begin_finals (MootArgumentPanel *self, const char *unused)
{
  self->final = TRUE;
  self->draft.picked = FALSE;
}

static void
begin_project (MootArgumentPanel *self, const char *steps)
{
  g_clear_pointer (&self->draft.project, g_free);
  self->draft.steps = number (steps);
}

static void
make_plain (MootArgumentPanel *self, const char *unused)
{
  g_clear_pointer (&self->draft.answers, g_free);
  self->final = self->draft.picked = FALSE;
  begin_project (self, "0");
}

static void
remove_effect (MootArgumentPanel *self, const char *index)
{
  g_ptr_array_remove_index (self->draft.effects, number (index));
}

static void
set_contest (MootArgumentPanel *self, const char *kind)
{
  self->contest = moot_names_find (moot_contest_kind_names, kind);
}

static void
rank_higher (MootArgumentPanel *self, const char *party)
{
  guint place = 0;

  g_ptr_array_find_with_equal_func (self->parties, party, g_str_equal, &place);
  if (place == 0)
    return;
  /* An empty draft is not listed, so passing it would seem to do nothing. */
  const guint rise = place > 1 && self->parties->len > 2 && !moot_panel_has_text (self)
                             && g_str_equal (self->parties->pdata[place - 1], MOOT_DRAFT_PARTY)
                         ? 2
                         : 1;

  g_ptr_array_insert (self->parties, (int) (place - rise),
                      g_ptr_array_steal_index (self->parties, place));
  self->ranked = TRUE;
}

/* Taking the draft out leaves it with no rivals. */
static void
drop_party (MootArgumentPanel *self, const char *party)
{
  for (guint i = self->parties->len; i-- > 0;)
    if (!g_str_equal (self->parties->pdata[i], MOOT_DRAFT_PARTY)
        && (g_str_equal (party, MOOT_DRAFT_PARTY) || g_str_equal (self->parties->pdata[i], party)))
      g_ptr_array_remove_index (self->parties, i);
  self->draft.picked &= self->parties->len > 1;
}

static const struct
{
  const char *name;
  void (*run) (MootArgumentPanel *self, const char *target); /* NULL: it is a kind of answer */
} actions[] = {
  { "panel.go", go },
  { "panel.hold", hold },
  { "panel.rule", moot_panel_record },
  { "panel.counter", counter },
  { "panel.player", moot_panel_pick_player },
  { "panel.idea", moot_panel_use_idea },
  { "panel.option", moot_panel_switch_option },
  { "panel.final", begin_finals },
  { "panel.steps", begin_project },
  { "panel.project", moot_panel_continue_project },
  { "panel.siege", moot_panel_continue_siege },
  { "panel.plain", make_plain },
  { "panel.remove-effect", remove_effect },
  { "panel.rival", moot_panel_add_rival },
  { "panel.contest", set_contest },
  { "panel.rank", rank_higher },
  { "panel.drop", drop_party },
  { "panel.yes-and", NULL },
  { "panel.yes-but", NULL },
  { "panel.no-actually", NULL },
  { "panel.trouble", NULL },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MootArgumentPanel *self = MOOT_ARGUMENT_PANEL (widget);
  /* The button that holds the parameter may be rebuilt. */
  g_autofree char *target = g_variant_dup_string (parameter, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (!g_str_equal (actions[i].name, name))
      continue;
    else if (actions[i].run != NULL)
      actions[i].run (self, target);
    else
      moot_panel_answer (self, moot_names_find (moot_argument_kind_names, strchr (name, '.') + 1),
                         target);
  moot_panel_follow (self);
  moot_panel_show (self);
  resume (self);
}

static void
on_resume (GtkWidget *widget, const char *name, GVariant *parameter)
{
  resume (MOOT_ARGUMENT_PANEL (widget));
}

/* Keys */

static void
toggle_secret (MootArgumentPanel *self)
{
  gtk_toggle_button_set_active (self->secret, !gtk_toggle_button_get_active (self->secret));
}

static gboolean
press_with_control (MootArgumentPanel *self, gunichar letter)
{
  if (letter == 'h')
    toggle_secret (self);
  else if (letter == 'e')
    gtk_menu_button_popup (self->effects);
  else if (letter != 'l')
    return FALSE;
  else if (!moot_cards_open_latest_effects (self->agenda))
    moot_desk_toast (self->desk, _ ("Nobody has argued this turn"), FALSE);
  return TRUE;
}

static gboolean
press_while_rating (MootArgumentPanel *self, guint keyval, gunichar letter, gboolean shifted)
{
  static const struct
  {
    gunichar letter;
    const char *action, *target;
  } letters[] = {
    { 'p', "panel.rule", "pass" },
    { 'v', "panel.rule", "veto" },
    { 'c', "panel.counter", "" },
    { 'h', "panel.hold", "" },
  };
  const int face = g_unichar_digit_value (letter);

  for (guint i = 0; i < G_N_ELEMENTS (letters); i++)
    if (letter == letters[i].letter)
      return gtk_widget_activate_action (GTK_WIDGET (self), letters[i].action, "s",
                                         letters[i].target);
  if (face >= 1 && face <= DIE_FACES && moot_panel_takes_face (self))
    moot_panel_go (self, face);
  else if (letter == 'f')
    gtk_menu_button_popup (self->effects);
  else if (keyval == GDK_KEY_Escape)
    {
      on_typed (self);
      resume (self);
    }
  else
    return moot_number_strip_press (self->strip, letter, shifted);
  return TRUE;
}

static gboolean
on_key (MootArgumentPanel *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const gunichar letter = g_unichar_tolower (gdk_keyval_to_unicode (keyval));
  const gboolean rating = focus == GTK_WIDGET (self->rater);

  if (focus == NULL || GTK_IS_POPOVER (gtk_widget_get_native (focus)) || state & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (state & GDK_CONTROL_MASK)
    return press_with_control (self, letter);
  if ((keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
      && (rating || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->text))))
    {
      moot_panel_step_player (self, keyval == GDK_KEY_Up ? -1 : 1);
      moot_panel_show (self);
      return GDK_EVENT_STOP;
    }
  return rating && press_while_rating (self, keyval, letter, (state & GDK_SHIFT_MASK) != 0);
}

/* A GM who has clicked elsewhere just starts typing the next argument. */
static gboolean
on_stray_key (MootArgumentPanel *self, guint keyval, guint keycode, GdkModifierType state,
              GtkEventControllerKey *keys)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)
      || !g_unichar_isalpha (gdk_keyval_to_unicode (keyval)) || focus == GTK_WIDGET (self->rater)
      || GTK_IS_EDITABLE (focus)
      || (focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus))))
    return GDK_EVENT_PROPAGATE;
  grab_focus (GTK_WIDGET (self));
  return gtk_event_controller_key_forward (keys,
                                           GTK_WIDGET (gtk_editable_get_delegate (self->text)));
}

/* The object */

static void
map (GtkWidget *widget)
{
  MootArgumentPanel *self = MOOT_ARGUMENT_PANEL (widget);

  GTK_WIDGET_CLASS (moot_argument_panel_parent_class)->map (widget);
  self->stray_keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (self->stray_keys, "key-pressed", G_CALLBACK (on_stray_key), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->stray_keys);
}

static void
unmap (GtkWidget *widget)
{
  GtkEventController *keys = g_steal_pointer (&MOOT_ARGUMENT_PANEL (widget)->stray_keys);

  gtk_widget_remove_controller (gtk_event_controller_get_widget (keys), keys);
  GTK_WIDGET_CLASS (moot_argument_panel_parent_class)->unmap (widget);
}

static void
dispose (GObject *object)
{
  MootArgumentPanel *self = MOOT_ARGUMENT_PANEL (object);

  if (self->desk != NULL)
    g_signal_handlers_disconnect_by_data (self->desk, self);
  g_clear_object (&self->desk);
  G_OBJECT_CLASS (moot_argument_panel_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  MootArgumentPanel *self = MOOT_ARGUMENT_PANEL (object);

  g_free (self->draft.player);
  g_free (self->draft.answers);
  g_free (self->draft.project);
  g_ptr_array_unref (self->draft.effects);
  g_ptr_array_unref (self->parties);
  g_clear_pointer (&self->sent, moot_command_free);
  G_OBJECT_CLASS (moot_argument_panel_parent_class)->finalize (object);
}

static void
moot_argument_panel_class_init (MootArgumentPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->grab_focus = grab_focus;
  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("argue/panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, players);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, ideas);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, options);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, effects);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, secret);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, dice_off);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, conflict);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, text);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, trigger);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, result);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, speaker);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, standing);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, purpose_label);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, odds);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, purpose);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, classic);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, chips);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, contest_box);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, contest_header);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, party_rows);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, faces);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, go);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, counter);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, shield);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, rater_slot);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, strip_slot);
  gtk_widget_class_bind_template_child (widget_class, MootArgumentPanel, agenda_view);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_secret_toggled);
  gtk_widget_class_bind_template_callback (widget_class, moot_panel_show_rating);
  gtk_widget_class_install_action (widget_class, "panel.resume", NULL, on_resume);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, "s", activate);
}

static void
moot_argument_panel_init (MootArgumentPanel *self)
{
  self->draft.effects = g_ptr_array_new_with_free_func ((GDestroyNotify) moot_command_free);
  self->parties = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (self->parties, g_strdup (MOOT_DRAFT_PARTY));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->effects, open_effects, self, NULL);
  moot_panel_attach_menus (self);

  for (int i = 0; i < MOOT_N_REASONS; i++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Reason %d"), i + 1);
      GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", name, NULL);

      moot_set_accessible_name (moot_append (self->classic, entry), name);
      g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_entered), self);
      self->reasons[i] = GTK_EDITABLE (entry);
    }
  for (int face = 1; face <= DIE_FACES; face++)
    {
      g_autofree char *digit = g_strdup_printf ("%d", face);
      g_autofree char *name = g_strdup_printf (_ ("The Die Shows %d"), face);

      moot_button_activates (
          moot_append (self->faces, moot_child_button_new (moot_die_new (face), name, "flat")),
          "panel.go", digit);
    }
}

GtkWidget *
moot_argument_panel_new (MootDesk *desk)
{
  MootArgumentPanel *self = g_object_new (MOOT_TYPE_ARGUMENT_PANEL, NULL);

  self->desk = g_object_ref (desk);
  self->rater = moot_rater_new (desk);
  self->strip = moot_number_strip_new (desk);
  self->agenda = moot_agenda_new (desk);
  adw_bin_set_child (self->rater_slot, GTK_WIDGET (self->rater));
  adw_bin_set_child (self->strip_slot, GTK_WIDGET (self->strip));
  gtk_viewport_set_child (self->agenda_view, self->agenda);
  g_signal_connect_swapped (self->rater, "rated", G_CALLBACK (on_rated), self);
  g_signal_connect_swapped (self->rater, "confirmed", G_CALLBACK (on_confirmed), self);
  g_signal_connect_swapped (self->rater, "state-flags-changed", G_CALLBACK (on_focus_moved), self);
  g_signal_connect_swapped (self->strip, "edited", G_CALLBACK (resume), self);
  g_signal_connect_swapped (desk, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (desk, "notify::real-dice", G_CALLBACK (moot_panel_show_rating), self);
  on_changed (self, NULL);
  return GTK_WIDGET (self);
}
