#include "app/battle/fight-private.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/battle/army-badges.h"
#include "app/battle/commanders.h"
#include "app/battle/commentary.h"
#include "app/battle/piece-sheet.h"
#include "app/battle/thinking.h"
#include "app/compat.h"
#include "app/parts/widgets.h"

G_DEFINE_FINAL_TYPE (MootFightView, moot_fight_view, MOOT_TYPE_BATTLE_VIEW)

#define ZOOM_STEP 1.4
#define HERALD_MS 1200
#define HERALD_BELOW_CARDS 48
#define SHIELD_SIZE 36

const MootBattle *
moot_fight_battle (MootFightView *self)
{
  const MootBattleFacts *facts = moot_battle_view_facts (self);

  return moot_game_battle (moot_desk_game (facts->desk), facts->clash->row.id, NULL);
}

void
moot_fight_give_order (MootFightView *self, const MootOrder *order)
{
  const MootBattle *battle = moot_fight_battle (self);

  if (battle == NULL)
    return;

  MootCommand *command = moot_order_to_command (battle->rules->set->orders, order);

  moot_command_set (command, "battle", moot_battle_view_facts (self)->clash->row.id);
  moot_battle_view_run (self, command);
}

/* With no piece in hand, the sheet is that of the piece that the decision is about. */
static void
show_sheet (MootFightView *self, gboolean afresh)
{
  const MootScene *scene = moot_battle_canvas_scene (self->canvas);
  const int in_hand = moot_hand_piece (self->hand);
  const int piece = in_hand != MOOT_NO_PIECE || scene == NULL ? in_hand : scene->subject;

  if (scene != NULL && (afresh || piece != self->sheet_piece))
    moot_piece_sheet_show (self->sheet, scene, piece, moot_battle_view_facts (self)->armies);
  self->sheet_piece = piece;
}

static const char *
describe_computer (const MootFightView *self)
{
  if (!moot_fight_computer_is_busy (self))
    return _ ("The computer is waiting");
  if (self->computer.deploying)
    return _ ("The computer is drawing up its army");
  return self->computer.ponders ? _ ("The computer is thinking…")
                                : _ ("The computer is giving its orders");
}

void
moot_fight_show_remark (MootFightView *self)
{
  static const char *const tones[] = { "heading", "heading success", "heading error" };
  const MootScene *scene = moot_battle_canvas_scene (self->canvas);
  const MootRemark remark = moot_hand_remark (self->hand);
  const char *advice = scene != NULL ? scene->advice : NULL;
  g_auto (GStrv) classes = g_strsplit (remark.text != NULL ? tones[remark.tone] : "", " ", -1);

  if (self->computers_turn)
    advice = describe_computer (self);
  gtk_widget_set_css_classes (GTK_WIDGET (self->remark), (const char **) classes);
  gtk_label_set_text (self->remark, remark.text != NULL ? remark.text : advice);
  gtk_label_set_text (self->reply, remark.reply);
  gtk_widget_set_visible (GTK_WIDGET (self->reply), remark.reply != NULL);
  show_sheet (self, FALSE);
}

/* Whose secrets the screen may show: those of the person who is to decide, or of the only person.
 */
static MootRole
viewer_of (const MootClash *clash, const MootBattle *battle)
{
  const MootRole role = moot_battle_prompt (battle).role;

  if (role == MOOT_NOBODY || clash->computer[role] == NULL)
    return role;
  return clash->computer[moot_role_enemy (role)] == NULL ? moot_role_enemy (role) : MOOT_NOBODY;
}

static void
update_commentary (MootFightView *self, const MootBattleFacts *facts, const MootBattle *battle,
                   const MootStep *step)
{
  if (step != NULL && self->moves > 0 && facts->clash->moves == self->moves + 1)
    moot_commentary_add (self->commentary, battle, step->battle_events, facts->armies);
  else if (facts->clash->moves != self->moves)
    {
      g_autoptr (GPtrArray) frames =
          moot_game_replay (moot_desk_game (facts->desk), facts->clash->row.id, NULL);

      if (frames != NULL)
        moot_commentary_fill (self->commentary, frames, facts->armies);
    }
  self->moves = facts->clash->moves;
}

static gboolean
scroll_to_end (gpointer scroll)
{
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return G_SOURCE_REMOVE;
}

/* This is called during layout, when it is too late to scroll. */
static void
keep_at_end (GtkAdjustment *scroll)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref (scroll), g_object_unref);
}

static void
dismiss_herald (gpointer data)
{
  MootFightView *self = data;

  self->herald_timer = 0;
  gtk_revealer_set_reveal_child (self->herald, FALSE);
  self->guarded = FALSE;
  moot_fight_update_proceed (self);
}

/* A turn may end by itself, so a change of hands is announced where the players are looking,
 * and for that moment a click meant to end the old turn cannot end the new one. */
static void
herald_turn (MootFightView *self, const MootScene *scene, const MootArmyLook *armies,
             gboolean by_person)
{
  if (scene->subject != MOOT_NO_PIECE || scene->active == self->turn_of)
    return;
  self->guarded = by_person && !self->proceeding && scene->active != MOOT_NOBODY;
  self->turn_of = scene->active;
  g_clear_handle_id (&self->herald_timer, g_source_remove);
  gtk_revealer_set_reveal_child (self->herald, scene->active != MOOT_NOBODY);
  if (scene->active == MOOT_NOBODY)
    return;
  gtk_widget_set_margin_top (GTK_WIDGET (self->herald),
                             scene->cards->len > 0 ? HERALD_BELOW_CARDS : 0);
  moot_remove_children (GTK_WIDGET (self->herald_box));
  moot_append (self->herald_box, moot_army_shield_new (&armies[scene->active], SHIELD_SIZE));
  moot_append (self->herald_box,
               moot_printf_label_new ("title-3", _ ("%s to play"), armies[scene->active].name));
  self->herald_timer = g_timeout_add_once (HERALD_MS, dismiss_herald, self);
}

static void
refresh (MootBattleView *view, const MootBattleFacts *facts, const MootStep *step)
{
  MootFightView *self = MOOT_FIGHT_VIEW (view);
  g_autoptr (GError) error = NULL;
  const MootBattle *battle =
      moot_game_battle (moot_desk_game (facts->desk), facts->clash->row.id, &error);

  moot_fight_stop_computer (self);
  moot_fight_drop_hint (self);
  moot_battle_view_show_title (self, self->title, self->back);
  gtk_widget_set_sensitive (GTK_WIDGET (self->overlay), battle != NULL);
  if (battle == NULL)
    {
      self->computers_turn = FALSE;
      moot_fight_offer_hints (self, FALSE);
      gtk_widget_set_sensitive (self->proceed, FALSE);
      gtk_label_set_text (self->remark, error->message);
      return;
    }

  MootScene *scene = moot_battle_scene (battle, viewer_of (facts->clash, battle));

  gtk_label_set_text (self->heading, scene->heading);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    moot_army_card_show (self->cards[role], scene, role, &facts->armies[role]);
  moot_fight_show_seats (self);
  herald_turn (self, scene, facts->armies, step != NULL && !self->computers_turn);
  moot_fight_find_computers_turn (self, battle);
  moot_fight_show_commanders (self);
  moot_fight_offer_hints (self, !self->computers_turn && !moot_battle_prompt (battle).over);
  moot_battle_canvas_show (self->canvas, scene, facts->armies, TRUE);
  moot_hand_set_battle (self->hand, battle, !self->computers_turn);
  show_sheet (self, TRUE);
  update_commentary (self, facts, battle, step);
  moot_fight_prompt_computer (self, FALSE);
}

static void
on_threats (MootFightView *self)
{
  moot_hand_show_threats (self->hand, gtk_toggle_button_get_active (self->threats));
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const int steps = g_variant_get_int32 (parameter);

  moot_battle_canvas_zoom (MOOT_FIGHT_VIEW (widget)->canvas, steps > 0   ? ZOOM_STEP
                                                             : steps < 0 ? 1 / ZOOM_STEP
                                                                         : 0);
}

static void
show_help (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (MOOT_UI ("battle/controls.ui"));

  moot_dialog_present (widget, _ ("Battle Controls"),
                       GTK_WIDGET (gtk_builder_get_object (builder, "controls")), 760, -1);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MOOT_FIGHT_VIEW (widget)->canvas));
}

/* The computer plays only while somebody can watch. */
static void
map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (moot_fight_view_parent_class)->map (widget);
  moot_fight_prompt_computer (MOOT_FIGHT_VIEW (widget), FALSE);
}

static void
unmap (GtkWidget *widget)
{
  moot_fight_stop_computer (MOOT_FIGHT_VIEW (widget));
  g_clear_pointer (&MOOT_FIGHT_VIEW (widget)->piece_menu, gtk_widget_unparent);
  GTK_WIDGET_CLASS (moot_fight_view_parent_class)->unmap (widget);
}

static void
dispose (GObject *object)
{
  MootFightView *self = MOOT_FIGHT_VIEW (object);

  moot_thinking_stop (&self->hint.thinking);
  g_clear_handle_id (&self->herald_timer, g_source_remove);
  g_clear_object (&self->hand);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (moot_fight_view_parent_class)->dispose (object);
}

static void
bind_hint_card (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *id;
    gssize offset;
  } parts[] = {
    { "hint_card", G_STRUCT_OFFSET (MootFightView, hint.card) },
    { "hint_spinner", G_STRUCT_OFFSET (MootFightView, hint.spinner) },
    { "hint_title", G_STRUCT_OFFSET (MootFightView, hint.title) },
    { "hint_reason", G_STRUCT_OFFSET (MootFightView, hint.reason) },
    { "hint_play", G_STRUCT_OFFSET (MootFightView, hint.play) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_widget_class_bind_template_child_full (widget_class, parts[i].id, FALSE, parts[i].offset);
}

static void
moot_fight_view_class_init (MootFightViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  MOOT_BATTLE_VIEW_CLASS (klass)->refresh = refresh;
  moot_widget_class_set_first_focus (widget_class, grab_focus);
  widget_class->map = map;
  widget_class->unmap = unmap;
  g_type_ensure (MOOT_TYPE_BATTLE_CANVAS);
  g_type_ensure (MOOT_TYPE_ARMY_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("battle/fight-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootFightView, canvas);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, overlay);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, back);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, question);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, proceed);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, title);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, heading);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, remark);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, reply);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, question_text);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, answers);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, selection_actions);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, commentary);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, rules_menu);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, resolvers_menu);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, threats);
  gtk_widget_class_bind_template_child_full (widget_class, "attacker_card", FALSE,
                                             G_STRUCT_OFFSET (MootFightView, cards[MOOT_ATTACKER]));
  gtk_widget_class_bind_template_child_full (widget_class, "defender_card", FALSE,
                                             G_STRUCT_OFFSET (MootFightView, cards[MOOT_DEFENDER]));
  gtk_widget_class_bind_template_child (widget_class, MootFightView, herald);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, herald_box);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, choices);
  gtk_widget_class_bind_template_child (widget_class, MootFightView, sheet);
  bind_hint_card (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, keep_at_end);
  gtk_widget_class_bind_template_callback (widget_class, on_threats);
  gtk_widget_class_install_action (widget_class, "field.zoom", "i", zoom);
  gtk_widget_class_install_action (widget_class, "field.help", NULL, show_help);
}

static void
moot_fight_view_init (MootFightView *self)
{
  g_autoptr (GMenuModel) resolvers = moot_commanders_menu_new ("battles.quick-resolve-by");

  gtk_widget_init_template (GTK_WIDGET (self));
  g_menu_append_submenu (self->resolvers_menu, _ ("Quick Resolve B_y"), resolvers);
  self->computer.role = MOOT_NOBODY;
  self->turn_of = MOOT_NOBODY;
  self->hand = moot_hand_new (self->canvas);
  self->actions = g_simple_action_group_new ();
  g_signal_connect_object (self->hand, "order", G_CALLBACK (moot_fight_give_order), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->hand, "remark-changed", G_CALLBACK (moot_fight_show_remark), self,
                           G_CONNECT_SWAPPED);
  moot_fight_add_buttons (self);
  moot_fight_add_seats (self);
  moot_fight_add_hints (self);
  moot_fight_add_editing (self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "fight", G_ACTION_GROUP (self->actions));
}
