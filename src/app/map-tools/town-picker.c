#include "app/map-tools/town-picker.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/parts/widgets.h"
#include "base/text.h"

#define TOWN_KEY "moot-town"

struct _MootTownPicker
{
  GtkBox parent_instance;
  GtkEditable *search;
  GtkListView *list;
  GtkLabel *count, *names;
  GtkWidget *keep, *clear, *nothing;

  MootView *view;       /* (nullable) */
  GtkStringList *shown; /* the ids of the towns that match the search */
  GHashTable *picked;   /* of ids, some perhaps of towns that an undo would bring back */
  GPtrArray *checks;    /* of GtkCheckButton, unowned: those that stand for a town now */
};

G_DEFINE_FINAL_TYPE (MootTownPicker, moot_town_picker, GTK_TYPE_BOX)

static guint changed_signal, sought_signal;

static const MootCampaign *
campaign_of (MootTownPicker *self)
{
  return moot_view_campaign (self->view);
}

/* Returns: (transfer full): "Silesia · Poles", less whatever would say nothing */
static char *
describe_place (const MootCampaign *campaign, const MootTown *town)
{
  const char *area = moot_campaign_title (campaign, MOOT_TABLE_AREA, town->area);
  const char *owner = moot_campaign_title (campaign, MOOT_TABLE_SIDE, town->owner);

  if (g_str_equal (area, town->name))
    return g_strdup (owner);
  return g_strjoin (" · ", area, *owner != '\0' ? owner : NULL, NULL);
}

/* Searching */

typedef struct
{
  const MootTown *town;
  int rank; /* the lower, the better it matches */
} Match;

static int
compare_matches (gconstpointer one, gconstpointer other)
{
  const Match *a = one, *b = other;

  return a->rank != b->rank ? a->rank - b->rank : g_utf8_collate (a->town->name, b->town->name);
}

/* Returns: -1 if @town does not match @sought, which is folded */
static int
rank_town (const MootCampaign *campaign, const MootTown *town, const char *sought)
{
  g_autofree char *name = moot_text_fold (town->name);
  g_autofree char *place = describe_place (campaign, town);
  g_autofree char *folded_place = moot_text_fold (place);

  return g_str_has_prefix (name, sought)         ? 0
         : strstr (name, sought) != NULL         ? 1
         : strstr (folded_place, sought) != NULL ? 2
                                                 : -1;
}

static void
search (MootTownPicker *self)
{
  g_autofree char *sought = g_strstrip (moot_text_fold (gtk_editable_get_text (self->search)));
  g_autoptr (GArray) matches = g_array_new (FALSE, FALSE, sizeof (Match));
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  if (self->view == NULL)
    return;
  MOOT_FOR_EACH (MootTown, town, campaign_of (self))
    {
      const Match match = { town, rank_town (campaign_of (self), town, sought) };

      if (match.rank >= 0)
        g_array_append_val (matches, match);
    }
  g_array_sort (matches, compare_matches);
  for (guint i = 0; i < matches->len; i++)
    g_ptr_array_add (ids, g_array_index (matches, Match, i).town->row.id);
  g_ptr_array_add (ids, NULL);
  gtk_string_list_splice (self->shown, 0, g_list_model_get_n_items (G_LIST_MODEL (self->shown)),
                          (const char *const *) ids->pdata);
  gtk_widget_set_visible (self->nothing, matches->len == 0);
}

void
moot_town_picker_search (MootTownPicker *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

/* Ticking */

gboolean
moot_town_picker_has (MootTownPicker *self, const char *town)
{
  return g_hash_table_contains (self->picked, town);
}

GPtrArray *
moot_town_picker_list (MootTownPicker *self)
{
  GPtrArray *ids = g_ptr_array_new ();

  MOOT_FOR_EACH (MootTown, town, campaign_of (self))
    if (moot_town_picker_has (self, town->row.id))
      g_ptr_array_add (ids, town->row.id);
  return ids;
}

static void
show_picks (MootTownPicker *self)
{
  const guint all = moot_campaign_count (campaign_of (self), MOOT_TABLE_TOWN);
  g_autoptr (GPtrArray) ids = moot_town_picker_list (self);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u town of %u picked", "%u towns of %u picked", ids->len), ids->len, all);

  for (guint i = 0; i < ids->len; i++)
    g_string_append_printf (
        names, i > 0 ? ", %s" : "%s",
        moot_campaign_title (campaign_of (self), MOOT_TABLE_TOWN, ids->pdata[i]));
  for (guint i = 0; i < self->checks->len; i++)
    gtk_check_button_set_active (
        self->checks->pdata[i],
        moot_town_picker_has (self, g_object_get_data (self->checks->pdata[i], TOWN_KEY)));
  gtk_label_set_text (self->count, count);
  gtk_label_set_text (self->names, names->str);
  gtk_widget_set_visible (GTK_WIDGET (self->names), ids->len > 0);
  gtk_widget_set_sensitive (self->clear, ids->len > 0);
  gtk_widget_set_sensitive (self->keep, ids->len > 0 && ids->len < all);
  g_signal_emit (self, changed_signal, 0);
}

void
moot_town_picker_set (MootTownPicker *self, const char *town, gboolean picked)
{
  if (picked)
    g_hash_table_add (self->picked, g_strdup (town));
  else
    g_hash_table_remove (self->picked, town);
  show_picks (self);
}

static void
toggle (MootTownPicker *self, const char *town)
{
  moot_town_picker_set (self, town, !moot_town_picker_has (self, town));
  if (moot_town_picker_has (self, town))
    g_signal_emit (self, sought_signal, 0, town);
}

static void
on_toggled (MootTownPicker *self, GtkCheckButton *check)
{
  const char *town = g_object_get_data (G_OBJECT (check), TOWN_KEY);

  if (town != NULL && gtk_check_button_get_active (check) != moot_town_picker_has (self, town))
    toggle (self, town);
}

static void
on_row_activated (MootTownPicker *self, guint position)
{
  toggle (self, gtk_string_list_get_string (self->shown, position));
}

/* Enter ticks the best match, and makes way for the next name. */
static void
on_search_activated (MootTownPicker *self)
{
  const char *town = gtk_string_list_get_string (self->shown, 0);

  if (town == NULL || moot_text_is_blank (gtk_editable_get_text (self->search)))
    return;
  if (!moot_town_picker_has (self, town))
    toggle (self, town);
  gtk_editable_set_text (self->search, "");
}

static void
on_search_stopped (MootTownPicker *self)
{
  if (*gtk_editable_get_text (self->search) == '\0')
    gtk_widget_activate_action (GTK_WIDGET (self), "workshop.focus-map", NULL);
  gtk_editable_set_text (self->search, "");
}

static void
on_clear (MootTownPicker *self)
{
  g_hash_table_remove_all (self->picked);
  show_picks (self);
}

static void
on_keep (MootTownPicker *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "workshop.keep-towns", NULL);
}

/* Rows */

static void
set_up_row (MootTownPicker *self, GtkListItem *item)
{
  GtkWidget *row = moot_row_new (8, NULL);

  g_signal_connect_object (moot_append (row, gtk_check_button_new ()), "toggled",
                           G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);
  moot_append (row, moot_label_new ("", NULL));
  g_object_set (moot_append (row, moot_expand (moot_label_new ("", "dim-label caption"))),
                "max-width-chars", 1, "xalign", 1.0, NULL);
  gtk_list_item_set_child (item, row);
}

static void
bind_row (MootTownPicker *self, GtkListItem *item)
{
  const char *id = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const MootTown *town = moot_find (MootTown, campaign_of (self), id);
  GtkWidget *row = gtk_list_item_get_child (item), *check = gtk_widget_get_first_child (row);
  g_autofree char *place = describe_place (campaign_of (self), town);

  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), moot_town_picker_has (self, id));
  g_object_set_data_full (G_OBJECT (check), TOWN_KEY, g_strdup (id), g_free);
  g_ptr_array_add (self->checks, check);
  moot_set_accessible_name (check, town->name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (check)), town->name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), place);
}

static void
unbind_row (MootTownPicker *self, GtkListItem *item)
{
  GtkWidget *check = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  g_object_set_data (G_OBJECT (check), TOWN_KEY, NULL);
  g_ptr_array_remove_fast (self->checks, check);
}

void
moot_town_picker_follow (MootTownPicker *self, MootView *view)
{
  g_autoptr (MootView) old = self->view;

  self->view = moot_view_ref (view);
  if (old != view)
    search (self);
  show_picks (self);
}

static void
finalize (GObject *object)
{
  MootTownPicker *self = MOOT_TOWN_PICKER (object);

  g_clear_pointer (&self->view, moot_view_unref);
  g_object_unref (self->shown);
  g_hash_table_unref (self->picked);
  g_ptr_array_unref (self->checks);
  G_OBJECT_CLASS (moot_town_picker_parent_class)->finalize (object);
}

static void
moot_town_picker_class_init (MootTownPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  sought_signal = g_signal_new ("sought", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("map-tools/town-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootTownPicker, search);
  gtk_widget_class_bind_template_child (widget_class, MootTownPicker, list);
  gtk_widget_class_bind_template_child (widget_class, MootTownPicker, count);
  gtk_widget_class_bind_template_child (widget_class, MootTownPicker, names);
  gtk_widget_class_bind_template_child (widget_class, MootTownPicker, keep);
  gtk_widget_class_bind_template_child (widget_class, MootTownPicker, clear);
  gtk_widget_class_bind_template_child (widget_class, MootTownPicker, nothing);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
}

static void
moot_town_picker_init (MootTownPicker *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) model = NULL;

  self->shown = gtk_string_list_new (NULL);
  self->picked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->checks = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_row), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_row), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_row), self, G_CONNECT_SWAPPED);
  model = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->shown)));
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
}

MootTownPicker *
moot_town_picker_new (void)
{
  return g_object_new (MOOT_TYPE_TOWN_PICKER, NULL);
}
