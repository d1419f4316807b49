/* The text files beside a TripleA game: polygons.txt, centers.txt and map.properties. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"
#include "content/import/triplea.h"
#include "content/plain-text.h"

#define MOST_PIXELS 200000
/* Territories are traced inside the borders of a picture, which leaves cracks this wide. */
#define CRACK 8
#define MARGIN 40

typedef struct
{
  MootTripleA *map;
  const char *file;
  int line;
  GPtrArray *strangers; /* names that are not in the game */
  GPtrArray *skipped;   /* lines that say nothing we can use */
} Reader;

/* @text is one line, which it may change. */
typedef gboolean (*ReadLine) (Reader *reader, char *text, GError **error);

static char *
skip_space (char *text)
{
  return text + strspn (text, " \t");
}

/* @decimal_comma is for a point written "(1,5;2,5)". */
static gboolean
read_pixels (char **text, gboolean decimal_comma, int *pixels)
{
  char *start = skip_space (*text), *end = start + strspn (start, "+-0123456789");

  if (decimal_comma && *end == ',')
    *end = '.';

  const double value = g_ascii_strtod (start, &end);

  *text = skip_space (end);
  if (end == start || !(fabs (value) <= MOST_PIXELS))
    return FALSE;
  *pixels = (int) lround (value);
  return TRUE;
}

static gboolean
take (char **text, char wanted)
{
  if (**text != wanted)
    return FALSE;
  *text = skip_space (*text + 1);
  return TRUE;
}

static gboolean
read_point (const Reader *reader, char **text, MootPoint *point, GError **error)
{
  const char *start = *text;
  const gboolean semicolon = start[strcspn (start, ";)")] == ';';

  if (take (text, '(') && read_pixels (text, semicolon, &point->x)
      && take (text, semicolon ? ';' : ',') && read_pixels (text, semicolon, &point->y)
      && take (text, ')'))
    return ++reader->map->atlas->points <= MOOT_IMPORT_MOST_POINTS
           || moot_atlas_check (reader->map->atlas, error);

  g_autofree char *shown =
      g_utf8_make_valid (start, (gssize) MIN (MIN (strcspn (start, ")") + 1, strlen (start)), 30));

  return moot_bad_input (
      error, _ ("%s:%d: “%s” is not a point. Write one as (10,20), with numbers up to %d"),
      reader->file, reader->line, shown, MOST_PIXELS);
}

/* The name is all that comes before @end. Returns: (transfer none) (nullable) */
static MootAtlasArea *
find_area (Reader *reader, const char *text, const char *end)
{
  g_autofree char *name = g_strstrip (g_strndup (text, end - text));
  const int area = moot_triplea_find (reader->map, name);

  if (area != MOOT_NONE)
    return moot_atlas_area (reader->map->atlas, area);
  g_ptr_array_add (reader->strangers, g_steal_pointer (&name));
  return NULL;
}

static void
skip_line (Reader *reader)
{
  g_autofree char *name = g_path_get_basename (reader->file);

  g_ptr_array_add (reader->skipped, g_strdup_printf ("%s:%d", name, reader->line));
}

/* <  (1,2) (3,4) (5,6)  >  <  …  >. @area may be NULL. */
static gboolean
read_rings (Reader *reader, char **text, MootAtlasArea *area, GError **error)
{
  while (take (text, '<'))
    {
      g_autoptr (MootRing) ring = moot_ring_new ();

      for (MootPoint point; **text != '>' && **text != '\0'; take (text, ','))
        if (read_point (reader, text, &point, error))
          moot_ring_add (ring, point);
        else
          return FALSE;
      if (!take (text, '>'))
        return moot_bad_input (error, _ ("%s:%d: This outline is cut short: it has no >"),
                               reader->file, reader->line);
      if (area != NULL && ring->len >= MOOT_OUTLINE_CLOSED)
        moot_mosaic_add_ring (area->outline, g_steal_pointer (&ring), FALSE);
    }
  return TRUE;
}

/* A name and its rings. A file that was edited by hand may have several on a line. */
static gboolean
read_polygons (Reader *reader, char *text, GError **error)
{
  for (char *rings; (rings = strchr (text, '<')) != NULL; text = rings)
    if (!read_rings (reader, &rings, find_area (reader, text, rings), error))
      return FALSE;
  if (*text != '\0')
    skip_line (reader);
  return TRUE;
}

/* Name  (1,2) */
static gboolean
read_centre (Reader *reader, char *text, GError **error)
{
  char *at = strrchr (text, '(');
  MootAtlasArea *area = at != NULL ? find_area (reader, text, at) : NULL;

  if (at == NULL)
    skip_line (reader);
  return area == NULL || (area->placed = read_point (reader, &at, &area->point, error));
}

/* color.Name=RRGGBB. The map's size is not needed, since its territories fill it. */
static gboolean
read_property (Reader *reader, char *text, GError **error)
{
  MootAtlas *atlas = reader->map->atlas;
  char *value = strpbrk (text, "=:");

  if (value == NULL || g_ascii_strncasecmp (text, "color.", strlen ("color.")) != 0)
    return TRUE;
  *value++ = '\0';

  g_autofree char *key = g_utf8_casefold (g_strstrip (text + strlen ("color.")), -1);
  const int number = GPOINTER_TO_INT (g_hash_table_lookup (atlas->power_by_name, key));

  if (number > 0)
    {
      g_free (moot_atlas_power (atlas, number - 1)->colour);
      moot_atlas_power (atlas, number - 1)->colour = g_strconcat ("#", g_strstrip (value), NULL);
    }
  return TRUE;
}

/* A file that is not there is no error. */
static gboolean
read_file (Reader *reader, const char *game, const char *name, ReadLine read, GError **error)
{
  g_autofree char *path = moot_triplea_find_file (game, name);

  if (path == NULL)
    return TRUE;

  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *text = moot_plain_text_read (path, MOOT_IMPORT_MOST_BYTES, error);
  gboolean good = text != NULL;

  reader->file = shown;
  reader->line = 0;
  for (char *line = text, *end; good && line != NULL; line = end)
    {
      if ((end = strchr (line, '\n')) != NULL)
        *end++ = '\0';
      reader->line++;
      line = skip_space (line);
      good = (*line == '\0' || read (reader, line, error))
             && moot_atlas_check (reader->map->atlas, error);
    }
  reader->file = NULL;
  return good;
}

/* Makes the map just hold its outlines, and its lone centres with a margin. */
static void
fit_map (MootAtlas *atlas)
{
  MootBounds bounds = MOOT_NO_BOUNDS;

  for (guint i = 0; i < atlas->areas->len; i++)
    {
      const MootAtlasArea *area = moot_atlas_area (atlas, i);
      MootBounds own = moot_outline_bounds (area->outline);

      if (area->outline->len == 0 && !area->placed)
        continue;
      if (area->outline->len == 0)
        own = (MootBounds){ moot_point_add (area->point, (MootPoint){ -MARGIN, -MARGIN }),
                            moot_point_add (area->point, (MootPoint){ MARGIN, MARGIN }) };
      moot_bounds_add (&bounds, own.low);
      moot_bounds_add (&bounds, own.high);
    }
  if (bounds.low.x > bounds.high.x)
    return;
  atlas->size =
      (MootPoint){ MAX (bounds.high.x - bounds.low.x, 1), MAX (bounds.high.y - bounds.low.y, 1) };
  for (guint i = 0; i < atlas->areas->len; i++)
    {
      MootAtlasArea *area = moot_atlas_area (atlas, i);

      area->point = moot_point_towards (bounds.low, area->point);
      for (guint part = 0; part < area->outline->len; part++)
        {
          MootRing *ring = moot_outline_ring (area->outline, part);

          for (guint j = 0; j < ring->len; j++)
            moot_ring_point (ring, j) = moot_point_towards (bounds.low, moot_ring_point (ring, j));
        }
    }
}

static void
draw_areas (MootAtlas *atlas)
{
  g_autoptr (GPtrArray) outlines = moot_atlas_outlines (atlas);
  g_autoptr (MootMosaic) mosaic = moot_mosaic_new (
      outlines, atlas->size, MIN (CRACK, MAX (atlas->size.x, atlas->size.y) / 100));
  g_autoptr (GPtrArray) traced = moot_mosaic_trace (mosaic, MOOT_TRACE_SHARP);
  g_autofree gboolean *wet = g_new (gboolean, atlas->areas->len);

  for (guint i = 0; i < atlas->areas->len; i++)
    wet[i] = moot_atlas_area (atlas, i)->terrain == MOOT_LAND_SEA;

  g_autoptr (MootOutline) sea = moot_mosaic_trace_together (mosaic, wet, MOOT_TRACE_SHARP);

  moot_atlas_redraw (atlas, traced);
  moot_atlas_add_scenery (atlas, MOOT_FEATURE_SEA, NULL, 2, sea);
}

static void
place_areas (MootAtlas *atlas)
{
  g_autoptr (GPtrArray) shapeless = g_ptr_array_new ();
  g_autoptr (GPtrArray) lost = g_ptr_array_new ();

  for (guint i = 0; i < atlas->areas->len; i++)
    if (moot_atlas_area (atlas, i)->outline->len == 0)
      g_ptr_array_add (moot_atlas_area (atlas, i)->placed ? shapeless : lost,
                       moot_atlas_area (atlas, i)->name);
  fit_map (atlas);
  if (shapeless->len + lost->len < atlas->areas->len)
    draw_areas (atlas);
  if (lost->len > 0)
    moot_atlas_lay_out (atlas);
  moot_atlas_note_list (
      atlas, shapeless,
      ngettext ("This territory has no outline in polygons.txt:",
                "These territories have no outline in polygons.txt:", shapeless->len));
  if (lost->len == atlas->areas->len)
    moot_atlas_note (atlas, _ ("No polygons.txt or centers.txt places these territories, so the "
                               "map is laid out from their connections. Import the map’s whole "
                               "folder for its real shape."));
  else
    moot_atlas_note_list (
        atlas, lost,
        ngettext (
            "This territory has no outline or centre, and is placed by its connections:",
            "These territories have no outline or centre, and are placed by their connections:",
            lost->len));
}

gboolean
moot_triplea_read_shapes (MootTripleA *map, const char *game, GError **error)
{
  g_autoptr (GPtrArray) strangers = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) spare = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) skipped = g_ptr_array_new_with_free_func (g_free);
  Reader polygons = { map, .strangers = strangers, skipped };
  Reader centres = { map, .strangers = spare, skipped };

  if (!read_file (&polygons, game, "polygons.txt", read_polygons, error)
      || !read_file (&centres, game, "centers.txt", read_centre, error)
      || !read_file (&centres, game, "map.properties", read_property, error))
    return FALSE;

  /* The two files usually name the same places, and once is enough. */
  const GPtrArray *unused = strangers->len >= spare->len ? strangers : spare;

  moot_atlas_note_list (
      map->atlas, unused,
      ngettext ("This place is on the map but not in the game, and is left out:",
                "These places are on the map but not in the game, and are left out:", unused->len));
  moot_atlas_note_list (
      map->atlas, skipped,
      ngettext ("Text that is no outline or centre is passed over on this line:",
                "Text that is no outline or centre is passed over on these lines:", skipped->len));
  place_areas (map->atlas);
  return TRUE;
}
