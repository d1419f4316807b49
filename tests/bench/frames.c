#include "frames.h"

#include <math.h>
#include <stdlib.h>

#include "meter.h"

#define STEPS 240
/* The first moves pass the drag threshold and pick things up. */
#define UNTIMED_STEPS 5
#define ORBIT_WIDTH 560
#define ORBIT_HEIGHT 340

typedef struct
{
  GtkWindow *window;
  const FramesPlan *plan;
  GSubprocess *xdotool; /* NULL until the drag begins */
  int step, idle_steps;
  graphene_point_t awaited; /* on the surface */
  gboolean arrived;
  double began, progress;
} Watch;

/* The time spent waiting for the next move or the frame clock, which is no work. */
static double waited;

static int
timed_poll (GPollFD *descriptors, guint count, int timeout)
{
  const double start = meter_wall ();
  const int result = g_poll (descriptors, count, timeout);

  if (!meter_counts_cpu ())
    waited += meter_wall () - start;
  return result;
}

static void
finish (const Watch *watch)
{
  meter_report_memory ();
  if (watch->xdotool != NULL)
    {
      g_autofree char *release = g_strdup_printf ("mouseup %d\n", watch->plan->button);

      g_subprocess_communicate_utf8 (watch->xdotool, release, NULL, NULL, NULL, NULL);
    }
  _Exit (EXIT_SUCCESS);
}

/* With no window manager, the surface is at the corner of the screen. */
static void
move_pointer (Watch *watch)
{
  const graphene_point_t spot = watch->plan->pointer (watch->window, watch->step);
  GOutputStream *script = g_subprocess_get_stdin_pipe (watch->xdotool);
  g_autoptr (GError) error = NULL;
  double x, y;

  gtk_native_get_surface_transform (GTK_NATIVE (watch->window), &x, &y);
  watch->awaited = GRAPHENE_POINT_INIT (round (spot.x + x), round (spot.y + y));
  watch->arrived = FALSE;
  meter_require ((watch->step != 1
                  || g_output_stream_printf (script, NULL, NULL, &error, "mousedown %d\n",
                                             watch->plan->button))
                     && g_output_stream_printf (script, NULL, NULL, &error, "mousemove %d %d\n",
                                                (int) watch->awaited.x, (int) watch->awaited.y),
                 "moving the pointer", &error);
  watch->began = meter_now () - waited;
}

static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event, Watch *watch)
{
  double x, y;

  if (watch->xdotool != NULL && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
      && gdk_event_get_position (event, &x, &y)
      && graphene_point_near (&watch->awaited, &GRAPHENE_POINT_INIT (x, y), 0.5F))
    {
      watch->arrived = TRUE;
      gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (GTK_WIDGET (watch->window)),
                                     GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
begin (Watch *watch)
{
  g_autoptr (GError) error = NULL;

  if (watch->plan->pointer == NULL)
    {
      meter_report ("first", meter_now ());
      finish (watch);
    }
  meter_require (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (watch->window)))
                     >= FRAMES_WIDTH,
                 "sizing the window like its baseline", NULL);
  watch->xdotool = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE, &error, "xdotool", "-", NULL);
  meter_require (watch->xdotool != NULL, "starting xdotool", &error);
  g_main_context_set_poll_func (NULL, timed_poll);
  move_pointer (watch);
}

/* A move that changed nothing would flatter the figure, so it is left out. */
static void
end_step (Watch *watch)
{
  const double spent = meter_now () - waited - watch->began;
  const double progress = watch->plan->progress (watch->window);

  if (watch->step > UNTIMED_STEPS && progress != watch->progress)
    meter_report ("frame", spent);
  else if (watch->step > UNTIMED_STEPS)
    watch->idle_steps++;
  watch->progress = progress;
  meter_require (watch->idle_steps < STEPS / 4, "dragging: too few moves had any effect", NULL);
  if (++watch->step > UNTIMED_STEPS + STEPS)
    finish (watch);
  move_pointer (watch);
}

static void
after_paint (GdkFrameClock *clock, Watch *watch)
{
  gdk_display_sync (gtk_widget_get_display (GTK_WIDGET (watch->window)));
  if (watch->arrived)
    end_step (watch);
  else if (watch->xdotool == NULL && gtk_widget_get_width (GTK_WIDGET (watch->window)) > 0
           && watch->plan->is_ready (watch->window))
    begin (watch);
}

static void
on_realize (GtkWidget *window, Watch *watch)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "after-paint",
                          G_CALLBACK (after_paint), watch);
}

void
frames_follow (GtkWindow *window, const FramesPlan *plan)
{
  static Watch watch;
  GtkEventController *events = gtk_event_controller_legacy_new ();

  watch = (Watch){ .window = window, .plan = plan };
  if (plan->pointer != NULL)
    gtk_window_set_default_size (window, FRAMES_WIDTH, FRAMES_HEIGHT);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect (events, "event", G_CALLBACK (on_event), &watch);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realize), &watch);
}

graphene_point_t
frames_orbit (graphene_point_t middle, int step)
{
  const double angle = 2 * G_PI * step / STEPS;

  return GRAPHENE_POINT_INIT (middle.x + ORBIT_WIDTH * sin (angle),
                              middle.y + ORBIT_HEIGHT * cos (angle));
}
