/* Warmoot itself, started as app/main.c starts it, with its frames timed.
 *
 *     bench-window launch FILE    until the first frame that shows the map
 *     bench-window drag FILE      the largest group of the side to move, in a quick battle
 *     bench-window pan FILE       the map at twice the size that fits, once its picture is there */
#include <math.h>

#include "app/application.h"
#include "app/battle/canvas-private.h"
#include "app/campaign/page.h"
#include "app/map/map-view-private.h"
#include "base/text.h"
#include "frames.h"
#include "meter.h"

#define PAN_ZOOM 2
/* A group goes forward and back over this many steps, and so many pixels at each. */
#define DRAG_STEPS 20
#define DRAG_PIXELS 3
#define LEAST_GROUP 3

/* Returns: (nullable): the first widget of @type that is on the screen */
static gpointer
find_shown (gpointer within, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE (within, type) ? within : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (within); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      found = find_shown (child, type);
  return found;
}

/* The search is made once, so that it is no part of any frame. */
static gpointer
subject (GtkWindow *window, GType type)
{
  static gpointer widget;

  if (widget == NULL)
    widget = find_shown (window, type);
  meter_require (widget != NULL, "finding the map or the battlefield", NULL);
  return widget;
}

static graphene_point_t
in_window (GtkWindow *window, gpointer widget, double x, double y)
{
  graphene_point_t spot;

  meter_require (
      gtk_widget_compute_point (widget, GTK_WIDGET (window), &GRAPHENE_POINT_INIT (x, y), &spot),
      "placing the pointer", NULL);
  return spot;
}

static gboolean
shows_map (GtkWindow *window)
{
  const MootMapView *map = subject (window, MOOT_TYPE_MAP_VIEW);

  return g_hash_table_size (map->tiles) > 0;
}

static gboolean
is_ready_to_pan (GtkWindow *window)
{
  MootMapView *map = subject (window, MOOT_TYPE_MAP_VIEW);

  if (!shows_map (window) || gtk_widget_get_visible (map->notice))
    return FALSE;
  if (map->zoom == PAN_ZOOM)
    return map->rebake == 0;

  const double width = gtk_widget_get_width (GTK_WIDGET (map));

  /* The orbit starts below the middle, so the map starts as far above it. */
  moot_map_view_zoom_about (
      map, PAN_ZOOM, (MootSpot){ width / 2, gtk_widget_get_height (GTK_WIDGET (map)) * 0.15 });
  return FALSE;
}

static graphene_point_t
pan_pointer (GtkWindow *window, int step)
{
  GtkWidget *map = subject (window, MOOT_TYPE_MAP_VIEW);

  return frames_orbit (
      in_window (window, map, gtk_widget_get_width (map) / 2.0, gtk_widget_get_height (map) / 2.0),
      step);
}

static double
pan_progress (GtkWindow *window)
{
  const MootMapView *map = subject (window, MOOT_TYPE_MAP_VIEW);

  return map->origin.x * G_PI + map->origin.y;
}

static gboolean
is_ready_to_drag (GtkWindow *window)
{
  const MootBattleCanvas *canvas = subject (window, MOOT_TYPE_BATTLE_CANVAS);

  return canvas->size.width > 0 && canvas->progress == 1;
}

/* Where a stand of the largest group is. */
static MootBox
choose_stand (GtkWindow *window)
{
  MootDesk *desk = moot_campaign_page_desk (find_shown (window, MOOT_TYPE_CAMPAIGN_PAGE));
  const MootRow *clash = moot_campaign_at (moot_desk_campaign (desk), MOOT_TABLE_CLASH, 0);
  const MootBattle *battle = moot_game_battle (moot_desk_game (desk), clash->id, NULL);
  MootBox box = { 0 };
  int most = 0;

  for (int piece = 0; piece < battle->board.n_pieces; piece++)
    {
      const MootPieceSet group = battle->rules->set->select (battle, piece);

      if (moot_piece_set_count (&group) > most)
        {
          most = moot_piece_set_count (&group);
          box = battle->board.pieces[piece].box;
        }
    }
  meter_require (most >= LEAST_GROUP, "finding a group", NULL);
  meter_report ("stands", most);
  return box;
}

static graphene_point_t
drag_pointer (GtkWindow *window, int step)
{
  static MootBox stand;
  MootBattleCanvas *canvas = subject (window, MOOT_TYPE_BATTLE_CANVAS);

  if (step == 0)
    stand = choose_stand (window);

  const int swing = DRAG_STEPS - ABS (step % (2 * DRAG_STEPS) - DRAG_STEPS);
  const double pixels = step > 0 ? DRAG_PIXELS * (swing + 3) : 0;
  const MootPoint ahead =
      moot_box_to_field (&stand, (MootPoint){ 0, (int) -round (pixels / canvas->style.scale) });

  return in_window (window, canvas, canvas->origin.x + ahead.x * canvas->style.scale,
                    canvas->origin.y + ahead.y * canvas->style.scale);
}

static double
drag_progress (GtkWindow *window)
{
  const MootBattleCanvas *canvas = subject (window, MOOT_TYPE_BATTLE_CANVAS);
  const GArray *ghosts = canvas->marks.ghosts;

  if (ghosts == NULL || ghosts->len < LEAST_GROUP)
    return 0;

  const MootPoint centre = g_array_index (ghosts, MootGhost, 0).box.centre;

  return centre.x * G_PI + centre.y;
}

static const char *const plan_names[] = { "launch", "drag", "pan", NULL };
static const FramesPlan plans[] = {
  { shows_map },
  { is_ready_to_drag, drag_pointer, GDK_BUTTON_PRIMARY, drag_progress },
  { is_ready_to_pan, pan_pointer, GDK_BUTTON_MIDDLE, pan_progress },
};

static void
on_window_added (GtkApplication *application, GtkWindow *window, const FramesPlan *plan)
{
  g_signal_handlers_disconnect_by_data (application, (gpointer) plan);
  frames_follow (window, plan);
}

int
main (int argc, char **argv)
{
  const int plan = argc == 3 ? moot_names_find (plan_names, argv[1]) : -1;

  meter_require (plan >= 0, "reading the arguments", NULL);
  moot_init_locale ();

  g_autoptr (MootApplication) application = moot_application_new ();

  /* After the window has been given its remembered size. */
  g_signal_connect_after (application, "window-added", G_CALLBACK (on_window_added),
                          (gpointer) &plans[plan]);
  return g_application_run (G_APPLICATION (application), 2, (char *[]){ argv[0], argv[2], NULL });
}
