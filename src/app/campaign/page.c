#include "app/campaign/page.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/armies/armies-page.h"
#include "app/battle/battles-page.h"
#include "app/campaign/actions.h"
#include "app/campaign/map-page.h"
#include "app/campaign/result-page.h"
#include "app/chronicle/chronicle-page.h"
#include "app/clock/clock-button.h"
#include "app/parts/widgets.h"
#include "app/parts/words.h"
#include "app/projector/projector.h"
#include "campaign/queries.h"

/* Alt and a page's number shows it. */
static const struct
{
  const char *name, *title, *icon;
  GtkWidget *(*make) (MootDesk *desk);
} pages[] = {
  { "map", N_ ("Map"), "moot-map-symbolic", moot_map_page_new },
  { "armies", N_ ("Armies"), "moot-banner-symbolic", moot_armies_page_new },
  { "battles", N_ ("Battles"), "moot-swords-symbolic", moot_battles_page_new },
  { "chronicle", N_ ("Chronicle"), "moot-book-symbolic", moot_chronicle_page_new },
  { "result", N_ ("Result"), "moot-crown-symbolic", moot_result_page_new },
};

struct _MootCampaignPage
{
  AdwBin parent_instance;
  MootDesk *desk;
  AdwHeaderBar *header;
  AdwViewStack *stack;
  GtkLabel *progress;
  GtkWidget *home, *end_turn, *discard;
  gboolean finished;
};

G_DEFINE_FINAL_TYPE (MootCampaignPage, moot_campaign_page, ADW_TYPE_BIN)

MootDesk *
moot_campaign_page_desk (MootCampaignPage *self)
{
  return self->desk;
}

static AdwViewStackPage *
find_page (MootCampaignPage *self, const char *name)
{
  GtkWidget *child = adw_view_stack_get_child_by_name (self->stack, name);

  return child != NULL ? adw_view_stack_get_page (self->stack, child) : NULL;
}

void
moot_campaign_page_show (MootCampaignPage *self, const char *name)
{
  AdwViewStackPage *page = find_page (self, name);

  if (page != NULL && adw_view_stack_page_get_visible (page))
    adw_view_stack_set_visible_child_name (self->stack, name);
}

void
moot_campaign_page_lead_back (MootCampaignPage *self, const char *label, const char *name,
                              const char *action)
{
  GtkWidget *content = g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "go-previous-symbolic",
                                     "label", label, NULL);

  g_object_set (self->home, "child", content, "tooltip-text", name, "action-name", action, NULL);
  moot_set_accessible_name (self->home, name);
}

/* A page is made when it is first wanted, so that a campaign opens without waiting for them all. */
static GtkWidget *
page_content (MootCampaignPage *self, const char *name)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_child_by_name (self->stack, name));

  for (guint i = 0; i < G_N_ELEMENTS (pages) && adw_bin_get_child (holder) == NULL; i++)
    if (g_str_equal (pages[i].name, name))
      adw_bin_set_child (holder, pages[i].make (self->desk));
  return adw_bin_get_child (holder);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  MootCampaignPage *self = MOOT_CAMPAIGN_PAGE (widget);
  const char *shown = adw_view_stack_get_visible_child_name (self->stack);

  return shown != NULL && gtk_widget_grab_focus (page_content (self, shown));
}

static void
show_turn_buttons (MootCampaignPage *self, const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);
  const char *label = info->turn >= info->turns ? _ ("_End Campaign") : _ ("_End Turn");

  gtk_button_set_label (GTK_BUTTON (self->end_turn),
                        info->turn == 0 ? _ ("_Keep Practice") : label);
  /* A battle has an End Turn button of its own, and the two must not be confused. */
  gtk_widget_set_visible (
      self->end_turn,
      !info->finished
          && g_strcmp0 (adw_view_stack_get_visible_child_name (self->stack), "battles") != 0);
  gtk_widget_set_visible (self->discard, info->turn == 0);
  if (moot_next_player (campaign) == NULL && moot_open_argument (campaign) == NULL)
    gtk_widget_add_css_class (self->end_turn, "suggested-action");
  else
    gtk_widget_remove_css_class (self->end_turn, "suggested-action");
}

/* libadwaita 1.2 would have a screen reader read every page, shown or not. */
static void
on_page_shown (MootCampaignPage *self)
{
  GtkWidget *shown = adw_view_stack_get_visible_child (self->stack);

  if (shown == NULL)
    return;
  page_content (self, adw_view_stack_get_visible_child_name (self->stack));
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN, page != shown,
                                 -1);
  show_turn_buttons (self, moot_desk_campaign (self->desk));
  grab_focus (GTK_WIDGET (self));
}

static void
on_show_battle (MootCampaignPage *self, const char *battle)
{
  moot_battles_page_show (MOOT_BATTLES_PAGE (page_content (self, "battles")), battle);
  moot_campaign_page_show (self, "battles");
}

static void
on_show_map (MootCampaignPage *self)
{
  if (moot_campaign_info (moot_desk_campaign (self->desk))->quick_battle)
    gtk_widget_activate_action (GTK_WIDGET (self),
                                gtk_actionable_get_action_name (GTK_ACTIONABLE (self->home)), NULL);
  else
    moot_campaign_page_show (self, "map");
}

static void
update (MootCampaignPage *self)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);
  const MootInfo *info = moot_campaign_info (campaign);
  g_autofree char *progress = moot_progress_describe (campaign);
  guint waiting = 0;

  gtk_label_set_text (self->progress, progress);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->progress), progress);
  /* The Result page then needs the room. */
  gtk_widget_set_visible (GTK_WIDGET (self->progress), !info->finished || info->quick_battle);
  show_turn_buttons (self, campaign);
  moot_campaign_actions_update (self);
  if (info->quick_battle)
    return;

  MOOT_FOR_EACH (MootClash, clash, campaign)
    waiting += clash->state != MOOT_CLASH_ACCEPTED;
  adw_view_stack_page_set_badge_number (find_page (self, "battles"), waiting);
  if (info->finished != self->finished)
    {
      self->finished = info->finished;
      moot_campaign_page_show (self, "map");
      adw_view_stack_page_set_visible (find_page (self, "result"), info->finished);
      moot_campaign_page_show (self, "result");
    }
}

static void
add_pages (MootCampaignPage *self)
{
  const MootInfo *info = moot_campaign_info (moot_desk_campaign (self->desk));

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (!info->quick_battle || g_str_equal (pages[i].name, "battles"))
      {
        AdwViewStackPage *page = adw_view_stack_add_titled_with_icon (
            self->stack, adw_bin_new (), pages[i].name, _ (pages[i].title), pages[i].icon);

        adw_view_stack_page_set_visible (page, !g_str_equal (pages[i].name, "result"));
      }
  if (info->quick_battle)
    adw_header_bar_set_title_widget (self->header, NULL);
}

static void
add_clock_and_projector (MootCampaignPage *self)
{
  g_autoptr (MootTimekeeper) keeper = moot_timekeeper_new (self->desk);

  if (!moot_campaign_info (moot_desk_campaign (self->desk))->quick_battle)
    adw_header_bar_pack_start (self->header, moot_clock_button_new (keeper));
  adw_header_bar_pack_end (self->header, moot_projector_new (self->desk, keeper));
}

static void
dispose (GObject *object)
{
  MootCampaignPage *self = MOOT_CAMPAIGN_PAGE (object);

  G_OBJECT_CLASS (moot_campaign_page_parent_class)->dispose (object);
  g_clear_object (&self->desk);
}

static void
moot_campaign_page_class_init (MootCampaignPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  moot_widget_class_set_first_focus (widget_class, grab_focus);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("campaign-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootCampaignPage, header);
  gtk_widget_class_bind_template_child (widget_class, MootCampaignPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MootCampaignPage, progress);
  gtk_widget_class_bind_template_child (widget_class, MootCampaignPage, home);
  gtk_widget_class_bind_template_child (widget_class, MootCampaignPage, end_turn);
  gtk_widget_class_bind_template_child (widget_class, MootCampaignPage, discard);
  moot_campaign_actions_install (widget_class);
}

static void
moot_campaign_page_init (MootCampaignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
moot_campaign_page_new (MootDesk *desk)
{
  MootCampaignPage *self = g_object_new (MOOT_TYPE_CAMPAIGN_PAGE, NULL);
  const char *names[G_N_ELEMENTS (pages) + 1] = { NULL };

  self->desk = g_object_ref (desk);
  add_pages (self);
  add_clock_and_projector (self);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    names[i] = pages[i].name;
  moot_campaign_actions_add_keys (self, names);
  update (self);
  on_page_shown (self);
  g_signal_connect_object (desk, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "show-battle", G_CALLBACK (on_show_battle), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "show-map", G_CALLBACK (on_show_map), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (on_page_shown), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
