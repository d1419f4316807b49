/* From a file's coordinates to a map's. */
#pragma once

#include "base/geometry.h"

/* The longer side of a map whose file does not give its size in pixels. */
#define MOOT_PROJECTED_SIDE 12000

typedef struct
{
  double x, y;
} MootCoordinate;

typedef enum
{
  MOOT_AXES_GLOBE,  /* x is longitude and y is latitude */
  MOOT_AXES_Y_UP,   /* metres or the like, with north at the top */
  MOOT_AXES_Y_DOWN, /* a picture's */
} MootAxes;

typedef struct
{
  MootPoint size;
  double girth; /* how far it is round the world on the map, or 0 if the map does not go round */
} MootProjection;

/* Whether @coordinate could be a longitude and a latitude. */
gboolean moot_is_on_globe (MootCoordinate coordinate);

/* Fits @lines on a map with a margin, and changes them in place. Each is a GArray of at least one
 * MootCoordinate: a point, or a ring. Straight lines stay straight, and a map that lies across the
 * 180th meridian stays whole. */
MootProjection moot_project (GPtrArray *lines, MootAxes axes);

/* @coordinate times @scale, rounded. */
MootPoint moot_coordinate_to_point (MootCoordinate coordinate, double scale);
