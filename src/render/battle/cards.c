#include "render/battle/cards.h"

#include "render/lettering.h"
#include "render/path.h"

/* In strip heights. */
#define WIDEST_PLACE 4.6

cairo_rectangle_t
moot_card_place (const MootScene *scene, guint index, double width, double height)
{
  const double pitch = MIN (width / scene->cards->len, height * WIDEST_PLACE);

  return (cairo_rectangle_t){ (width - pitch * scene->cards->len) / 2 + pitch * index
                                  + height * 0.06,
                              height * 0.08, pitch - height * 0.12, height * 0.88 };
}

static void
draw_card (cairo_t *cr, const MootFieldStyle *style, const MootCard *card, cairo_rectangle_t place)
{
  const double unit = place.height, face = unit * 0.78, text = place.x + face + unit * 0.18;
  const double room = MAX (place.width - face - unit * 0.3, 1);
  const MootColour white = moot_palette (style->theme, MOOT_PAINT_WHITE);
  const MootColour colour = card->role != MOOT_NOBODY
                                ? style->armies[card->role].colour
                                : moot_palette (style->theme, MOOT_PAINT_LEATHER);

  moot_path_rounded (cr, place.x, place.y, place.width, unit, unit * 0.14);
  moot_fill_and_stroke (cr, moot_palette (style->theme, MOOT_PAINT_CARD),
                        moot_colour_fade (colour, 0.6), 1);
  moot_path_rounded (cr, place.x + unit * 0.03, place.y + unit * 0.03, face, unit * 0.94,
                     unit * 0.12);
  moot_fill_and_stroke (cr, white, colour, unit * 0.07);
  moot_draw_text (cr, &(MootLettering){ MOOT_FACE_SANS_BOLD, unit * 0.5 }, card->face,
                  place.x + unit * 0.03 + face / 2, place.y + unit / 2, 0.5,
                  moot_colour_legible (colour, white));
  moot_draw_text (cr, &(MootLettering){ MOOT_FACE_SANS_BOLD, unit * 0.31, .max_width = room },
                  card->title, text, place.y + unit * (card->note != NULL ? 0.32 : 0.5), 0,
                  moot_palette (style->theme, MOOT_PAINT_INK));
  moot_draw_text (cr, &(MootLettering){ MOOT_FACE_SANS, unit * 0.27, .max_width = room },
                  card->note, text, place.y + unit * 0.7, 0,
                  moot_palette (style->theme, MOOT_PAINT_FAINT_INK));
}

void
moot_draw_cards (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene, double width,
                 double height)
{
  for (guint i = 0; i < scene->cards->len; i++)
    draw_card (cr, style, &g_array_index (scene->cards, MootCard, i),
               moot_card_place (scene, i, width, height));
}
