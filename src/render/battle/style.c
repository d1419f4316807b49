#include "render/battle/style.h"

#include "render/path.h"

/* On a great table with small figures, the scenery stays large enough to see. */
#define MOST_GRAINS_ACROSS 60

int
moot_scene_smallest_piece (const MootScene *scene)
{
  int size = MAX (scene->depth, 1);

  for (guint i = 0; i < scene->pieces->len; i++)
    {
      const MootBox *box = &g_array_index (scene->pieces, MootScenePiece, i).box;

      size = MIN (size, MIN (box->width, box->depth));
    }
  return MAX (size, 1);
}

int
moot_scene_grain (const MootScene *scene)
{
  return MAX (moot_scene_smallest_piece (scene),
              MAX (scene->width, scene->depth) / MOST_GRAINS_ACROSS + 1);
}

const MootScenePiece *
moot_scene_piece (const MootScene *scene, int id)
{
  for (guint i = 0; i < scene->pieces->len; i++)
    if (g_array_index (scene->pieces, MootScenePiece, i).id == id)
      return &g_array_index (scene->pieces, MootScenePiece, i);
  return NULL;
}

cairo_rectangle_t
moot_field_bounds (const MootFieldStyle *style, const MootBox *box)
{
  const MootPoint a = moot_box_corner (box, MOOT_CORNER_FRONT_LEFT);
  const MootPoint b = moot_box_corner (box, MOOT_CORNER_FRONT_RIGHT);
  const int across = MAX (ABS (a.x - box->centre.x), ABS (b.x - box->centre.x));
  const int down = MAX (ABS (a.y - box->centre.y), ABS (b.y - box->centre.y));

  return (cairo_rectangle_t){ (box->centre.x - across) * style->scale,
                              (box->centre.y - down) * style->scale, 2 * across * style->scale,
                              2 * down * style->scale };
}

void
moot_field_enter_box (cairo_t *cr, const MootFieldStyle *style, const MootBox *box)
{
  cairo_translate (cr, box->centre.x * style->scale, box->centre.y * style->scale);
  cairo_rotate (cr, box->facing * G_PI / 180);
}

void
moot_field_path_box (cairo_t *cr, const MootFieldStyle *style, const MootBox *box, double margin)
{
  const double width = MAX (box->width * style->scale + 2 * margin, 1);
  const double depth = MAX (box->depth * style->scale + 2 * margin, 1);

  cairo_save (cr);
  moot_field_enter_box (cr, style, box);
  moot_path_rounded (cr, -width / 2, -depth / 2, width, depth,
                     MIN (MIN (width, depth) * 0.08, MOOT_UNIT * style->scale * 0.2));
  cairo_restore (cr);
}
