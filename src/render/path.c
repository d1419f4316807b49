#include "render/path.h"

#include <glib.h>
#include <stdlib.h>

static void
read_numbers (const char **text, double *numbers, int count)
{
  for (int i = 0; i < count; i++)
    {
      char *end;

      numbers[i] = strtol (*text, &end, 10);
      g_assert (end != *text);
      *text = end;
    }
}

static void
quadratic_to (cairo_t *cr, const double *n)
{
  double x, y;

  cairo_get_current_point (cr, &x, &y);
  cairo_curve_to (cr, (x + 2 * n[0]) / 3, (y + 2 * n[1]) / 3, (n[2] + 2 * n[0]) / 3,
                  (n[3] + 2 * n[1]) / 3, n[2], n[3]);
}

static void
follow (cairo_t *cr, char verb, const char **text)
{
  double n[6];

  switch (verb)
    {
    case 'M':
      read_numbers (text, n, 2);
      cairo_move_to (cr, n[0], n[1]);
      break;
    case 'L':
      read_numbers (text, n, 2);
      cairo_line_to (cr, n[0], n[1]);
      break;
    case 'Q':
      read_numbers (text, n, 4);
      quadratic_to (cr, n);
      break;
    case 'C':
      read_numbers (text, n, 6);
      cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
      break;
    case 'O':
      read_numbers (text, n, 3);
      moot_path_circle (cr, n[0], n[1], n[2]);
      break;
    default:
      g_assert_not_reached ();
    }
}

void
moot_path_outline (cairo_t *cr, const char *outline)
{
  char verb = 'M';

  while (*outline != '\0')
    {
      if (*outline != ' ' && !g_ascii_isupper (*outline))
        {
          follow (cr, verb, &outline);
          continue;
        }
      if (*outline == 'Z')
        cairo_close_path (cr);
      else if (*outline != ' ')
        verb = *outline;
      outline++;
    }
}

void
moot_path_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
moot_path_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
