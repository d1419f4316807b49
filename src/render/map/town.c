/* A town seen from the side, with its owner's shield on the left and its cards on the right. */
#include <math.h>

#include "render/emblem.h"
#include "render/map/symbols.h"
#include "render/path.h"

#define HALF_WIDTH 21.0
#define TOP (-22.0)
#define BOTTOM 14.0
#define CARDS_LEFT 19.0
#define MAX_RAMPARTS 3
#define MAX_FAN 4
#define FAN_STEP 2.6
#define TENTS 7
#define SPECK 8.0

static const MootTown *
town_of (const MootMark *mark)
{
  return (const MootTown *) mark->row;
}

/* How often the town's card has come up, as far as the picture can show it. */
static int
draws_of (const MootMark *mark)
{
  const MootInfo *info = moot_campaign_info (mark->campaign);
  int added = MAX (info->cards_added, 1);

  return CLAMP ((town_of (mark)->cards - info->cards_each + added - 1) / added, 0, MAX_FAN);
}

static MootRect
top_card (const MootMark *mark)
{
  double height = 18 + 3.5 * draws_of (mark);

  return (MootRect){ CARDS_LEFT, BOTTOM - 5 - height, height * 0.74, height };
}

static gboolean
shows_cards (const MootMark *mark)
{
  return !mark->brief && town_of (mark)->cards > 0;
}

MootRect
moot_town_measure (const MootMark *mark)
{
  MootRect box = { -HALF_WIDTH - 3, TOP, 2 * HALF_WIDTH + 3, BOTTOM - TOP };
  MootRect cards = top_card (mark);

  if (mark->speck)
    return moot_rect_around ((MootSpot){ 0, 0 }, SPECK, SPECK);
  cards.width += draws_of (mark) * FAN_STEP + 1;
  return shows_cards (mark) ? moot_rect_union (box, cards) : box;
}

static void
trace_ring (cairo_t *cr, double radius)
{
  cairo_save (cr);
  cairo_translate (cr, 0, 4.5);
  cairo_scale (cr, 1, 0.45);
  moot_path_circle (cr, 0, 0, radius);
  cairo_restore (cr);
}

/* One ring for each layer of fortification, broken from the outside in as the siege goes on. */
static void
draw_ramparts (cairo_t *cr, const MootTown *town, MootTheme theme)
{
  int layers = MIN (town->fortification, MAX_RAMPARTS);

  for (int layer = layers; layer > 0; layer--)
    {
      gboolean breached = layer > town->fortification - town->breaches;
      MootColour ink = moot_palette (theme, breached ? MOOT_PAINT_BAD : MOOT_PAINT_INK);

      trace_ring (cr, 14.5 + 3.2 * layer);
      cairo_set_dash (cr, (double[]){ 2, 3.5 }, breached ? 2 : 0, 0);
      moot_fill_and_stroke (cr, moot_palette (theme, MOOT_PAINT_SUNLIT), ink, 1);
    }
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_buildings (cairo_t *cr, const MootTown *town, MootColour roof, MootTheme theme)
{
  MootColour ink = moot_palette (theme, MOOT_PAINT_BLACK);
  MootColour stone = moot_colour_mix (moot_palette (theme, MOOT_PAINT_WHITE), ink,
                                      town->burnt                ? 0.6
                                      : theme == MOOT_THEME_DARK ? 0.12
                                                                 : 0);

  cairo_save (cr);
  cairo_scale (cr, 0.3, 0.3);
  if (town->burnt)
    {
      moot_path_outline (cr, "M-36 0 Q-50-30-30-52 Q-28-36-18-32 Q-20-58 4-72 Q0-48 16-36 Q26-42 "
                             "26-56 Q50-28 36 0 Z");
      moot_fill_and_stroke (cr, moot_palette (theme, MOOT_PAINT_GOLD),
                            moot_palette (theme, MOOT_PAINT_FIRE), 8);
    }
  moot_path_outline (cr, town->burnt ? "M-9 0 L-9-34 L-2-24 L3-30 L9-18 L9 0 Z"
                                     : "M-31 0 L-31-15 L31-15 L31 0 Z M-9 0 L-9-38 L9-38 L9 0 Z");
  moot_fill_and_stroke (cr, stone, ink, 2.6);
  if (!town->burnt)
    {
      moot_path_outline (cr, "M-13-38 L0-70 L13-38 Z M-32-13 L-25-27 L-9-27 L-9-13 Z M32-13 L25-27 "
                             "L9-27 L9-13 Z M-50-12 L-38-38 L-26-12 Z M50-12 L38-38 L26-12 Z");
      moot_fill_and_stroke (cr, roof, ink, 2.6);
    }
  moot_path_outline (cr, "M-30-4 L-21-4 L-21 2 L-13 2 L-13-3 L-4-3 L-4 3 L4 3 L4-3 L13-3 L13 2 L21 "
                         "2 L21-4 L30-4 L30 24 Q0 31-30 24 Z M-46-12 L-30-12 L-30 24 L-46 21 Z "
                         "M46-12 L30-12 L30 24 L46 21 Z");
  moot_fill_and_stroke (cr, stone, ink, 2.6);
  moot_path_outline (cr,
                     "M-7 27 L-7 17 Q0 5 7 17 L7 27 Z M-40-4 L-36-4 L-36 6 L-40 6 Z M40-4 L36-4 "
                     "L36 6 L40 6 Z M-2-26 L2-26 L2-15 L-2-15 Z");
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_siege (cairo_t *cr, MootColour colour, MootTheme theme)
{
  for (int i = 0; i < TENTS; i++)
    {
      double angle = G_PI * i / (TENTS - 1);

      cairo_move_to (cr, 19 * cos (angle), 0.5 + 6.5 * sin (angle));
      cairo_rel_line_to (cr, 4, 7);
      cairo_rel_line_to (cr, -8, 0);
      cairo_close_path (cr);
      moot_fill_and_stroke (cr, colour, moot_palette (theme, MOOT_PAINT_WHITE), 0.8);
    }
}

/* Every draw adds a card to the fan, and makes the whole hand larger and more golden. */
static void
draw_cards (cairo_t *cr, const MootMark *mark, MootTheme theme)
{
  int draws = draws_of (mark), cards = town_of (mark)->cards;
  MootRect card = top_card (mark);
  MootColour ink = moot_palette (theme, MOOT_PAINT_BLACK);
  MootColour face = moot_colour_mix (moot_palette (theme, MOOT_PAINT_WHITE),
                                     moot_palette (theme, MOOT_PAINT_GOLD),
                                     draws > 0 ? 0.4 + 0.6 * draws / MAX_FAN : 0);
  MootLettering lettering = { MOOT_FACE_SANS_BOLD, card.height * (cards > 9 ? 0.52 : 0.7) };
  g_autofree char *number = g_strdup_printf ("%d", cards);
  MootSpot middle = moot_rect_centre (card);

  for (int i = draws; i >= 0; i--)
    {
      cairo_save (cr);
      cairo_translate (cr, card.x + 0.3 * FAN_STEP * i, card.y + card.height);
      cairo_rotate (cr, 0.7 * FAN_STEP * i / card.height);
      moot_path_rounded (cr, 0, -card.height, card.width, card.height, 2);
      cairo_restore (cr);
      if (i == draws)
        moot_cast_shadow (cr, theme);
      moot_fill_and_stroke (cr, moot_colour_shade (face, -0.06 * i), ink, 0.8);
    }
  moot_draw_text (cr, &lettering, number, middle.x, middle.y, 0.5, ink);
}

void
moot_town_draw (cairo_t *cr, const MootMark *mark, MootTheme theme)
{
  const MootTown *town = town_of (mark);
  const MootSide *owner = moot_find (MootSide, mark->campaign, town->owner);
  MootColour colour = moot_map_side_colour (mark->campaign, town->owner);

  if (mark->speck)
    {
      moot_path_outline (cr, "M-3 4 L-3-1 L0-4 L3-1 L3 4 Z");
      moot_fill_and_stroke (cr, owner != NULL ? colour : moot_palette (theme, MOOT_PAINT_CARD),
                            moot_palette (theme, MOOT_PAINT_INK), 0.9);
      return;
    }
  draw_ramparts (cr, town, theme);
  draw_buildings (cr, town, colour, theme);
  if (shows_cards (mark))
    draw_cards (cr, mark, theme);
  if (town->besieger != NULL)
    draw_siege (cr, moot_map_side_colour (mark->campaign, town->besieger), theme);
  if (owner != NULL && !mark->brief)
    moot_draw_shield (cr, owner->emblem, -18.5, -14.5, 13.5, colour);
}
