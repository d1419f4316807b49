/* The rule set's actions, each where its kind belongs. */
#include "app/battle/fight-private.h"

#include <glib/gi18n.h>

#include "app/parts/widgets.h"

/* Places for the question are tried this many pixels apart, out to this far. */
#define QUESTION_STEP 24
#define QUESTION_REACH 216
#define LANE_LENGTHS 5
#define LONGEST_LABEL 22
#define BUTTONS_ACROSS 2

static void
attach_order (gpointer object, const MootOrder *order)
{
  g_object_set_data_full (object, "order", g_memdup2 (order, sizeof *order), g_free);
}

/* @source is a button or a menu action, which is replaced as the order is given. */
static void
give_attached (GObject *source, MootFightView *self)
{
  const MootOrder order = *(const MootOrder *) g_object_get_data (source, "order");

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  moot_fight_give_order (self, &order);
}

static void
on_enter (GtkEventController *controller, GParamSpec *spec, MootFightView *self)
{
  GtkWidget *button = gtk_event_controller_get_widget (controller);
  gboolean inside = FALSE;

  g_object_get (controller, spec->name, &inside, NULL);
  /* A button that is being replaced has nothing more to say. */
  if (self->hand != NULL && !self->refilling && button != NULL && gtk_widget_get_mapped (button)
      && !self->computers_turn)
    moot_hand_consider (self->hand, inside ? g_object_get_data (G_OBJECT (button), "order") : NULL);
}

/* The pointer or the keyboard on @button shows what its order would do. */
static void
add_preview (MootFightView *self, GtkWidget *button)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (motion, "notify::contains-pointer", G_CALLBACK (on_enter), self, 0);
  g_signal_connect_object (focus, "notify::is-focus", G_CALLBACK (on_enter), self, 0);
  gtk_widget_add_controller (button, motion);
  gtk_widget_add_controller (button, focus);
}

static GtkWidget *
button_new (MootFightView *self, const MootAction *action)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", action->label, "wrap", TRUE, "justify",
                                   GTK_JUSTIFY_CENTER, "max-width-chars", LONGEST_LABEL, NULL);
  GtkWidget *button = moot_child_button_new (label, action->label, NULL);

  attach_order (button, &action->order);
  g_signal_connect_object (button, "clicked", G_CALLBACK (give_attached), self, 0);
  add_preview (self, button);
  return moot_expand (button);
}

static const MootAction *
find_action (MootFightView *self, MootActionKind kind)
{
  const GArray *actions = moot_hand_actions (self->hand)->actions;

  for (guint i = 0; i < actions->len && !self->computers_turn; i++)
    if (g_array_index (actions, MootAction, i).kind == kind)
      return &g_array_index (actions, MootAction, i);
  return NULL;
}

/* Returns: (transfer none) (nullable): the first of its new buttons */
static GtkWidget *
fill_box (MootFightView *self, GtkBox *box, MootActionKind kind)
{
  const GArray *actions = moot_hand_actions (self->hand)->actions;
  GtkWidget *first = NULL;
  guint count = 0;

  self->refilling = TRUE;
  if (moot_holds_focus (GTK_WIDGET (box)))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  moot_remove_children (GTK_WIDGET (box));
  self->refilling = FALSE;
  for (guint i = 0; i < actions->len && !self->computers_turn; i++)
    if (g_array_index (actions, MootAction, i).kind == kind)
      {
        GtkWidget *button = button_new (self, &g_array_index (actions, MootAction, i));

        if (count % BUTTONS_ACROSS == 0)
          gtk_box_append (box,
                          g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, NULL));
        moot_append (gtk_widget_get_last_child (GTK_WIDGET (box)), button);
        first = count++ == 0 ? button : first;
      }

  gtk_widget_set_visible (GTK_WIDGET (box), count > 0);
  return first;
}

void
moot_fight_update_proceed (MootFightView *self)
{
  const MootAction *proceed = find_action (self, MOOT_ACTION_PROCEED);

  const gboolean waiting = self->computers_turn && !moot_fight_computer_is_busy (self);

  if (proceed != NULL || self->computers_turn)
    gtk_button_set_label (GTK_BUTTON (self->proceed), proceed != NULL ? proceed->label
                                                      : waiting       ? _ ("Let the Computer Play")
                                                                      : _ ("Computer’s Turn"));
  if (proceed != NULL)
    attach_order (self->proceed, &proceed->order);
  gtk_widget_set_sensitive (self->proceed, (proceed != NULL && !self->guarded) || waiting);
}

void
moot_fight_update_buttons (MootFightView *self)
{
  GtkWidget *answer = fill_box (self, self->answers, MOOT_ACTION_ANSWER);

  moot_fight_update_proceed (self);
  fill_box (self, self->selection_actions, MOOT_ACTION_SELECTION);
  fill_box (self, self->choices, MOOT_ACTION_CHOICE);
  gtk_widget_set_visible (self->question, answer != NULL);
  if (answer == NULL)
    {
      self->asked_at = 0;
      return;
    }
  gtk_label_set_text (self->question_text, moot_battle_canvas_scene (self->canvas)->advice);
  /* Only a question that is new takes the keys: it may be answered by choosing a piece instead. */
  if (moot_holds_focus (GTK_WIDGET (self))
      && self->asked_at != moot_battle_view_facts (self)->clash->moves)
    gtk_widget_grab_focus (answer);
  self->asked_at = moot_battle_view_facts (self)->clash->moves;
}

static void
on_proceed (MootFightView *self)
{
  const MootAction *action = find_action (self, MOOT_ACTION_PROCEED);

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  if (action != NULL)
    {
      const MootOrder order = action->order;

      self->proceeding = TRUE;
      moot_fight_give_order (self, &order);
      self->proceeding = FALSE;
    }
  else
    moot_fight_prompt_computer (self, TRUE);
}

static void
on_menu_item (GObject *item, GVariant *parameter, MootFightView *self)
{
  give_attached (item, self);
}

static void
add_menu_item (MootFightView *self, const MootAction *action, guint number)
{
  g_autofree char *name = g_strdup_printf ("fight.rule-%u", number);
  const char *short_name = strchr (name, '.') + 1;
  g_autoptr (GString) label = g_string_new (action->label);
  g_autoptr (GSimpleAction) item =
      action->kind == MOOT_ACTION_SWITCH
          ? g_simple_action_new_stateful (short_name, NULL, g_variant_new_boolean (action->on))
          : g_simple_action_new (short_name, NULL);

  if (action->role != MOOT_NOBODY)
    /* Translators: an army, and something that it may do. */
    g_string_printf (label, _ ("%s: %s"), moot_battle_view_facts (self)->armies[action->role].name,
                     action->label);
  g_string_replace (label, "_", "__", 0);
  attach_order (item, &action->order);
  g_signal_connect_object (item, "activate", G_CALLBACK (on_menu_item), self, 0);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (item));
  g_menu_append (self->rules_menu, label->str, name);
}

/* Filled as it opens, so that it holds still while the computer plays. */
static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  MootFightView *self = data;
  const MootClash *clash = moot_battle_view_facts (self)->clash;
  const GArray *actions = moot_hand_actions (self->hand)->actions;

  g_menu_remove_all (self->rules_menu);
  for (guint i = 0; i < actions->len; i++)
    {
      const MootAction *action = &g_array_index (actions, MootAction, i);

      if ((action->kind == MOOT_ACTION_SWITCH || action->kind == MOOT_ACTION_MENU)
          && (action->role == MOOT_NOBODY || clash->computer[action->role] == NULL))
        add_menu_item (self, action, i);
    }
}

static int
overlap (MootFightView *self, const GdkRectangle *place, const MootBox *box)
{
  const GdkRectangle bounds = moot_battle_canvas_bounds (self->canvas, box);
  GdkRectangle shared;

  return gdk_rectangle_intersect (place, &bounds, &shared) ? shared.width * shared.height : 0;
}

/* How much of the pieces @place would hide, and of the ground that @subject might run across. */
static int
hidden_by (MootFightView *self, const GdkRectangle *place, const MootScenePiece *subject)
{
  const GArray *pieces = moot_battle_canvas_scene (self->canvas)->pieces;
  MootBox lane = subject->box;
  int hidden = 0;

  lane.depth *= LANE_LENGTHS;
  for (guint i = 0; i < pieces->len; i++)
    if (g_array_index (pieces, MootScenePiece, i).status == MOOT_PIECE_ON_FIELD)
      hidden += overlap (self, place, &g_array_index (pieces, MootScenePiece, i).box);
  return hidden + overlap (self, place, &lane)
         + overlap (self, place, &subject->box) * LANE_LENGTHS;
}

/* The question goes near the piece that it is about, wherever it hides least. */
static gboolean
place_question (MootFightView *self, GtkWidget *child, GdkRectangle *best)
{
  const MootScene *scene = moot_battle_canvas_scene (self->canvas);
  const MootScenePiece *subject = scene != NULL ? moot_scene_piece (scene, scene->subject) : NULL;
  int least = G_MAXINT;
  GtkRequisition size;

  if (child != self->question || subject == NULL)
    return FALSE;
  gtk_widget_get_preferred_size (child, NULL, &size);

  const GdkRectangle piece = moot_battle_canvas_bounds (self->canvas, &subject->box);
  const int most_x = MAX (gtk_widget_get_width (GTK_WIDGET (self->overlay)) - size.width, 0);
  const int most_y = MAX (gtk_widget_get_height (GTK_WIDGET (self->overlay)) - size.height, 0);

  for (int dy = -QUESTION_REACH; dy <= QUESTION_REACH; dy += QUESTION_STEP)
    for (int dx = -QUESTION_REACH; dx <= QUESTION_REACH; dx += QUESTION_STEP)
      {
        const GdkRectangle place = {
          CLAMP (piece.x + (piece.width - size.width) / 2 + dx, 0, most_x),
          CLAMP (piece.y + (piece.height - size.height) / 2 + dy, 0, most_y), size.width,
          size.height
        };
        const int cost = 4 * hidden_by (self, &place, subject) + ABS (dx) + ABS (dy);

        if (cost < least)
          *best = place;
        least = MIN (least, cost);
      }
  return TRUE;
}

void
moot_fight_add_buttons (MootFightView *self)
{
  g_signal_connect_object (self->hand, "actions-changed", G_CALLBACK (moot_fight_update_buttons),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->proceed, "clicked", G_CALLBACK (on_proceed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->overlay, "get-child-position", G_CALLBACK (place_question), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->canvas, "moved", G_CALLBACK (gtk_widget_queue_allocate),
                           self->overlay, G_CONNECT_SWAPPED);
  add_preview (self, self->proceed);
  gtk_menu_button_set_create_popup_func (self->menu_button, fill_menu, self, NULL);
}
