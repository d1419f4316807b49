#include "base/sight.h"

#include <math.h>

/* In CIELAB, where about 2 is just noticeable side by side. Banners lie apart, and across a room.
 */
#define CLEAR_DIFFERENCE 15

typedef double Matrix[3][3];

typedef struct
{
  double part[3];
} Triple;

/* For linear RGB: normal sight, then protanopia, deuteranopia and tritanopia after Machado,
 * Oliveira and Fernandes (2009). */
static const Matrix sights[] = {
  { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  { { 0.152286, 1.052583, -0.204868 },
    { 0.114503, 0.786281, 0.099216 },
    { -0.003882, -0.048116, 1.051998 } },
  { { 0.367322, 0.860646, -0.227968 },
    { 0.280085, 0.672501, 0.047413 },
    { -0.011820, 0.042940, 0.968881 } },
  { { 1.255528, -0.076749, -0.178779 },
    { -0.078411, 0.930809, 0.147602 },
    { 0.004733, 0.691367, 0.303900 } },
};

/* To XYZ as a share of white's. */
static const Matrix to_xyz = { { 0.4339, 0.3762, 0.1899 },
                               { 0.2126, 0.7152, 0.0722 },
                               { 0.0177, 0.1095, 0.8728 } };

static Triple
transform (const Matrix matrix, Triple from)
{
  Triple to;

  for (int i = 0; i < 3; i++)
    to.part[i] = CLAMP (matrix[i][0] * from.part[0] + matrix[i][1] * from.part[1]
                            + matrix[i][2] * from.part[2],
                        0, 1);
  return to;
}

static Triple
linear (const char *colour)
{
  const guint64 packed =
      colour != NULL && *colour == '#' ? g_ascii_strtoull (colour + 1, NULL, 16) : 0;
  Triple light;

  for (int i = 0; i < 3; i++)
    {
      const double level = (double) ((packed >> (16 - 8 * i)) & 0xff) / 255;

      light.part[i] = level <= 0.04045 ? level / 12.92 : pow ((level + 0.055) / 1.055, 2.4);
    }
  return light;
}

static Triple
lab (const Matrix sight, const char *colour)
{
  Triple xyz = transform (to_xyz, transform (sight, linear (colour)));
  double *f = xyz.part;

  for (int i = 0; i < 3; i++)
    f[i] = f[i] > 0.008856 ? cbrt (f[i]) : 7.787 * f[i] + 16.0 / 116;
  return (Triple){ { 116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2]) } };
}

gboolean
moot_colours_differ (const char *a, const char *b)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sights); i++)
    {
      const Triple p = lab (sights[i], a), q = lab (sights[i], b);

      if (hypot (hypot (p.part[0] - q.part[0], p.part[1] - q.part[1]), p.part[2] - q.part[2])
          < CLEAR_DIFFERENCE)
        return FALSE;
    }
  return TRUE;
}
