/* How each kind of mark is measured and drawn. All of this is in units: a measure is the mark's box
 * with its anchor at the origin, and drawing begins with that same origin. */
#pragma once

#include "render/map/mark.h"

MootRect moot_banner_measure (const MootMark *mark);
void moot_banner_draw (cairo_t *cr, const MootMark *mark, MootTheme theme);
/* Where one of the three numbers is on the sheet. */
MootRect moot_banner_rating_box (const MootMark *mark, MootRating rating);
/* The little picture that stands for a rating, about ten units square. */
void moot_draw_rating_icon (cairo_t *cr, MootRating rating, double x, double y, MootColour colour);

MootRect moot_town_measure (const MootMark *mark);
void moot_town_draw (cairo_t *cr, const MootMark *mark, MootTheme theme);

MootRect moot_swords_measure (const MootMark *mark);
void moot_swords_draw (cairo_t *cr, const MootMark *mark, MootTheme theme);

MootRect moot_name_measure (const MootMark *mark);
void moot_name_draw (cairo_t *cr, const MootMark *mark, MootTheme theme);
/* Unlike the others, this draws in the sheet's own coordinates. */
void moot_name_draw_curved (cairo_t *cr, const MootMark *mark, MootTheme theme);

MootRect moot_title_measure (const MootMark *mark);
void moot_title_draw (cairo_t *cr, const MootMark *mark, MootTheme theme);
MootRect moot_key_measure (const MootMark *mark);
void moot_key_draw (cairo_t *cr, const MootMark *mark, MootTheme theme);
MootRect moot_compass_measure (const MootMark *mark);
void moot_compass_draw (cairo_t *cr, const MootMark *mark, MootTheme theme);

/* Lays a soft shadow under the current path, and keeps the path. */
void moot_cast_shadow (cairo_t *cr, MootTheme theme);
