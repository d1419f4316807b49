/* Another program's map, written as a scenario. */
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "cli/cli.h"
#include "content/import/import.h"
#include "content/scenario/scenario.h"

static gboolean
is_same_file (const char *one, const char *other)
{
  GStatBuf a, b;

  return g_stat (one, &a) == 0 && g_stat (other, &b) == 0 && a.st_dev == b.st_dev
         && a.st_ino == b.st_ino;
}

static void
say_json (const MootCampaign *scenario, const char *output, const GPtrArray *notes)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "output", output);
  json_object_set_string_member (object, "name", moot_campaign_info (scenario)->name);
  json_object_set_int_member (object, "areas", moot_campaign_count (scenario, MOOT_TABLE_AREA));
  json_object_set_int_member (object, "routes", moot_campaign_count (scenario, MOOT_TABLE_ROUTE));
  json_object_set_int_member (object, "towns", moot_campaign_count (scenario, MOOT_TABLE_TOWN));
  json_object_set_int_member (object, "sides", moot_campaign_count (scenario, MOOT_TABLE_SIDE));
  json_object_set_array_member (object, "notes", moot_cli_strings (notes));
  moot_cli_say_object (object);
}

gboolean
moot_cli_import_map (const MootCliRequest *request, GError **error)
{
  g_autofree char *output = g_filename_display_name (request->output);

  if (is_same_file (request->words[0], request->output))
    return moot_refuse (error, _ ("The scenario would replace the map “%s” itself"), output);

  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MootCampaign) scenario = moot_map_import (request->words[0], notes, NULL, error);

  if (scenario == NULL || !moot_scenario_save (scenario, request->output, error))
    return FALSE;
  if (request->json)
    {
      say_json (scenario, output, notes);
      return TRUE;
    }
  moot_cli_say (_ ("Wrote %s. Areas: %u. Routes: %u. Towns: %u. Sides: %u."), output,
                moot_campaign_count (scenario, MOOT_TABLE_AREA),
                moot_campaign_count (scenario, MOOT_TABLE_ROUTE),
                moot_campaign_count (scenario, MOOT_TABLE_TOWN),
                moot_campaign_count (scenario, MOOT_TABLE_SIDE));
  for (guint i = 0; i < notes->len; i++)
    moot_cli_complain (_ ("Note: %s"), (const char *) notes->pdata[i]);
  return TRUE;
}
