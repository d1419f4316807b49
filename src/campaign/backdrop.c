#include "campaign/backdrop.h"

struct _MootBackdrop
{
  GObject parent_instance;
  GBytes *file;
};

G_DEFINE_FINAL_TYPE (MootBackdrop, moot_backdrop, G_TYPE_OBJECT)

static void
finalize (GObject *object)
{
  g_bytes_unref (MOOT_BACKDROP (object)->file);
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
moot_backdrop_new (GBytes *file)
{
  MootBackdrop *self = g_object_new (MOOT_TYPE_BACKDROP, NULL);

  self->file = g_bytes_ref (file);
  return self;
}

GBytes *
moot_backdrop_file (MootBackdrop *self)
{
  return self->file;
}
