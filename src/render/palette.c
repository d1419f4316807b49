#include "render/palette.h"

#include <math.h>
#include <string.h>

/* WCAG's least contrast for large text and for graphics. */
#define LEGIBLE_CONTRAST 3.0

static const guint32 paints[MOOT_N_PAINTS][MOOT_N_THEMES] = {
  [MOOT_PAINT_DESK] = { 0xddd2b8, 0x171a1e },       [MOOT_PAINT_PAPER] = { 0xf3ead1, 0x2f302f },
  [MOOT_PAINT_CARD] = { 0xfdf9ec, 0x1d1f22 },       [MOOT_PAINT_INK] = { 0x2e2418, 0xf0e7d0 },
  [MOOT_PAINT_FAINT_INK] = { 0x75634a, 0xb3a98f },  [MOOT_PAINT_SHADOW] = { 0x3a2a14, 0x000000 },
  [MOOT_PAINT_BLACK] = { 0x1e1810, 0x1e1810 },      [MOOT_PAINT_WHITE] = { 0xfffcf2, 0xfffcf2 },
  [MOOT_PAINT_WATER] = { 0xbfd8d6, 0x1c303d },      [MOOT_PAINT_WATER_INK] = { 0x44799a, 0x6c9fbd },
  [MOOT_PAINT_SUNLIT] = { 0xf5ecd3, 0x4a4840 },     [MOOT_PAINT_RELIEF] = { 0xbfa273, 0x171614 },
  [MOOT_PAINT_RELIEF_INK] = { 0x6f5637, 0x9c8d70 }, [MOOT_PAINT_WOOD] = { 0xb5c28d, 0x37493a },
  [MOOT_PAINT_WOOD_INK] = { 0x62753f, 0x718c66 },   [MOOT_PAINT_ROAD] = { 0x93602f, 0xc9a168 },
  [MOOT_PAINT_NEUTRAL] = { 0x8d8474, 0x8d8474 },    [MOOT_PAINT_GOLD] = { 0xe3b341, 0xe3b341 },
  [MOOT_PAINT_FIRE] = { 0xe2621b, 0xf07a2e },       [MOOT_PAINT_GOOD] = { 0x24753a, 0x6fd08a },
  [MOOT_PAINT_BAD] = { 0xb3261e, 0xff8577 },        [MOOT_PAINT_SELECTION] = { 0x1c71d8, 0x78aeed },
  [MOOT_PAINT_TURF] = { 0xb9c487, 0x39462f },       [MOOT_PAINT_TURF_INK] = { 0x74884a, 0x61764a },
  [MOOT_PAINT_FOLIAGE] = { 0x5c8443, 0x3c6238 },    [MOOT_PAINT_EARTH] = { 0xc4a46c, 0x66543a },
  [MOOT_PAINT_STONE] = { 0xb8b2a4, 0x77756f },      [MOOT_PAINT_STREAM] = { 0x7fb2c4, 0x2a5068 },
  [MOOT_PAINT_STEEL] = { 0xd3dae0, 0xd3dae0 },      [MOOT_PAINT_SKIN] = { 0xf0c49a, 0xf0c49a },
  [MOOT_PAINT_TIMBER] = { 0xdcb578, 0xdcb578 },     [MOOT_PAINT_LEATHER] = { 0x7a5232, 0x7a5232 },
  [MOOT_PAINT_CHESTNUT] = { 0xb8703c, 0xb8703c },   [MOOT_PAINT_DUN] = { 0xe8c488, 0xe8c488 },
  [MOOT_PAINT_HIDE] = { 0xb4b3b0, 0xb4b3b0 },
};

static MootColour
from_rgb (guint32 rgb)
{
  return (MootColour){ (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1 };
}

MootColour
moot_palette (MootTheme theme, MootPaint paint)
{
  return from_rgb (paints[paint][theme]);
}

MootColour
moot_colour_parse (const char *text)
{
  guint64 rgb;

  if (text == NULL || text[0] != '#' || strlen (text) != 7
      || !g_ascii_string_to_unsigned (text + 1, 16, 0, 0xffffff, &rgb, NULL))
    return moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_NEUTRAL);
  return from_rgb (rgb);
}

MootColour
moot_colour_mix (MootColour from, MootColour to, double amount)
{
  return (MootColour){ from.red + (to.red - from.red) * amount,
                       from.green + (to.green - from.green) * amount,
                       from.blue + (to.blue - from.blue) * amount,
                       from.alpha + (to.alpha - from.alpha) * amount };
}

MootColour
moot_colour_shade (MootColour colour, double amount)
{
  double end = amount > 0 ? 1 : 0;

  return moot_colour_mix (colour, (MootColour){ end, end, end, colour.alpha }, fabs (amount));
}

MootColour
moot_colour_fade (MootColour colour, double alpha)
{
  colour.alpha *= alpha;
  return colour;
}

static double
linear (double part)
{
  return part <= 0.04045 ? part / 12.92 : pow ((part + 0.055) / 1.055, 2.4);
}

static double
luminance (MootColour colour)
{
  return 0.2126 * linear (colour.red) + 0.7152 * linear (colour.green)
         + 0.0722 * linear (colour.blue);
}

double
moot_colour_contrast (MootColour a, MootColour b)
{
  double ratio = (luminance (a) + 0.05) / (luminance (b) + 0.05);

  return ratio < 1 ? 1 / ratio : ratio;
}

MootColour
moot_colour_ink_on (MootColour ground)
{
  MootColour black = moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_BLACK);
  MootColour white = moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_WHITE);

  return moot_colour_contrast (black, ground) > moot_colour_contrast (white, ground) ? black
                                                                                     : white;
}

MootColour
moot_colour_legible (MootColour colour, MootColour ground)
{
  MootColour ink = moot_colour_ink_on (ground);

  for (int tenths = 0; tenths < 10; tenths++)
    {
      MootColour mixed = moot_colour_mix (colour, ink, tenths / 10.0);

      if (moot_colour_contrast (mixed, ground) >= LEGIBLE_CONTRAST)
        return mixed;
    }
  return ink;
}

void
moot_set_colour (cairo_t *cr, MootColour colour)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void
moot_fill_and_stroke (cairo_t *cr, MootColour fill, MootColour line, double width)
{
  moot_set_colour (cr, fill);
  cairo_fill_preserve (cr);
  moot_set_colour (cr, line);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}
