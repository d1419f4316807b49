#include "app/start-page.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/editor/draft-list.h"
#include "app/parts/pictures.h"
#include "app/parts/widgets.h"
#include "app/parts/words.h"
#include "app/settings.h"
#include "content/scenario/scenario.h"
#include "game/draft.h"
#include "rules/registry.h"

#define PICTURE_WIDTH 320
#define PICTURE_HEIGHT 250
#define MOST_SHIELDS 4
#define LONE_PICTURE_HEIGHT 390

struct _MootStartPage
{
  AdwBin parent_instance;
  GtkFlowBox *scenarios;
  GtkWidget *recent_section, *recent, *drafts, *battles, *referees, *problems;
};

G_DEFINE_FINAL_TYPE (MootStartPage, moot_start_page, ADW_TYPE_BIN)

static GtkWidget *
starts (GtkWidget *button, const char *scenario, const char *defender)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(^ays)", scenario, defender);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.start");
  return button;
}

/* Returns: (transfer full): "6 players · 8 turns · 4 hours" */
static char *
describe_size (const MootCampaign *scenario)
{
  const MootInfo *info = moot_campaign_info (scenario);
  guint n_players = moot_campaign_count (scenario, MOOT_TABLE_PLAYER);
  int hours = MAX (1, (info->minutes + 30) / 60);
  g_autofree char *players =
      g_strdup_printf (ngettext ("%u player", "%u players", n_players), n_players);
  g_autofree char *turns =
      g_strdup_printf (ngettext ("%d turn", "%d turns", info->turns), info->turns);
  g_autofree char *time =
      g_strdup_printf (ngettext ("about %d hour", "about %d hours", hours), hours);

  return g_strjoin (" · ", players, turns, time, NULL);
}

static void
append_shields (GtkWidget *row, const MootCampaign *scenario)
{
  int shown = 0;

  MOOT_FOR_EACH (MootSide, side, scenario)
    if (shown++ < MOST_SHIELDS)
      gtk_widget_set_tooltip_text (moot_append (row, moot_shield_new (side, 30)), side->name);
}

static GtkWidget *
scenario_card_new (const char *id, const MootCampaign *scenario, int picture_height)
{
  const MootInfo *info = moot_campaign_info (scenario);
  g_autofree char *size = describe_size (scenario);
  GtkWidget *card = moot_column_new (0, NULL);
  GtkWidget *words = moot_column_new (4, "card-body");
  GtkWidget *title = moot_append (words, moot_row_new (4, NULL));
  GtkWidget *summary = moot_paragraph_new (info->summary, NULL);
  GtkWidget *button = moot_child_button_new (card, info->name, "card scenario-card");

  moot_append (card, moot_map_picture_new (scenario, PICTURE_WIDTH, picture_height));
  moot_append (card, words);
  moot_append (title, moot_expand (moot_label_new (info->name, "storied")));
  append_shields (title, scenario);
  gtk_label_set_max_width_chars (GTK_LABEL (moot_append (words, summary)), 30);
  moot_append (words, moot_label_new (size, "dim-label"));
  gtk_widget_set_overflow (button, GTK_OVERFLOW_HIDDEN);
  return starts (button, id, "human");
}

/* Lays a button that edits the file at @path over the corner of @card. */
static GtkWidget *
editable (GtkWidget *card, const char *name, const char *path)
{
  g_autofree char *label = g_strdup_printf (_ ("Edit “%s”"), name);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", card, NULL);
  GtkWidget *edit = moot_icon_button_new ("document-edit-symbolic", label);

  g_object_set (edit, "has-frame", TRUE, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  moot_add_classes (edit, "osd circular edit-scenario");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (edit), "^ay", path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (edit), "win.edit");
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), edit);
  return overlay;
}

static GtkWidget *
battle_card_new (const char *id, const MootCampaign *scenario)
{
  const MootInfo *info = moot_campaign_info (scenario);
  GtkWidget *card = moot_column_new (6, "card card-body");
  GtkWidget *title = moot_append (card, moot_row_new (4, NULL));
  GtkWidget *summary = moot_append (card, moot_paragraph_new (info->summary, "dim-label"));
  GtkWidget *buttons = moot_append (card, moot_row_new (6, NULL));

  moot_append (title, moot_expand (moot_label_new (info->name, "heading")));
  append_shields (title, scenario);
  g_object_set (summary, "max-width-chars", 30, "margin-bottom", 6, NULL);
  moot_append (buttons, moot_expand (starts (moot_button_new (_ ("Play the Computer"), NULL), id,
                                             "computer")));
  moot_append (buttons,
               moot_expand (starts (moot_button_new (_ ("Two Players"), NULL), id, "human")));
  return card;
}

/* In the registry's order, which puts the default game first. */
static void
add_battles (MootStartPage *self, const GPtrArray *battles)
{
  for (const MootRuleSet *const *set = moot_rule_sets (); *set != NULL; set++)
    for (guint i = 0; i < battles->len; i++)
      {
        const MootInfo *info = moot_campaign_info (battles->pdata[i]);

        if (g_str_equal (info->rules, (*set)->id))
          moot_append (self->battles, battle_card_new (info->scenario, battles->pdata[i]));
      }
}

/* One that was saved half made is offered to the editor. Any other is the file's own fault. */
static void
add_unplayable (MootStartPage *self, const char *id, const GError *error)
{
  g_autofree char *path = moot_own_scenario_path (id);
  g_autoptr (MootCampaign) scenario =
      path != NULL ? moot_scenario_load_unfinished (id, NULL) : NULL;

  if (scenario != NULL)
    moot_append (self->drafts, moot_unfinished_row_new (scenario, path));
  else
    moot_append (self->problems, moot_paragraph_new (error->message, "warning"));
}

/* The user's own come first. */
static void
add_cards (MootStartPage *self, const GPtrArray *ids, const GPtrArray *scenarios)
{
  const int height = scenarios->len == 1 ? LONE_PICTURE_HEIGHT : PICTURE_HEIGHT;

  gtk_flow_box_set_max_children_per_line (self->scenarios, CLAMP (scenarios->len, 1, 2));
  for (int own = TRUE; own >= FALSE; own--)
    for (guint i = 0; i < scenarios->len; i++)
      {
        g_autofree char *path = moot_own_scenario_path (ids->pdata[i]);
        GtkWidget *card;

        if ((path != NULL) != own)
          continue;
        card = scenario_card_new (ids->pdata[i], scenarios->pdata[i], height);
        if (own)
          card = editable (card, moot_campaign_info (scenarios->pdata[i])->name, path);
        moot_flow_box_add (self->scenarios, card);
      }
}

static void
add_scenarios (MootStartPage *self)
{
  g_auto (GStrv) ids = moot_scenario_list ();
  g_autoptr (GPtrArray) loaded =
      g_ptr_array_new_with_free_func ((GDestroyNotify) moot_campaign_free);
  g_autoptr (GPtrArray) battles =
      g_ptr_array_new_with_free_func ((GDestroyNotify) moot_campaign_free);
  g_autoptr (GPtrArray) loaded_ids = g_ptr_array_new ();

  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MootCampaign) scenario = moot_scenario_load (*id, &error);

      if (scenario == NULL)
        add_unplayable (self, *id, error);
      else if (moot_campaign_info (scenario)->quick_battle)
        g_ptr_array_add (battles, g_steal_pointer (&scenario));
      else
        {
          g_ptr_array_add (loaded, g_steal_pointer (&scenario));
          g_ptr_array_add (loaded_ids, *id);
        }
    }
  add_battles (self, battles);
  add_cards (self, loaded_ids, loaded);
}

/* Returns: (transfer full): when the file at @path was last played: "Today 14:05" or a date */
static char *
describe_age (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GDateTime) when = info != NULL ? g_file_info_get_modification_date_time (info) : NULL;

  return when != NULL ? moot_time_describe (when) : NULL;
}

static void
on_forget (GtkWidget *button, const char *path)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);
  MootStartPage *self = MOOT_START_PAGE (gtk_widget_get_ancestor (row, MOOT_TYPE_START_PAGE));

  moot_forget_campaign (path);
  gtk_list_box_remove (GTK_LIST_BOX (self->recent), row);
  gtk_widget_set_visible (self->recent_section, gtk_widget_get_first_child (self->recent) != NULL);
}

static void
add_recent (MootStartPage *self, const char *path, const MootCampaign *campaign)
{
  gboolean first = !gtk_widget_get_visible (self->recent_section);
  g_autofree char *progress = moot_progress_describe (campaign);
  g_autofree char *age = describe_age (path);
  g_autofree char *subtitle = g_strjoin ("\n", progress, age, NULL);
  g_autofree char *file = g_filename_display_name (path);
  GtkWidget *row = moot_action_row_new (moot_campaign_info (campaign)->name, subtitle);
  GtkWidget *go = moot_button_new (_ ("Continue"), first ? "suggested-action" : NULL);
  GtkWidget *forget = moot_icon_button_new ("window-close-symbolic", _ ("Take Off This List"));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (go), "^ay", path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (go), "win.continue");
  g_object_set_data_full (G_OBJECT (forget), "path", g_strdup (path), g_free);
  g_signal_connect (forget, "clicked", G_CALLBACK (on_forget),
                    g_object_get_data (G_OBJECT (forget), "path"));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), go);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), forget);
  g_object_set (row, "activatable-widget", go, "title-lines", 1, "tooltip-text", file, NULL);
  moot_set_accessible_name (go, _ ("Continue"));
  moot_append (self->recent, row);
  gtk_widget_set_visible (self->recent_section, TRUE);
}

static void
add_recents (MootStartPage *self)
{
  g_auto (GStrv) paths = moot_recent_campaigns ();

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (MootGame) game = moot_game_open (*path, NULL);
      g_autoptr (MootView) view = game != NULL ? moot_game_view (game, MOOT_PUBLIC) : NULL;

      if (view != NULL)
        add_recent (self, *path, moot_view_campaign (view));
    }
}

static void
add_referees (MootStartPage *self)
{
  for (const MootRuleSet *const *set = moot_rule_sets (); *set != NULL; set++)
    if ((*set)->lookup != NULL)
      {
        /* Translators: the name of a battle game, and its author. */
        g_autofree char *title =
            g_strdup_printf (_ ("%s, by %s"), _ ((*set)->name), _ ((*set)->author));
        GtkWidget *row = moot_action_row_new (title, _ ("Look up a fight between real figures"));

        adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                   gtk_image_new_from_icon_name ("go-next-symbolic"));
        gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
        gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", (*set)->id);
        gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.referee");
        moot_append (self->referees, row);
      }
}

static void
moot_start_page_class_init (MootStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("start-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootStartPage, scenarios);
  gtk_widget_class_bind_template_child (widget_class, MootStartPage, recent_section);
  gtk_widget_class_bind_template_child (widget_class, MootStartPage, recent);
  gtk_widget_class_bind_template_child (widget_class, MootStartPage, drafts);
  gtk_widget_class_bind_template_child (widget_class, MootStartPage, battles);
  gtk_widget_class_bind_template_child (widget_class, MootStartPage, referees);
  gtk_widget_class_bind_template_child (widget_class, MootStartPage, problems);
}

static void
moot_start_page_init (MootStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  moot_draft_rows_append (self->drafts);
  add_scenarios (self);
  add_recents (self);
  add_referees (self);
}

GtkWidget *
moot_start_page_new (void)
{
  return g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", g_object_new (MOOT_TYPE_START_PAGE, NULL),
                       NULL);
}
