/* Cards to cut out. They are mostly white, and leave room for a pencil. */
#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"
#include "campaign/queries.h"
#include "render/battle/looks.h"
#include "render/battle/stand.h"
#include "render/emblem.h"
#include "render/lettering.h"
#include "render/paper/parts.h"
#include "render/path.h"

/* Four rows of either fit on A4 and on Letter. */
#define ARMY_WIDTH 260.0
#define ARMY_HEIGHT 168.0
#define TOWN_WIDTH 104.0
#define TOWN_HEIGHT 146.0
#define TOWNS_ACROSS 5
#define EDGE 12.0
#define N_NOTES 3

static MootColour
paint (MootPaint which)
{
  return moot_palette (MOOT_THEME_LIGHT, which);
}

static void
stroke (cairo_t *cr, MootPaint which, double width)
{
  moot_set_colour (cr, paint (which));
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* The edge that the scissors follow, and a border inside it. */
static void
draw_blank (cairo_t *cr, const MootPicture *picture)
{
  cairo_rectangle (cr, 0, 0, picture->width, picture->height);
  stroke (cr, MOOT_PAINT_NEUTRAL, 0.3);
  moot_path_rounded (cr, 5, 5, picture->width - 10, picture->height - 10, 5);
  stroke (cr, MOOT_PAINT_BLACK, 0.9);
}

/* Makes @text up to a third smaller before it is cut short. */
static void
draw_fitted (cairo_t *cr, MootLettering lettering, const char *text, double x, double y,
             double align)
{
  const double width =
      moot_lettering_width (&(MootLettering){ lettering.face, lettering.size }, text);

  lettering.size *= CLAMP ((lettering.max_width - 1) / MAX (width, 1), 0.66, 1);
  moot_draw_text (cr, &lettering, text, x, y, align, paint (MOOT_PAINT_BLACK));
}

static void
draw_numbers (cairo_t *cr, const MootCampaign *campaign, const MootForce *force)
{
  const double step = (ARMY_WIDTH - 2 * EDGE + 4) / MOOT_N_RATINGS;

  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    {
      const double x = EDGE + rating * step;
      g_autofree char *number = g_strdup_printf ("%d", moot_force_rating (campaign, force, rating));

      cairo_new_path (cr);
      moot_path_rounded (cr, x, 43, step - 4, 31, 3);
      stroke (cr, MOOT_PAINT_NEUTRAL, 0.6);
      draw_fitted (cr, (MootLettering){ MOOT_FACE_SANS, 7.5, .max_width = step - 12 },
                   moot_rating_label (rating), x + 5, 50, 0);
      draw_fitted (cr, (MootLettering){ MOOT_FACE_SANS_BOLD, 17, .max_width = step - 12 }, number,
                   x + 5, 63.5, 0);
    }
}

/* A picture, a name, and a box to cross off for each stand, in a space @width by 24. */
static void
draw_stand_count (cairo_t *cr, const MootStandCount *count, const MootArmyLook *look, double width)
{
  const double step = MIN (9.5, (width - 30) / count->count);
  g_autofree char *name = g_strdup_printf (count->general ? _ ("%d %s, with general") : "%d %s",
                                           count->count, moot_stand_type_label (count->type));

  moot_draw_stand_icon (cr, count->type, count->general, moot_colour_shade (look->colour, 0.55),
                        NULL, 22);
  draw_fitted (cr, (MootLettering){ MOOT_FACE_SANS, 8, .max_width = width - 28 }, name, 25, 6, 0);
  cairo_new_path (cr);
  for (int i = 0; i < count->count; i++)
    cairo_rectangle (cr, 25.5 + i * step, 12.5, step * 0.75, 7);
  stroke (cr, MOOT_PAINT_BLACK, 0.5);
}

/* The stands are made smaller until they all fit between @top and @bottom. */
static void
draw_stands (cairo_t *cr, const MootCampaign *campaign, const MootForce *force, double top,
             double bottom)
{
  g_autoptr (GArray) counts = moot_count_stands (campaign, force->row.id);
  const MootArmyLook look = moot_army_look (campaign, NULL, force->side);
  const guint across = counts->len > 6 ? 3 : MIN (counts->len, 2);
  const double scale =
      MIN (1, (bottom - top) / (24 * ceil ((double) counts->len / MAX (across, 1))));

  for (guint i = 0; i < counts->len; i++)
    {
      const double width = (ARMY_WIDTH - 2 * EDGE) / across;
      const guint row = i / across;

      cairo_save (cr);
      cairo_translate (cr, EDGE + i % across * width, top + row * 24 * scale);
      cairo_scale (cr, scale, scale);
      draw_stand_count (cr, &g_array_index (counts, MootStandCount, i), &look, width / scale);
      cairo_restore (cr);
    }
}

static void
draw_notes (cairo_t *cr, const MootCampaign *campaign, const MootForce *force, double top)
{
  const MootLettering small = { MOOT_FACE_SANS, 7, .max_width = ARMY_WIDTH - 2 * EDGE };
  g_autoptr (GPtrArray) notes = moot_force_notes (campaign, force);

  if (notes->len > N_NOTES)
    g_ptr_array_insert (notes, N_NOTES - 1,
                        g_strdup_printf (_ ("And %u more"), notes->len - N_NOTES + 1));
  for (guint i = 0; i < N_NOTES; i++)
    {
      moot_draw_text (cr, &small, i < notes->len ? notes->pdata[i] : NULL, EDGE, top + 5 + i * 10,
                      0, paint (MOOT_PAINT_BLACK));
      cairo_move_to (cr, EDGE, top + 10 + i * 10);
      cairo_rel_line_to (cr, small.max_width, 0);
      stroke (cr, MOOT_PAINT_NEUTRAL, 0.3);
    }
}

static void
draw_army_card (cairo_t *cr, const MootPicture *picture)
{
  const MootCampaign *campaign = moot_view_campaign (picture->subject);
  const MootForce *force = picture->detail;
  const MootArmyLook look = moot_army_look (campaign, NULL, force->side);
  const double width = ARMY_WIDTH - 2 * EDGE - 28;
  const double notes = ARMY_HEIGHT - 10 - N_NOTES * 10;
  g_autofree char *where = moot_whereabouts_describe (campaign, force);
  g_autoptr (GString) line = g_string_new (force->leader);

  moot_list_add (line, " · ", "%s · %s",
                 moot_campaign_title (campaign, MOOT_TABLE_SIDE, force->side), where);
  draw_blank (cr, picture);
  moot_draw_shield (cr, look.emblem, EDGE + 11, 25, 26, look.colour);
  draw_fitted (cr, (MootLettering){ MOOT_FACE_SERIF, 17, .max_width = width }, force->name,
               EDGE + 28, 19, 0);
  draw_fitted (cr, (MootLettering){ MOOT_FACE_SANS, 8, .max_width = width }, line->str, EDGE + 28,
               33.5, 0);
  draw_numbers (cr, campaign, force);
  draw_stands (cr, campaign, force, 79, notes);
  draw_notes (cr, campaign, force, notes);
}

/* Puts @card in the first gap of the last row, or starts a row of @across gaps. */
static void
deal (MootDocument *document, MootPicture card, guint across)
{
  MootBlock *row =
      document->blocks->len > 0 ? document->blocks->pdata[document->blocks->len - 1] : NULL;
  guint gap = 0;

  while (row != NULL && gap < row->pictures->len
         && g_array_index (row->pictures, MootPicture, gap).draw != NULL)
    gap++;
  if (row == NULL || gap == row->pictures->len)
    {
      row = moot_document_add (document, MOOT_BLOCK_CARDS, NULL);
      gap = 0;
      while (row->pictures->len < across)
        moot_block_add_picture (row, (MootPicture){ .width = card.width, .height = card.height });
    }
  g_array_index (row->pictures, MootPicture, gap) = card;
}

gboolean
moot_build_army_cards (MootDocument *document, MootGame *game, MootViewer viewer, GError **error)
{
  MootView *view = moot_keep_view (document, game, viewer);

  MOOT_FOR_EACH (MootForce, force, moot_view_campaign (view))
    if (!force->gone)
      deal (document,
            (MootPicture){ MOOT_PICTURE_DRAWING, draw_army_card, ARMY_WIDTH, ARMY_HEIGHT, view,
                           force },
            2);
  return document->blocks->len > 0 || moot_refuse (error, _ ("There are no forces in sight"));
}

static void
draw_town_card (cairo_t *cr, const MootPicture *picture)
{
  const MootTown *town = picture->detail;
  const double middle = TOWN_WIDTH / 2;
  const double width = TOWN_WIDTH - 18;

  draw_blank (cr, picture);
  draw_fitted (cr, (MootLettering){ MOOT_FACE_SANS, 7, .max_width = width }, _ ("Objective"),
               middle, 18, 0.5);
  cairo_new_path (cr);
  moot_path_circle (cr, middle, 60, 31);
  stroke (cr, MOOT_PAINT_NEUTRAL, 0.6);
  moot_draw_emblem (cr, "tower", middle, 59, 42, paint (MOOT_PAINT_FAINT_INK));
  draw_fitted (cr, (MootLettering){ MOOT_FACE_SERIF, 18, .max_width = width }, town->name, middle,
               108, 0.5);
  draw_fitted (cr, (MootLettering){ MOOT_FACE_SANS, 7, .max_width = width },
               _ ("1 point to its holder"), middle, 128, 0.5);
}

static void
deal_town (MootDocument *document, const MootTown *town, int count)
{
  for (int i = 0; i < count; i++)
    deal (
        document,
        (MootPicture){ MOOT_PICTURE_DRAWING, draw_town_card, TOWN_WIDTH, TOWN_HEIGHT, NULL, town },
        TOWNS_ACROSS);
}

gboolean
moot_build_objective_cards (MootDocument *document, MootGame *game, MootViewer viewer,
                            GError **error)
{
  const MootCampaign *campaign = moot_view_campaign (moot_keep_view (document, game, viewer));
  const int added = moot_campaign_info (campaign)->cards_added;
  const int draws = moot_cards_to_draw (campaign);

  if (moot_campaign_count (campaign, MOOT_TABLE_TOWN) == 0)
    return moot_refuse (error, _ ("There are no towns, so there are no objective cards"));
  moot_document_add (document, MOOT_BLOCK_HEADING, _ ("The deck"))->aside =
      g_strdup (_ ("Objective cards, by Wally Simon"));
  moot_document_add (document, MOOT_BLOCK_NOTE,
                     _ ("A side scores every card of the towns that it holds."))
      ->leads_on = TRUE;
  MOOT_FOR_EACH (MootTown, town, campaign)
    deal_town (document, town, town->cards);
  if (draws <= 0 || added == 0)
    return TRUE;
  moot_document_add (document, MOOT_BLOCK_HEADING, _ ("Spare cards"));
  moot_document_take (
      document, MOOT_BLOCK_NOTE,
      g_strdup_printf (_ ("Draw a card from the deck, put it back with %d spare for "
                          "the same town, and shuffle. Draws to make: %d."),
                       added, draws))
      ->leads_on = TRUE;
  MOOT_FOR_EACH (MootTown, town, campaign)
    deal_town (document, town, added * draws);
  return TRUE;
}
