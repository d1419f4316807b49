#include "app/chronicle/chronicle-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/application.h"
#include "app/chronicle/story.h"
#include "app/map/map-view.h"
#include "app/parts/widgets.h"
#include "app/projector/spotlight.h"
#include "app/records/charts.h"
#include "app/records/past-battle.h"
#include "base/text.h"
#include "campaign/queries.h"

struct _MootChroniclePage
{
  AdwBin parent_instance;
  GtkEditable *search;
  GtkDropDown *telling;
  GtkStringList *tellings;
  GtkViewport *scroll;
  GtkWidget *atlas;
  AdwBin *battle, *chart;
  MootMapView *map;
  GtkScale *slider;
  GtkAdjustment *position;
  GtkLabel *when, *scores;

  MootDesk *desk;
  GStrv viewers; /* the name of each telling */
  char *viewer;  /* that of the story now shown; NULL until the page is first seen */
  MootRecords *records;
  gboolean stale;
  gboolean busy; /* the page itself is setting its controls */
};

G_DEFINE_FINAL_TYPE (MootChroniclePage, moot_chronicle_page, ADW_TYPE_BIN)

static GtkWidget *
story_of (const MootChroniclePage *self)
{
  return gtk_viewport_get_child (self->scroll);
}

static const MootMoment *
moment_at (const MootChroniclePage *self, guint index)
{
  return self->records->moments->pdata[index];
}

static guint
slider_index (const MootChroniclePage *self)
{
  return (guint) round (gtk_adjustment_get_value (self->position));
}

/* Shows @battle (nullable) in place of the map. */
static void
show_battle (MootChroniclePage *self, const char *battle)
{
  const gboolean had_focus = moot_holds_focus (GTK_WIDGET (self->battle));

  adw_bin_set_child (self->battle, battle != NULL
                                       ? moot_past_battle_new (self->desk, battle, "chronicle.back")
                                       : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->battle), battle != NULL);
  gtk_widget_set_visible (self->atlas, battle == NULL);
  if (battle != NULL)
    gtk_widget_child_focus (GTK_WIDGET (self->battle), GTK_DIR_TAB_FORWARD);
  else if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self->slider));
}

static void
show_moment (MootChroniclePage *self)
{
  const guint index = slider_index (self);
  const MootMoment *moment = moment_at (self, index);
  g_autofree char *label = moot_moment_label (moment);
  g_autofree char *when = moment->kind == MOOT_MOMENT_TURN_END
                              ? g_strdup_printf (_ ("The end of turn %d"), moment->turn)
                              : g_strdup (label);
  g_autoptr (GString) scores = g_string_new (NULL);

  MOOT_FOR_EACH (MootSide, side, moot_view_campaign (moment->view))
    g_string_append_printf (scores, "%s%s %d", scores->len > 0 ? ", " : "", side->name,
                            moot_records_score (self->records, index, side->row.id));
  gtk_label_set_text (self->when, when);
  gtk_label_set_text (self->scores, scores->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  when, -1);
  moot_map_view_set_view (self->map, moment->view);
  moot_spotlight_moment (self->atlas,
                         index + 1 < self->records->moments->len ? (int) index : MOOT_LATEST);
}

static void
scroll_to_turn (const MootChroniclePage *self, int turn)
{
  GtkWidget *chapter = moot_story_chapter (story_of (self), turn);
  graphene_rect_t place;

  if (chapter != NULL && gtk_widget_compute_bounds (chapter, story_of (self), &place))
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->scroll)),
                              place.origin.y);
}

/* A new story has no height until it has been laid out. */
static gboolean
scroll_to_end (GtkWidget *story, GdkFrameClock *clock, gpointer scroll)
{
  if (gtk_widget_get_height (story) == 0)
    return G_SOURCE_CONTINUE;
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return G_SOURCE_REMOVE;
}

static void
on_slide (MootChroniclePage *self)
{
  if (self->busy || self->records == NULL)
    return;
  show_moment (self);
  scroll_to_turn (self, moment_at (self, slider_index (self))->turn);
}

/* The slider keeps its place, unless it was at the present. */
static void
fit_slider (MootChroniclePage *self)
{
  const guint last = self->records->moments->len - 1;
  const gboolean present = slider_index (self) >= gtk_adjustment_get_upper (self->position);

  gtk_adjustment_configure (self->position, present ? last : MIN (slider_index (self), last), 0,
                            last, 1, 1, 0);
  gtk_scale_clear_marks (self->slider);
  for (guint i = 0; i <= last; i++)
    {
      g_autofree char *turn = g_strdup_printf ("%d", moment_at (self, i)->turn);

      gtk_scale_add_mark (self->slider, i, GTK_POS_BOTTOM,
                          moment_at (self, i)->kind == MOOT_MOMENT_TURN_END ? turn : NULL);
    }
}

/* Lists who the story can be told to, and keeps the choice if it is still among them. */
static void
list_tellings (MootChroniclePage *self)
{
  g_autoptr (GStrvBuilder) viewers = g_strv_builder_new ();
  const char *const first[] = { _ ("The GM’s Telling"), _ ("The Table’s Telling"), NULL };

  gtk_string_list_splice (self->tellings, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->tellings)), first);
  g_strv_builder_add_many (viewers, "umpire", "public", NULL);
  MOOT_FOR_EACH (MootSide, side, moot_desk_campaign (self->desk))
    {
      /* Translators: the story as one side knows it. */
      gtk_string_list_take (self->tellings, g_strdup_printf (_ ("As Known to %s"), side->name));
      g_strv_builder_add (viewers, side->row.id);
    }
  g_strfreev (self->viewers);
  self->viewers = g_strv_builder_end (viewers);
  if (self->viewer != NULL)
    {
      const int index = moot_names_find ((const char *const *) self->viewers, self->viewer);

      gtk_drop_down_set_selected (self->telling, index >= 0 ? index : 1);
    }
}

static void
on_search (MootChroniclePage *self)
{
  if (story_of (self) != NULL)
    moot_story_search (story_of (self), gtk_editable_get_text (self->search));
}

static void
retell (MootChroniclePage *self)
{
  const char *name = self->viewers[gtk_drop_down_get_selected (self->telling)];
  MootViewer viewer = MOOT_PUBLIC;

  if (g_strcmp0 (name, self->viewer) != 0)
    {
      moot_set_text (&self->viewer, name);
      gtk_viewport_set_child (self->scroll, moot_story_new (self->desk, name));
      on_search (self);
      gtk_widget_add_tick_callback (story_of (self), scroll_to_end,
                                    gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->scroll)),
                                    NULL);
    }
  moot_viewer_parse (moot_desk_campaign (self->desk), name, &viewer, NULL);
  adw_bin_set_child (self->chart, NULL);
  g_clear_pointer (&self->records, moot_records_free);
  /* The story says why, if the past cannot be read. */
  self->records = moot_records_new (moot_desk_game (self->desk), viewer, NULL);
  gtk_widget_set_sensitive (self->atlas, self->records != NULL);
  if (self->records == NULL)
    {
      moot_map_view_set_view (self->map, NULL);
      return;
    }
  adw_bin_set_child (self->chart, moot_score_chart_new (self->records));
  self->busy = TRUE;
  fit_slider (self);
  self->busy = FALSE;
  show_moment (self);
}

static void
on_telling (MootChroniclePage *self)
{
  if (!self->busy && self->viewers != NULL)
    retell (self);
}

static void
catch_up (MootChroniclePage *self)
{
  if (!self->stale || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->stale = FALSE;
  self->busy = TRUE;
  list_tellings (self);
  self->busy = FALSE;
  show_battle (self, NULL);
  retell (self);
}

static void
on_changed (MootChroniclePage *self)
{
  self->stale = TRUE;
  catch_up (self);
}

static void
show_turn (GtkWidget *widget, const char *action, GVariant *turn)
{
  MootChroniclePage *self = MOOT_CHRONICLE_PAGE (widget);

  show_battle (self, NULL);
  for (guint i = self->records != NULL ? self->records->moments->len : 0; i-- > 0;)
    if (moment_at (self, i)->turn <= g_variant_get_int32 (turn) || i == 0)
      {
        gtk_adjustment_set_value (self->position, i);
        return;
      }
}

static void
step (GtkWidget *widget, const char *action, GVariant *distance)
{
  MootChroniclePage *self = MOOT_CHRONICLE_PAGE (widget);

  gtk_adjustment_set_value (self->position,
                            (int) slider_index (self) + g_variant_get_int32 (distance));
}

static void
replay (GtkWidget *widget, const char *action, GVariant *battle)
{
  show_battle (MOOT_CHRONICLE_PAGE (widget),
               battle != NULL ? g_variant_get_string (battle, NULL) : NULL);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MOOT_CHRONICLE_PAGE (widget)->search));
}

static void
find (GtkWidget *widget, const char *action, GVariant *parameter)
{
  grab_focus (widget);
}

static void
finalize (GObject *object)
{
  MootChroniclePage *self = MOOT_CHRONICLE_PAGE (object);

  g_clear_pointer (&self->records, moot_records_free);
  g_strfreev (self->viewers);
  g_free (self->viewer);
  g_clear_object (&self->desk);
  G_OBJECT_CLASS (moot_chronicle_page_parent_class)->finalize (object);
}

static void
moot_chronicle_page_class_init (MootChroniclePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  moot_widget_class_set_first_focus (widget_class, grab_focus);
  g_type_ensure (MOOT_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("chronicle-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, search);
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, telling);
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, tellings);
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, scroll);
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, atlas);
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, battle);
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, chart);
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, map);
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, slider);
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, position);
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, when);
  gtk_widget_class_bind_template_child (widget_class, MootChroniclePage, scores);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_telling);
  gtk_widget_class_bind_template_callback (widget_class, on_slide);
  gtk_widget_class_install_action (widget_class, "chronicle.show-turn", "i", show_turn);
  gtk_widget_class_install_action (widget_class, "chronicle.step", "i", step);
  gtk_widget_class_install_action (widget_class, "chronicle.replay", "s", replay);
  gtk_widget_class_install_action (widget_class, "chronicle.back", NULL, replay);
  gtk_widget_class_install_action (widget_class, "chronicle.find", NULL, find);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "chronicle.find",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "chronicle.back", NULL);
}

static void
moot_chronicle_page_init (MootChroniclePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  moot_map_view_set_interactive (self->map, FALSE);
  moot_drop_down_shorten (self->telling);
  g_signal_connect_after (self, "map", G_CALLBACK (catch_up), NULL);
}

GtkWidget *
moot_chronicle_page_new (MootDesk *desk)
{
  MootChroniclePage *self = g_object_new (MOOT_TYPE_CHRONICLE_PAGE, NULL);

  self->desk = g_object_ref (desk);
  self->stale = TRUE;
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
