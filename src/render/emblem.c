#include "render/emblem.h"

#include "base/text.h"
#include "render/path.h"

#define MAX_PARTS 8

/* Outlines run from -50 to 50. One that lies inside another of the same part cuts a hole in it. */
typedef struct
{
  const char *outline;
  int line; /* stroke it this wide; 0 fills it */
  gboolean mirrored;
  int turns; /* how many times it is repeated round the centre */
} Part;

const char *const moot_emblem_names[] = {
  "eagle", "horse-tail", "cross", "crescent", "rose",     "sun", "lion",
  "star",  "tower",      "crown", "laurel",   "elephant", NULL,
};

/* In the order of the names. */
static const Part emblems[][MAX_PARTS] = {
  {
      { "M-6-18 Q-4-27-8-31 L-17-30 L-11-35 L-21-35 Q-21-43-11-43 Q-5-50 4-46 L11-46 L7-41 "
        "Q10-34 7-28 L10-18 Q13 0 5 18 L-5 18 Q-13 0-9-18 Z O-5-40 2" },
      { "M5-16 Q18-10 23-22 Q27-36 20-42 Q34-44 36-32 L49-36 Q47-27 37-24 L50-20 Q44-13 35-16 "
        "L47-3 Q37-2 31-10 L38 11 Q28 7 25-5 L26 16 Q18 10 18-2 L14 10 L5 0 Z",
        .mirrored = TRUE },
      { "M-1 14 L4 14 Q4 26 17 38 Q10 40 5 34 Q7 44 0 50 L-1 48 Z", .mirrored = TRUE },
      { "M5 13 L14 22 L25 28 M25 28 L35 25 M25 28 L34 35 M25 28 L24 38", 5, TRUE },
  },
  {
      { "M-27-50 L-20-36 L-27-26 L-34-36 Z" },
      { "M-27-28 L-27 46", 7 },
      { "M-22-27 C4-44 34-34 36-6 Q37 10 50 16 Q36 20 28 8 Q28 26 40 36 Q22 34 16 16 Q12 32 20 46 "
        "Q0 36 1 10 Q0-14-22-14 Z M-4-26 Q22-24 25-2 Q16-20-4-26 Z M-4-19 Q14-12 13 8 Q8-10-4-19 Z" },
  },
  { { "M-5 2 Q-6-28-21-45 L21-45 Q6-28 5 2 Z", .turns = 4 } },
  { { "M-16-40 C-60-20-50 44 0 44 C50 44 60-20 16-40 C42-20 34 20 0 20 C-34 20-42-20-16-40 Z" } },
  {
      { "M-6-14 L-18-30 Q-22-47-8-46 Q-3-45 0-41 Q3-45 8-46 Q22-47 18-30 L6-14 Q0-17-6-14 Z",
        .turns = 5 },
      { "M-5 39 L0 35 L5 39 L0 50 Z", .turns = 5 },
      { "O0 0 11" },
  },
  {
      { "O0 0 20" },
      { "M-7-24 L0-50 L7-24 Z", .turns = 8 },
      { "M8-25 Q8-33 13-35 L17-42 Q19-34 15-30 L13-22 Z", .turns = 8 },
  },
  {
      { "M-27-40 L-15-44 L-9-50 L-5-45 Q7-44 8-34 L13-28 L8-27 L14-17 L8-17 Q9-2 17 8 Q25 18 19 "
        "28 L6 26 Q4 12-6 2 Q-18-8-15-23 L-25-26 L-16-31 L-27-33 Z O-13-38 2" },
      { "M-8-14 L-24-14 L-35-25 M-6-4 L-20 4 L-33-1 M10 18 L-7 19 L-12 31 L-21 30 M14 23 L12 33 "
        "L22 39 L16 46 L8 46",
        8 },
      { "M-35-25 L-43-25 M-35-25 L-41-31 M-35-25 L-35-33 M-33-1 L-41 2 M-33-1 L-41-4 M-21 30 "
        "L-28 27 M-21 30 L-27 35 M19 17 C44 14 24-6 26-20 Q27-30 35-32",
        4 },
      { "M31-33 Q38-44 45-32 Q47-22 41-15 Q41-24 31-29 Z" },
  },
  { { "M0-48 L12-13 L48-13 L19 9 L30 44 L0 23 L-30 44 L-19 9 L-48-13 L-12-13 Z" } },
  { { "M-30-46 L-17-46 L-17-36 L-7-36 L-7-46 L7-46 L7-36 L17-36 L17-46 L30-46 L30-24 L21-16 L24 "
      "34 L32 38 L32 46 L10 46 L10 26 Q0 8-10 26 L-10 46 L-32 46 L-32 38 L-24 34 L-21-16 L-30-24 "
      "Z M-4-14 Q0-22 4-14 L4 0 L-4 0 Z" } },
  {
      { "M-35 20 L-44-20 Q-32-2-24-4 L-21-24 Q-14-6-8-6 L0-30 L8-6 Q14-6 21-24 L24-4 Q32-2 44-20 "
        "L35 20 Z M-35 25 L35 25 L35 36 L-35 36 Z" },
      { "O0-33 6 O-22-27 5 O22-27 5 O-44-22 5 O44-22 5" },
  },
  {
      { "M-9 46 C30 36 46-4 22-32", 3, TRUE },
      { "M23-30 Q9-33 9-47 Q23-44 23-30 Z M29-21 Q25-35 34-42 Q39-30 29-21 Z M30-13 Q17-14 15-25 "
        "Q28-25 30-13 Z M33-4 Q33-20 46-23 Q47-9 33-4 Z M31 5 Q18 1 19-11 Q31-7 31 5 Z M29 14 Q35-1 "
        "49 1 Q44 14 29 14 Z M24 22 Q13 15 17 3 Q27 10 24 22 Z M19 29 Q30 17 43 23 Q33 33 19 29 Z "
        "M12 35 Q3 26 9 16 Q17 25 12 35 Z M7 39 Q20 33 30 41 Q18 47 7 39 Z",
        .mirrored = TRUE },
  },
  {
      { "M-40-12 Q-40-32-20-32 Q-12-32-8-28 Q20-36 36-24 Q46-14 43 4 L42 34 L28 34 L26 12 Q12 17-2 "
        "13 L-3 34 L-17 34 L-18 4 L-31 0 Q-36 8-35 22 Q-35 33-48 30 L-47 24 Q-42 25-43 18 Z "
        "O-30-17 2 M-18-25 Q0-26-3-10 Q-6 2-19-4 Q-9-3-7-12 Q-6-22-18-25 Z" },
      { "M-30 0 Q-40 8-48 0 M42-10 Q49-2 48 12", 3 },
  },
};

G_STATIC_ASSERT (G_N_ELEMENTS (emblems) + 1 == G_N_ELEMENTS (moot_emblem_names));

static const Part lozenge[MAX_PARTS] = {
  { "M0-46 L32 0 L0 46 L-32 0 Z M0-20 L14 0 L0 20 L-14 0 Z" }
};

static void
draw_part (cairo_t *cr, const Part *part)
{
  int turns = MAX (part->turns, 1);

  for (int i = 0; i < turns * (part->mirrored ? 2 : 1); i++)
    {
      cairo_save (cr);
      cairo_rotate (cr, 2 * G_PI * i / turns);
      cairo_scale (cr, i < turns ? 1 : -1, 1);
      moot_path_outline (cr, part->outline);
      cairo_set_line_width (cr, part->line);
      if (part->line > 0)
        cairo_stroke (cr);
      else
        cairo_fill (cr);
      cairo_restore (cr);
    }
}

void
moot_draw_emblem (cairo_t *cr, const char *emblem, double x, double y, double size,
                  MootColour colour)
{
  int index = emblem != NULL ? moot_names_find (moot_emblem_names, emblem) : -1;
  const Part *parts = index >= 0 ? emblems[index] : lozenge;

  if (size <= 0)
    return;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / 100, size / 100);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, NULL, 0, 0);
  moot_set_colour (cr, colour);
  for (int i = 0; i < MAX_PARTS && parts[i].outline != NULL; i++)
    draw_part (cr, &parts[i]);
  cairo_restore (cr);
}

void
moot_draw_shield (cairo_t *cr, const char *emblem, double x, double y, double height,
                  MootColour colour)
{
  if (height <= 0)
    return;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, height / 100, height / 100);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  moot_path_outline (cr, "M-39-47 L39-47 L39-6 C39 22 20 38 0 48 C-20 38-39 22-39-6 Z");
  moot_fill_and_stroke (cr, colour, moot_colour_shade (colour, -0.5), 4);
  moot_draw_emblem (cr, emblem, 0, -7, 64, moot_colour_ink_on (colour));
  cairo_restore (cr);
}
