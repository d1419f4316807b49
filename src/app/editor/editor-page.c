#include "app/editor/editor-private.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/editor/pages.h"
#include "app/editor/problem-list.h"
#include "app/map-tools/map-workshop.h"
#include "app/parts/widgets.h"
#include "campaign/casting.h"

G_DEFINE_FINAL_TYPE (MootEditorPage, moot_editor_page, ADW_TYPE_BIN)

static void
show_on_map (GtkWidget *workshop, MootDesk *desk, MootTableId table, const char *id)
{
  if (id != NULL)
    moot_map_workshop_show (MOOT_MAP_WORKSHOP (workshop), table, id);
}

typedef enum
{
  PAGE_MAP,
  PAGE_SIDES,
  PAGE_STORY,
  PAGE_RULES,
  PAGE_ARGUMENTS,
  N_PAGES
} Page;

static const struct
{
  const char *name, *title, *icon;
  GtkWidget *(*make) (MootDesk *desk);
  void (*show) (GtkWidget *page, MootDesk *desk, MootTableId table,
                const char *id); /* (nullable) */
} pages[N_PAGES] = {
  { "map", N_ ("Map"), "moot-map-symbolic", moot_map_workshop_new, show_on_map },
  { "sides", N_ ("Sides"), "moot-banner-symbolic", moot_sides_page_new, moot_sides_page_show },
  { "story", N_ ("Story"), "moot-book-symbolic", moot_story_page_new },
  { "rules", N_ ("Rules"), "moot-swords-symbolic", moot_rules_page_new },
  { "arguments", N_ ("Arguments"), "moot-speech-symbolic", moot_arguments_page_new,
    moot_arguments_page_show },
};

static Page
page_for (MootTableId table)
{
  switch (table)
    {
    case MOOT_TABLE_AREA:
    case MOOT_TABLE_ROUTE:
    case MOOT_TABLE_TOWN:
    case MOOT_TABLE_FEATURE:
      return PAGE_MAP;
    case MOOT_TABLE_SIDE:
    case MOOT_TABLE_PLAYER:
    case MOOT_TABLE_FORCE:
      return PAGE_SIDES;
    case MOOT_TABLE_FACT:
    case MOOT_TABLE_REMINDER:
      return PAGE_STORY;
    case MOOT_TABLE_TEMPLATE:
      return PAGE_ARGUMENTS;
    default:
      return PAGE_RULES;
    }
}

/* A page is made when it is first wanted. */
static GtkWidget *
page_content (MootEditorPage *self, const char *name)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_child_by_name (self->stack, name));

  for (Page page = 0; page < N_PAGES && adw_bin_get_child (holder) == NULL; page++)
    if (g_str_equal (pages[page].name, name))
      adw_bin_set_child (holder, pages[page].make (self->desk));
  return adw_bin_get_child (holder);
}

const char *
moot_editor_page_shown (MootEditorPage *self)
{
  return adw_view_stack_get_visible_child_name (self->stack);
}

void
moot_editor_page_show (MootEditorPage *self, const char *name)
{
  adw_view_stack_set_visible_child_name (self->stack, name);
}

void
moot_editor_go (MootEditorPage *self, MootTableId table, const char *id)
{
  const Page page = page_for (table);
  g_autofree char *row = g_strdup (id);

  moot_editor_page_show (self, pages[page].name);
  if (pages[page].show != NULL)
    pages[page].show (page_content (self, pages[page].name), self->desk, table, row);
}

static void
on_mustered (const MootStep *step, GObject *desk)
{
  moot_desk_toast (MOOT_DESK (desk), _ ("Each player now has a force on the map"), TRUE);
}

/* Only once, and never at the cost of a step that could be redone. */
void
moot_editor_muster (MootEditorPage *self)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);

  if (self->mustered || moot_campaign_count (campaign, MOOT_TABLE_FORCE) > 0
      || moot_campaign_count (campaign, MOOT_TABLE_AREA) < 2 || moot_count_unarmed (campaign) == 0
      || moot_game_can_redo (moot_desk_game (self->desk)))
    return;
  self->mustered = TRUE;
  moot_desk_run (self->desk, moot_command_new ("muster", NULL), NULL, on_mustered, self->desk);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  MootEditorPage *self = MOOT_EDITOR_PAGE (widget);
  const char *shown = moot_editor_page_shown (self);
  GtkWidget *page = shown != NULL ? page_content (self, shown) : NULL;

  if (page == NULL || moot_holds_focus (page))
    return page != NULL;
  return GTK_IS_SCROLLED_WINDOW (page) ? gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD)
                                       : gtk_widget_grab_focus (page);
}

/* libadwaita 1.2 would have a screen reader read every page, shown or not. */
static void
on_page_shown (MootEditorPage *self)
{
  GtkWidget *shown = adw_view_stack_get_visible_child (self->stack);

  if (shown == NULL)
    return;
  if (g_str_equal (moot_editor_page_shown (self), pages[PAGE_SIDES].name))
    moot_editor_muster (self);
  page_content (self, moot_editor_page_shown (self));
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN, page != shown,
                                 -1);
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    grab_focus (GTK_WIDGET (self));
}

void
moot_editor_update (MootEditorPage *self)
{
  MootGame *game = moot_desk_game (self->desk);
  const char *target = moot_draft_target (self->draft);
  g_autofree char *file = target != NULL ? g_filename_display_name (target) : NULL;

  adw_window_title_set_title (self->title,
                              moot_campaign_info (moot_desk_campaign (self->desk))->name);
  adw_window_title_set_subtitle (self->title, target == NULL ? _ ("Draft")
                                              : moot_draft_is_changed (self->draft)
                                                  ? _ ("Changed since saving")
                                                  : _ ("Saved"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), file);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.undo", moot_game_can_undo (game));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.redo", moot_game_can_redo (game));
}

static void
dispose (GObject *object)
{
  MootEditorPage *self = MOOT_EDITOR_PAGE (object);

  G_OBJECT_CLASS (moot_editor_page_parent_class)->dispose (object);
  g_clear_object (&self->desk);
  g_clear_object (&self->draft);
}

static void
moot_editor_page_class_init (MootEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  moot_widget_class_set_first_focus (widget_class, grab_focus);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("editor/page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootEditorPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MootEditorPage, title);
  gtk_widget_class_bind_template_child (widget_class, MootEditorPage, problems);
  moot_editor_actions_install (widget_class);
}

static void
moot_editor_page_init (MootEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
moot_editor_page_new (MootDesk *desk, MootDraft *draft)
{
  MootEditorPage *self = g_object_new (MOOT_TYPE_EDITOR_PAGE, NULL);
  const char *names[N_PAGES + 1] = { NULL };

  self->desk = g_object_ref (desk);
  self->draft = g_object_ref (draft);
  for (Page page = 0; page < N_PAGES; page++)
    {
      names[page] = pages[page].name;
      adw_view_stack_add_titled_with_icon (self->stack, adw_bin_new (), pages[page].name,
                                           _ (pages[page].title), pages[page].icon);
    }
  adw_bin_set_child (self->problems, moot_problems_button_new (desk));
  moot_editor_actions_add_keys (self, names);
  moot_editor_update (self);
  on_page_shown (self);
  g_signal_connect_object (desk, "changed", G_CALLBACK (moot_editor_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (on_page_shown), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
