#include "app/editor/new-dialog.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/compat.h"
#include "app/editor/parts.h"
#include "app/parts/widgets.h"
#include "content/scenario/scenario.h"

#define MOOT_TYPE_NEW_SCENARIO (moot_new_scenario_get_type ())
G_DECLARE_FINAL_TYPE (MootNewScenario, moot_new_scenario, MOOT, NEW_SCENARIO, AdwBin)

struct _MootNewScenario
{
  AdwBin parent_instance;
  MootWindow *window;
  GtkEditable *name;
  GtkWidget *maps, *copies;
};

G_DEFINE_FINAL_TYPE (MootNewScenario, moot_new_scenario, ADW_TYPE_BIN)

/* The dialog stays until the editor opens, so that after a failure another file can be chosen. */
static void
begin (gpointer dialog, MootOriginKind kind, const char *source)
{
  MootNewScenario *self = MOOT_NEW_SCENARIO (dialog);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));

  moot_window_begin_draft (self->window, &(MootOrigin){ kind, source, name });
}

static void
picture_chosen (const char *path, GObject *self)
{
  begin (self, MOOT_ORIGIN_PICTURE, path);
}

static void
map_chosen (const char *path, GObject *self)
{
  begin (self, MOOT_ORIGIN_IMPORT, path);
}

static void
on_blank (MootNewScenario *self)
{
  begin (self, MOOT_ORIGIN_BLANK, NULL);
}

static void
on_picture (MootNewScenario *self)
{
  moot_choose_file_to_open (GTK_WIDGET (self), _ ("Choose a Picture"), _ ("Pictures"),
                            "png jpg jpeg svg", NULL, picture_chosen, self);
}

static void
on_import (MootNewScenario *self)
{
  moot_choose_file_to_open (GTK_WIDGET (self), _ ("Choose a Map"), _ ("Maps"),
                            "xml json geojson csv tsv txt", NULL, map_chosen, self);
}

static void
on_import_folder (MootNewScenario *self)
{
  moot_choose_folder (GTK_WIDGET (self), _ ("Choose a TripleA Folder"), map_chosen, self);
}

static void
on_copy (MootNewScenario *self, GObject *row)
{
  begin (self, MOOT_ORIGIN_COPY, g_object_get_data (row, "scenario"));
}

static void
on_named (MootNewScenario *self)
{
  gtk_widget_grab_focus (gtk_widget_get_first_child (self->maps));
}

static void
add_maps (MootNewScenario *self)
{
  static const struct
  {
    const char *title, *subtitle, *icon;
    void (*chosen) (MootNewScenario *self);
  } ways[] = {
    { N_ ("A Blank Map"), N_ ("Click to place areas, and they get borders by themselves"),
      "moot-map-symbolic", on_blank },
    { N_ ("A Picture…"), N_ ("A scan or a photo of a map, as PNG, JPEG or SVG"),
      "image-x-generic-symbolic", on_picture },
    { N_ ("A Map File…"), N_ ("From TripleA, Azgaar’s Fantasy Map Generator, or any GeoJSON"),
      "document-open-symbolic", on_import },
    { N_ ("A TripleA Folder…"), N_ ("A whole map, as it was downloaded and unpacked"),
      "folder-symbolic", on_import_folder },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    g_signal_connect_swapped (
        moot_append (self->maps,
                     moot_link_row_new (_ (ways[i].title), _ (ways[i].subtitle), ways[i].icon)),
        "activated", G_CALLBACK (ways[i].chosen), self);
}

static void
add_copies (MootNewScenario *self)
{
  g_auto (GStrv) ids = moot_scenario_list ();

  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (MootCampaign) scenario = moot_scenario_load_unfinished (*id, NULL);
      GtkWidget *row;

      if (scenario == NULL || moot_campaign_info (scenario)->quick_battle)
        continue;
      row = moot_link_row_new (moot_campaign_info (scenario)->name, NULL, NULL);
      g_object_set_data_full (G_OBJECT (row), "scenario", g_strdup (*id), g_free);
      g_signal_connect_swapped (moot_append (self->copies, row), "activated", G_CALLBACK (on_copy),
                                self);
    }
}

static void
moot_new_scenario_class_init (MootNewScenarioClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MOOT_UI ("editor/new-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MootNewScenario, name);
  gtk_widget_class_bind_template_child (widget_class, MootNewScenario, maps);
  gtk_widget_class_bind_template_child (widget_class, MootNewScenario, copies);
}

static void
moot_new_scenario_init (MootNewScenario *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->name, "activate", G_CALLBACK (on_named), self);
  add_maps (self);
  add_copies (self);
}

void
moot_new_scenario_present (MootWindow *window)
{
  MootNewScenario *self = g_object_new (MOOT_TYPE_NEW_SCENARIO, NULL);

  self->window = window;
  moot_dialog_present (GTK_WIDGET (window), _ ("Make a Scenario"), GTK_WIDGET (self), 860, 410);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

void
moot_import_notes_present (GtkWidget *parent, const GPtrArray *notes)
{
  GtkWidget *body = moot_column_new (18, "dialog-body");
  GtkWidget *list = moot_boxed_list_new ();
  GtkWidget *scroller = moot_append (body, moot_scrolled_new (list, 620));
  GtkWidget *go =
      moot_append (body, moot_button_new (_ ("_Go to the Map"), "pill suggested-action"));

  for (guint i = 0; i < notes->len; i++)
    moot_append (list, moot_action_row_new (notes->pdata[i], NULL));
  gtk_widget_add_css_class (list, "notes");
  gtk_widget_set_vexpand (scroller, TRUE);
  gtk_widget_set_halign (go, GTK_ALIGN_CENTER);
  g_signal_connect (go, "clicked", G_CALLBACK (moot_dialog_close), NULL);
  moot_dialog_present (parent, _ ("Notes on the Import"), body, 620,
                       (int) MIN (200 + 64 * notes->len, 560));
  gtk_widget_grab_focus (go);
}
