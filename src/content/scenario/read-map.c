/* The geography of a scenario: areas, routes, scenery and towns. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"
#include "base/geometry.h"
#include "base/text.h"
#include "content/scenario/reader.h"

#define POINTS_IN_A_LINE 2
#define POINTS_IN_AN_OUTLINE 3
#define MOST_COORDINATE 1000000

typedef struct
{
  GString *text; /* in the campaign's own spelling */
  MootPoint low, high;
} Shape;

static gboolean
parse_coordinate (const char *text, int *coordinate)
{
  char *end = NULL;
  const double value = g_ascii_strtod (text, &end);

  if (end == text || *end != '\0' || !(fabs (value) <= MOST_COORDINATE))
    return FALSE;
  *coordinate = (int) lround (value);
  return TRUE;
}

static gboolean
add_part (Shape *shape, const char *part, int fewest, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (part, " \t\r\n", -1);
  int count = 0;

  for (GStrv word = words; *word != NULL; word++)
    {
      g_auto (GStrv) pair = g_strsplit (*word, ",", 2);
      MootPoint point = { 0, 0 };

      if (pair[0] == NULL)
        continue;
      if (pair[1] == NULL || !parse_coordinate (pair[0], &point.x)
          || !parse_coordinate (pair[1], &point.y))
        return moot_bad_input (error, _ ("“%s” is not a point. Write points as in 10,20 30,25"),
                               *word);
      if (shape->text->len > 0)
        g_string_append_c (shape->text, count == 0 ? ';' : ' ');
      g_string_append_printf (shape->text, "%d,%d", point.x, point.y);
      shape->low = (MootPoint){ MIN (shape->low.x, point.x), MIN (shape->low.y, point.y) };
      shape->high = (MootPoint){ MAX (shape->high.x, point.x), MAX (shape->high.y, point.y) };
      count++;
    }
  return count >= fewest
         || moot_bad_input (error, _ ("Each part of this shape needs at least %d points, not %d"),
                            fewest, count);
}

/* Sets @text to the node's shape, which must not be empty, and @middle to the middle of it. */
static gboolean
read_shape (const MootNode *node, int fewest, char **text, MootPoint *middle, GError **error)
{
  g_autoptr (GString) spelling = g_string_new (NULL);
  Shape shape = { spelling, { G_MAXINT, G_MAXINT }, { G_MININT, G_MININT } };
  g_autoptr (GRegex) comma = g_regex_new ("\\s+,\\s*|,\\s+", 0, 0, NULL);
  g_autofree char *tight = g_regex_replace_literal (comma, node->text, -1, 0, ",", 0, NULL);
  g_auto (GStrv) parts = g_strsplit (tight, ";", -1);

  for (GStrv part = parts; *part != NULL; part++)
    if (!moot_text_is_blank (*part) && !add_part (&shape, *part, fewest, error))
      return moot_node_blame (node, error);
  if (spelling->len == 0)
    return moot_node_fail (node, error, _ ("<%s> needs a shape"),
                           moot_command_verb (node->element));
  moot_set_text (text, spelling->str);
  *middle = (MootPoint){ (shape.low.x + shape.high.x) / 2, (shape.low.y + shape.high.y) / 2 };
  return TRUE;
}

static gboolean
has_place (const MootNode *node)
{
  return moot_command_get (node->element, "x") != NULL;
}

static gboolean
check_place (const MootReader *reader, const MootNode *node, int x, int y, GError **error)
{
  const MootInfo *info = moot_campaign_info (reader->campaign);

  if (has_place (node) != (moot_command_get (node->element, "y") != NULL))
    return moot_node_fail (node, error, _ ("Give both x and y, or neither"));
  if (x < 0 || y < 0 || x > info->map_width || y > info->map_height)
    return moot_node_fail (node, error, _ ("%d,%d is off the map, which is %d by %d"), x, y,
                           info->map_width, info->map_height);
  return TRUE;
}

static gboolean
read_area (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  MootArea *area = (MootArea *) moot_reader_add (reader, node, MOOT_TABLE_AREA, error);
  MootPoint middle = { 0, 0 };

  if (area == NULL)
    return FALSE;
  if (*node->text == '\0' && !has_place (node))
    return moot_node_fail (node, error, _ ("An area needs a shape, or x and y"));
  if (*node->text != '\0' && !read_shape (node, POINTS_IN_AN_OUTLINE, &area->shape, &middle, error))
    return FALSE;
  area->x = middle.x;
  area->y = middle.y;
  return moot_reader_fill (reader, node, MOOT_TABLE_AREA, &area->row, error)
         && check_place (reader, node, area->x, area->y, error);
}

static gboolean
joins (const MootCampaign *campaign, const char *from, const char *to)
{
  g_autofree char *id = g_strconcat (from, "-", to, NULL);
  const MootRoute *route = moot_find (MootRoute, campaign, id);

  return route != NULL && g_str_equal (route->from, from);
}

static gboolean
read_route (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  const char *from = moot_command_get (node->element, "from");
  const char *to = moot_command_get (node->element, "to");
  g_autofree char *id = g_strconcat (from, "-", to, NULL);

  if (g_str_equal (from, to))
    return moot_node_fail (node, error, _ ("A route cannot join “%s” to itself"), from);
  if (joins (reader->campaign, from, to) || joins (reader->campaign, to, from))
    return moot_node_fail (node, error, _ ("A route already joins “%s” and “%s”"), from, to);

  MootRow *row = moot_campaign_add_named (reader->campaign, MOOT_TABLE_ROUTE, id);

  return moot_reader_fill (reader, node, MOOT_TABLE_ROUTE, row, error);
}

static gboolean
read_feature (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  MootFeature *feature = (MootFeature *) moot_reader_add (reader, node, MOOT_TABLE_FEATURE, error);
  const MootFeatureKind kind =
      moot_names_find (moot_feature_kind_names, moot_command_verb (node->element));
  const gboolean is_outline = kind == MOOT_FEATURE_SEA || kind == MOOT_FEATURE_LAKE
                              || kind == MOOT_FEATURE_FOREST || kind == MOOT_FEATURE_MARSH;
  MootPoint middle;

  feature->kind = kind;
  feature->size = 2;
  return read_shape (node, is_outline ? POINTS_IN_AN_OUTLINE : POINTS_IN_A_LINE, &feature->shape,
                     &middle, error)
         && moot_reader_fill (reader, node, MOOT_TABLE_FEATURE, &feature->row, error);
}

static gboolean
read_town (MootReader *reader, const MootNode *node, const char *parent, GError **error)
{
  MootTown *town = (MootTown *) moot_reader_add (reader, node, MOOT_TABLE_TOWN, error);

  if (town == NULL || !moot_reader_fill (reader, node, MOOT_TABLE_TOWN, &town->row, error))
    return FALSE;
  if (!has_place (node))
    {
      const MootArea *area = moot_find (MootArea, reader->campaign, town->area);

      town->x = area->x;
      town->y = area->y;
    }
  if (moot_command_get (node->element, "cards") == NULL)
    town->cards = moot_campaign_info (reader->campaign)->cards_each;
  return check_place (reader, node, town->x, town->y, error);
}

gboolean
moot_reader_read_map (MootReader *reader, const MootNode *root, GError **error)
{
  const MootNode *map = moot_node_child (root, "map");

  if (map == NULL || (moot_node_child (map, "area") == NULL && !reader->unfinished))
    return moot_node_fail (map != NULL ? map : root, error,
                           _ ("A scenario needs a <map> with at least one <area>"));
  if (!moot_reader_read_picture (reader, map, error)
      || !moot_reader_each (reader, map, "area", read_area, NULL, error)
      || !moot_reader_each (reader, map, "route", read_route, NULL, error))
    return FALSE;
  for (const char *const *kind = moot_feature_kind_names; *kind != NULL; kind++)
    if (!moot_reader_each (reader, map, *kind, read_feature, NULL, error))
      return FALSE;
  return moot_reader_each (reader, root, "town", read_town, NULL, error);
}
