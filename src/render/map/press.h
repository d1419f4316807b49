/* What the parts of the ground are drawn with. */
#pragma once

#include "render/map/geography.h"

/* How many lines follow the shore of a sea. */
#define MOOT_WATER_LINES 5

/* Everything but the frame is drawn in the map's own coordinates. */
typedef struct
{
  cairo_t *cr;
  const MootGeography *geography;
  MootTheme theme;
  MootRect visible;
  double unit;
  double line; /* a fine line, which grows more slowly than the map */
  double ease; /* 1, or less if the areas are too crowded for their routes to be drawn boldly */
  cairo_pattern_t *paper; /* NULL if the map has a picture */
} MootPress;

MootColour moot_press_paint (const MootPress *press, MootPaint which, double alpha);
/* Whether anything within @margin of @bounds can be seen. */
gboolean moot_press_shows (const MootPress *press, MootRect bounds, double margin);
void moot_press_stroke (const MootPress *press, MootColour colour, double width);
/* @lines are MootLine elements. */
void moot_press_stroke_lines (const MootPress *press, const GPtrArray *lines, gboolean closed,
                              MootColour colour, double width);
/* Narrows the clip region to the whole pixels round @bounds. */
void moot_press_clip_to (const MootPress *press, MootRect bounds);
/* Returns: (transfer full): the blank sheet */
cairo_pattern_t *moot_press_make_paper (const MootPress *press);
/* Draws @count lines along both sides of @shore, so clip to the water first. */
void moot_press_line_water (const MootPress *press, const GPtrArray *shore, int count);
