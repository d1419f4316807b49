/* A quick resolve under way. Nothing is written until the whole battle has been thought out. */
#include "app/battle/views.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/battle/commanders.h"
#include "app/battle/thinking.h"
#include "game/resolution.h"

#define PROGRESS_MS 200

struct _MootResolvingView
{
  MootBattleView parent_instance;
  GtkLabel *title, *player, *progress;
  GtkWidget *cancel;

  MootCommand *command;
  GCancellable *thinking;
  const MootResolution *resolution; /* (unowned): valid while thinking */
  int head;                         /* of the journal, as last seen */
  guint timer;
};

G_DEFINE_FINAL_TYPE (MootResolvingView, moot_resolving_view, MOOT_TYPE_BATTLE_VIEW)

static gboolean
show_progress (gpointer data)
{
  MootResolvingView *self = data;
  const int turn = moot_resolution_turn (self->resolution);
  g_autofree char *text =
      turn > 0 ? g_strdup_printf (_ ("Playing turn %d"), turn) : g_strdup (_ ("Deploying"));

  gtk_label_set_text (self->progress, text);
  return G_SOURCE_CONTINUE;
}

static void
stop (MootResolvingView *self)
{
  moot_thinking_stop (&self->thinking);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->resolution = NULL;
}

static void
think (gpointer resolution, GCancellable *cancellable)
{
  moot_resolution_think (resolution, cancellable);
}

static void
on_thought (gpointer owner, gpointer resolution)
{
  g_autoptr (MootResolvingView) self = g_object_ref (owner);
  g_autoptr (MootGame) game = g_object_ref (moot_desk_game (moot_battle_view_facts (self)->desk));

  stop (self);
  moot_game_lend_resolution (game, resolution);
  moot_battle_view_run (self, g_steal_pointer (&self->command));
  moot_game_lend_resolution (game, NULL);
  /* It is still on the page only if the result could not be saved. */
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "battles.back", NULL);
}

gboolean
moot_resolving_view_start (MootResolvingView *self, MootAi ai, GError **error)
{
  static const MootThinker thinker = { think, on_thought, (GDestroyNotify) moot_resolution_free };
  MootGame *game = moot_desk_game (moot_battle_view_facts (self)->desk);

  g_return_val_if_fail (self->command == NULL, FALSE);
  self->command =
      moot_battle_view_command (self, "quick-resolve", "player", moot_ai_names[ai], NULL);

  MootResolution *resolution = moot_game_prepare_resolution (game, self->command, error);

  if (resolution == NULL)
    return FALSE;

  /* Translators: %s is a computer player, such as Captain. */
  g_autofree char *player =
      g_strdup_printf (_ ("The computer (%s) commands both armies"), moot_commander_label (ai));

  gtk_label_set_text (self->player, player);
  self->resolution = resolution;
  self->head = moot_game_head (game);
  self->timer = g_timeout_add (PROGRESS_MS, show_progress, self);
  show_progress (self);
  moot_thinking_start (&self->thinking, &thinker, resolution, game, self);
  return TRUE;
}

gboolean
moot_resolving_view_is_overtaken (MootResolvingView *self, MootGame *game)
{
  if (self->resolution == NULL)
    return FALSE;

  /* After an undo, the result would throw away what can be redone. */
  g_autoptr (MootResolution) now = moot_game_head (game) >= self->head
                                       ? moot_game_prepare_resolution (game, self->command, NULL)
                                       : NULL;

  return now == NULL || !moot_resolution_starts_like (now, self->resolution);
}

static void
refresh (MootBattleView *view, const MootBattleFacts *facts, const MootStep *step)
{
  MootResolvingView *self = MOOT_RESOLVING_VIEW (view);

  moot_battle_view_show_title (self, self->title, NULL);
  self->head = moot_game_head (moot_desk_game (facts->desk));
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MOOT_RESOLVING_VIEW (widget)->cancel);
}

/* It goes on while another page is shown, and ends when it is taken off its own. */
static void
unroot (GtkWidget *widget)
{
  stop (MOOT_RESOLVING_VIEW (widget));
  GTK_WIDGET_CLASS (moot_resolving_view_parent_class)->unroot (widget);
}

static void
dispose (GObject *object)
{
  stop (MOOT_RESOLVING_VIEW (object));
  g_clear_pointer (&MOOT_RESOLVING_VIEW (object)->command, moot_command_free);
  G_OBJECT_CLASS (moot_resolving_view_parent_class)->dispose (object);
}

static void
moot_resolving_view_class_init (MootResolvingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  MOOT_BATTLE_VIEW_CLASS (klass)->refresh = refresh;
  widget_class->grab_focus = grab_focus;
  widget_class->unroot = unroot;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("battle/resolving-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootResolvingView, title);
  gtk_widget_class_bind_template_child (widget_class, MootResolvingView, player);
  gtk_widget_class_bind_template_child (widget_class, MootResolvingView, progress);
  gtk_widget_class_bind_template_child (widget_class, MootResolvingView, cancel);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "battles.back", NULL);
}

static void
moot_resolving_view_init (MootResolvingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
