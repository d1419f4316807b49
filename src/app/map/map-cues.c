/* Brief animations that draw the eye to a change. Nothing waits for them: marks are picked where
 * they will come to rest. */
#include <math.h>

#include "app/map/map-view-private.h"
#include "campaign/queries.h"
#include "render/map/symbols.h"
#include "render/path.h"

#define RIPPLES 2

typedef enum
{
  CUE_SLIDE,
  CUE_LOSS,
  CUE_FLASH,
  CUE_PULSE,
} CueKind;

static const int milliseconds[] = {
  [CUE_SLIDE] = 420,
  [CUE_LOSS] = 2200,
  [CUE_FLASH] = 1500,
  [CUE_PULSE] = 1300,
};

typedef struct
{
  CueKind kind;
  char *id;
  int number;      /* stands lost, or the rating that flashes */
  MootSpot from;   /* on the map, so that it survives a zoom */
  gint64 start;    /* 0 until its first frame, so that none is played to a hidden page */
  double progress; /* from 0 to 1 */
} Cue;

static void
clear_cue (gpointer data)
{
  g_free (((Cue *) data)->id);
}

GArray *
moot_map_cues_new (void)
{
  GArray *cues = g_array_new (FALSE, FALSE, sizeof (Cue));

  g_array_set_clear_func (cues, clear_cue);
  return cues;
}

static gboolean
motion_is_wanted (MootMapView *self)
{
  return adw_get_enable_animations (GTK_WIDGET (self));
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MootMapView *self = MOOT_MAP_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (!gtk_widget_get_mapped (widget))
    g_array_set_size (self->cues, 0);
  for (guint i = self->cues->len; i-- > 0;)
    {
      Cue *cue = &g_array_index (self->cues, Cue, i);

      if (cue->start == 0)
        cue->start = now;
      cue->progress = (now - cue->start) / (1000.0 * milliseconds[cue->kind]);
      if (cue->progress >= 1)
        g_array_remove_index (self->cues, i);
    }
  gtk_widget_queue_draw (widget);
  if (self->cues->len == 0)
    self->tick = 0;
  return self->cues->len > 0;
}

static void
start_ticking (MootMapView *self)
{
  if (self->tick == 0 && self->cues->len > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
}

/* A new cue replaces one of the same kind on the same thing. */
static void
start (MootMapView *self, CueKind kind, const char *id, int number, MootSpot from)
{
  Cue cue = { kind, g_strdup (id), number, from };

  for (guint i = self->cues->len; i-- > 0;)
    {
      const Cue *old = &g_array_index (self->cues, Cue, i);

      if (old->kind == kind && g_str_equal (old->id, id)
          && (kind != CUE_FLASH || old->number == number))
        g_array_remove_index (self->cues, i);
    }
  g_array_append_val (self->cues, cue);
  start_ticking (self);
}

void
moot_map_cues_slide (MootMapView *self, const char *force, MootSpot corner)
{
  if (motion_is_wanted (self))
    start (self, CUE_SLIDE, force, 0, moot_spot_scale (corner, 1 / self->layout->scale.scale));
}

static int
count_stands (const MootCampaign *campaign, const char *force)
{
  g_autoptr (GPtrArray) stands = moot_force_stands (campaign, force);

  return stands->len;
}

void
moot_map_cues_compare (MootMapView *self, const MootView *next)
{
  const MootCampaign *campaign = moot_view_campaign (next);
  gboolean moved =
      !moot_campaign_shares (moot_view_campaign (self->layout->view), campaign, MOOT_TABLE_FORCE);

  for (guint i = 0; i < self->layout->marks->len; i++)
    {
      const MootMark *mark = self->layout->marks->pdata[i];
      const char *id = mark->row->id;
      int lost;

      if (mark->kind != MOOT_MARK_FORCE || moot_find (MootForce, campaign, id) == NULL)
        continue;
      if (moved)
        moot_map_cues_slide (self, id, moot_map_cues_corner (self, mark));
      lost = count_stands (mark->campaign, id) - count_stands (campaign, id);
      if (lost > 0)
        start (self, CUE_LOSS, id, lost,
               moot_spot_scale (moot_rect_centre (mark->box), 1 / self->layout->scale.scale));
    }
}

MootSpot
moot_map_cues_corner (MootMapView *self, const MootMark *mark)
{
  MootSpot corner = { mark->box.x, mark->box.y };

  for (guint i = 0; mark->kind == MOOT_MARK_FORCE && i < self->cues->len; i++)
    {
      const Cue *cue = &g_array_index (self->cues, Cue, i);

      if (cue->kind == CUE_SLIDE && g_str_equal (cue->id, mark->row->id))
        return moot_spot_between (moot_spot_scale (cue->from, self->layout->scale.scale), corner,
                                  adw_easing_ease (ADW_EASE_OUT_CUBIC, cue->progress));
    }
  return corner;
}

static void
draw_ripples (cairo_t *cr, MootRect box, double reach, double progress, MootTheme theme)
{
  for (int i = 0; i < RIPPLES; i++)
    {
      double spread = progress * (RIPPLES + 1) / 2 - i / 2.0;
      MootRect ring = moot_rect_grow (box, reach * spread);
      MootColour gold = moot_colour_fade (moot_palette (theme, MOOT_PAINT_GOLD), 1 - spread);

      if (spread < 0 || spread > 1)
        continue;
      moot_path_rounded (cr, ring.x, ring.y, ring.width, ring.height,
                         MIN (ring.width, ring.height) / 2);
      moot_fill_and_stroke (cr, moot_colour_fade (gold, 0.3), gold, reach / 7);
    }
}

static void
draw_loss (cairo_t *cr, MootSpot spot, int lost, double unit, double progress, MootTheme theme)
{
  MootLettering lettering = { MOOT_FACE_SANS_BOLD, 26 * unit };
  g_autofree char *text = g_strdup_printf ("−%d", lost);
  double opacity = MIN (3 * (1 - progress), 1), y = spot.y - (18 + 26 * progress) * unit;

  moot_draw_text_halo (cr, &lettering, text, spot.x, y, 0.5,
                       moot_colour_fade (moot_palette (theme, MOOT_PAINT_CARD), opacity));
  moot_draw_text (cr, &lettering, text, spot.x, y, 0.5,
                  moot_colour_fade (moot_palette (theme, MOOT_PAINT_BAD), opacity));
}

void
moot_map_cues_draw (MootMapView *self, cairo_t *cr, MootTheme theme)
{
  MootMapScale scale = self->layout->scale;

  start_ticking (self);
  for (guint i = 0; i < self->cues->len; i++)
    {
      const Cue *cue = &g_array_index (self->cues, Cue, i);
      const MootMark *mark = moot_map_layout_find (
          self->layout, cue->kind == CUE_PULSE ? MOOT_TABLE_TOWN : MOOT_TABLE_FORCE, cue->id);
      /* With animations turned off, each cue is held still for as long as it lasts. */
      double progress = motion_is_wanted (self) ? cue->progress : 0.15;

      if (cue->kind == CUE_LOSS)
        draw_loss (cr,
                   mark != NULL ? moot_rect_centre (mark->box)
                                : moot_spot_scale (cue->from, scale.scale),
                   cue->number, scale.unit, progress, theme);
      else if (cue->kind == CUE_FLASH && mark != NULL)
        draw_ripples (cr, moot_banner_rating_box (mark, cue->number), 22 * scale.unit, progress,
                      theme);
      else if (cue->kind == CUE_PULSE && mark != NULL)
        draw_ripples (cr, mark->box, 46 * scale.unit, progress, theme);
    }
}

void
moot_map_view_flash_force (MootMapView *self, const char *force, MootRating rating)
{
  start (self, CUE_FLASH, force, rating, (MootSpot){ 0 });
}

void
moot_map_view_pulse_town (MootMapView *self, const char *town)
{
  start (self, CUE_PULSE, town, 0, (MootSpot){ 0 });
}
