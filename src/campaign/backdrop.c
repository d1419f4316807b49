#include "campaign/backdrop.h"

#include "base/text.h"

struct _MootBackdrop
{
  GObject parent_instance;
  GBytes *file;
  char *id;
};

G_DEFINE_FINAL_TYPE (MootBackdrop, moot_backdrop, G_TYPE_OBJECT)

static void
finalize (GObject *object)
{
  g_bytes_unref (MOOT_BACKDROP (object)->file);
  g_free (MOOT_BACKDROP (object)->id);
  G_OBJECT_CLASS (moot_backdrop_parent_class)->finalize (object);
}

static void
moot_backdrop_class_init (MootBackdropClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
moot_backdrop_init (MootBackdrop *self)
{
}

MootBackdrop *
moot_backdrop_new_with_id (GBytes *file, const char *id)
{
  MootBackdrop *self = g_object_new (MOOT_TYPE_BACKDROP, NULL);

  self->file = g_bytes_ref (file);
  self->id = g_strdup (id);
  return self;
}

MootBackdrop *
moot_backdrop_new (GBytes *file)
{
  g_autofree char *id = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, file);

  return moot_backdrop_new_with_id (file, id);
}

GBytes *
moot_backdrop_file (MootBackdrop *self)
{
  return self->file;
}

const char *
moot_backdrop_id (MootBackdrop *self)
{
  return self->id;
}

MootBackdrop *
moot_campaign_backdrop (const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);

  return info != NULL ? moot_campaign_find_backdrop (campaign, info->picture) : NULL;
}

void
moot_campaign_set_backdrop (MootCampaign *campaign, MootBackdrop *backdrop)
{
  MootInfo *info = moot_campaign_edit_info (campaign);

  moot_campaign_hold_backdrop (campaign, backdrop);
  moot_set_text (&info->picture, backdrop != NULL ? backdrop->id : NULL);
  info->picture_place = (MootPlacement){ 0 };
}

MootPlacement
moot_campaign_backdrop_place (const MootCampaign *campaign)
{
  const MootInfo *info = moot_campaign_info (campaign);

  if (info->picture_place.width > 0 && info->picture_place.height > 0)
    return info->picture_place;
  return (MootPlacement){ 0, 0, info->map_width, info->map_height };
}
