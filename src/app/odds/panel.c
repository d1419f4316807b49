#include "app/odds/panel.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/odds/chances.h"
#include "app/odds/shelf.h"
#include "app/odds/worth-table.h"
#include "app/settings.h"
#include "render/battle/looks.h"

#define READ_INTERVAL_MS 200

struct _MootOddsPanel
{
  AdwBin parent_instance;
  GtkWidget *figures, *refusal, *details, *progress, *pause;
  GtkLabel *reason, *status;
  GtkExpander *fold;
  MootChances *first, *second;
  MootWorthTable *worth;

  MootDesk *desk;
  MootMatchup *matchup; /* these three are NULL while there is a refusal */
  char *key;
  MootOdds *odds;
  MootArmyLook armies[MOOT_N_ROLES];

  gboolean paused;        /* by the GM, or to rest */
  guint reading, resting; /* sources, while it works */
};

G_DEFINE_FINAL_TYPE (MootOddsPanel, moot_odds_panel, ADW_TYPE_BIN)

static void
halt (MootOddsPanel *self)
{
  g_clear_handle_id (&self->reading, g_source_remove);
  g_clear_handle_id (&self->resting, g_source_remove);
  if (self->odds != NULL)
    moot_odds_pause (self->odds);
}

static void
put_away (MootOddsPanel *self)
{
  halt (self);
  if (self->odds != NULL)
    moot_odds_shelve (self->desk, self->key, g_steal_pointer (&self->odds));
  g_clear_pointer (&self->key, g_free);
  g_clear_pointer (&self->matchup, moot_matchup_free);
  self->paused = FALSE;
}

void
moot_odds_panel_refuse (MootOddsPanel *self, const char *reason)
{
  put_away (self);
  gtk_label_set_text (self->reason, reason);
  gtk_widget_set_visible (self->figures, FALSE);
  gtk_widget_set_visible (self->refusal, TRUE);
}

/* Returns: (transfer full) */
static char *
describe_work (const MootOddsFigures *figures)
{
  const int margin = figures->plan.margin;

  if (figures->stage == MOOT_ODDS_DONE)
    return g_strdup_printf (_ ("Every number’s worth is known to within ± %d."), margin);
  if (!figures->running)
    return g_strdup (_ ("Paused. The figures hold, within their margins."));
  if (figures->stage == MOOT_ODDS_REFINED)
    return g_strdup (_ ("Captains are trying the numbers that greedy players cannot use…"));
  return g_strdup_printf (_ ("Fighting each battle with and without the point, down to ± %d…"),
                          margin);
}

/* Captains play better, so theirs come first once they have fought enough battles. */
static void
show_chances (MootOddsPanel *self, const MootOddsFigures *figures)
{
  const gboolean refined = figures->captain.tally.games >= figures->plan.games;

  moot_chances_show (refined ? self->second : self->first, self->armies, MOOT_AI_GREEDY,
                     &figures->greedy.tally);
  moot_chances_show (refined ? self->first : self->second, self->armies, MOOT_AI_CAPTAIN,
                     &figures->captain.tally);
  gtk_widget_set_visible (GTK_WIDGET (self->second), figures->captain.tally.games > 0);
}

/* Returns: whether more figures are on their way */
static gboolean
show_figures (MootOddsPanel *self)
{
  g_autoptr (GError) error = NULL;
  MootOddsFigures figures;

  if (!moot_odds_read (self->odds, &figures, &error))
    {
      g_autofree char *reason =
          g_strdup_printf (_ ("These forces cannot fight this game. %s."), error->message);

      moot_odds_panel_refuse (self, reason);
      return FALSE;
    }

  g_autofree char *status = describe_work (&figures);

  show_chances (self, &figures);
  moot_worth_table_show (self->worth, self->armies, self->matchup->briefing, &figures);
  gtk_label_set_text (self->status, status);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), moot_odds_progress (&figures));
  gtk_button_set_label (GTK_BUTTON (self->pause), self->paused ? _ ("_Go On") : _ ("_Pause"));
  gtk_widget_set_visible (self->progress, figures.stage != MOOT_ODDS_DONE);
  gtk_widget_set_visible (self->pause, figures.stage != MOOT_ODDS_DONE);
  return figures.running;
}

static gboolean
on_read_due (gpointer data)
{
  if (!show_figures (data))
    halt (data);
  return G_SOURCE_CONTINUE;
}

static GdkSurface *
surface_of (MootOddsPanel *self)
{
  return gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));
}

static gboolean
is_on_screen (MootOddsPanel *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self))
         && !(gdk_toplevel_get_state (GDK_TOPLEVEL (surface_of (self)))
              & GDK_TOPLEVEL_STATE_MINIMIZED);
}

static gboolean on_rest_due (gpointer data);

/* Starts or stops the work, to suit what is on screen. */
static void
update (MootOddsPanel *self)
{
  if (self->odds == NULL)
    return;
  if (self->paused || !is_on_screen (self))
    halt (self);
  else
    moot_odds_run (self->odds,
                   gtk_widget_get_visible (self->details) ? MOOT_ODDS_REFINED : MOOT_ODDS_FIRST);
  if (show_figures (self) && self->reading == 0)
    {
      g_autoptr (GSettings) settings = moot_settings_new ();

      self->reading = g_timeout_add (READ_INTERVAL_MS, on_read_due, self);
      self->resting =
          g_timeout_add_seconds (g_settings_get_uint (settings, "odds-seconds"), on_rest_due, self);
    }
}

static void
on_pause (MootOddsPanel *self)
{
  self->paused = !self->paused;
  update (self);
}

static gboolean
on_rest_due (gpointer data)
{
  on_pause (data);
  return G_SOURCE_REMOVE;
}

static void
on_folded (MootOddsPanel *self)
{
  gtk_widget_set_visible (self->details, gtk_expander_get_expanded (self->fold));
  self->paused = FALSE;
  update (self);
}

static void
take_looks (MootOddsPanel *self)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const MootForce *force = moot_find (MootForce, campaign, self->matchup->forces[role]);

      self->armies[role] = moot_army_look (campaign, force->name, force->side);
    }
  moot_army_looks_tell_apart (self->armies);
}

void
moot_odds_panel_show (MootOddsPanel *self, MootMatchup *matchup)
{
  g_autofree char *key = moot_matchup_key (matchup);
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (key, self->key) != 0)
    {
      put_away (self);
      self->odds = moot_odds_unshelve (self->desk, key);
      if (self->odds == NULL)
        self->odds = moot_matchup_odds (matchup, &MOOT_ODDS_USUAL_PLAN, &error);
      self->key = g_steal_pointer (&key);
    }
  moot_matchup_free (self->matchup);
  self->matchup = matchup;
  if (error != NULL)
    {
      moot_odds_panel_refuse (self, error->message);
      return;
    }
  take_looks (self);
  gtk_widget_set_visible (self->refusal, FALSE);
  gtk_widget_set_visible (self->figures, TRUE);
  update (self);
}

static void
map (GtkWidget *widget)
{
  MootOddsPanel *self = MOOT_ODDS_PANEL (widget);

  GTK_WIDGET_CLASS (moot_odds_panel_parent_class)->map (widget);
  g_signal_connect_swapped (surface_of (self), "notify::state", G_CALLBACK (update), self);
  update (self);
}

static void
unmap (GtkWidget *widget)
{
  MootOddsPanel *self = MOOT_ODDS_PANEL (widget);

  g_signal_handlers_disconnect_by_data (surface_of (self), self);
  halt (self);
  GTK_WIDGET_CLASS (moot_odds_panel_parent_class)->unmap (widget);
}

static void
dispose (GObject *object)
{
  MootOddsPanel *self = MOOT_ODDS_PANEL (object);

  put_away (self);
  g_clear_object (&self->desk);
  G_OBJECT_CLASS (moot_odds_panel_parent_class)->dispose (object);
}

static void
moot_odds_panel_class_init (MootOddsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->map = map;
  widget_class->unmap = unmap;
  g_type_ensure (MOOT_TYPE_CHANCES);
  g_type_ensure (MOOT_TYPE_WORTH_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("odds/panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootOddsPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, MootOddsPanel, refusal);
  gtk_widget_class_bind_template_child (widget_class, MootOddsPanel, details);
  gtk_widget_class_bind_template_child (widget_class, MootOddsPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, MootOddsPanel, pause);
  gtk_widget_class_bind_template_child (widget_class, MootOddsPanel, reason);
  gtk_widget_class_bind_template_child (widget_class, MootOddsPanel, status);
  gtk_widget_class_bind_template_child (widget_class, MootOddsPanel, fold);
  gtk_widget_class_bind_template_child (widget_class, MootOddsPanel, first);
  gtk_widget_class_bind_template_child (widget_class, MootOddsPanel, second);
  gtk_widget_class_bind_template_child (widget_class, MootOddsPanel, worth);
  gtk_widget_class_bind_template_callback (widget_class, on_pause);
  gtk_widget_class_bind_template_callback (widget_class, on_folded);
}

static void
moot_odds_panel_init (MootOddsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MootOddsPanel *
moot_odds_panel_new (MootDesk *desk, gboolean folded)
{
  MootOddsPanel *self = g_object_new (MOOT_TYPE_ODDS_PANEL, NULL);

  self->desk = g_object_ref (desk);
  gtk_expander_set_expanded (self->fold, !folded);
  return self;
}
