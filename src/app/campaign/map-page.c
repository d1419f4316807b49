#include "app/campaign/map-page.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/argue/argument-panel.h"
#include "app/campaign/card-table.h"
#include "app/campaign/inspector.h"
#include "app/campaign/score-bar.h"
#include "app/campaign/turn-report.h"
#include "app/map-tools/map-workshop.h"
#include "app/parts/widgets.h"
#include "app/solo/solo-bar.h"
#include "base/text.h"
#include "campaign/queries.h"

struct _MootMapPage
{
  GtkBox parent_instance;
  MootDesk *desk;
  GtkWidget *play;     /* hidden while the map is being edited */
  GtkWidget *workshop; /* NULL until it first is */
  MootMapView *map;
  AdwBin *card_table, *solo_bar, *score_bar, *arguments;
  GtkWidget *card; /* holds an inspector or a turn's report */

  MootTableId inspected_table;
  char *inspected;   /* (nullable) */
  gboolean fleeting; /* the card goes as soon as play goes on */
};

G_DEFINE_FINAL_TYPE (MootMapPage, moot_map_page, GTK_TYPE_BOX)

static gboolean
is_editing (MootMapPage *self)
{
  return !gtk_widget_get_visible (self->play);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  MootMapPage *self = MOOT_MAP_PAGE (widget);
  GtkWidget *cards = adw_bin_get_child (self->card_table);

  if (is_editing (self))
    return gtk_widget_grab_focus (self->workshop);
  if (gtk_widget_get_visible (cards) && gtk_widget_grab_focus (cards))
    return TRUE;
  return gtk_widget_grab_focus (adw_bin_get_child (self->arguments));
}

/* Lays @card (nullable) at the @edge of the map, in place of the last. */
static void
show_card (MootMapPage *self, GtkWidget *card, GtkAlign edge)
{
  gboolean had_focus = moot_holds_focus (self->card);

  moot_remove_children (self->card);
  g_clear_pointer (&self->inspected, g_free);
  self->fleeting = FALSE;
  moot_map_view_select (self->map, MOOT_TABLE_AREA, NULL);
  gtk_widget_set_visible (self->card, card != NULL);
  gtk_widget_set_halign (self->card, edge);
  if (card != NULL)
    moot_append (self->card, card);
  else if (had_focus)
    grab_focus (GTK_WIDGET (self));
}

static void
inspect (MootMapPage *self, MootTableId table, const char *id, GtkAlign edge)
{
  show_card (self, moot_inspector_new (self->desk, table, id), edge);
  self->inspected_table = table;
  self->inspected = g_strdup (id);
  moot_map_view_select (self->map, table, table != MOOT_TABLE_SIDE ? id : NULL);
  gtk_widget_child_focus (self->card, GTK_DIR_TAB_FORWARD);
}

static void
on_picked (MootMapPage *self, int table, const char *id, const GdkRectangle *where)
{
  gboolean on_left =
      where->x + where->width / 2 < gtk_widget_get_width (GTK_WIDGET (self->map)) / 2;
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  if (table == MOOT_TABLE_CLASH)
    moot_desk_show_battle (self->desk, id);
  else if (table == (int) self->inspected_table && g_strcmp0 (id, self->inspected) == 0)
    show_card (self, NULL, GTK_ALIGN_START);
  else
    inspect (self, table, id, on_left != mirrored ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static void
on_offer_picked (MootMapPage *self, const char *attacker, const char *defender)
{
  moot_start_battle (self->desk, attacker, defender);
}

static void
on_march_set (const MootStep *step, GObject *desk)
{
  const MootCampaign *campaign = moot_desk_campaign (MOOT_DESK (desk));
  const MootForce *force =
      moot_find (MootForce, campaign, moot_command_get (step->command, "force"));
  g_autoptr (GPtrArray) path = moot_area_path (campaign, force->area, force->destination);
  g_autofree char *text = g_strdup_printf (
      ngettext ("%s will reach %s in %u turn", "%s will reach %s in %u turns", path->len),
      force->name, moot_campaign_title (campaign, MOOT_TABLE_AREA, force->destination), path->len);

  moot_desk_toast_offer (
      MOOT_DESK (desk), text, _ ("_Move There Now"),
      moot_command_new ("move", "force", force->row.id, "area", force->destination, NULL));
}

static void
on_force_dropped (MootMapPage *self, const char *id, const char *area)
{
  const MootCampaign *campaign = moot_desk_campaign (self->desk);
  const MootForce *force = moot_find (MootForce, campaign, id);
  g_autoptr (GPtrArray) path = force != NULL ? moot_area_path (campaign, force->area, area) : NULL;
  g_autoptr (MootCommand) move = moot_command_new ("move", "force", id, "area", area, NULL);

  if (path == NULL)
    {
      g_autofree char *text = g_strdup_printf (
          _ ("No open route leads to %s"), moot_campaign_title (campaign, MOOT_TABLE_AREA, area));

      moot_desk_toast_offer (self->desk, text, _ ("_Move There Anyway"), g_steal_pointer (&move));
    }
  else if (path->len == 1)
    moot_desk_run_and_tell (self->desk, g_steal_pointer (&move));
  else
    moot_desk_run (self->desk, moot_command_new ("march", "force", id, "area", area, NULL), NULL,
                   on_march_set, self->desk);
}

static void
draw_the_eye (MootMapPage *self, const MootEvent *event)
{
  const char *kind = moot_command_verb (event);

  if (g_str_equal (kind, "rating-changed"))
    moot_map_view_flash_force (self->map, moot_command_get (event, "force-id"),
                               moot_command_get_enum (event, "rating", moot_rating_names, 0));
  else if (g_str_equal (kind, "card-drawn") || g_str_equal (kind, "town-taken"))
    moot_map_view_pulse_town (self->map, moot_command_get (event, "town-id"));
}

static gboolean
inspected_is_gone (MootMapPage *self)
{
  const MootRow *row =
      moot_campaign_find (moot_desk_campaign (self->desk), self->inspected_table, self->inspected);

  return row == NULL
         || (self->inspected_table == MOOT_TABLE_FORCE && ((const MootForce *) row)->gone);
}

/* The computer may begin to argue before the turn's report has been read. */
static gboolean
is_computers_argument (const MootStep *step)
{
  static const char *const verbs[] = { "argue", "roll", NULL };

  return moot_command_get_flag (step->command, "computer", FALSE)
         && g_strv_contains (verbs, moot_command_verb (step->command));
}

static void
add_workshop (MootMapPage *self)
{
  GtkWidget *done = moot_button_new (_ ("_Done"), "suggested-action");

  self->workshop = moot_append (self, moot_map_workshop_new (self->desk));
  g_object_set (done, "action-name", "map.edit", "tooltip-text",
                _ ("Back to the Game (Shift+Ctrl+M)"), NULL);
  moot_map_workshop_add_control (MOOT_MAP_WORKSHOP (self->workshop), done);
}

/* Each of the two maps takes up the pan and zoom of the other. */
static void
set_editing (MootMapPage *self, gboolean editing)
{
  if (self->workshop == NULL)
    add_workshop (self);

  MootMapView *edited = moot_map_workshop_map (MOOT_MAP_WORKSHOP (self->workshop));

  show_card (self, NULL, GTK_ALIGN_START);
  gtk_widget_set_visible (self->workshop, editing);
  gtk_widget_set_visible (self->play, !editing);
  moot_map_view_set_view (self->map, moot_desk_view (self->desk));
  moot_map_view_look_like (editing ? edited : self->map, editing ? self->map : edited);
  grab_focus (GTK_WIDGET (self));
}

static void
toggle_editing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_editing (MOOT_MAP_PAGE (widget), !is_editing (MOOT_MAP_PAGE (widget)));
}

static void
on_changed (MootMapPage *self, const MootStep *step)
{
  if (is_editing (self) && !moot_step_begins_turn (step))
    return;
  if (is_editing (self))
    set_editing (self, FALSE);
  moot_map_view_set_view (self->map, moot_desk_view (self->desk));
  for (guint i = 0; step != NULL && i < step->events->len; i++)
    draw_the_eye (self, step->events->pdata[i]);

  if (moot_step_begins_turn (step))
    {
      show_card (self, moot_turn_report_new (self->desk, step), GTK_ALIGN_START);
      self->fleeting = !moot_step_reminds (step);
    }
  else if (self->inspected != NULL
               ? inspected_is_gone (self)
               : step == NULL || (self->fleeting && !is_computers_argument (step)))
    show_card (self, NULL, GTK_ALIGN_START);
}

static void
close_card (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (is_editing (MOOT_MAP_PAGE (widget)))
    set_editing (MOOT_MAP_PAGE (widget), FALSE);
  show_card (MOOT_MAP_PAGE (widget), NULL, GTK_ALIGN_START);
  grab_focus (widget);
}

static void
inspect_side (GtkWidget *widget, const char *action, GVariant *side)
{
  inspect (MOOT_MAP_PAGE (widget), MOOT_TABLE_SIDE, g_variant_get_string (side, NULL),
           GTK_ALIGN_START);
}

static void
focus_map (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MootMapPage *self = MOOT_MAP_PAGE (widget);

  gtk_widget_grab_focus (is_editing (self) ? self->workshop : GTK_WIDGET (self->map));
}

static void
dispose (GObject *object)
{
  MootMapPage *self = MOOT_MAP_PAGE (object);

  G_OBJECT_CLASS (moot_map_page_parent_class)->dispose (object);
  g_clear_object (&self->desk);
  g_clear_pointer (&self->inspected, g_free);
}

static void
moot_map_page_class_init (MootMapPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  moot_widget_class_set_first_focus (widget_class, grab_focus);
  g_type_ensure (MOOT_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("map-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootMapPage, play);
  gtk_widget_class_bind_template_child (widget_class, MootMapPage, map);
  gtk_widget_class_bind_template_child (widget_class, MootMapPage, card);
  gtk_widget_class_bind_template_child (widget_class, MootMapPage, card_table);
  gtk_widget_class_bind_template_child (widget_class, MootMapPage, solo_bar);
  gtk_widget_class_bind_template_child (widget_class, MootMapPage, score_bar);
  gtk_widget_class_bind_template_child (widget_class, MootMapPage, arguments);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_offer_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_force_dropped);
  gtk_widget_class_install_action (widget_class, "map.close-card", NULL, close_card);
  gtk_widget_class_install_action (widget_class, "map.inspect-side", "s", inspect_side);
  gtk_widget_class_install_action (widget_class, "map.focus", NULL, focus_map);
  gtk_widget_class_install_action (widget_class, "map.edit", NULL, toggle_editing);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "map.edit", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "map.close-card", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK, "map.focus",
                                       NULL);
}

static void
moot_map_page_init (MootMapPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
moot_map_page_new (MootDesk *desk)
{
  MootMapPage *self = g_object_new (MOOT_TYPE_MAP_PAGE, NULL);
  GtkWidget *cards = moot_card_table_new (desk);

  self->desk = g_object_ref (desk);
  adw_bin_set_child (self->card_table, cards);
  adw_bin_set_child (self->arguments, moot_argument_panel_new (desk));
  adw_bin_set_child (self->solo_bar, moot_solo_bar_new (desk));
  adw_bin_set_child (self->score_bar, moot_score_bar_new (desk));
  moot_map_view_set_view (self->map, moot_desk_view (desk));
  g_signal_connect_swapped (cards, "finished", G_CALLBACK (grab_focus), self);
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
