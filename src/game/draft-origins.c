/* What a draft can begin as. */
#include "game/draft.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "campaign/casting.h"
#include "content/import/import.h"
#include "content/map-picture.h"
#include "content/scenario/scenario.h"

/* Returns: (transfer full): "Welsh marches", for a file called welsh_marches.jpg */
static char *
name_after (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL)
    *dot = '\0';
  if (moot_text_is_blank (g_strdelimit (name, "_-", ' ')))
    return g_strdup (_ ("New Scenario"));
  g_strstrip (name)[0] = g_ascii_toupper (g_strstrip (name)[0]);
  return g_steal_pointer (&name);
}

static MootCampaign *
from_picture (const char *path, GError **error)
{
  g_autofree char *name = name_after (path);
  g_autoptr (MootCampaign) scenario = moot_scenario_new (name, error);

  return scenario != NULL && moot_campaign_load_picture (scenario, path, error)
             ? g_steal_pointer (&scenario)
             : NULL;
}

static MootCampaign *
copy_of (const char *source, GError **error)
{
  MootCampaign *scenario = moot_scenario_load_unfinished (source, error);

  if (scenario == NULL)
    return NULL;

  MootInfo *info = moot_campaign_edit_info (scenario);
  g_autofree char *name = g_strdup_printf (_ ("%s (Copy)"), info->name);

  moot_set_text (&info->name, name);
  return scenario;
}

static MootCampaign *
read_origin (const MootOrigin *origin, GPtrArray *notes, GCancellable *cancellable, GError **error)
{
  switch (origin->kind)
    {
    case MOOT_ORIGIN_PICTURE:
      return from_picture (origin->source, error);
    case MOOT_ORIGIN_IMPORT:
      return moot_map_import (origin->source, notes, cancellable, error);
    case MOOT_ORIGIN_COPY:
      return copy_of (origin->source, error);
    case MOOT_ORIGIN_FILE:
      return moot_scenario_load_unfinished (origin->source, error);
    default:
      return moot_scenario_new (_ ("New Scenario"), error);
    }
}

char *
moot_draft_begin (const MootOrigin *origin, GPtrArray *notes, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (MootCampaign) scenario = read_origin (origin, notes, cancellable, error);

  if (scenario == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (origin->kind == MOOT_ORIGIN_FILE)
    return moot_draft_create (scenario, origin->source, error);
  if (!moot_text_is_blank (origin->name))
    moot_set_text (&moot_campaign_edit_info (scenario)->name, origin->name);
  if (origin->kind != MOOT_ORIGIN_COPY)
    {
      moot_cast_players (scenario);
      if (moot_campaign_count (scenario, MOOT_TABLE_TEMPLATE) == 0)
        moot_add_usual_templates (scenario);
    }
  return moot_draft_create (scenario, NULL, error);
}
