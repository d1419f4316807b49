#include "fuzz.h"

#include <stdint.h>

#include "ai/player.h"
#include "content/scenario/scenario.h"
#include "render/battle/field.h"
#include "render/battle/looks.h"
#include "render/map/map.h"

#define PICTURE_SIDE 200

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input =
      g_string_free_to_bytes (g_string_new_len ((const char *) data, (gssize) size));

  fuzz_one (input);
  return 0;
}

gboolean
fuzz_names_a_file (GBytes *input)
{
  const char *bytes = g_bytes_get_data (input, NULL);
  g_autoptr (GString) letters = g_string_new (NULL);

  /* UTF-16 puts a NUL between them. */
  for (gsize i = 0; i < g_bytes_get_size (input); i++)
    if (bytes[i] != '\0' && !g_ascii_isspace (bytes[i]))
      g_string_append_c (letters, g_ascii_tolower (bytes[i]));
  return strstr (letters->str, "file=") != NULL;
}

char *
fuzz_write (const char *name, GBytes *contents)
{
  char *path = g_build_filename (g_get_user_data_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (path, g_bytes_get_data (contents, NULL),
                            (gssize) g_bytes_get_size (contents), G_FILE_SET_CONTENTS_NONE, 0600,
                            &error);
  g_assert_no_error (error);
  return path;
}

char *
fuzz_copy_campaign (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GMappedFile) file =
      g_mapped_file_new (g_getenv ("WARMOOT_FUZZ_CAMPAIGN"), FALSE, &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);

  return fuzz_write ("game.warmoot", bytes);
}

void
fuzz_check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  if (*error->message == '\0' || !g_utf8_validate (error->message, -1, NULL))
    g_error ("A refusal cannot be shown: %s", error->message);
}

static int
compare_lines (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Returns: (transfer full) */
static GStrv
sort_lines (GBytes *file)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  GStrv lines = g_strsplit (text, "\n", -1);

  qsort (lines, g_strv_length (lines), sizeof *lines, compare_lines);
  return lines;
}

/* In any order, because reading groups scenery by its kind. */
static void
assert_same_lines (GBytes *first, GBytes *second)
{
  g_auto (GStrv) before = sort_lines (first);
  g_auto (GStrv) after = sort_lines (second);

  for (int i = 0; before[i] != NULL || after[i] != NULL; i++)
    g_assert_cmpstr (after[i], ==, before[i]);
}

void
fuzz_check_scenario (const MootCampaign *scenario)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) first = moot_scenario_write (scenario, &error);
  g_autoptr (MootCampaign) again =
      first != NULL ? moot_scenario_read (first, "again.xml", &error) : NULL;
  g_autoptr (GBytes) second = again != NULL ? moot_scenario_write (again, &error) : NULL;

  g_assert_no_error (error);
  assert_same_lines (first, second);
}

gboolean
fuzz_shapes_map (const char *table)
{
  static const char *const tables[] = { "area", "feature", "route", "side", "town", NULL };

  return g_strv_contains (tables, table);
}

/* Returns: (transfer full) */
static cairo_t *
canvas_new (void)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PICTURE_SIDE, PICTURE_SIDE);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

void
fuzz_draw_map (MootView *view)
{
  cairo_t *cr = canvas_new ();

  moot_draw_map (cr, view, MOOT_THEME_LIGHT, PICTURE_SIDE, PICTURE_SIDE);
  cairo_destroy (cr);
}

static void
draw_battle (MootGame *game, const char *id, const MootBattle *battle)
{
  g_autoptr (MootView) view = moot_game_view (game, MOOT_UMPIRE);
  g_autoptr (MootScene) scene = moot_battle_scene (battle, MOOT_ATTACKER);
  cairo_t *cr = canvas_new ();
  MootArmyLook armies[MOOT_N_ROLES];

  moot_army_looks (moot_view_campaign (view), id, armies);
  moot_draw_battle (cr, scene, armies, MOOT_THEME_LIGHT, PICTURE_SIDE, PICTURE_SIDE);
  cairo_destroy (cr);
}

void
fuzz_play_battle (MootGame *game, const char *id)
{
  const MootBattle *battle = moot_game_battle (game, id, NULL);

  if (battle == NULL)
    return;
  draw_battle (game, id, battle);
  if (moot_battle_prompt (battle).over)
    return;

  const MootOrder order = moot_ai_choose (MOOT_AI_GREEDY, battle, 1, NULL);
  g_autoptr (MootCommand) command = moot_order_to_command (battle->rules->set->orders, &order);

  moot_actions_free (moot_battle_actions (battle, &order.pieces));
  moot_command_set (command, "battle", id);
  moot_step_free (moot_game_do (game, command, NULL, NULL));
}
