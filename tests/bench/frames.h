/* Times the frames of a window, the same way for Warmoot's and for an empty one. */
#pragma once

#include <adwaita.h>

#define FRAMES_WIDTH 1920
#define FRAMES_HEIGHT 1080

typedef struct
{
  /* Asked after each frame, until it agrees to begin. */
  gboolean (*is_ready) (GtkWindow *window);
  /* Where in the window the pointer is at @step; the button goes down at step 0. NULL to report
   * only "first", the time of the first frame that was ready. */
  graphene_point_t (*pointer) (GtkWindow *window, int step);
  int button;
  /* Something that differs whenever the drag has moved what it should. */
  double (*progress) (GtkWindow *window);
} FramesPlan;

/* Follows @plan in @window, which must not be realized yet, then reports and ends the program. The
 * real pointer is moved, and each "frame" is all the work from one move until the X server has the
 * result. */
void frames_follow (GtkWindow *window, const FramesPlan *plan);

/* Round a wide ellipse about @middle, at about 12 pixels a step. */
graphene_point_t frames_orbit (graphene_point_t middle, int step);
