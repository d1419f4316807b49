/* A TripleA game's XML: territories, connections, owners and capitals. */
#include "content/import/triplea.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "content/import/readers.h"
#include "content/xml.h"

typedef struct
{
  MootTripleA map;
  GArray *owners;      /* for each area, a power */
  GHashTable *towns;   /* from an area to its town plus one */
  GPtrArray *twice;    /* territories that are declared again */
  GPtrArray *loops;    /* those that are connected to themselves */
  GPtrArray *unknown;  /* names that are no territory's */
  GPtrArray *blocked;  /* impassable territories */
  GHashTable *friends; /* from an alliance to a GArray of its powers */
} Game;

typedef gboolean (*ReadElement) (Game *game, const MootNode *node, GError **error);

static gboolean
is_word (const char *text, const char *word)
{
  return text != NULL && g_ascii_strcasecmp (text, word) == 0;
}

static const char *
attribute (const MootNode *node, const char *name)
{
  for (guint i = 0; i < moot_command_n_keys (node->element); i++)
    if (is_word (moot_command_key (node->element, i), name))
      return moot_command_get (node->element, moot_command_key (node->element, i));
  return NULL;
}

static const char *
require (const MootNode *node, const char *name, GError **error)
{
  const char *value = attribute (node, name);

  if (!moot_text_is_blank (value))
    return value;
  moot_node_fail (node, error, _ ("<%s> needs a value for %s"), moot_command_verb (node->element),
                  name);
  return NULL;
}

/* Reads every element called @name, however deep. The XML reader limits that. */
static gboolean
read_each (Game *game, const MootNode *node, const char *name, ReadElement read, GError **error)
{
  if (is_word (moot_command_verb (node->element), name))
    return read (game, node, error) && moot_atlas_check (game->map.atlas, error);
  for (guint i = 0; i < node->children->len; i++)
    if (!read_each (game, node->children->pdata[i], name, read, error))
      return FALSE;
  return TRUE;
}

static char *
key_of (const char *name)
{
  return g_strstrip (g_utf8_casefold (name, -1));
}

int
moot_triplea_find (const MootTripleA *map, const char *name)
{
  gpointer exact = g_hash_table_lookup (map->area_by_name, name);
  g_autofree char *key = exact == NULL ? key_of (name) : NULL;

  return GPOINTER_TO_INT (key != NULL ? g_hash_table_lookup (map->area_by_key, key) : exact) - 1;
}

static gboolean
read_info (Game *game, const MootNode *node, GError **error)
{
  moot_atlas_set_title (game->map.atlas, attribute (node, "name"));
  return TRUE;
}

static gboolean
read_territory (Game *game, const MootNode *node, GError **error)
{
  const char *name = require (node, "name", error), *water = attribute (node, "water");
  const int nobody = MOOT_NONE;
  gboolean is_sea = FALSE;

  if (name == NULL)
    return FALSE;
  if (!moot_text_is_blank (water) && !moot_parse_flag (water, "water", &is_sea, error))
    return moot_node_blame (node, error);
  if (g_hash_table_contains (game->map.area_by_name, name))
    {
      g_ptr_array_add (game->twice, (gpointer) name);
      return TRUE;
    }

  const int area = moot_atlas_add_area (game->map.atlas, name);

  moot_atlas_area (game->map.atlas, area)->terrain = is_sea ? MOOT_LAND_SEA : MOOT_LAND_PLAIN;
  g_hash_table_insert (game->map.area_by_name, (gpointer) name, GINT_TO_POINTER (area + 1));
  g_hash_table_insert (game->map.area_by_key, key_of (name), GINT_TO_POINTER (area + 1));
  g_array_append_val (game->owners, nobody);
  return TRUE;
}

static gboolean
read_connection (Game *game, const MootNode *node, GError **error)
{
  MootAtlas *atlas = game->map.atlas;
  MootRouteKind kind = MOOT_ROUTE_ROAD;
  int ends[2];

  for (int i = 0; i < 2; i++)
    {
      const char *name = require (node, i == 0 ? "t1" : "t2", error);

      if (name == NULL)
        return FALSE;
      if ((ends[i] = moot_triplea_find (&game->map, name)) == MOOT_NONE)
        return moot_node_fail (node, error,
                               _ ("This connection leads to “%s”, which is not a territory"), name);
      if (moot_atlas_area (atlas, ends[i])->terrain == MOOT_LAND_SEA)
        kind = MOOT_ROUTE_SEA;
    }
  if (moot_atlas_join (atlas, ends[0], ends[1], kind) == NULL)
    g_ptr_array_add (game->loops, moot_atlas_area (atlas, ends[0])->name);
  return TRUE;
}

static gboolean
read_player (Game *game, const MootNode *node, GError **error)
{
  moot_atlas_find_power (game->map.atlas, attribute (node, "name"));
  return TRUE;
}

static gboolean
read_alliance (Game *game, const MootNode *node, GError **error)
{
  const char *name = attribute (node, "alliance");
  const int power = moot_atlas_find_power (game->map.atlas, attribute (node, "player"));

  if (name == NULL || power == MOOT_NONE)
    return TRUE;
  if (!g_hash_table_contains (game->friends, name))
    g_hash_table_insert (game->friends, (gpointer) name, g_array_new (FALSE, FALSE, sizeof (int)));
  g_array_append_val (g_hash_table_lookup (game->friends, name), power);
  return TRUE;
}

static int
find_or_note (Game *game, const char *name)
{
  const int area = name != NULL ? moot_triplea_find (&game->map, name) : MOOT_NONE;

  if (area == MOOT_NONE && name != NULL)
    g_ptr_array_add (game->unknown, (gpointer) name);
  return area;
}

static gboolean
read_owner (Game *game, const MootNode *node, GError **error)
{
  MootAtlas *atlas = game->map.atlas;
  const int area = find_or_note (game, attribute (node, "territory"));
  const int owner = moot_atlas_find_power (atlas, attribute (node, "owner"));

  if (area == MOOT_NONE || owner == MOOT_NONE)
    return TRUE;

  MootAtlasPower *power = moot_atlas_power (atlas, owner);

  g_array_index (game->owners, int, area) = owner;
  power->holdings++;
  if (power->home == MOOT_NONE || moot_atlas_area (atlas, power->home)->terrain == MOOT_LAND_SEA)
    power->home = area;
  return TRUE;
}

/* @claimant, who may be MOOT_NONE, holds the town unless its territory has another owner. */
static void
found_town (Game *game, int area, int claimant)
{
  MootAtlas *atlas = game->map.atlas;
  const int owner = g_array_index (game->owners, int, area);
  int index = GPOINTER_TO_INT (g_hash_table_lookup (game->towns, GINT_TO_POINTER (area))) - 1;

  if (index == MOOT_NONE)
    index = moot_atlas_add_town (atlas, moot_atlas_area (atlas, area)->name, (MootPoint){ 0, 0 });
  g_hash_table_insert (game->towns, GINT_TO_POINTER (area), GINT_TO_POINTER (index + 1));

  MootAtlasTown *town = moot_atlas_town (atlas, index);

  town->area = area;
  if (town->power == MOOT_NONE)
    town->power = owner != MOOT_NONE ? owner : claimant;
  if (claimant != MOOT_NONE && claimant == town->power
      && moot_atlas_power (atlas, claimant)->capital == MOOT_NONE)
    moot_atlas_power (atlas, claimant)->capital = index;
}

static MootLand
land_of_effect (const char *effect, MootLand otherwise)
{
  static const struct
  {
    const char *word;
    MootLand land;
  } effects[] = {
    { "mountain", MOOT_LAND_MOUNTAINS }, { "hill", MOOT_LAND_HILLS },
    { "forest", MOOT_LAND_FOREST },      { "wood", MOOT_LAND_FOREST },
    { "jungle", MOOT_LAND_FOREST },      { "marsh", MOOT_LAND_MARSH },
    { "swamp", MOOT_LAND_MARSH },        { "river", MOOT_LAND_RIVER },
  };
  g_autofree char *lower = g_ascii_strdown (effect, -1);

  for (gsize i = 0; otherwise != MOOT_LAND_SEA && i < G_N_ELEMENTS (effects); i++)
    if (strstr (lower, effects[i].word) != NULL)
      return effects[i].land;
  return otherwise;
}

static void
read_option (Game *game, const char *territory, const char *name, const char *value)
{
  MootAtlas *atlas = game->map.atlas;
  const gboolean is_capital = is_word (name, "capital");
  const gboolean is_city = is_word (name, "victoryCity");
  const gboolean is_effect = is_word (name, "territoryEffect");

  if (!(is_capital || is_city || is_effect || is_word (name, "isImpassable")
        || is_word (name, "isImpassible"))
      || moot_text_is_blank (value) || is_word (value, "false") || is_word (value, "0"))
    return;

  const int index = find_or_note (game, territory);

  if (index == MOOT_NONE)
    return;

  MootAtlasArea *area = moot_atlas_area (atlas, index);

  if (is_capital || is_city)
    found_town (game, index, is_capital ? moot_atlas_find_power (atlas, value) : MOOT_NONE);
  else if (is_effect)
    area->terrain = land_of_effect (value, area->terrain);
  else
    g_ptr_array_add (game->blocked, area->name);
}

/* Older games spell it "attatchment". */
static gboolean
read_attachment (Game *game, const MootNode *node, GError **error)
{
  const char *type = attribute (node, "type"), *territory = attribute (node, "attachTo");

  if (territory == NULL)
    territory = attribute (node, "attatchTo");
  for (guint i = 0; (type == NULL || is_word (type, "territory")) && i < node->children->len; i++)
    read_option (game, territory, attribute (node->children->pdata[i], "name"),
                 attribute (node->children->pdata[i], "value"));
  return TRUE;
}

static void
brief_allies (MootAtlas *atlas, const GArray *allies)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (allies->len < 2 || allies->len > 100)
    return;
  for (guint i = 0; i < allies->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            moot_atlas_power (atlas, g_array_index (allies, int, i))->name);

  g_autofree char *brief = g_strdup_printf (_ ("These are allies: %s."), names->str);

  for (guint i = 0; i < allies->len; i++)
    moot_set_text (&moot_atlas_power (atlas, g_array_index (allies, int, i))->brief, brief);
}

static void
take_notes (Game *game)
{
  MootAtlas *atlas = game->map.atlas;

  moot_atlas_note_list (
      atlas, game->twice,
      ngettext ("This territory is declared again, and is kept once:",
                "These territories are declared again, and are kept once:", game->twice->len));
  moot_atlas_note_list (atlas, game->loops,
                        ngettext ("A connection from this territory to itself is left out:",
                                  "Connections from these territories to themselves are left out:",
                                  game->loops->len));
  moot_atlas_note_list (atlas, game->unknown,
                        ngettext ("This is not a territory, so what is said of it is left out:",
                                  "These are not territories, so what is said of them is left out:",
                                  game->unknown->len));
  moot_atlas_note_list (
      atlas, game->blocked,
      ngettext ("This territory is impassable in TripleA, but open here:",
                "These territories are impassable in TripleA, but open here:", game->blocked->len));
  moot_atlas_note (atlas, _ ("Capitals and victory cities become towns, and only towns have "
                             "owners. TripleA’s units, production and rules are left out."));
}

static gboolean
read_game (Game *game, const MootNode *root, const char *path, GError **error)
{
  static const struct
  {
    const char *name;
    ReadElement read;
  } elements[] = {
    { "info", read_info },
    { "territory", read_territory },
    { "connection", read_connection },
    { "player", read_player },
    { "alliance", read_alliance },
    { "territoryOwner", read_owner },
    { "attachment", read_attachment },
    { "attatchment", read_attachment },
  };
  MootAtlas *atlas = game->map.atlas;

  if (!is_word (moot_command_verb (root->element), "game"))
    return moot_node_fail (root, error,
                           _ ("This is not a TripleA game: it begins with <%s>, not <game>"),
                           moot_command_verb (root->element));
  for (gsize i = 0; i < G_N_ELEMENTS (elements); i++)
    if (!read_each (game, root, elements[i].name, elements[i].read, error))
      return FALSE;
  if (atlas->areas->len == 0)
    return moot_node_fail (root, error, _ ("This game has no territories"));

  g_autoptr (GList) alliances =
      g_list_sort (g_hash_table_get_keys (game->friends), (GCompareFunc) strcmp);

  for (const GList *each = alliances; each != NULL; each = each->next)
    brief_allies (atlas, g_hash_table_lookup (game->friends, each->data));
  take_notes (game);
  if (!moot_triplea_read_shapes (&game->map, path, error))
    return FALSE;
  for (guint i = 0; i < atlas->towns->len; i++)
    {
      MootAtlasTown *town = moot_atlas_town (atlas, i);

      town->point = moot_atlas_area (atlas, town->area)->point;
    }
  return TRUE;
}

gboolean
moot_read_triplea_game (MootAtlas *atlas, const char *path, GError **error)
{
  g_autoptr (MootNode) root = moot_xml_read_foreign (path, MOOT_TRIPLEA_MOST_XML_BYTES, error);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) owners = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GHashTable) towns = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) twice = g_ptr_array_new ();
  g_autoptr (GPtrArray) loops = g_ptr_array_new ();
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();
  g_autoptr (GPtrArray) blocked = g_ptr_array_new ();
  g_autoptr (GHashTable) friends =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  Game game = {
    { atlas, by_name, by_key }, owners, towns, twice, loops, unknown, blocked, friends
  };

  return root != NULL && read_game (&game, root, path, error);
}
