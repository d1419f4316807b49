#include "app/solo/solo-bar.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/solo/driver.h"
#include "campaign/queries.h"
#include "campaign/seats.h"

struct _MootSoloBar
{
  AdwBin parent_instance;
  MootDesk *desk;
  MootDriver *driver; /* the desk's */
  GtkWidget *row, *hurry, *pause, *play_on;
  GtkLabel *words;
};

G_DEFINE_FINAL_TYPE (MootSoloBar, moot_solo_bar, ADW_TYPE_BIN)

static const char *
describe (MootSoloBar *self, MootDriverState state)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);
  const char *news = moot_driver_news (self->driver);

  if (state == MOOT_DRIVER_PAUSED)
    return _ ("The computer is paused.");
  if (state == MOOT_DRIVER_UNDONE)
    return _ ("The computer waits, so that you can still redo.");
  if (state == MOOT_DRIVER_PLAYING)
    return news != NULL ? news : _ ("It is the computer’s move.");
  if (moot_cards_to_draw (campaign) > 0 && moot_campaign_count (campaign, MOOT_TABLE_ARGUMENT) == 0)
    return _ ("The computer begins once the cards are dealt.");
  if (moot_next_player (campaign) != NULL)
    return _ ("It is your turn to argue.");
  return _ ("Make your moves, and end the turn. The computer then gives battle and marches.");
}

static void
update (MootSoloBar *self)
{
  if (self->desk == NULL)
    return;

  const MootCampaign *campaign = moot_desk_campaign (self->desk);
  const MootDriverState state = moot_driver_state (self->driver);
  const gboolean waits = state == MOOT_DRIVER_PAUSED || state == MOOT_DRIVER_UNDONE;

  gtk_widget_set_visible (self->row, moot_side_has_computer (campaign, NULL)
                                         && !moot_campaign_info (campaign)->finished);
  gtk_label_set_text (self->words, describe (self, state));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->words), describe (self, state));
  gtk_widget_set_visible (self->hurry, state == MOOT_DRIVER_PLAYING);
  gtk_widget_set_visible (self->pause, !waits);
  gtk_widget_set_visible (self->play_on, waits);
  (state == MOOT_DRIVER_PLAYING ? gtk_widget_add_css_class
                                : gtk_widget_remove_css_class) (self->row, "playing");
}

static void
on_hurry (MootSoloBar *self)
{
  moot_driver_hurry (self->driver);
}

static void
on_pause (MootSoloBar *self)
{
  moot_driver_pause (self->driver);
}

static void
on_play_on (MootSoloBar *self)
{
  moot_driver_play_on (self->driver);
}

static void
map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (moot_solo_bar_parent_class)->map (widget);
  moot_driver_set_watched (MOOT_SOLO_BAR (widget)->driver, TRUE);
}

static void
unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (moot_solo_bar_parent_class)->unmap (widget);
  moot_driver_set_watched (MOOT_SOLO_BAR (widget)->driver, FALSE);
}

static void
dispose (GObject *object)
{
  G_OBJECT_CLASS (moot_solo_bar_parent_class)->dispose (object);
  g_clear_object (&MOOT_SOLO_BAR (object)->desk);
}

static void
moot_solo_bar_class_init (MootSoloBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("solo-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootSoloBar, row);
  gtk_widget_class_bind_template_child (widget_class, MootSoloBar, words);
  gtk_widget_class_bind_template_child (widget_class, MootSoloBar, hurry);
  gtk_widget_class_bind_template_child (widget_class, MootSoloBar, pause);
  gtk_widget_class_bind_template_child (widget_class, MootSoloBar, play_on);
  gtk_widget_class_bind_template_callback (widget_class, on_hurry);
  gtk_widget_class_bind_template_callback (widget_class, on_pause);
  gtk_widget_class_bind_template_callback (widget_class, on_play_on);
}

static void
moot_solo_bar_init (MootSoloBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
moot_solo_bar_new (MootDesk *desk)
{
  MootSoloBar *self = g_object_new (MOOT_TYPE_SOLO_BAR, NULL);

  self->desk = g_object_ref (desk);
  self->driver = moot_driver_of (desk);
  g_signal_connect_object (self->driver, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
