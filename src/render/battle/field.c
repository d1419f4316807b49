#include "render/battle/field.h"

#include "render/battle/scatter.h"
#include "render/battle/stand.h"
#include "render/battle/terrain.h"
#include "render/emblem.h"
#include "render/path.h"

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

/* A soft patch of lusher or drier grass. */
static void
draw_patch (cairo_t *cr, MootTheme theme, double luck)
{
  const MootColour tint =
      moot_palette (theme, luck < 0.55 ? MOOT_PAINT_TURF_INK : MOOT_PAINT_EARTH);
  const double radius = 60 + 50 * moot_more_luck (luck, 1);
  cairo_pattern_t *fade = cairo_pattern_create_radial (0, 0, 0, 0, 0, radius);

  cairo_pattern_add_color_stop_rgba (fade, 0, tint.red, tint.green, tint.blue, 0.24);
  cairo_pattern_add_color_stop_rgba (fade, 1, tint.red, tint.green, tint.blue, 0);
  cairo_scale (cr, 1, 0.7);
  cairo_set_source (cr, fade);
  moot_path_circle (cr, 0, 0, radius);
  cairo_fill (cr);
  cairo_pattern_destroy (fade);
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
  const MootFieldStyle style = {
    { armies[MOOT_ATTACKER], armies[MOOT_DEFENDER] },
    theme,
    moot_field_fit (scene, width, height),
  };

  cairo_save (cr);
  cairo_translate (cr, (width - scene->width * style.scale) / 2,
                   (height - scene->depth * style.scale) / 2);
  moot_draw_ground (cr, &style, scene);
  moot_draw_traces (cr, &style, scene);
  for (guint i = 0; i < scene->pieces->len; i++)
    if (g_array_index (scene->pieces, MootScenePiece, i).status == MOOT_PIECE_ON_FIELD)
      moot_draw_stand (cr, &style, &g_array_index (scene->pieces, MootScenePiece, i));
  cairo_restore (cr);
}
