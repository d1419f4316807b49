#include "content/import/geojson-properties.h"

/* The likeliest first. GADM numbers its levels, and the smallest is the feature's own. */
static const char *const name_keys[] = {
  "name",   "name_en", "name:en", "title",  "label",  "nom",      "nombre", "nome",  "naam",
  "name_4", "name_3",  "name_2",  "name_1", "name_0", "province", "county", "admin", NULL,
};
static const char *const owner_keys[] = { "owner", "side", "faction", NULL };

static char *
first_of (const MootJson *properties, const char *const *keys)
{
  char *text = NULL;

  for (; text == NULL && *keys != NULL; keys++)
    text = moot_json_text (moot_json_member (properties, *keys));
  return text;
}

char *
moot_geojson_name (const MootJson *properties)
{
  char *name = first_of (properties, name_keys);

  /* Such as "shapeName", "CNTY_NAME" or the Ordnance Survey's "LAD21NM". */
  for (const MootJson *key = moot_json_first_key (properties); name == NULL && key != NULL;
       key = moot_json_next (key))
    {
      g_autofree char *spelt = moot_json_text (key);
      g_autofree char *lower = g_ascii_strdown (spelt != NULL ? spelt : "", -1);

      if (strstr (lower, "name") != NULL || g_str_has_suffix (lower, "nm"))
        name = moot_json_text (moot_json_value_of (key));
    }
  return name;
}

char *
moot_geojson_owner (const MootJson *properties)
{
  return first_of (properties, owner_keys);
}

MootLand
moot_geojson_terrain (const MootJson *properties)
{
  const MootJson *terrain = moot_json_member (properties, "terrain");

  for (int i = 0; moot_land_names[i] != NULL; i++)
    if (moot_json_is_word (terrain, moot_land_names[i]))
      return i;
  return MOOT_LAND_PLAIN;
}
