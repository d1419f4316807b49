/* The baseline: a libadwaita window with nothing of Warmoot's in it.
 *
 *     bench-empty launch    a header bar and no content
 *     bench-empty frames    the content is one colour, which changes with each move of the pointer
 */
#include "frames.h"
#include "meter.h"

G_DECLARE_FINAL_TYPE (BenchColour, bench_colour, BENCH, COLOUR, GtkWidget)

struct _BenchColour
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (BenchColour, bench_colour, GTK_TYPE_WIDGET)

static int moves;

static void
snapshot_colour (GtkWidget *widget, GtkSnapshot *snapshot)
{
  gtk_snapshot_append_color (
      snapshot, &(GdkRGBA){ (float) (moves % 256) / 255, 0.5F, 0.5F, 1 },
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

static void
on_motion (GtkWidget *widget)
{
  moves++;
  gtk_widget_queue_draw (widget);
}

static void
bench_colour_class_init (BenchColourClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot_colour;
}

static void
bench_colour_init (BenchColour *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

static gboolean
is_ready (GtkWindow *window)
{
  return TRUE;
}

static graphene_point_t
pointer (GtkWindow *window, int step)
{
  return frames_orbit (GRAPHENE_POINT_INIT (FRAMES_WIDTH / 2.0, FRAMES_HEIGHT / 2.0), step);
}

static double
progress (GtkWindow *window)
{
  return moves;
}

static const FramesPlan launch_plan = { is_ready };
static const FramesPlan frames_plan = { is_ready, pointer, GDK_BUTTON_PRIMARY, progress };

static void
activate (GtkApplication *application, const FramesPlan *plan)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  if (plan == &frames_plan)
    gtk_box_append (GTK_BOX (box), g_object_new (bench_colour_get_type (), NULL));
  g_object_set (window, "title", "Empty", "content", box, "default-width", 1280, "default-height",
                720, NULL);
  frames_follow (GTK_WINDOW (window), plan);
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("org.warmoot.Empty", G_APPLICATION_DEFAULT_FLAGS);

  meter_require (argc == 2, "reading the arguments", NULL);
  g_signal_connect (application, "activate", G_CALLBACK (activate),
                    (gpointer) (g_str_equal (argv[1], "launch") ? &launch_plan : &frames_plan));
  return g_application_run (G_APPLICATION (application), 1, argv);
}
