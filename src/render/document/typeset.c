#include "render/document/typeset.h"

#define BADGE_INDENT 22.0
#define ITEM_INDENT 12.0
#define PICTURE_GAP 10.0

typedef struct
{
  MootFace face;
  MootPaint paint;
  double size, leading;
  double space; /* above */
} Style;

static const Style styles[] = {
  [MOOT_BLOCK_TITLE] = { MOOT_FACE_SERIF, MOOT_PAINT_BLACK, 28, 33, 0 },
  [MOOT_BLOCK_SUBTITLE] = { MOOT_FACE_ITALIC, MOOT_PAINT_INK, 13, 16, 2 },
  [MOOT_BLOCK_HEADLINE] = { MOOT_FACE_SERIF, MOOT_PAINT_BLACK, 21, 25, 26 },
  [MOOT_BLOCK_CHAPTER] = { MOOT_FACE_SERIF, MOOT_PAINT_BLACK, 21, 26, 24 },
  [MOOT_BLOCK_HEADING] = { MOOT_FACE_SANS_BOLD, MOOT_PAINT_BLACK, 11.5, 16, 13 },
  [MOOT_BLOCK_PARAGRAPH] = { MOOT_FACE_SERIF, MOOT_PAINT_BLACK, 12, 14.5, 5 },
  [MOOT_BLOCK_ITEM] = { MOOT_FACE_SERIF, MOOT_PAINT_BLACK, 12, 14.5, 3 },
  [MOOT_BLOCK_NOTE] = { MOOT_FACE_SANS, MOOT_PAINT_FAINT_INK, 8.5, 12, 5 },
};
static const Style book_title = { MOOT_FACE_SERIF, MOOT_PAINT_BLACK, 42, 48, 0 };
static const Style speaker = { MOOT_FACE_SANS_BOLD, MOOT_PAINT_BLACK, 9.5, 13, 9 };
static const Style outcome = { MOOT_FACE_SANS, MOOT_PAINT_INK, 8.5, 12, 0 };

static void
ink_clear (gpointer data)
{
  g_clear_object (&((MootInk *) data)->layout);
}

static void
slice_free (gpointer data)
{
  g_array_unref (((MootSlice *) data)->inks);
  g_free (data);
}

GPtrArray *
moot_slices_new (void)
{
  return g_ptr_array_new_with_free_func (slice_free);
}

MootSlice *
moot_galley_add (const MootGalley *galley, double space, double height)
{
  MootSlice *slice = g_new0 (MootSlice, 1);

  slice->space = space;
  slice->height = height;
  slice->inks = g_array_new (FALSE, FALSE, sizeof (MootInk));
  g_array_set_clear_func (slice->inks, ink_clear);
  g_ptr_array_add (galley->slices, slice);
  return slice;
}

static MootSlice *
last_slice (const MootGalley *galley)
{
  return galley->slices->pdata[galley->slices->len - 1];
}

PangoLayout *
moot_typeset_layout (MootFace face, double size, const char *text, double width)
{
  g_autofree char *line = g_strdelimit (g_strdup (text != NULL ? text : ""), "\n\r\t", ' ');
  PangoLayout *layout = moot_lettering_layout (&(MootLettering){ face, size }, line);
  PangoAttrList *attributes = pango_layout_get_attributes (layout);

  /* The serif's own 1 looks like an I, and Pango would add hyphens that nobody typed. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("lnum"));
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, width < 0 ? -1 : (int) (width * PANGO_SCALE));
  return layout;
}

/* Sets the bytes from @start to @end in the sans. */
static void
restyle (PangoLayout *layout, guint start, guint end, MootFace face, double size, MootPaint paint)
{
  g_autoptr (PangoLayout) model = moot_typeset_layout (face, size, NULL, -1);
  const MootColour colour = moot_palette (MOOT_THEME_LIGHT, paint);
  PangoAttribute *attributes[] = {
    pango_attr_font_desc_new (pango_layout_get_font_description (model)),
    pango_attr_weight_new (face == MOOT_FACE_SANS_BOLD ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL),
    pango_attr_foreground_new (colour.red * G_MAXUINT16, colour.green * G_MAXUINT16,
                               colour.blue * G_MAXUINT16),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (attributes); i++)
    {
      attributes[i]->start_index = start;
      attributes[i]->end_index = end;
      pango_attr_list_insert (pango_layout_get_attributes (layout), attributes[i]);
    }
}

double
moot_slice_add_line (MootSlice *slice, PangoLayout *layout, int line, double x, double y,
                     double align, MootPaint paint)
{
  PangoRectangle extents;

  pango_layout_line_get_extents (pango_layout_get_line_readonly (layout, line), NULL, &extents);

  const double width = (double) extents.width / PANGO_SCALE;
  const MootInk ink = { MOOT_INK_LINE,
                        x - align * width,
                        y,
                        .colour = moot_palette (MOOT_THEME_LIGHT, paint),
                        .layout = g_object_ref (layout),
                        .line = line };

  g_array_append_val (slice->inks, ink);
  return width;
}

void
moot_slice_add_rule (MootSlice *slice, double y, double width, double strength)
{
  const MootColour colour =
      moot_colour_shade (moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_BLACK), 1 - strength);
  const MootInk ink = { MOOT_INK_BAR, 0, y, width, 0.4 + strength / 2, colour };

  g_array_append_val (slice->inks, ink);
}

static void
add_shield (MootSlice *slice, const MootArmyLook *badge, double y, double height)
{
  const MootInk ink = { MOOT_INK_SHIELD, height * 5 / 12,        y, 0, height,
                        badge->colour,   .emblem = badge->emblem };

  if (badge->name != NULL)
    g_array_append_val (slice->inks, ink);
}

/* Adds a slice for each line, and leaves no single line on another page. Returns: the first */
static MootSlice *
add_lines (const MootGalley *galley, const Style *style, PangoLayout *layout, double x,
           double align)
{
  const int n_lines = pango_layout_get_line_count (layout);
  const guint first = galley->slices->len;

  for (int i = 0; i < n_lines; i++)
    {
      MootSlice *slice = moot_galley_add (galley, i == 0 ? style->space : 0, style->leading);

      slice->keep = i + 1 < n_lines && (i == 0 || i + 2 == n_lines);
      moot_slice_add_line (slice, layout, i, x, style->leading * 0.76, align, style->paint);
    }
  return galley->slices->pdata[first];
}

/* @lead and @aside are nullable. */
static PangoLayout *
lay_out_runs (const Style *style, const char *lead, const char *text, const char *aside,
              double width)
{
  g_autofree char *start = g_strconcat (lead ? lead : "", lead ? " " : "", text, NULL);
  g_autofree char *all = g_strconcat (start, aside ? "\u2003" : NULL, aside, NULL);
  PangoLayout *layout = moot_typeset_layout (style->face, style->size, all, width);

  if (lead != NULL)
    restyle (layout, 0, strlen (lead), MOOT_FACE_SANS_BOLD, style->size * 0.8, style->paint);
  if (aside != NULL)
    restyle (layout, strlen (start), strlen (all), MOOT_FACE_SANS,
             CLAMP (style->size * 0.8, 8.5, 11), MOOT_PAINT_FAINT_INK);
  return layout;
}

static MootSlice *
add_item (const MootGalley *galley, const Style *style, const char *bullet, const char *lead,
          const char *text, double x)
{
  g_autoptr (PangoLayout) mark = moot_typeset_layout (style->face, style->size, bullet, -1);
  g_autoptr (PangoLayout) layout =
      lay_out_runs (style, lead, text, NULL, galley->width - x - ITEM_INDENT);
  MootSlice *first = add_lines (galley, style, layout, x + ITEM_INDENT, 0);

  moot_slice_add_line (first, mark, 0, x, style->leading * 0.76, 0, MOOT_PAINT_FAINT_INK);
  return first;
}

static void
add_text (const MootGalley *galley, const MootBlock *block)
{
  const gboolean centred = galley->centred && block->kind <= MOOT_BLOCK_HEADLINE;
  const Style *style =
      centred && block->kind == MOOT_BLOCK_TITLE ? &book_title : &styles[block->kind];
  const double x = block->badge.name != NULL && !centred ? style->leading * 1.1 : 0;
  g_autoptr (PangoLayout) layout =
      lay_out_runs (style, block->lead, block->text, block->aside, galley->width - x);
  MootSlice *first =
      add_lines (galley, style, layout, centred ? galley->width / 2 : x, centred ? 0.5 : 0);
  MootSlice *last = last_slice (galley);

  if (!centred)
    add_shield (first, &block->badge, style->leading / 2, style->leading * 0.95);
  last->keep = block->kind <= MOOT_BLOCK_HEADING || block->leads_on;
  last->height += block->leads_on ? 3 : 0;
  if (block->kind != MOOT_BLOCK_CHAPTER)
    return;
  first->chapter = block->text;
  moot_slice_add_rule (last, last->height, galley->width, 1);
  last->height += 4;
}

static void
add_speech (const MootGalley *galley, const MootBlock *block)
{
  const double width = galley->width - BADGE_INDENT;
  const guint start = galley->slices->len;
  g_autoptr (PangoLayout) verdict = moot_typeset_layout (speaker.face, 8.5, block->verdict, -1);
  g_autoptr (PangoLayout) who =
      lay_out_runs (&speaker, NULL, block->lead, block->aside, width - 66);
  Style said = styles[MOOT_BLOCK_PARAGRAPH];
  g_autoptr (PangoLayout) words = moot_typeset_layout (said.face, said.size, block->text, width);
  MootSlice *first = add_lines (galley, &speaker, who, BADGE_INDENT, 0);

  add_shield (first, &block->badge, 11, 18);
  moot_slice_add_line (first, verdict, 0, galley->width, speaker.leading * 0.76, 1,
                       block->tone == MOOT_TONE_GOOD  ? MOOT_PAINT_GOOD
                       : block->tone == MOOT_TONE_BAD ? MOOT_PAINT_BAD
                                                      : MOOT_PAINT_FAINT_INK);
  said.space = 0;
  said.paint = block->tone == MOOT_TONE_BAD ? MOOT_PAINT_FAINT_INK : said.paint;
  add_lines (galley, &said, words, BADGE_INDENT, 0);
  for (guint i = 0; i < block->lines->len; i++)
    add_item (galley, &outcome, "→", NULL, block->lines->pdata[i], BADGE_INDENT);
  for (guint i = start; i + 1 < galley->slices->len; i++)
    ((MootSlice *) galley->slices->pdata[i])->keep = TRUE;
}

static void
add_pictures (const MootGalley *galley, const MootBlock *block)
{
  const Style *style = &styles[MOOT_BLOCK_NOTE];
  const double gap = block->kind == MOOT_BLOCK_CARDS ? 0 : PICTURE_GAP;
  const double cell = (galley->width + gap) / block->pictures->len - gap;
  MootSlice *slice = moot_galley_add (galley, gap * 1.2, 0);

  slice->shrinks = block->kind == MOOT_BLOCK_PICTURES && block->pictures->len == 1;
  for (guint i = 0; i < block->pictures->len; i++)
    {
      const MootPicture *picture = &g_array_index (block->pictures, MootPicture, i);
      /* A chart is set so that its lettering matches a table's. */
      const double width = slice->shrinks ? MIN (cell, picture->width * 0.76) : cell;
      const double middle = i * (cell + gap) + cell / 2;
      const MootInk ink = {
        MOOT_INK_PICTURE,  middle - width / 2, 0, width, width * picture->height / picture->width,
        .picture = picture
      };
      g_autoptr (PangoLayout) caption =
          moot_typeset_layout (style->face, style->size, picture->caption, cell);
      const int n_lines = picture->caption != NULL ? pango_layout_get_line_count (caption) : 0;

      if (picture->draw != NULL)
        g_array_append_val (slice->inks, ink);
      for (int line = 0; line < n_lines; line++)
        moot_slice_add_line (slice, caption, line, middle, ink.height + (line + 1) * style->leading,
                             0.5, style->paint);
      slice->height = MAX (slice->height, ink.height + n_lines * style->leading + gap / 2);
    }
}

void
moot_typeset (const MootGalley *galley, const MootBlock *block)
{
  if (block->kind == MOOT_BLOCK_ITEM)
    add_item (galley, &styles[MOOT_BLOCK_ITEM], "•", block->lead, block->text, 0);
  else if (block->kind < G_N_ELEMENTS (styles))
    add_text (galley, block);
  else if (block->kind == MOOT_BLOCK_SPEECH)
    add_speech (galley, block);
  else if (block->kind == MOOT_BLOCK_TABLE)
    moot_typeset_table (galley, block->grid);
  else if (block->pictures->len > 0)
    add_pictures (galley, block);
}
