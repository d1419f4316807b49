/* Names on the map, straight or curved. */
#include "render/map/symbols.h"

#define HALO_OPACITY 0.82
#define HALO_TOLERANCE 0.3 /* in pixels */
#define LEADING 1.08

static const MootLettering note_lettering = { MOOT_FACE_ITALIC, 12.5, 0, 150, TRUE };

MootRect
moot_name_measure (const MootMark *mark)
{
  MootRect box = moot_rect_around ((MootSpot){ 0, 0 }, 0, 0);

  if (mark->text != NULL)
    box = moot_rect_around ((MootSpot){ 0, 0 }, moot_lettering_width (&mark->lettering, mark->text),
                            mark->lettering.size * LEADING);
  if (mark->note != NULL)
    box = moot_rect_union (
        box,
        moot_rect_around ((MootSpot){ 0, (box.height + note_lettering.size) / 2 },
                          moot_lettering_width (&note_lettering, mark->note), note_lettering.size));
  return box;
}

static MootColour
halo (MootTheme theme)
{
  return moot_colour_fade (moot_palette (theme, MOOT_PAINT_PAPER), HALO_OPACITY);
}

void
moot_name_draw (cairo_t *cr, const MootMark *mark, MootTheme theme)
{
  MootRect box = moot_name_measure (mark);
  double note_y = box.y + box.height - note_lettering.size * 0.6;

  moot_draw_text_halo (cr, &mark->lettering, mark->text, 0, -0.5, 0.5, halo (theme));
  moot_draw_text_halo (cr, &note_lettering, mark->note, 0, note_y, 0.5, halo (theme));
  moot_draw_text (cr, &mark->lettering, mark->text, 0, -0.5, 0.5, moot_palette (theme, mark->ink));
  moot_draw_text (cr, &note_lettering, mark->note, 0, note_y, 0.5,
                  moot_palette (theme, MOOT_PAINT_BAD));
}

/* Pango shapes the whole name, and each glyph is then turned to the curve. */
static void
trace_along (cairo_t *cr, const MootMark *mark)
{
  g_autoptr (PangoLayout) layout = moot_lettering_layout (&mark->lettering, mark->text);
  double along = 0;

  for (GSList *runs = pango_layout_get_line_readonly (layout, 0)->runs; runs; runs = runs->next)
    {
      const PangoGlyphItem *run = runs->data;

      for (int i = 0; i < run->glyphs->num_glyphs; i++)
        {
          PangoGlyphString one = { 1, &run->glyphs->glyphs[i], &run->glyphs->log_clusters[i] };
          double width = (double) one.glyphs->geometry.width / PANGO_SCALE, angle;
          MootSpot spot = moot_line_at (mark->baseline, (along + width / 2) * mark->unit, &angle);

          cairo_save (cr);
          cairo_translate (cr, spot.x, spot.y);
          cairo_rotate (cr, angle);
          cairo_scale (cr, mark->unit, mark->unit);
          cairo_move_to (cr, -width / 2, mark->lettering.size * 0.3);
          pango_cairo_glyph_string_path (cr, run->item->analysis.font, &one);
          cairo_restore (cr);
          along += width;
        }
    }
}

void
moot_name_draw_curved (cairo_t *cr, const MootMark *mark, MootTheme theme)
{
  MootFeatureKind kind = ((const MootFeature *) mark->row)->kind;
  MootColour ink = moot_palette (theme, mark->ink);

  trace_along (cr, mark);
  if (kind == MOOT_FEATURE_REGION)
    ink = moot_colour_fade (ink, 0.5);
  else if (kind != MOOT_FEATURE_SEA)
    {
      moot_set_colour (cr, halo (theme));
      cairo_set_line_width (cr, 0.28 * mark->lettering.size * mark->unit);
      cairo_save (cr);
      cairo_set_tolerance (cr, HALO_TOLERANCE);
      cairo_stroke_preserve (cr);
      cairo_restore (cr);
      ink = moot_colour_mix (ink, moot_palette (theme, MOOT_PAINT_INK), 0.2);
    }
  moot_fill_and_stroke (cr, ink, ink, kind == MOOT_FEATURE_REGION ? 0 : 0.25 * mark->unit);
}
