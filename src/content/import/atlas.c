#include "content/import/atlas.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "content/scenario/scenario.h"

#define MOST_LISTED 5

static void
free_area (gpointer data)
{
  MootAtlasArea *area = data;

  g_free (area->name);
  g_ptr_array_unref (area->outline);
  g_array_unref (area->neighbours);
  g_free (area);
}

static void
free_town (gpointer data)
{
  g_free (((MootAtlasTown *) data)->name);
  g_free (data);
}

static void
free_power (gpointer data)
{
  MootAtlasPower *power = data;

  g_free (power->name);
  g_free (power->colour);
  g_free (power->brief);
  g_free (power);
}

MootAtlas *
moot_atlas_new (const char *path, GCancellable *cancellable, GError **error)
{
  MootCampaign *campaign = moot_scenario_new (_ ("Imported map"), error);

  if (campaign == NULL)
    return NULL;

  MootAtlas *atlas = g_new0 (MootAtlas, 1);
  g_autofree char *title = g_filename_display_basename (path);
  char *dot = strrchr (title, '.');

  *atlas = (MootAtlas){
    .file = g_filename_display_name (path),
    .cancellable = cancellable,
    .campaign = campaign,
    .areas = g_ptr_array_new_with_free_func (free_area),
    .towns = g_ptr_array_new_with_free_func (free_town),
    .powers = g_ptr_array_new_with_free_func (free_power),
    .routes = g_array_new (FALSE, FALSE, sizeof (MootAtlasRoute)),
    .route_by_ends = g_hash_table_new (NULL, NULL),
    .power_by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .notes = g_ptr_array_new_with_free_func (g_free),
    .nameless = g_ptr_array_new_with_free_func (g_free),
    .cleaned = g_ptr_array_new_with_free_func (g_free),
  };
  if (dot != NULL)
    *dot = '\0';
  moot_atlas_set_title (atlas, title);
  return atlas;
}

void
moot_atlas_free (MootAtlas *atlas)
{
  g_free (atlas->file);
  moot_campaign_free (atlas->campaign);
  g_ptr_array_unref (atlas->areas);
  g_ptr_array_unref (atlas->towns);
  g_ptr_array_unref (atlas->powers);
  g_array_unref (atlas->routes);
  g_hash_table_unref (atlas->route_by_ends);
  g_hash_table_unref (atlas->power_by_name);
  g_ptr_array_unref (atlas->notes);
  g_ptr_array_unref (atlas->nameless);
  g_ptr_array_unref (atlas->cleaned);
  g_free (atlas);
}

gboolean
moot_atlas_check (const MootAtlas *atlas, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (atlas->cancellable, error))
    return FALSE;
  if (atlas->areas->len > MOOT_IMPORT_MOST_AREAS)
    return moot_bad_input (error, _ ("%s: A map can have at most %d areas"), atlas->file,
                           MOOT_IMPORT_MOST_AREAS);
  if (atlas->towns->len > MOOT_IMPORT_MOST_TOWNS)
    return moot_bad_input (error, _ ("%s: A map can have at most %d towns"), atlas->file,
                           MOOT_IMPORT_MOST_TOWNS);
  if (atlas->routes->len > MOOT_IMPORT_MOST_ROUTES)
    return moot_bad_input (error, _ ("%s: A map can have at most %d routes"), atlas->file,
                           MOOT_IMPORT_MOST_ROUTES);
  if (atlas->points > MOOT_IMPORT_MOST_POINTS)
    return moot_bad_input (error, _ ("%s: A map can have at most %d points"), atlas->file,
                           MOOT_IMPORT_MOST_POINTS);
  return TRUE;
}

/* XML cannot hold most control characters, and a label has no use for the rest.
 * Returns: (transfer full) (nullable): NULL if nothing is left */
static char *
clean_name (MootAtlas *atlas, const char *name)
{
  GString *clean = g_string_new (NULL);

  for (const char *c = name; c != NULL && *c != '\0'; c = g_utf8_next_char (c))
    {
      const gunichar letter = g_utf8_get_char (c);

      g_string_append_unichar (clean, letter < ' ' || (letter | 1) == 0xffff ? ' ' : letter);
    }
  if (!moot_text_is_blank (clean->str) && g_strcmp0 (clean->str, name) != 0)
    g_ptr_array_add (atlas->cleaned, g_strdup (clean->str));
  return g_string_free (clean, moot_text_is_blank (clean->str));
}

void
moot_atlas_set_title (MootAtlas *atlas, const char *title)
{
  g_autofree char *clean = clean_name (atlas, title);

  if (clean != NULL && !moot_text_is_blank (g_strdelimit (clean, "_", ' ')))
    moot_set_text (&moot_campaign_edit_info (atlas->campaign)->name, g_strstrip (clean));
}

int
moot_atlas_add_area (MootAtlas *atlas, const char *name)
{
  MootAtlasArea *area = g_new0 (MootAtlasArea, 1);

  g_ptr_array_add (atlas->areas, area);
  area->outline = moot_outline_new ();
  area->neighbours = g_array_new (FALSE, FALSE, sizeof (int));
  area->name = clean_name (atlas, name);
  if (area->name == NULL)
    {
      area->name = g_strdup_printf (_ ("Area %u"), atlas->areas->len);
      g_ptr_array_add (atlas->nameless, g_strdup (area->name));
    }
  return (int) atlas->areas->len - 1;
}

int
moot_atlas_add_town (MootAtlas *atlas, const char *name, MootPoint point)
{
  MootAtlasTown *town = g_new0 (MootAtlasTown, 1);

  g_ptr_array_add (atlas->towns, town);
  *town = (MootAtlasTown){ clean_name (atlas, name), point, MOOT_NONE, MOOT_NONE };
  if (town->name == NULL)
    {
      town->name = g_strdup_printf (_ ("Town %u"), atlas->towns->len);
      g_ptr_array_add (atlas->nameless, g_strdup (town->name));
    }
  return (int) atlas->towns->len - 1;
}

int
moot_atlas_add_power (MootAtlas *atlas, const char *name)
{
  char *clean = clean_name (atlas, name);

  if (clean == NULL)
    return MOOT_NONE;

  MootAtlasPower *power = g_new0 (MootAtlasPower, 1);

  *power = (MootAtlasPower){ .name = clean, .capital = MOOT_NONE, .home = MOOT_NONE };
  g_ptr_array_add (atlas->powers, power);
  g_hash_table_insert (atlas->power_by_name, g_utf8_casefold (name, -1),
                       GUINT_TO_POINTER (atlas->powers->len));
  return (int) atlas->powers->len - 1;
}

int
moot_atlas_find_power (MootAtlas *atlas, const char *name)
{
  g_autofree char *key = g_utf8_casefold (name != NULL ? name : "", -1);
  const int number = GPOINTER_TO_INT (g_hash_table_lookup (atlas->power_by_name, key));

  return number > 0 ? number - 1 : moot_atlas_add_power (atlas, name);
}

MootAtlasRoute *
moot_atlas_join (MootAtlas *atlas, int from, int to, MootRouteKind kind)
{
  if (from == to || from == MOOT_NONE || to == MOOT_NONE)
    return NULL;

  gpointer ends = GUINT_TO_POINTER ((guint) MIN (from, to) << 16 | (guint) MAX (from, to));
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (atlas->route_by_ends, ends));

  if (number == 0)
    {
      const MootAtlasRoute route = { from, to, kind };

      number = g_array_append_val (atlas->routes, route)->len;
      g_hash_table_insert (atlas->route_by_ends, ends, GUINT_TO_POINTER (number));
      g_array_append_val (moot_atlas_area (atlas, from)->neighbours, to);
      g_array_append_val (moot_atlas_area (atlas, to)->neighbours, from);
    }
  return &g_array_index (atlas->routes, MootAtlasRoute, number - 1);
}

void
moot_atlas_add_scenery (MootAtlas *atlas, MootFeatureKind kind, const char *name, int size,
                        const MootOutline *outline)
{
  char *shape = moot_outline_print (outline);

  if (shape == NULL)
    return;

  MootFeature *feature =
      moot_add_numbered (MootFeature, atlas->campaign, moot_feature_kind_names[kind]);

  feature->kind = kind;
  feature->name = clean_name (atlas, name);
  feature->size = size;
  feature->shape = shape;
}

void
moot_atlas_note (MootAtlas *atlas, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (atlas->notes, g_strdup_vprintf (format, args));
  va_end (args);
}

void
moot_atlas_note_list (MootAtlas *atlas, const GPtrArray *items, const char *sentence)
{
  g_autoptr (GString) list = g_string_new (NULL);
  const guint listed = items->len > MOST_LISTED + 1 ? MOST_LISTED : items->len;
  const guint more = items->len - listed;

  for (guint i = 0; i < listed; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", (const char *) items->pdata[i]);
  if (more > 0)
    /* Translators: a sentence that ends in a colon, a few names, and how many are not named */
    moot_atlas_note (atlas, ngettext ("%s %s and %u more.", "%s %s and %u more.", more), sentence,
                     list->str, more);
  else if (listed > 0)
    moot_atlas_note (atlas, "%s %s.", sentence, list->str);
}
