#include "app/projector/screen.h"

#include "app/battle/battle-canvas.h"
#include "app/campaign/result-page.h"
#include "app/map/map-view.h"
#include "app/parts/widgets.h"
#include "app/projector/panels.h"
#include "app/projector/stage.h"
#include "base/text.h"
#include "campaign/queries.h"
#include "render/battle/looks.h"

struct _MootScreen
{
  AdwBin parent_instance;
  MootStage *stage;
  GtkStack *pictures;
  MootMapView *map;
  MootBattleCanvas *canvas;
  GtkWidget *column;
  AdwBin *standing, *time;

  MootShow *show;
  char *thrown;  /* what the dice and cards last showed, so that each falls only once */
  gint64 minute; /* that the time shows */
  MootClockState clock;
};

G_DEFINE_FINAL_TYPE (MootScreen, moot_screen, ADW_TYPE_BIN)

static void
draw_the_eye (MootScreen *self, const MootCampaign *old, const MootCampaign *new)
{
  MOOT_FOR_EACH (MootTown, town, new)
    {
      const MootTown *was = moot_find (MootTown, old, town->row.id);

      if (was != NULL && (was->cards != town->cards || g_strcmp0 (was->owner, town->owner) != 0))
        moot_map_view_pulse_town (self->map, town->row.id);
    }
  MOOT_FOR_EACH (MootForce, force, new)
    {
      const MootForce *was = moot_find (MootForce, old, force->row.id);

      for (MootRating rating = 0; was != NULL && rating < MOOT_N_RATINGS; rating++)
        if (moot_force_rating (old, was, rating) != moot_force_rating (new, force, rating))
          moot_map_view_flash_force (self->map, force->row.id, rating);
    }
}

static void
show_map (MootScreen *self, const MootShow *old)
{
  const MootShow *show = self->show;

  moot_map_view_set_view (self->map, show->view);
  moot_map_view_select (self->map, MOOT_TABLE_AREA, show->clash != NULL ? show->clash->area : NULL);
  if (old != NULL)
    draw_the_eye (self, old->campaign, show->campaign);
  gtk_stack_set_visible_child (self->pictures, GTK_WIDGET (self->map));
}

static void
show_field (MootScreen *self, const MootShow *old, MootScene *scene)
{
  const char *battle = self->show->clash->row.id;
  MootArmyLook armies[MOOT_N_ROLES];

  moot_army_looks (self->show->campaign, battle, armies);
  moot_battle_canvas_show (self->canvas, scene, armies,
                           old != NULL && old->scene != NULL
                               && g_str_equal (old->clash->row.id, battle));
  gtk_stack_set_visible_child (self->pictures, GTK_WIDGET (self->canvas));
}

static void
arrange (MootScreen *self)
{
  const MootShow *show = self->show;
  const MootInfo *info = moot_campaign_info (show->campaign);
  const gboolean over = info->finished && show->clash == NULL && show->past == NULL;
  const double aspect = (double) info->map_width / MAX (info->map_height, 1);

  moot_stage_set (self->stage, MOOT_SLOT_COVER, over ? moot_result_new (show->campaign) : NULL);
  moot_stage_set_aspect (self->stage, info->quick_battle ? 0 : aspect);
  gtk_widget_set_visible (GTK_WIDGET (self->pictures), !over);
  gtk_widget_set_visible (self->column, !over && !info->quick_battle);
}

void
moot_screen_hear (MootScreen *self, const MootHeard *heard)
{
  const MootArgument *argument = self->show->argument;
  g_autofree char *thrown =
      argument != NULL ? g_strdup_printf ("%s %d %s", argument->row.id, argument->verdict,
                                          argument->rolls != NULL ? argument->rolls : "")
                       : g_strdup_printf (
                           "%u", moot_campaign_count (self->show->campaign, MOOT_TABLE_CARD_DRAW));
  const gboolean fresh = self->thrown != NULL && !g_str_equal (thrown, self->thrown);

  moot_set_text (&self->thrown, thrown);
  moot_stage_set (self->stage, MOOT_SLOT_BAND, moot_band_new (self->show, heard, fresh));
  adw_bin_set_child (self->standing, moot_column_panel_new (self->show, heard->player));
}

void
moot_screen_show (MootScreen *self, MootShow *show, const MootHeard *heard)
{
  g_assert (moot_view_viewer (show->view).kind == MOOT_VIEWER_PUBLIC);

  g_autoptr (MootShow) old = self->show;

  self->show = show;
  if (show->scene != NULL)
    show_field (self, old, moot_battle_scene (show->field, MOOT_NOBODY));
  else
    show_map (self, old);
  arrange (self);
  moot_screen_hear (self, heard);
}

void
moot_screen_show_time (MootScreen *self, const MootClockReading *reading)
{
  /* The time left changes with the minutes used, unless the GM changes the whole. */
  const gint64 minute = reading->used / 60 * G_MAXINT + (reading->used + reading->left) / 60;

  if (adw_bin_get_child (self->time) == NULL || minute != self->minute
      || reading->state != self->clock)
    adw_bin_set_child (self->time, moot_clock_panel_new (reading));
  self->minute = minute;
  self->clock = reading->state;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&MOOT_SCREEN (object)->show, moot_show_free);
  g_free (MOOT_SCREEN (object)->thrown);
  G_OBJECT_CLASS (moot_screen_parent_class)->finalize (object);
}

static void
moot_screen_class_init (MootScreenClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
moot_screen_init (MootScreen *self)
{
  self->stage = g_object_new (MOOT_TYPE_STAGE, "can-target", FALSE, "can-focus", FALSE, NULL);
  self->pictures = GTK_STACK (gtk_stack_new ());
  self->map = MOOT_MAP_VIEW (moot_map_view_new ());
  self->canvas = g_object_new (MOOT_TYPE_BATTLE_CANVAS, NULL);
  self->column = moot_column_new (0, "standing");
  self->standing = ADW_BIN (moot_append (self->column, adw_bin_new ()));
  self->time = ADW_BIN (moot_append (self->column, adw_bin_new ()));

  moot_map_view_set_interactive (self->map, FALSE);
  gtk_stack_add_child (self->pictures, GTK_WIDGET (self->map));
  gtk_stack_add_child (self->pictures, GTK_WIDGET (self->canvas));
  gtk_widget_set_vexpand (GTK_WIDGET (self->standing), TRUE);
  moot_stage_set (self->stage, MOOT_SLOT_PICTURE, GTK_WIDGET (self->pictures));
  moot_stage_set (self->stage, MOOT_SLOT_COLUMN, self->column);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stage));
}
