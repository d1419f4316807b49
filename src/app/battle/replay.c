#include "app/battle/replay.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/application.h"
#include "app/battle/army-card.h"
#include "app/battle/battle-canvas.h"
#include "app/battle/commentary.h"
#include "app/parts/widgets.h"
#include "app/projector/spotlight.h"

#define PACE_MS 800

struct _MootReplay
{
  AdwBin parent_instance;
  MootBattleCanvas *canvas;
  MootArmyCard *cards[MOOT_N_ROLES];
  GtkLabel *heading, *words;
  GtkWidget *play;
  GtkAdjustment *position;

  GPtrArray *frames;
  MootArmyLook armies[MOOT_N_ROLES];
  int shown;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MootReplay, moot_replay, ADW_TYPE_BIN)

static int
last_frame (const MootReplay *self)
{
  return (int) self->frames->len - 1;
}

static void
show_frame (MootReplay *self, int number, gboolean animate)
{
  const MootFrame *frame = self->frames->pdata[number];
  MootScene *scene = moot_battle_scene (frame->battle, MOOT_NOBODY);
  g_autofree char *words = moot_commentary_of_frame (frame);

  self->shown = number;
  moot_spotlight_move (GTK_WIDGET (self), number);
  gtk_adjustment_set_value (self->position, number);
  gtk_label_set_text (self->heading, scene->heading);
  gtk_label_set_text (self->words, words);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    moot_army_card_show (self->cards[role], scene, role, &self->armies[role]);
  moot_battle_canvas_show (self->canvas, scene, self->armies, animate);
}

static void
show_play_button (MootReplay *self)
{
  const char *name = self->timer != 0 ? _ ("Pause") : _ ("Watch the Battle");

  gtk_button_set_icon_name (GTK_BUTTON (self->play), self->timer != 0
                                                         ? "media-playback-pause-symbolic"
                                                         : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (self->play, name);
  moot_set_accessible_name (self->play, name);
}

static void
stop (MootReplay *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  show_play_button (self);
}

static gboolean
advance (gpointer data)
{
  MootReplay *self = data;

  show_frame (self, MIN (self->shown + 1, last_frame (self)), TRUE);
  if (self->shown == last_frame (self))
    stop (self);
  return G_SOURCE_CONTINUE;
}

static void
on_play (MootReplay *self)
{
  if (self->timer != 0)
    {
      stop (self);
      return;
    }
  if (self->shown == last_frame (self))
    show_frame (self, 0, FALSE);
  self->timer = g_timeout_add (PACE_MS, advance, self);
  show_play_button (self);
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MootReplay *self = MOOT_REPLAY (widget);

  stop (self);
  gtk_adjustment_set_value (self->position, self->shown + g_variant_get_int32 (parameter));
}

static void
on_slide (MootReplay *self)
{
  const int number = (int) round (gtk_adjustment_get_value (self->position));

  if (number != self->shown)
    show_frame (self, number, TRUE);
}

void
moot_replay_show (MootReplay *self, GPtrArray *frames, const MootArmyLook *armies)
{
  const gboolean same = self->frames != NULL && self->frames->len == frames->len;

  g_clear_pointer (&self->frames, g_ptr_array_unref);
  self->frames = frames;
  memcpy (self->armies, armies, sizeof self->armies);
  if (!same)
    self->shown = last_frame (self);
  gtk_adjustment_configure (self->position, self->shown, 0, last_frame (self), 1, 10, 0);
  show_frame (self, self->shown, FALSE);
}

void
moot_replay_rewind (MootReplay *self)
{
  show_frame (self, 0, FALSE);
}

void
moot_replay_play_finale (MootReplay *self)
{
  show_frame (self, MAX (last_frame (self) - 1, 0), FALSE);
  show_frame (self, last_frame (self), TRUE);
}

static void
unmap (GtkWidget *widget)
{
  stop (MOOT_REPLAY (widget));
  GTK_WIDGET_CLASS (moot_replay_parent_class)->unmap (widget);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&MOOT_REPLAY (object)->frames, g_ptr_array_unref);
  G_OBJECT_CLASS (moot_replay_parent_class)->finalize (object);
}

static void
moot_replay_class_init (MootReplayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->unmap = unmap;
  g_type_ensure (MOOT_TYPE_ARMY_CARD);
  g_type_ensure (MOOT_TYPE_BATTLE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("battle/replay.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootReplay, canvas);
  gtk_widget_class_bind_template_child (widget_class, MootReplay, heading);
  gtk_widget_class_bind_template_child (widget_class, MootReplay, words);
  gtk_widget_class_bind_template_child (widget_class, MootReplay, play);
  gtk_widget_class_bind_template_child (widget_class, MootReplay, position);
  gtk_widget_class_bind_template_child_full (widget_class, "attacker_card", FALSE,
                                             G_STRUCT_OFFSET (MootReplay, cards[MOOT_ATTACKER]));
  gtk_widget_class_bind_template_child_full (widget_class, "defender_card", FALSE,
                                             G_STRUCT_OFFSET (MootReplay, cards[MOOT_DEFENDER]));
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_slide);
  gtk_widget_class_install_action (widget_class, "replay.step", "i", step);
}

static void
moot_replay_init (MootReplay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_play_button (self);
}
