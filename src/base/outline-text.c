/* An outline's spelling in files and commands. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"
#include "base/outline.h"

#define SPACE " \t\r\n"
#define MOST_QUOTED 40

static gboolean
read_coordinate (const char **text, int *coordinate)
{
  char *end = NULL;
  const double value = g_ascii_strtod (*text, &end);

  if (end == *text || !(fabs (value) <= MOOT_MOST_COORDINATE))
    return FALSE;
  *coordinate = (int) lround (value);
  *text = end;
  return TRUE;
}

static gboolean
read_point (const char **text, MootPoint *point)
{
  if (!read_coordinate (text, &point->x))
    return FALSE;
  *text += strspn (*text, SPACE);
  if (**text != ',')
    return FALSE;
  ++*text;
  return read_coordinate (text, &point->y) && strchr (SPACE ";", **text) != NULL;
}

/* Reads up to the next semicolon. */
static gboolean
read_ring (const char **text, MootRing *ring, GError **error)
{
  for (*text += strspn (*text, SPACE); **text != '\0' && **text != ';';
       *text += strspn (*text, SPACE))
    {
      const char *start = *text;
      MootPoint point;

      if (!read_point (text, &point))
        {
          g_autofree char *word =
              g_utf8_make_valid (start, (gssize) MIN (strcspn (start, SPACE ";"), MOST_QUOTED));

          return moot_bad_input (error, _ ("“%s” is not a point. Write points as in 10,20 30,25"),
                                 word);
        }
      moot_ring_add (ring, point);
    }
  return TRUE;
}

MootOutline *
moot_outline_parse (const char *text, MootOutlineKind kind, GError **error)
{
  g_autoptr (MootOutline) outline = moot_outline_new ();

  for (const char *rest = text != NULL ? text : ""; *rest != '\0'; rest += *rest == ';')
    {
      g_autoptr (MootRing) ring = moot_ring_new ();

      if (!read_ring (&rest, ring, error))
        return NULL;
      if (ring->len >= kind)
        g_ptr_array_add (outline, g_steal_pointer (&ring));
      else if (ring->len > 0)
        {
          g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT,
                       _ ("Each part of this shape needs at least %d points, not %d"), (int) kind,
                       (int) ring->len);
          return NULL;
        }
    }
  return g_steal_pointer (&outline);
}

char *
moot_outline_print (const MootOutline *outline)
{
  GString *text = g_string_new (NULL);

  for (guint part = 0; part < outline->len; part++)
    {
      const MootRing *ring = moot_outline_ring (outline, part);

      for (guint i = 0; i < ring->len; i++)
        {
          char point[sizeof "-2147483648,-2147483648"];

          if (text->len > 0)
            g_string_append_c (text, i == 0 ? ';' : ' ');
          g_snprintf (point, sizeof point, "%d,%d", moot_ring_point (ring, i).x,
                      moot_ring_point (ring, i).y);
          g_string_append (text, point);
        }
    }
  return g_string_free (text, text->len == 0);
}
