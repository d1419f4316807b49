#include "render/document/pages.h"

#include <langinfo.h>

#include "render/document/typeset.h"
#include "render/emblem.h"

#define A4 ((MootPageSize){ 595.28, 841.89 })
#define LETTER ((MootPageSize){ 612, 792 })
#define LETTER_MILLIMETRES 216
#define TOP_MARGIN 42.0
#define BOTTOM_MARGIN 52.0
#define COLUMN_GAP 20.0
/* How small a sheet, or a picture at the foot of a page, may be made. */
#define LEAST_PERCENT 72

typedef struct
{
  const MootSlice *slice;
  double x, y, scale;
} Placed;

typedef struct
{
  GArray *placed; /* of Placed */
  double scale;
  const char *footer;
} Page;

struct MootPages
{
  const MootDocument *document;
  MootPageSize size;
  double margin;
  GPtrArray *slices;
  GArray *pages; /* of Page */
};

/* Where the next slice goes, in units that the page's scale turns into points. */
typedef struct
{
  MootPages *pages;
  Page model;
  double width, height;
  int n_columns, column;
  double top, y; /* @top is where this page's columns begin */
} Flow;

static gboolean
locale_uses_letter (void)
{
#ifdef __GLIBC__
  /* glibc returns the number in place of a pointer. */
  const union
  {
    char *text;
    unsigned int number;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  return width.number == LETTER_MILLIMETRES;
#else
  return FALSE;
#endif
}

MootPageSize
moot_page_size_usual (const MootDocument *document)
{
  const MootPageSize size = locale_uses_letter () ? LETTER : A4;

  return document->landscape ? (MootPageSize){ size.height, size.width } : size;
}

static double
column_width (const Flow *flow)
{
  return (flow->width + COLUMN_GAP) / flow->n_columns - COLUMN_GAP;
}

static void
start_page (Flow *flow)
{
  flow->model.placed = g_array_new (FALSE, FALSE, sizeof (Placed));
  g_array_append_val (flow->pages->pages, flow->model);
  flow->column = 0;
  flow->top = flow->y = 0;
}

static void
put (Flow *flow, const MootSlice *slice, double scale)
{
  const double width = column_width (flow);
  const Placed placed = { slice, flow->column * (width + COLUMN_GAP) + width * (1 - scale) / 2,
                          flow->y + (flow->y > flow->top ? slice->space : 0), scale };

  g_array_append_val (flow->model.placed, placed);
  flow->y = placed.y + slice->height * scale;
}

/* The height of the slices from @index that stay together. More than a page cannot. */
static double
chain_height (const Flow *flow, guint index)
{
  const GPtrArray *slices = flow->pages->slices;
  const MootSlice *first = slices->pdata[index];
  double height = 0;

  for (guint i = index; i < slices->len; i++)
    {
      const MootSlice *slice = slices->pdata[i];

      height += slice->space + slice->height * (slice->shrinks ? LEAST_PERCENT / 100.0 : 1);
      if (!slice->keep)
        break;
    }
  return height <= flow->height ? height : first->space + first->height;
}

static void
place (Flow *flow, guint index)
{
  const MootSlice *slice = flow->pages->slices->pdata[index];
  const MootSlice *before = index > 0 ? flow->pages->slices->pdata[index - 1] : NULL;
  const gboolean fresh = flow->y == 0;
  /* Once a chain is begun, only a lack of room breaks it. */
  const double needed = before != NULL && before->keep && !slice->shrinks
                            ? slice->space + slice->height
                            : chain_height (flow, index);

  if (!fresh && flow->y + needed > flow->height)
    {
      flow->y = flow->top;
      if (++flow->column == flow->n_columns || flow->y + needed > flow->height)
        start_page (flow);
      if (slice->headings != NULL)
        put (flow, slice->headings, 1);
    }

  const double room = flow->height - flow->y - (flow->y > flow->top ? slice->space : 0);

  put (flow, slice, slice->shrinks ? MIN (1, room / slice->height) : 1);
}

static const MootBlock *
block_at (const MootPages *pages, guint index)
{
  return pages->document->blocks->pdata[index];
}

/* Sets the blocks from @first up to @end on new pages. Returns: how many it took */
static guint
set_section (MootPages *pages, guint first, guint end, double scale)
{
  const MootBlock *start = block_at (pages, first);
  const guint n_before = pages->pages->len;
  Flow flow = {
    pages,
    { NULL, scale,
      start->kind > MOOT_BLOCK_CARDS && start->text ? start->text : pages->document->footer },
    (pages->size.width - 2 * pages->margin) / scale,
    (pages->size.height - TOP_MARGIN - BOTTOM_MARGIN) / scale,
    1,
  };

  start_page (&flow);
  if (first == 0 && pages->document->book)
    flow.top = flow.y = flow.height / 14;
  for (guint i = first; i < end; i++)
    {
      const MootGalley galley = { pages->slices, column_width (&flow), pages->document->book };
      const guint n_set = pages->slices->len;

      for (; i < end && block_at (pages, i)->kind != MOOT_BLOCK_COLUMNS; i++)
        moot_typeset (&galley, block_at (pages, i));
      for (guint slice = n_set; slice < pages->slices->len; slice++)
        place (&flow, slice);
      flow.n_columns = 2;
      flow.top = flow.y += 12;
    }
  return pages->pages->len - n_before;
}

static void
set_sheet (MootPages *pages, guint first, guint end)
{
  const guint n_pages = pages->pages->len;
  const guint n_slices = pages->slices->len;

  for (int percent = 100; percent >= LEAST_PERCENT; percent -= 4)
    {
      if (set_section (pages, first, end, percent / 100.0) == 1)
        return;
      g_array_set_size (pages->pages, n_pages);
      g_ptr_array_set_size (pages->slices, (int) n_slices);
    }
  set_section (pages, first, end, 1);
}

static void
page_clear (gpointer page)
{
  g_array_unref (((Page *) page)->placed);
}

MootPages *
moot_pages_new (const MootDocument *document, MootPageSize size)
{
  MootPages *pages = g_new0 (MootPages, 1);
  guint first = 0;

  *pages = (MootPages){ document, size, document->book ? 60 : 40, moot_slices_new (),
                        g_array_new (FALSE, FALSE, sizeof (Page)) };
  g_array_set_clear_func (pages->pages, page_clear);
  for (guint i = 1; i <= document->blocks->len; i++)
    {
      if (i < document->blocks->len && block_at (pages, i)->kind != MOOT_BLOCK_PAGE
          && block_at (pages, i)->kind != MOOT_BLOCK_SHEET)
        continue;
      if (block_at (pages, first)->kind == MOOT_BLOCK_SHEET)
        set_sheet (pages, first, i);
      else
        set_section (pages, first, i, 1);
      first = i;
    }
  return pages;
}

void
moot_pages_free (MootPages *pages)
{
  g_array_unref (pages->pages);
  g_ptr_array_unref (pages->slices);
  g_free (pages);
}

guint
moot_pages_count (const MootPages *pages)
{
  return pages->pages->len;
}

static void
draw_ink (cairo_t *cr, const MootInk *ink)
{
  cairo_save (cr);
  cairo_translate (cr, ink->x, ink->y);
  cairo_new_path (cr);
  moot_set_colour (cr, ink->colour);
  switch (ink->kind)
    {
    case MOOT_INK_LINE:
      cairo_move_to (cr, 0, 0);
      pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (ink->layout, ink->line));
      break;
    case MOOT_INK_BAR:
      cairo_rectangle (cr, 0, 0, ink->width, ink->height);
      cairo_fill (cr);
      break;
    case MOOT_INK_SHIELD:
      moot_draw_shield (cr, ink->emblem, 0, 0, ink->height, ink->colour);
      break;
    case MOOT_INK_PICTURE:
      moot_picture_paint (ink->picture, cr, ink->width);
      break;
    }
  cairo_restore (cr);
}

static void
draw_footer (const MootPages *pages, guint index, cairo_t *cr)
{
  const MootLettering small = { MOOT_FACE_SANS, 8,
                                .max_width = pages->size.width - 2 * pages->margin - 30 };
  const MootColour colour = moot_palette (MOOT_THEME_LIGHT, MOOT_PAINT_FAINT_INK);
  const double y = pages->size.height - BOTTOM_MARGIN + 18;
  g_autofree char *number = g_strdup_printf ("%u", index + 1);

  moot_draw_text (cr, &small, g_array_index (pages->pages, Page, index).footer, pages->margin, y, 0,
                  colour);
  if (pages->pages->len > 1)
    moot_draw_text (cr, &small, number, pages->size.width - pages->margin, y, 1, colour);
}

void
moot_pages_draw (const MootPages *pages, guint index, cairo_t *cr)
{
  const Page *page = &g_array_index (pages->pages, Page, index);

  for (guint i = 0; i < page->placed->len; i++)
    {
      const Placed *placed = &g_array_index (page->placed, Placed, i);

      cairo_save (cr);
      cairo_translate (cr, pages->margin + placed->x * page->scale,
                       TOP_MARGIN + placed->y * page->scale);
      cairo_scale (cr, page->scale * placed->scale, page->scale * placed->scale);
      for (guint ink = 0; ink < placed->slice->inks->len; ink++)
        draw_ink (cr, &g_array_index (placed->slice->inks, MootInk, ink));
      cairo_restore (cr);
    }
  if (index > 0 || !pages->document->book)
    draw_footer (pages, index, cr);
}

GPtrArray *
moot_pages_chapters (const MootPages *pages, guint index)
{
  const GArray *placed = g_array_index (pages->pages, Page, index).placed;
  GPtrArray *chapters = g_ptr_array_new ();

  for (guint i = 0; i < placed->len; i++)
    if (g_array_index (placed, Placed, i).slice->chapter != NULL)
      g_ptr_array_add (chapters, (gpointer) g_array_index (placed, Placed, i).slice->chapter);
  return chapters;
}
