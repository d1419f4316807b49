#include "app/armies/army-choices.h"

#include <glib/gi18n.h>

#include "app/armies/stand-pictures.h"
#include "app/battle/army-badges.h"
#include "app/parts/widgets.h"

#define TROOP_SIZE 42
#define OPTION_SIZE 34
#define OPTION_STANDS 6
#define TILES_ACROSS 4
#define TITLE_CHARS 7
#define WORDS_WIDTH 82

/* One troop of a mix, or one option of an either-or. */
typedef struct
{
  MootArmyChoices *choices;
  MootContingent *contingent;
  guint index;
  GtkToggleButton *toggle; /* or else it has a stepper */
  AdwBin *picture;
  GtkLabel *name, *count;
  GtkWidget *fewer, *more;
  GtkWidget *rows; /* an option's own choices */
} Tile;

struct _MootArmyChoices
{
  GtkBox parent_instance;
  MootArmyList *list;
  MootArmyLook look;
  GPtrArray *tiles;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (MootArmyChoices, moot_army_choices, GTK_TYPE_BOX)

static guint changed_signal;

static void
show_option (const Tile *tile)
{
  const MootArmyChoices *self = tile->choices;
  const MootArmyList option = { .contingents = tile->contingent->options->pdata[tile->index],
                                .gunpowder = self->list->gunpowder };
  g_autoptr (GArray) stands = moot_army_list_stands (&option);
  g_autofree char *name = stands->len > 0 ? moot_stands_tally (stands) : g_strdup (_ ("No stands"));
  const gboolean chosen = tile->contingent->chosen == tile->index;

  adw_bin_set_child (tile->picture, moot_stands_picture_new (&self->look, stands, OPTION_SIZE,
                                                             OPTION_STANDS, 2 * OPTION_STANDS));
  gtk_label_set_text (tile->name, name);
  moot_set_accessible_name (GTK_WIDGET (tile->toggle), name);
  gtk_toggle_button_set_active (tile->toggle, chosen);
  gtk_widget_set_visible (tile->rows, chosen && gtk_widget_get_first_child (tile->rows) != NULL);
}

static void
show_stepper (const Tile *tile, const MootTroop *troop, const char *name)
{
  const MootContingent *mix = tile->contingent;
  g_autofree char *count = g_strdup_printf ("%d", troop->taken);
  /* Translators: a stand type, such as "Knights" */
  g_autofree char *fewer = g_strdup_printf (_ ("Fewer %s"), name);
  /* Translators: a stand type, such as "Knights" */
  g_autofree char *more = g_strdup_printf (_ ("More %s"), name);
  GtkWidget *box = gtk_widget_get_parent (GTK_WIDGET (tile->picture));

  gtk_label_set_text (tile->count, count);
  moot_set_accessible_name (tile->fewer, fewer);
  moot_set_accessible_name (tile->more, more);
  /* At its limit a button only dims, so that it keeps the keyboard's focus. */
  gtk_widget_set_opacity (tile->fewer,
                          troop->taken > (mix->troops->len > 1 ? 0 : mix->least) ? 1 : 0.3);
  gtk_widget_set_opacity (tile->more, troop->taken < mix->most ? 1 : 0.3);
  (troop->taken > 0 ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (box, "taken");
}

static void
show_troop (const Tile *tile)
{
  const MootTroop *troop = tile->contingent->troops->pdata[tile->index];
  const char *type = moot_army_list_type (tile->choices->list, troop);
  const char *name = moot_stand_type_label (type);

  adw_bin_set_child (tile->picture, moot_army_stand_new (&tile->choices->look, type,
                                                         tile->contingent->general, TROOP_SIZE));
  gtk_label_set_text (tile->name, name);
  if (tile->toggle == NULL)
    {
      show_stepper (tile, troop, name);
      return;
    }
  moot_set_accessible_name (GTK_WIDGET (tile->toggle), name);
  gtk_toggle_button_set_active (tile->toggle, troop->taken > 0);
}

void
moot_army_choices_refresh (MootArmyChoices *self)
{
  self->showing = TRUE;
  for (guint i = 0; i < self->tiles->len; i++)
    {
      const Tile *tile = self->tiles->pdata[i];

      (tile->contingent->options != NULL ? show_option : show_troop) (tile);
    }
  self->showing = FALSE;
}

static void
change (MootArmyChoices *self)
{
  moot_army_choices_refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_toggled (GtkToggleButton *toggle, Tile *tile)
{
  if (tile->choices->showing || !gtk_toggle_button_get_active (toggle))
    return;
  if (tile->contingent->options != NULL)
    tile->contingent->chosen = tile->index;
  else
    moot_contingent_take (tile->contingent, tile->contingent->troops->pdata[tile->index], 1);
  change (tile->choices);
}

static void
on_step (GtkWidget *button, Tile *tile)
{
  MootTroop *troop = tile->contingent->troops->pdata[tile->index];

  moot_contingent_take (tile->contingent, troop, troop->taken + (button == tile->more ? 1 : -1));
  change (tile->choices);
}

static GtkLabel *
append_centred (GtkWidget *box, const char *text, const char *classes, int chars)
{
  GtkWidget *label = moot_append (box, moot_paragraph_new (text, classes));

  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", chars,
                "width-request", WORDS_WIDTH, "wrap-mode", PANGO_WRAP_WORD, "lines", 2, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  return GTK_LABEL (label);
}

/* Returns: (transfer full) (nullable): what the list says of @troop that its type does not */
static char *
describe_troop (const MootTroop *troop)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (troop->nearest)
    g_strv_builder_add (builder, troop->written);
  if (troop->dismounted)
    g_strv_builder_add (builder, _ ("dismounted"));
  if (troop->remark != NULL)
    g_strv_builder_add (builder, troop->remark);

  g_auto (GStrv) parts = g_strv_builder_end (builder);

  return parts[0] != NULL ? g_strjoinv (", ", parts) : NULL;
}

static void
append_stepper (GtkWidget *box, Tile *tile)
{
  GtkWidget *row = moot_append (box, moot_row_new (0, "stepper"));

  gtk_widget_set_halign (row, GTK_ALIGN_CENTER);
  tile->fewer = moot_append (row, gtk_button_new_from_icon_name ("list-remove-symbolic"));
  tile->count = GTK_LABEL (moot_append (row, gtk_label_new (NULL)));
  tile->more = moot_append (row, gtk_button_new_from_icon_name ("list-add-symbolic"));
  moot_add_classes (GTK_WIDGET (tile->count), "heading numeric");
  moot_add_classes (tile->fewer, "flat");
  moot_add_classes (tile->more, "flat");
  g_signal_connect (tile->fewer, "clicked", G_CALLBACK (on_step), tile);
  g_signal_connect (tile->more, "clicked", G_CALLBACK (on_step), tile);
}

/* Returns: the tile's widget. @first is that of its row, or NULL if this is to be it. */
static GtkWidget *
fill_tile (Tile *tile, const Tile *first)
{
  const MootContingent *contingent = tile->contingent;
  const gboolean mix = contingent->troops != NULL;
  g_autofree char *remark = mix ? describe_troop (contingent->troops->pdata[tile->index]) : NULL;
  GtkWidget *box = mix ? moot_row_new (2, NULL) : moot_column_new (0, NULL);
  GtkWidget *words = moot_column_new (0, NULL);

  tile->picture = ADW_BIN (moot_append (box, adw_bin_new ()));
  gtk_widget_set_valign (moot_append (box, words), GTK_ALIGN_CENTER);
  tile->name = append_centred (words, "", "caption", mix ? 12 : 32);
  if (remark != NULL)
    append_centred (words, remark, "caption dim-label", 12);
  gtk_widget_set_tooltip_text (box, remark);
  if (mix && (contingent->least != 1 || contingent->most != 1))
    {
      append_stepper (words, tile);
      gtk_widget_add_css_class (box, "troop-tile");
      return box;
    }
  tile->toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "group",
                               first != NULL ? first->toggle : NULL, NULL);
  moot_add_classes (GTK_WIDGET (tile->toggle), "flat troop-tile");
  g_signal_connect (tile->toggle, "toggled", G_CALLBACK (on_toggled), tile);
  return GTK_WIDGET (tile->toggle);
}

/* Returns: (transfer full) */
static char *
describe_choice (const MootContingent *contingent)
{
  if (contingent->options != NULL)
    return g_strdup (_ ("Either"));
  if (contingent->least < contingent->most)
    /* Translators: the least and the most stands that may be taken */
    return g_strdup_printf (_ ("%d to %d"), contingent->least, contingent->most);
  if (contingent->most == 1)
    return g_strdup (contingent->general ? _ ("General") : _ ("One of"));
  /* Translators: so many stands, in any mix of the troops beside it */
  return g_strdup_printf (ngettext ("Any %d of", "Any %d of", contingent->most), contingent->most);
}

static guint
options_across (const MootContingent *either)
{
  for (guint i = 0; i < either->options->len; i++)
    if (moot_contingents_size (either->options->pdata[i]) > OPTION_STANDS / 2)
      return TILES_ACROSS / 2;
  return TILES_ACROSS;
}

static void append_rows (MootArmyChoices *self, GtkWidget *box, const GPtrArray *contingents);

static void
append_row (MootArmyChoices *self, GtkWidget *box, MootContingent *contingent, guint n_tiles)
{
  g_autofree char *title = describe_choice (contingent);
  GtkWidget *heading = moot_paragraph_new (title, "heading");
  /* As a box, the row would be measured wrongly by GTK 4.22 when a tile's name can wrap. */
  GtkGrid *row = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);
  GtkGrid *tiles = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 6, NULL);
  const guint across = contingent->options != NULL ? options_across (contingent) : TILES_ACROSS;
  const Tile *first = NULL;

  moot_add_classes (moot_append (box, GTK_WIDGET (row)), "choice");
  g_object_set (heading, "width-chars", TITLE_CHARS, "max-width-chars", TITLE_CHARS, NULL);
  gtk_grid_attach (row, heading, 0, 0, 1, 1);
  gtk_grid_attach (row, GTK_WIDGET (tiles), 1, 0, 1, 1);
  for (guint i = 0; i < n_tiles; i++)
    {
      Tile *tile = g_memdup2 (&(Tile){ self, contingent, i }, sizeof (Tile));

      g_ptr_array_add (self->tiles, tile);
      gtk_grid_attach (tiles, fill_tile (tile, first), (int) (i % across), (int) (i / across), 1,
                       1);
      if (first == NULL)
        first = tile;
      if (contingent->options == NULL)
        continue;
      tile->rows = moot_append (box, moot_column_new (0, "inner-choices"));
      append_rows (self, tile->rows, contingent->options->pdata[i]);
    }
}

static void
append_rows (MootArmyChoices *self, GtkWidget *box, const GPtrArray *contingents)
{
  for (guint i = 0; i < contingents->len; i++)
    {
      MootContingent *contingent = contingents->pdata[i];

      if (contingent->options != NULL)
        append_row (self, box, contingent, contingent->options->len);
      else if (contingent->most > 0
               && (contingent->troops->len > 1 || contingent->least < contingent->most))
        append_row (self, box, contingent, contingent->troops->len);
    }
}

gboolean
moot_army_choices_set_list (MootArmyChoices *self, MootArmyList *list, const MootArmyLook *look)
{
  moot_remove_children (GTK_WIDGET (self));
  g_ptr_array_set_size (self->tiles, 0);
  self->list = list;
  self->look = *look;
  if (list == NULL || list->fault != NULL)
    return FALSE;
  append_rows (self, GTK_WIDGET (self), list->contingents);
  moot_army_choices_refresh (self);
  return self->tiles->len > 0;
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (MOOT_ARMY_CHOICES (object)->tiles);
  G_OBJECT_CLASS (moot_army_choices_parent_class)->finalize (object);
}

static void
moot_army_choices_class_init (MootArmyChoicesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = g_signal_new ("changed", MOOT_TYPE_ARMY_CHOICES, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
moot_army_choices_init (MootArmyChoices *self)
{
  self->tiles = g_ptr_array_new_with_free_func (g_free);
}
