#include "app/battle/piece-sheet.h"

#include <glib/gi18n.h>

#include "app/battle/army-badges.h"
#include "app/parts/baking.h"
#include "app/parts/widgets.h"
#include "render/battle/sheet.h"

#define CELL 18
#define SHIELD_SIZE 20

GtkWidget *
moot_level_new (int value, int limit)
{
  GtkWidget *row = moot_row_new (4, "pips");
  GtkWidget *bar = g_object_new (
      GTK_TYPE_PROGRESS_BAR, "fraction", CLAMP ((double) value / MAX (limit, 1), 0, 1), "valign",
      GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  moot_append (row, moot_expand (bar));
  moot_append (row, moot_printf_label_new ("caption-heading numeric", "%d/%d", value, limit));
  return row;
}

static GtkWidget *
gauge_new (const MootGauge *gauge)
{
  GtkWidget *row = moot_row_new (6, NULL);
  g_autofree char *name =
      g_strdup_printf (_ ("%s: %d of %d"), gauge->label, gauge->value, gauge->limit);

  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  moot_append (row, moot_label_new (gauge->label, "caption"));
  moot_append (row, moot_level_new (gauge->value, gauge->limit));
  moot_set_accessible_name (row, name);
  return row;
}

static void
draw_track (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer track)
{
  const int middle = width / 2;

  cairo_translate (cr, middle + 0.5, 1.5);
  moot_draw_track (cr, moot_current_theme (), track, CELL, TRUE);
}

static void
add_track (GtkBox *box, const MootTrack *track)
{
  MootTrack *boxes = g_memdup2 (track, sizeof *track);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", track->n_rows * CELL + 3,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autofree char *name = moot_track_describe (track);

  boxes->label = NULL;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_track, boxes, g_free);
  moot_set_accessible_name (area, name);
  gtk_box_append (box, moot_label_new (track->label, "caption"));
  gtk_box_append (box, area);
}

static void
add_markers (GtkBox *box, const MootScene *scene, int id)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < scene->markers->len; i++)
    if (g_array_index (scene->markers, MootMarker, i).piece == id)
      {
        g_autofree char *word =
            moot_marker_describe (&g_array_index (scene->markers, MootMarker, i));

        g_string_append_printf (words, "%s%s", words->len > 0 ? " · " : "", word);
      }
  if (words->len > 0)
    gtk_box_append (box, moot_paragraph_new (words->str, NULL));
}

void
moot_piece_sheet_show (GtkBox *box, const MootScene *scene, int id,
                       const MootArmyLook armies[MOOT_N_ROLES])
{
  const MootScenePiece *piece = moot_scene_piece (scene, id);

  moot_remove_children (GTK_WIDGET (box));
  if (piece != NULL)
    {
      add_markers (box, scene, id);
      for (guint i = 0; i < scene->gauges->len; i++)
        if (g_array_index (scene->gauges, MootGauge, i).piece == id)
          gtk_box_append (box, gauge_new (&g_array_index (scene->gauges, MootGauge, i)));
      for (guint i = 0; i < scene->tracks->len; i++)
        if (g_array_index (scene->tracks, MootTrack, i).piece == id)
          add_track (box, &g_array_index (scene->tracks, MootTrack, i));
    }

  const gboolean filled = piece != NULL && gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL;

  gtk_widget_set_visible (GTK_WIDGET (box), filled);
  if (filled)
    {
      GtkWidget *head = moot_row_new (6, NULL);

      moot_append (head, moot_army_shield_new (&armies[piece->role], SHIELD_SIZE));
      moot_append (head, moot_label_new (piece->name, "heading"));
      gtk_box_prepend (box, head);
    }
}
