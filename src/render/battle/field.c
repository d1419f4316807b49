#include "render/battle/field.h"

#include "render/battle/cards.h"
#include "render/battle/scatter.h"
#include "render/battle/stand.h"
#include "render/battle/terrain.h"
#include "render/battle/tokens.h"
#include "render/emblem.h"
#include "render/path.h"

/* Of a whole picture's height. */
#define CARDS_SHARE 0.09

int
moot_field_frame (const MootScene *scene)
{
  return MAX (scene->depth / 55, 1);
}

double
moot_field_fit (const MootScene *scene, double width, double height)
{
  const int frames = 2 * moot_field_frame (scene);

  return MIN (MAX (width, 1) / (scene->width + frames), MAX (height, 1) / (scene->depth + frames));
}

static void
draw_cloud (cairo_t *cr, MootColour tint, double strength, double radius)
{
  cairo_pattern_t *fade = cairo_pattern_create_radial (0, 0, 0, 0, 0, radius);

  cairo_pattern_add_color_stop_rgba (fade, 0, tint.red, tint.green, tint.blue, strength);
  cairo_pattern_add_color_stop_rgba (fade, 1, tint.red, tint.green, tint.blue, 0);
  cairo_set_source (cr, fade);
  moot_path_circle (cr, 0, 0, radius);
  cairo_fill (cr);
  cairo_pattern_destroy (fade);
}

/* A soft patch of lusher or drier grass. */
static void
draw_patch (cairo_t *cr, MootTheme theme, double luck)
{
  cairo_scale (cr, 1, 0.7);
  draw_cloud (cr, moot_palette (theme, luck < 0.55 ? MOOT_PAINT_TURF_INK : MOOT_PAINT_EARTH), 0.24,
              60 + 50 * moot_more_luck (luck, 1));
}

static void
draw_tuft (cairo_t *cr, MootTheme theme, double luck)
{
  const gboolean flowers = luck > 0.95;

  moot_set_colour (
      cr, moot_colour_fade (moot_palette (theme, flowers ? MOOT_PAINT_WHITE : MOOT_PAINT_TURF_INK),
                            0.2 + 0.35 * moot_more_luck (luck, 1)));
  if (luck < 0.35)
    {
      moot_path_outline (cr, "M-4 0 L-9 -10 M0 0 L0 -14 M4 0 L9 -9");
      cairo_set_line_width (cr, 3);
      cairo_stroke (cr);
      return;
    }
  moot_path_outline (cr, flowers ? "O0 0 3 O11 5 2 O3 12 2" : "O0 0 2 O31 17 2 O-17 29 1");
  cairo_fill (cr);
}

static void
draw_frame (cairo_t *cr, const MootFieldStyle *style, const cairo_rectangle_t *field, double frame)
{
  const MootColour wood = moot_colour_shade (moot_palette (style->theme, MOOT_PAINT_LEATHER),
                                             style->theme == MOOT_THEME_DARK ? -0.5 : -0.15);

  moot_path_rounded (cr, -frame, -frame, field->width + 2 * frame, field->height + 2 * frame,
                     frame * 0.6);
  moot_set_colour (cr, wood);
  cairo_fill (cr);
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const double y = role == MOOT_ATTACKER ? field->height + frame * 0.25 : -frame * 0.75;

      moot_path_rounded (cr, frame, y, field->width - 2 * frame, frame * 0.5, frame * 0.25);
      moot_fill_and_stroke (cr, style->armies[role].colour, moot_colour_shade (wood, 0.35),
                            frame * 0.07);
    }
}

/* Each army's emblem is worked faintly into the mat before its own edge. */
static void
draw_home_emblems (cairo_t *cr, const MootFieldStyle *style, const cairo_rectangle_t *field)
{
  const double size = field->height * 0.13;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    moot_draw_emblem (cr, style->armies[role].emblem, field->width / 2,
                      role == MOOT_ATTACKER ? field->height - size * 0.7 : size * 0.7, size,
                      moot_colour_fade (moot_palette (style->theme, MOOT_PAINT_TURF_INK), 0.35));
}

static void
draw_areas (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene)
{
  if (scene->area_size * style->scale < 2)
    return;
  for (int x = scene->area_size; x < scene->width; x += scene->area_size)
    {
      cairo_move_to (cr, x * style->scale, 0);
      cairo_rel_line_to (cr, 0, scene->depth * style->scale);
    }
  for (int y = scene->area_size; y < scene->depth; y += scene->area_size)
    {
      cairo_move_to (cr, 0, y * style->scale);
      cairo_rel_line_to (cr, scene->width * style->scale, 0);
    }
  moot_set_colour (cr, moot_colour_fade (moot_palette (style->theme, MOOT_PAINT_INK), 0.25));
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_mist (cairo_t *cr, MootTheme theme, double luck)
{
  cairo_scale (cr, 1.5, 0.5);
  draw_cloud (cr, moot_palette (theme, MOOT_PAINT_WHITE), theme == MOOT_THEME_DARK ? 0.2 : 0.55,
              50 + 40 * luck);
}

static void
draw_raindrop (cairo_t *cr, MootTheme theme, double luck)
{
  moot_path_outline (cr, "M10 -30 L-10 30");
  moot_set_colour (cr,
                   moot_colour_fade (moot_palette (theme, MOOT_PAINT_WHITE), 0.15 + 0.4 * luck));
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

/* It lies under the troops, who must stay clear to see. */
static void
draw_weather (cairo_t *cr, MootTheme theme, MootWeather weather, const cairo_rectangle_t *field,
              double grain)
{
  if (weather == MOOT_WEATHER_MIST)
    moot_scatter (cr, theme, field, grain * 3.5, draw_mist);
  if (weather != MOOT_WEATHER_RAIN)
    return;
  moot_set_colour (cr, moot_colour_fade (moot_palette (MOOT_THEME_DARK, MOOT_PAINT_STREAM), 0.28));
  cairo_paint (cr);
  moot_scatter (cr, theme, field, grain * 1.1, draw_raindrop);
}

void
moot_draw_ground (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene)
{
  const cairo_rectangle_t field = { 0, 0, scene->width * style->scale,
                                    scene->depth * style->scale };
  const double grain = moot_scene_grain (scene) * style->scale;
  const double frame = moot_field_frame (scene) * style->scale;

  cairo_save (cr);
  draw_frame (cr, style, &field, frame);
  cairo_rectangle (cr, 0, 0, field.width, field.height);
  cairo_clip (cr);
  moot_set_colour (cr, moot_palette (style->theme, MOOT_PAINT_TURF));
  cairo_paint (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  moot_scatter (cr, style->theme, &field, grain * 2.6, draw_patch);
  moot_scatter (cr, style->theme, &field, grain * 0.7, draw_tuft);
  draw_home_emblems (cr, style, &field);
  moot_draw_terrain (cr, style, scene->terrain, grain);
  draw_areas (cr, style, scene);
  draw_weather (cr, style->theme, scene->weather, &field, grain);

  moot_set_colour (cr, moot_colour_fade (moot_palette (style->theme, MOOT_PAINT_SHADOW), 0.09));
  for (int ring = 1; ring <= 3; ring++)
    {
      cairo_rectangle (cr, 0, 0, field.width, field.height);
      cairo_set_line_width (cr, frame * 0.35 * ring);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

void
moot_draw_traces (cairo_t *cr, const MootFieldStyle *style, const MootScene *scene)
{
  const MootColour white = moot_palette (style->theme, MOOT_PAINT_WHITE);

  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 6 }, 1, 0);
  for (guint i = 0; i < scene->zones->len; i++)
    {
      moot_field_path_box (cr, style, &g_array_index (scene->zones, MootBox, i), -1);
      moot_fill_and_stroke (cr, moot_colour_fade (white, 0.09), moot_colour_fade (white, 0.6), 1.5);
    }
  cairo_restore (cr);
  for (guint i = 0; i < scene->pieces->len; i++)
    if (g_array_index (scene->pieces, MootScenePiece, i).status == MOOT_PIECE_DESTROYED)
      moot_draw_fallen_stand (cr, style, &g_array_index (scene->pieces, MootScenePiece, i));
}

void
moot_draw_battle (cairo_t *cr, const MootScene *scene, const MootArmyLook armies[MOOT_N_ROLES],
                  MootTheme theme, double width, double height)
{
  const double strip = scene->cards->len > 0 ? height * CARDS_SHARE : 0;
  const MootFieldStyle style = {
    { armies[MOOT_ATTACKER], armies[MOOT_DEFENDER] },
    theme,
    moot_field_fit (scene, width, height - strip),
  };

  moot_draw_cards (cr, &style, scene, width, strip);
  cairo_save (cr);
  cairo_translate (cr, (width - scene->width * style.scale) / 2,
                   (height + strip - scene->depth * style.scale) / 2);
  moot_draw_ground (cr, &style, scene);
  moot_draw_traces (cr, &style, scene);
  for (guint i = 0; i < scene->pieces->len; i++)
    if (g_array_index (scene->pieces, MootScenePiece, i).status == MOOT_PIECE_ON_FIELD)
      moot_draw_stand (cr, &style, &g_array_index (scene->pieces, MootScenePiece, i));
  moot_draw_tokens (cr, &style, scene);
  cairo_restore (cr);
}
