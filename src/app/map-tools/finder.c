/* Finds a thing on the map by its name, which a crowded map may have no room to show. */
#include <glib/gi18n.h>

#include "app/map-tools/workshop-private.h"
#include "app/parts/widgets.h"
#include "base/text.h"

#define MOST_FOUND 6
#define TABLE_KEY "moot-table"
#define ID_KEY "moot-id"

typedef enum
{
  FIT_WHOLE,
  FIT_START,
  FIT_PART,
  FIT_NONE,
} Fit;

typedef struct
{
  MootTableId table;
  const MootRow *row;
  const char *name, *kind;
  Fit fit;
} Found;

/* Scenery that has no name is found by its kind. */
static Found
consider (MootTableId table, const MootRow *row, const char *sought)
{
  Found found = { table, row, moot_row_title (table, row) };

  if (table == MOOT_TABLE_FEATURE)
    {
      const MootFeature *feature = (const MootFeature *) row;

      found.kind = moot_scenery_label (feature->kind);
      found.name = feature->name != NULL ? feature->name : found.kind;
    }
  else
    found.kind = table == MOOT_TABLE_AREA   ? C_ ("map tool", "Area")
                 : table == MOOT_TABLE_TOWN ? C_ ("map tool", "Town")
                                            : _ ("Force");

  g_autofree char *name = moot_text_fold (found.name);

  found.fit = table == MOOT_TABLE_FORCE && ((const MootForce *) row)->gone ? FIT_NONE
              : g_str_equal (name, sought)                                 ? FIT_WHOLE
              : g_str_has_prefix (name, sought)                            ? FIT_START
              : strstr (name, sought) != NULL                              ? FIT_PART
                                                                           : FIT_NONE;
  return found;
}

static int
compare_fits (gconstpointer one, gconstpointer other)
{
  return (int) ((const Found *) one)->fit - (int) ((const Found *) other)->fit;
}

/* Returns: (transfer full): Found elements, the best first */
static GArray *
find_all (const MootCampaign *campaign, const char *sought)
{
  static const MootTableId tables[] = { MOOT_TABLE_AREA, MOOT_TABLE_TOWN, MOOT_TABLE_FORCE,
                                        MOOT_TABLE_FEATURE };
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Found));

  for (guint t = 0; t < G_N_ELEMENTS (tables); t++)
    for (guint i = 0; i < moot_campaign_count (campaign, tables[t]); i++)
      {
        const Found found = consider (tables[t], moot_campaign_at (campaign, tables[t], i), sought);

        if (found.fit != FIT_NONE)
          g_array_append_val (all, found);
      }
  g_array_sort (all, compare_fits);
  return all;
}

static void
stop (MootMapWorkshop *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_editable_set_text (self->find, "");
}

static void
on_chosen (MootMapWorkshop *self, GObject *button)
{
  const MootTableId table = GPOINTER_TO_INT (g_object_get_data (button, TABLE_KEY));
  g_autofree char *id = g_strdup (g_object_get_data (button, ID_KEY));

  stop (self);
  moot_map_workshop_show (self, table, id);
}

static void
add_button (MootMapWorkshop *self, const Found *found)
{
  GtkWidget *face = moot_row_new (8, NULL);
  g_autofree char *name = g_strjoin (", ", found->name, found->kind, NULL);
  GtkWidget *button = moot_append (self->found, moot_child_button_new (face, name, "flat"));

  moot_append (face, moot_expand (moot_label_new (found->name, "body")));
  moot_append (face, moot_printf_label_new ("dim-label caption", "%s", found->kind));
  g_object_set_data (G_OBJECT (button), TABLE_KEY, GINT_TO_POINTER (found->table));
  g_object_set_data_full (G_OBJECT (button), ID_KEY, g_strdup (found->row->id), g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
}

static void
on_typed (MootMapWorkshop *self)
{
  g_autofree char *sought = g_strstrip (moot_text_fold (gtk_editable_get_text (self->find)));

  moot_remove_children (self->found);
  gtk_widget_set_visible (self->found, *sought != '\0');
  if (*sought == '\0')
    return;

  g_autoptr (GArray) all = find_all (moot_workshop_campaign (self), sought);
  const guint more = all->len - MIN (all->len, MOST_FOUND);

  for (guint i = 0; i < all->len - more; i++)
    add_button (self, &g_array_index (all, Found, i));
  if (all->len == 0)
    moot_append (self->found,
                 moot_paragraph_new (_ ("Nothing on the map has that name."), "advice"));
  else if (more > 0)
    moot_append (self->found,
                 moot_printf_label_new ("dim-label caption",
                                        ngettext ("and %u other", "and %u others", more), more));
}

static void
on_entered (MootMapWorkshop *self)
{
  GtkWidget *best = gtk_widget_get_first_child (self->found);

  if (GTK_IS_BUTTON (best))
    on_chosen (self, G_OBJECT (best));
}

void
moot_finder_init (MootMapWorkshop *self)
{
  g_signal_connect_swapped (self->find, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (self->find, "activate", G_CALLBACK (on_entered), self);
  g_signal_connect_swapped (self->find, "stop-search", G_CALLBACK (stop), self);
}
