#include "render/map/mark.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/map/symbols.h"

static const struct
{
  MootTableId table;
  MootRect (*measure) (const MootMark *mark);
  void (*draw) (cairo_t *cr, const MootMark *mark, MootTheme theme);
} kinds[] = {
  [MOOT_MARK_FORCE] = { MOOT_TABLE_FORCE, moot_banner_measure, moot_banner_draw },
  [MOOT_MARK_OFFER] = { MOOT_TABLE_FORCE, moot_swords_measure, moot_swords_draw },
  [MOOT_MARK_CLASH] = { MOOT_TABLE_CLASH, moot_swords_measure, moot_swords_draw },
  [MOOT_MARK_TOWN] = { MOOT_TABLE_TOWN, moot_town_measure, moot_town_draw },
  [MOOT_MARK_AREA_NAME] = { MOOT_TABLE_AREA, moot_name_measure, moot_name_draw },
  [MOOT_MARK_TOWN_NAME] = { MOOT_TABLE_TOWN, moot_name_measure, moot_name_draw },
  [MOOT_MARK_ROUTE_NOTE] = { MOOT_TABLE_ROUTE, moot_name_measure, moot_name_draw },
  [MOOT_MARK_FEATURE_NAME] = { MOOT_N_TABLES, moot_name_measure, moot_name_draw },
  [MOOT_MARK_TITLE] = { MOOT_N_TABLES, moot_title_measure, moot_title_draw },
  [MOOT_MARK_KEY] = { MOOT_N_TABLES, moot_key_measure, moot_key_draw },
  [MOOT_MARK_COMPASS] = { MOOT_N_TABLES, moot_compass_measure, moot_compass_draw },
};

MootMark *
moot_mark_new (MootMarkKind kind, const MootCampaign *campaign, const MootRow *row, double unit)
{
  MootMark *mark = g_new (MootMark, 1);

  *mark = (MootMark){ kind, campaign, row, .unit = unit, .ink = MOOT_PAINT_INK };
  return mark;
}

void
moot_mark_free (MootMark *mark)
{
  g_clear_pointer (&mark->baseline, g_array_unref);
  g_free (mark->text);
  g_free (mark->note);
  g_free (mark);
}

void
moot_mark_measure (MootMark *mark)
{
  MootRect rect = kinds[mark->kind].measure (mark);

  mark->box = (MootRect){ round (mark->anchor.x + rect.x * mark->unit),
                          round (mark->anchor.y + rect.y * mark->unit),
                          ceil (rect.width * mark->unit), ceil (rect.height * mark->unit) };
}

GArray *
moot_mark_footprint (const MootMark *mark)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (MootRect));
  double side, length;
  int steps;

  if (mark->baseline == NULL)
    return g_array_append_val (boxes, mark->box);

  side = mark->lettering.size * mark->unit;
  length = moot_line_length (mark->baseline);
  steps = ceil (length / (0.7 * side)) + 1;
  for (int i = 0; i <= steps; i++)
    {
      MootRect box =
          moot_rect_around (moot_line_at (mark->baseline, length * i / steps, NULL), side, side);

      g_array_append_val (boxes, box);
    }
  return boxes;
}

void
moot_draw_mark (cairo_t *cr, const MootMark *mark, MootTheme theme)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (mark->baseline != NULL)
    moot_name_draw_curved (cr, mark, theme);
  else
    {
      MootRect rect = kinds[mark->kind].measure (mark);

      cairo_translate (cr, mark->box.x, mark->box.y);
      cairo_scale (cr, mark->unit, mark->unit);
      cairo_translate (cr, -rect.x, -rect.y);
      kinds[mark->kind].draw (cr, mark, theme);
    }
  cairo_restore (cr);
}

MootTableId
moot_mark_table (const MootMark *mark)
{
  return kinds[mark->kind].table;
}

void
moot_map_list_add (char **list, const char *item)
{
  g_autofree char *before = *list;

  if (before == NULL || item == NULL)
    *list = g_strdup (before != NULL ? before : item);
  else
    /* Translators: joins the items of a list. */
    *list = g_strdup_printf (_ ("%s, %s"), before, item);
}

static gboolean
status_is_on (const MootCampaign *campaign, const MootStatus *status, MootTableId table,
              const char *id)
{
  const char *subjects[MOOT_N_TABLES] = {
    [MOOT_TABLE_FORCE] = status->force,
    [MOOT_TABLE_TOWN] = status->town,
    [MOOT_TABLE_AREA] = status->area,
    [MOOT_TABLE_ROUTE] = status->route,
  };

  if (table == MOOT_TABLE_INFO)
    return !status->side && !status->force && !status->town && !status->area && !status->route;
  if (table == MOOT_TABLE_FORCE && status->side != NULL)
    return g_strcmp0 (status->side, moot_find (MootForce, campaign, id)->side) == 0;
  return g_strcmp0 (subjects[table], id) == 0;
}

char *
moot_map_statuses (const MootCampaign *campaign, MootTableId table, const char *id)
{
  char *list = NULL;

  MOOT_FOR_EACH (MootStatus, status, campaign)
    if (!status->term.ended && status_is_on (campaign, status, table, id))
      moot_map_list_add (&list, status->label);
  return list;
}

MootColour
moot_map_side_colour (const MootCampaign *campaign, const char *side)
{
  const MootSide *row = moot_find (MootSide, campaign, side);

  return moot_colour_parse (row != NULL ? row->colour : NULL);
}

void
moot_cast_shadow (cairo_t *cr, MootTheme theme)
{
  cairo_path_t *path = cairo_copy_path (cr);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, 0.8, 1.5);
  cairo_append_path (cr, path);
  moot_set_colour (cr, moot_colour_fade (moot_palette (theme, MOOT_PAINT_SHADOW), 0.09));
  for (int width = 1; width <= 5; width += 2)
    {
      cairo_set_line_width (cr, width);
      cairo_stroke_preserve (cr);
    }
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_append_path (cr, path);
  cairo_path_destroy (path);
}
