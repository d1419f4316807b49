/* Provinces become areas, and the land outside them is cut into areas of about the same size. */
#include <glib/gi18n.h>
#include <math.h>

#include "content/import/azgaar.h"

/* How many areas the land is cut into if it has no provinces, and at most if they are tiny. */
#define USUAL_AREAS 40
#define MOST_WILD_AREAS 300
/* The share of an area's cells that makes it rough, and that makes an open one river or coast. */
#define ROUGH_SHARE 0.4
#define WET_SHARE 0.5

typedef struct
{
  int cells, rivers, coasts;
  int grounds[MOOT_LAND_SEA + 1];
  MootCoordinate sum;
} Census;

/* Returns: (transfer full): from a province's number to its MootJson */
static GHashTable *
index_provinces (const MootAzgaar *map)
{
  GHashTable *provinces = g_hash_table_new (NULL, NULL);
  int position = 0;

  MOOT_JSON_FOR_EACH (province, map->provinces)
    {
      const int number = moot_json_int (moot_json_member (province, "i"), position++);

      if (number > 0 && moot_json_is_object (province)
          && !moot_json_flag (moot_json_member (province, "removed")))
        g_hash_table_insert (provinces, GINT_TO_POINTER (number), (gpointer) province);
    }
  return provinces;
}

static void
note_landless (MootAzgaar *map, GHashTable *provinces, GHashTable *areas)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  int position = 0;

  MOOT_JSON_FOR_EACH (province, map->provinces)
    {
      gpointer number =
          GINT_TO_POINTER (moot_json_int (moot_json_member (province, "i"), position++));
      g_autofree char *name = moot_json_text (moot_json_member (province, "name"));

      if (name != NULL && g_hash_table_contains (provinces, number)
          && !g_hash_table_contains (areas, number))
        g_ptr_array_add (names, g_steal_pointer (&name));
    }
  moot_atlas_note_list (map->atlas, names,
                        ngettext ("This province has no land, and is left out:",
                                  "These provinces have no land, and are left out:", names->len));
}

static gboolean
add_provinces (MootAzgaar *map, GError **error)
{
  g_autoptr (GHashTable) provinces = index_provinces (map);
  g_autoptr (GHashTable) areas = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < map->cells->len; i++)
    {
      MootAzgaarCell *cell = moot_azgaar_land (map, (int) i);
      gpointer number = GINT_TO_POINTER (cell != NULL ? cell->province : 0);
      const MootJson *province = g_hash_table_lookup (provinces, number);

      if (cell == NULL || province == NULL)
        continue;
      if (!g_hash_table_contains (areas, number))
        {
          g_autofree char *name = moot_json_text (moot_json_member (province, "name"));

          g_hash_table_insert (areas, number,
                               GINT_TO_POINTER (moot_atlas_add_area (map->atlas, name)));
          if (!moot_atlas_check (map->atlas, error))
            return FALSE;
        }
      cell->area = GPOINTER_TO_INT (g_hash_table_lookup (areas, number));
    }
  note_landless (map, provinces, areas);
  return TRUE;
}

/* How many cells across an area of the wilds should be. */
static int
choose_span (const MootAzgaar *map)
{
  double land = 0, settled = 0;

  for (guint i = 0; i < map->cells->len; i++)
    {
      land += moot_azgaar_land (map, (int) i) != NULL;
      settled += moot_azgaar_cell (map, i)->area != MOOT_NONE;
    }

  const double cells = settled > 0 ? settled / map->atlas->areas->len : land / USUAL_AREAS;

  return (int) lround (1.1 * sqrt (fmax (cells, fmax ((land - settled) / MOST_WILD_AREAS, 1))));
}

/* Gives @area the wild cells of @seed's state that are nearer to it than to any earlier seed.
 * @steps holds that distance, which is the limit for a cell with no seed yet, and 0 in a province.
 */
static void
grow (MootAzgaar *map, int seed, int area, int *steps)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));

  steps[seed] = 0;
  g_array_append_val (queue, seed);
  for (guint i = 0; i < queue->len; i++)
    {
      const int here = g_array_index (queue, int, i);
      MootAzgaarCell *cell = moot_azgaar_cell (map, here);

      cell->area = area;
      for (guint j = 0; j < cell->n_neighbours; j++)
        {
          const int next = moot_azgaar_neighbour (map, cell, j);
          const MootAzgaarCell *beside = moot_azgaar_land (map, next);

          if (beside == NULL || beside->state != cell->state || steps[here] + 1 >= steps[next])
            continue;
          steps[next] = steps[here] + 1;
          g_array_append_val (queue, next);
        }
    }
}

/* Towns are the first seeds, and lend their names. */
static gboolean
add_wilds (MootAzgaar *map, GError **error)
{
  g_autofree int *steps = g_new0 (int, map->cells->len);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const guint towns = map->town_cells->len;
  const int span = choose_span (map);
  int unnamed = 0;

  for (guint i = 0; i < map->cells->len; i++)
    steps[i] = moot_azgaar_cell (map, i)->area == MOOT_NONE ? span : 0;
  for (guint i = 0; i < towns + map->cells->len; i++)
    {
      const int seed = i < towns ? g_array_index (map->town_cells, int, i) : (int) (i - towns);
      const MootAzgaarCell *cell = moot_azgaar_land (map, seed);

      if (cell == NULL || cell->area != MOOT_NONE)
        continue;

      g_autofree char *name =
          /* Translators: land that belongs to no province and has no town */
          i < towns ? g_strdup (moot_atlas_town (map->atlas, i)->name)
                    : g_strdup_printf (_ ("Wilds %d"), ++unnamed);
      const int area = moot_atlas_add_area (map->atlas, name);

      grow (map, seed, area, steps);
      g_ptr_array_add (names, moot_atlas_area (map->atlas, area)->name);
      if (!moot_atlas_check (map->atlas, error))
        return FALSE;
    }
  moot_atlas_note_list (
      map->atlas, names,
      ngettext ("The land outside any province is made into this area:",
                "The land outside any province is divided into these areas:", names->len));
  return TRUE;
}

static MootLand
choose_terrain (const Census *census)
{
  const int *grounds = census->grounds;
  const double enough = ROUGH_SHARE * census->cells;

  if (grounds[MOOT_LAND_MOUNTAINS] >= enough)
    return MOOT_LAND_MOUNTAINS;
  if (grounds[MOOT_LAND_MOUNTAINS] + grounds[MOOT_LAND_HILLS] >= enough)
    return MOOT_LAND_HILLS;
  if (MAX (grounds[MOOT_LAND_FOREST], grounds[MOOT_LAND_MARSH]) >= enough)
    return grounds[MOOT_LAND_FOREST] >= grounds[MOOT_LAND_MARSH] ? MOOT_LAND_FOREST
                                                                 : MOOT_LAND_MARSH;
  if (MAX (census->rivers, census->coasts) >= WET_SHARE * census->cells)
    return census->rivers > census->coasts ? MOOT_LAND_RIVER : MOOT_LAND_COAST;
  return MOOT_LAND_PLAIN;
}

static void
count_cell (const MootAzgaar *map, const MootAzgaarCell *cell, Census *census)
{
  gboolean coast = FALSE;

  for (guint i = 0; i < cell->n_neighbours; i++)
    coast |= moot_azgaar_land (map, moot_azgaar_neighbour (map, cell, i)) == NULL;
  census->cells++;
  census->coasts += coast;
  census->rivers += cell->river > 0;
  census->grounds[moot_azgaar_ground (cell)]++;
  census->sum = (MootCoordinate){ census->sum.x + cell->centre.x, census->sum.y + cell->centre.y };
}

static void
describe_areas (MootAzgaar *map)
{
  g_autofree Census *censuses = g_new0 (Census, map->atlas->areas->len);

  for (guint i = 0; i < map->cells->len; i++)
    {
      const MootAzgaarCell *cell = moot_azgaar_cell (map, i);
      const int power =
          GPOINTER_TO_INT (g_hash_table_lookup (map->powers, GINT_TO_POINTER (cell->state))) - 1;

      if (cell->area == MOOT_NONE)
        continue;
      count_cell (map, cell, &censuses[cell->area]);
      moot_azgaar_add_outline (map, cell, moot_atlas_area (map->atlas, cell->area)->outline);
      if (power != MOOT_NONE)
        moot_atlas_power (map->atlas, power)->home = cell->area;
    }
  for (guint i = 0; i < map->atlas->areas->len; i++)
    {
      MootAtlasArea *area = moot_atlas_area (map->atlas, i);
      const double cells = censuses[i].cells;
      const MootCoordinate middle = {
        CLAMP (censuses[i].sum.x / cells * map->scale, 0, map->atlas->size.x),
        CLAMP (censuses[i].sum.y / cells * map->scale, 0, map->atlas->size.y),
      };

      area->terrain = choose_terrain (&censuses[i]);
      area->point = moot_coordinate_to_point (middle, 1);
      area->placed = TRUE;
    }
}

gboolean
moot_azgaar_make_areas (MootAzgaar *map, GError **error)
{
  if (!add_provinces (map, error) || !add_wilds (map, error))
    return FALSE;
  describe_areas (map);
  for (guint i = 0; i < map->town_cells->len; i++)
    {
      const MootAzgaarCell *cell = moot_azgaar_land (map, g_array_index (map->town_cells, int, i));

      moot_atlas_town (map->atlas, i)->area = cell != NULL ? cell->area : MOOT_NONE;
    }
  return TRUE;
}
