#include "render/lettering.h"

#define SERIF "EB Garamond 12,EB Garamond,serif"
#define SANS "Cantarell,sans-serif"
/* As shares of the size. */
#define CAP_HEIGHT 0.68
#define HALO_WIDTH 0.26
#define HEAVY_WIDTH 0.035
/* In pixels. Cairo's usual 0.1 is finer than a halo needs, and much slower. */
#define OUTLINE_TOLERANCE 0.3

/* Pango's objects belong to one thread. */
static GPrivate thread_context = G_PRIVATE_INIT (g_object_unref);

static PangoContext *
unhinted_context (void)
{
  PangoContext *context = g_private_get (&thread_context);
  cairo_font_options_t *options;

  if (context != NULL)
    return context;

  context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  options = cairo_font_options_create ();
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  g_private_set (&thread_context, context);
  return context;
}

PangoLayout *
moot_lettering_layout (const MootLettering *lettering, const char *text)
{
  PangoLayout *layout = pango_layout_new (unhinted_context ());
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_font_description_set_family_static (font, lettering->face < MOOT_FACE_SANS ? SERIF : SANS);
  pango_font_description_set_absolute_size (font, MAX (lettering->size * PANGO_SCALE, 1));
  if (lettering->face == MOOT_FACE_ITALIC)
    pango_font_description_set_style (font, PANGO_STYLE_ITALIC);
  if (lettering->face == MOOT_FACE_SANS_BOLD)
    pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (layout, font);

  if (lettering->spacing > 0)
    pango_attr_list_insert (attributes,
                            pango_attr_letter_spacing_new (lettering->spacing * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  if (lettering->max_width > 0)
    {
      pango_layout_set_width (layout, lettering->max_width * PANGO_SCALE);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text != NULL ? text : "", -1);
  return layout;
}

static double
layout_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return (double) width / PANGO_SCALE;
}

double
moot_lettering_width (const MootLettering *lettering, const char *text)
{
  g_autoptr (PangoLayout) layout = moot_lettering_layout (lettering, text);

  return layout_width (layout);
}

/* Strokes the letters' outlines if @line is positive, and shows them as text if @fill. */
static void
draw (cairo_t *cr, const MootLettering *lettering, const char *text, double x, double y,
      double align, double line, gboolean fill)
{
  g_autoptr (PangoLayout) layout = NULL;
  PangoLayoutLine *first;

  if (text == NULL)
    return;

  layout = moot_lettering_layout (lettering, text);
  first = pango_layout_get_line_readonly (layout, 0);

  cairo_new_path (cr);
  cairo_move_to (cr, x - align * layout_width (layout), y + lettering->size * CAP_HEIGHT / 2);
  if (fill)
    pango_cairo_show_layout_line (cr, first);
  if (line > 0)
    {
      cairo_save (cr);
      cairo_set_tolerance (cr, OUTLINE_TOLERANCE);
      pango_cairo_layout_line_path (cr, first);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cairo_set_dash (cr, NULL, 0, 0);
      cairo_set_line_width (cr, line * lettering->size);
      cairo_stroke (cr);
      cairo_restore (cr);
    }
  cairo_new_path (cr);
}

void
moot_draw_text (cairo_t *cr, const MootLettering *lettering, const char *text, double x, double y,
                double align, MootColour colour)
{
  moot_set_colour (cr, colour);
  draw (cr, lettering, text, x, y, align, lettering->heavy ? HEAVY_WIDTH : 0, TRUE);
}

void
moot_draw_text_halo (cairo_t *cr, const MootLettering *lettering, const char *text, double x,
                     double y, double align, MootColour colour)
{
  moot_set_colour (cr, colour);
  draw (cr, lettering, text, x, y, align, HALO_WIDTH, FALSE);
}
