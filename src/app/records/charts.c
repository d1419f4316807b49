#include "app/records/charts.h"

#include <adwaita.h>

#include "app/parts/baking.h"
#include "app/parts/widgets.h"
#include "render/chart.h"

#define LEAST_WIDTH 360
#define SCORE_HEIGHT 170
#define FORCE_HEIGHT 250

typedef struct
{
  const MootRecords *records;
  const MootForceRecord *record; /* NULL for the score */
} Chart;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Chart *chart = data;

  if (chart->record != NULL)
    moot_draw_force_chart (cr, chart->records, chart->record, moot_current_theme (), width, height);
  else
    moot_draw_score_chart (cr, chart->records, moot_current_theme (), width, height);
}

/* Takes @name. */
static GtkWidget *
chart_new (Chart chart, int height, char *name)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", LEAST_WIDTH, "content-height", height,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, g_memdup2 (&chart, sizeof chart),
                                  g_free);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  moot_set_accessible_name (area, name);
  g_free (name);
  return area;
}

GtkWidget *
moot_score_chart_new (const MootRecords *records)
{
  return chart_new ((Chart){ records }, SCORE_HEIGHT, moot_score_chart_describe (records));
}

GtkWidget *
moot_force_chart_new (const MootRecords *records, const MootForceRecord *record)
{
  return chart_new ((Chart){ records, record }, FORCE_HEIGHT, moot_force_chart_describe (record));
}
