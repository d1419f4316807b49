/* Every colour that Warmoot draws with, in a light and a dark theme. Sides bring their own. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Each part runs from 0 to 1. */
typedef struct
{
  double red, green, blue, alpha;
} MootColour;

typedef enum
{
  MOOT_THEME_LIGHT,
  MOOT_THEME_DARK,
  MOOT_N_THEMES
} MootTheme;

typedef enum
{
  MOOT_PAINT_DESK,  /* around a map or a field */
  MOOT_PAINT_PAPER, /* the ground */
  MOOT_PAINT_CARD,  /* a panel that lies on the ground */
  MOOT_PAINT_INK,
  MOOT_PAINT_FAINT_INK,
  MOOT_PAINT_SHADOW,
  MOOT_PAINT_BLACK, /* the same in both themes, like the next */
  MOOT_PAINT_WHITE,
  MOOT_PAINT_WATER,
  MOOT_PAINT_WATER_INK,
  MOOT_PAINT_SUNLIT, /* the lit side of a hill, whose shaded side is the next */
  MOOT_PAINT_RELIEF,
  MOOT_PAINT_RELIEF_INK,
  MOOT_PAINT_WOOD,
  MOOT_PAINT_WOOD_INK,
  MOOT_PAINT_ROAD,
  MOOT_PAINT_NEUTRAL, /* whatever belongs to no side */
  MOOT_PAINT_GOLD,
  MOOT_PAINT_FIRE,
  MOOT_PAINT_GOOD,
  MOOT_PAINT_BAD,
  MOOT_PAINT_SELECTION,
  MOOT_PAINT_TURF, /* a battlefield and what lies on it */
  MOOT_PAINT_TURF_INK,
  MOOT_PAINT_FOLIAGE,
  MOOT_PAINT_EARTH,
  MOOT_PAINT_STONE,
  MOOT_PAINT_STREAM,
  MOOT_PAINT_STEEL, /* its troops, the same in both themes */
  MOOT_PAINT_SKIN,
  MOOT_PAINT_TIMBER,
  MOOT_PAINT_LEATHER,
  MOOT_PAINT_CHESTNUT,
  MOOT_PAINT_DUN,
  MOOT_PAINT_HIDE,
  MOOT_N_PAINTS
} MootPaint;

MootColour moot_palette (MootTheme theme, MootPaint paint);

/* Reads "#rrggbb". NULL or any other @text gives MOOT_PAINT_NEUTRAL. */
MootColour moot_colour_parse (const char *text);

/* @from at an @amount of 0, and @to at 1. */
MootColour moot_colour_mix (MootColour from, MootColour to, double amount);
/* Towards white for a positive @amount and towards black for a negative one, up to 1 either way. */
MootColour moot_colour_shade (MootColour colour, double amount);
/* @colour with its opacity multiplied by @alpha. */
MootColour moot_colour_fade (MootColour colour, double alpha);

/* The WCAG contrast ratio, from 1 to 21. */
double moot_colour_contrast (MootColour a, MootColour b);
/* Black or white, whichever reads better on @ground. */
MootColour moot_colour_ink_on (MootColour ground);
/* @colour, darkened or lightened as far as is needed to stand out on @ground. */
MootColour moot_colour_legible (MootColour colour, MootColour ground);

void moot_set_colour (cairo_t *cr, MootColour colour);
/* Fills the current path, then outlines it with a line of @width. */
void moot_fill_and_stroke (cairo_t *cr, MootColour fill, MootColour line, double width);
