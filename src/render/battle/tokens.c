#include "render/battle/tokens.h"

#include <math.h>

#include "render/battle/sheet.h"
#include "render/lettering.h"
#include "render/path.h"

/* A marker's height, in the cairo_t's units. */
#define LEAST_SIZE 12.0
#define MOST_SIZE 20.0
/* Shares of that height. */
#define BAR 0.32
#define CELL 0.34
#define GAP 0.1

typedef struct
{
  cairo_t *cr; /* NULL only measures */
  const MootFieldStyle *style;
  const MootScene *scene;
  double size;
} Layout;

static MootColour
paint (MootPaint which)
{
  return moot_palette (MOOT_THEME_LIGHT, which);
}

static MootColour
marker_colour (const MootFieldStyle *style, const MootMarker *marker)
{
  if (marker->kind == MOOT_MARKER_DISORDER)
    return paint (MOOT_PAINT_GOLD);
  if (marker->kind == MOOT_MARKER_DEPLETION)
    return paint (MOOT_PAINT_BLACK);
  if (marker->tone != MOOT_TONE_NEUTRAL)
    return paint (marker->tone == MOOT_TONE_GOOD ? MOOT_PAINT_GOOD : MOOT_PAINT_BAD);
  return marker->role != MOOT_NOBODY ? style->armies[marker->role].colour
                                     : paint (MOOT_PAINT_WHITE);
}

/* A marker is a tag with a sign, its text, or both. Returns: its width */
static double
lay_marker (const Layout *layout, const MootMarker *marker, double x, double y)
{
  static const char *const signs[] = {
    [MOOT_MARKER_DISORDER] = "M22 62 L38 34 L50 66 L62 34 L78 62",
    [MOOT_MARKER_DEPLETION] = "M32 32 L68 68 M68 32 L32 68",
    [MOOT_MARKER_CASUALTIES] = "M50 22 L50 78 M32 42 L68 42",
    [MOOT_MARKER_PLACE] = NULL,
  };
  const double size = layout->size;
  const MootLettering lettering = { MOOT_FACE_SANS_BOLD, size * 0.76, .max_width = size * 9 };
  const char *sign = signs[marker->kind];
  const char *text = sign == NULL || marker->kind == MOOT_MARKER_CASUALTIES ? marker->text : NULL;
  const double lead = sign != NULL ? size * 0.8 : size * 0.25;
  const double width =
      text != NULL ? lead + moot_lettering_width (&lettering, text) + size * 0.25 : size;
  const MootColour colour = marker_colour (layout->style, marker);
  const MootColour ink = moot_colour_ink_on (colour);
  cairo_t *cr = layout->cr;

  if (cr == NULL)
    return width;
  moot_path_rounded (cr, x, y, width, size, size * (sign != NULL ? 0.5 : 0.25));
  moot_fill_and_stroke (cr, colour, moot_colour_fade (ink, 0.8), 1);
  moot_draw_text (cr, &lettering, text, x + lead, y + size / 2, 0, ink);
  if (sign != NULL)
    {
      cairo_save (cr);
      cairo_translate (cr, x, y);
      cairo_scale (cr, size / 100, size / 100);
      moot_path_outline (cr, sign);
      moot_set_colour (cr, ink);
      cairo_set_line_width (cr, 13);
      cairo_stroke (cr);
      cairo_restore (cr);
    }
  return width;
}

/* The markers of @piece, or with MOOT_NO_PIECE those that lie @at. Returns: their width */
static double
lay_markers (const Layout *layout, int piece, MootPoint at, double x, double y)
{
  double width = 0;

  for (guint i = 0; i < layout->scene->markers->len; i++)
    {
      const MootMarker *marker = &g_array_index (layout->scene->markers, MootMarker, i);

      if (marker->piece == piece && marker->kind != MOOT_MARKER_PLACE
          && (piece != MOOT_NO_PIECE || (marker->at.x == at.x && marker->at.y == at.y)))
        width += lay_marker (layout, marker, x + width, y) + 1;
    }
  return width;
}

static double
markers_width (const Layout *layout, int piece, MootPoint at)
{
  return lay_markers (&(Layout){ NULL, layout->style, layout->scene, layout->size }, piece, at, 0,
                      0);
}

static void
draw_gauge (cairo_t *cr, const MootGauge *gauge, const cairo_rectangle_t *bar)
{
  const double share = CLAMP ((double) gauge->value / MAX (gauge->limit, 1), 0, 1);

  cairo_rectangle (cr, bar->x, bar->y, bar->width, bar->height);
  moot_fill_and_stroke (cr, paint (MOOT_PAINT_BLACK), paint (MOOT_PAINT_BLACK), 1);
  cairo_rectangle (cr, bar->x + 0.5, bar->y + 0.5, (bar->width - 1) * share, bar->height - 1);
  moot_set_colour (cr, moot_palette (MOOT_THEME_DARK, share > 0.6   ? MOOT_PAINT_GOOD
                                                      : share > 0.3 ? MOOT_PAINT_GOLD
                                                                    : MOOT_PAINT_FIRE));
  cairo_fill (cr);
}

/* Gauges, then tracks, then markers, down from the middle of the block's top edge at the origin.
 * Returns: the block, which has no height if the piece has no tokens */
static cairo_rectangle_t
lay_block (const Layout *layout, const MootScenePiece *piece)
{
  const MootScene *scene = layout->scene;
  const double size = layout->size;
  const double bar = CLAMP (piece->box.width * layout->style->scale * 0.9, size * 1.4, size * 3);
  const double markers = markers_width (layout, piece->id, piece->box.centre);
  double width = markers, y = 0;

  for (guint i = 0; i < scene->gauges->len; i++)
    if (g_array_index (scene->gauges, MootGauge, i).piece == piece->id)
      {
        if (layout->cr != NULL)
          draw_gauge (layout->cr, &g_array_index (scene->gauges, MootGauge, i),
                      &(cairo_rectangle_t){ -bar / 2, y, bar, size * BAR });
        width = MAX (width, bar);
        y += size * (BAR + GAP);
      }
  for (guint i = 0; i < scene->tracks->len; i++)
    {
      const MootTrack *track = &g_array_index (scene->tracks, MootTrack, i);

      if (track->piece != piece->id || !track->at_piece)
        continue;
      if (layout->cr != NULL)
        {
          cairo_translate (layout->cr, 0, y);
          moot_draw_track (layout->cr, layout->style->theme, track, size * CELL, FALSE);
          cairo_translate (layout->cr, 0, -y);
        }
      width = MAX (width, moot_track_columns (track) * size * CELL);
      y += size * (track->n_rows * CELL + GAP);
    }
  if (markers > 0)
    lay_markers (layout, piece->id, piece->box.centre, -markers / 2, y);
  return (cairo_rectangle_t){ -width / 2, 0, width, y + (markers > 0 ? size : 0) };
}

static double
overlap (const cairo_rectangle_t *a, const cairo_rectangle_t *b)
{
  return MAX (MIN (a->x + a->width, b->x + b->width) - MAX (a->x, b->x), 0)
         * MAX (MIN (a->y + a->height, b->y + b->height) - MAX (a->y, b->y), 0);
}

/* Whichever of the piece's four sides covers least of @taken and stays on the field; of equals, the
 * one nearest its rear. */
static cairo_rectangle_t
place_block (const Layout *layout, const MootScenePiece *piece, cairo_rectangle_t block,
             const GArray *taken)
{
  const cairo_rectangle_t field = { 0, 0, layout->scene->width * layout->style->scale,
                                    layout->scene->depth * layout->style->scale };
  const cairo_rectangle_t own = moot_field_bounds (layout->style, &piece->box);
  const double gap = layout->size * GAP * 1.5;
  cairo_rectangle_t best = block;
  double least = G_MAXDOUBLE;

  for (int side = 0; side < 360; side += 90)
    {
      const int dx = moot_sin (side) / MOOT_TRIG_ONE, dy = -moot_cos (side) / MOOT_TRIG_ONE;
      double cost = (double) moot_cos (side - piece->box.facing) / MOOT_TRIG_ONE * layout->size;

      block.x = own.x + (own.width - block.width) / 2 + dx * ((own.width + block.width) / 2 + gap);
      block.y =
          own.y + (own.height - block.height) / 2 + dy * ((own.height + block.height) / 2 + gap);
      cost += block.width * block.height - overlap (&block, &field);
      for (guint i = 0; i < taken->len; i++)
        cost += overlap (&block, &g_array_index (taken, cairo_rectangle_t, i));
      if (cost < least)
        best = block;
      least = MIN (least, cost);
    }
  return best;
}

/* A name is set so that it reads over whatever stands there. */
static void
draw_loose_markers (const Layout *layout)
{
  const MootLettering lettering = { MOOT_FACE_SERIF, layout->size * 1.15, .heavy = TRUE };
  const MootFieldStyle *style = layout->style;
  const MootColour card = moot_palette (style->theme, MOOT_PAINT_CARD);
  const MootColour ink = moot_palette (style->theme, MOOT_PAINT_INK);

  for (guint i = 0; i < layout->scene->markers->len; i++)
    {
      const MootMarker *marker = &g_array_index (layout->scene->markers, MootMarker, i);
      const double x = marker->at.x * style->scale, y = marker->at.y * style->scale;

      if (marker->kind == MOOT_MARKER_PLACE)
        {
          moot_draw_text_halo (layout->cr, &lettering, marker->text, x, y, 0.5, card);
          moot_draw_text (
              layout->cr, &lettering, marker->text, x, y, 0.5,
              marker->role != MOOT_NOBODY ? moot_colour_mix (
                  moot_colour_legible (style->armies[marker->role].colour, card), ink, 0.45)
                                          : ink);
        }
      else if (marker->piece == MOOT_NO_PIECE)
        lay_markers (layout, MOOT_NO_PIECE, marker->at,
                     x - markers_width (layout, MOOT_NO_PIECE, marker->at) / 2,
                     y - layout->size / 2);
    }
}

void
moot_draw_tokens (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene)
{
  const double size = CLAMP (moot_scene_grain (scene) * style->scale * 0.38, LEAST_SIZE, MOST_SIZE);
  const Layout measuring = { NULL, style, scene, size }, drawing = { cr, style, scene, size };
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t));
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  for (guint i = 0; i < scene->pieces->len; i++)
    {
      MootScenePiece *piece = &g_array_index (scene->pieces, MootScenePiece, i);
      const cairo_rectangle_t bounds = moot_field_bounds (style, &piece->box);

      if (piece->status != MOOT_PIECE_ON_FIELD)
        continue;
      g_ptr_array_add (pieces, piece);
      g_array_append_val (taken, bounds);
    }
  draw_loose_markers (&drawing);
  for (guint i = 0; i < pieces->len; i++)
    {
      cairo_rectangle_t block = lay_block (&measuring, pieces->pdata[i]);

      if (block.height <= 0)
        continue;
      block = place_block (&measuring, pieces->pdata[i], block, taken);
      g_array_append_val (taken, block);
      cairo_save (cr);
      cairo_translate (cr, round (block.x + block.width / 2), round (block.y));
      lay_block (&drawing, pieces->pdata[i]);
      cairo_restore (cr);
    }
}
