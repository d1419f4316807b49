#include "app/argue/hearing.h"

#include "app/argue/pieces.h"
#include "base/text.h"

struct _MootHearing
{
  GObject parent_instance;
  char *player, *text, *needs;
  double chance;
};

G_DEFINE_FINAL_TYPE (MootHearing, moot_hearing, G_TYPE_OBJECT)

static guint changed_signal;

MootHearing *
moot_hearing_of (MootDesk *desk)
{
  if (g_object_get_data (G_OBJECT (desk), "hearing") == NULL)
    g_object_set_data_full (G_OBJECT (desk), "hearing", g_object_new (MOOT_TYPE_HEARING, NULL),
                            g_object_unref);
  return g_object_get_data (G_OBJECT (desk), "hearing");
}

MootHeard
moot_hearing_get (MootHearing *self)
{
  return (MootHeard){ self->player, self->text, self->needs, self->chance };
}

void
moot_hearing_publish (MootHearing *self, MootHeard heard)
{
  if (g_strcmp0 (heard.player, self->player) == 0 && g_strcmp0 (heard.text, self->text) == 0
      && g_strcmp0 (heard.needs, self->needs) == 0)
    return;
  moot_set_text (&self->player, heard.player);
  moot_set_text (&self->text, heard.text);
  moot_set_text (&self->needs, heard.needs);
  self->chance = heard.chance;
  g_signal_emit (self, changed_signal, 0);
}

static void
finalize (GObject *object)
{
  MootHearing *self = MOOT_HEARING (object);

  g_free (self->player);
  g_free (self->text);
  g_free (self->needs);
  G_OBJECT_CLASS (moot_hearing_parent_class)->finalize (object);
}

static void
moot_hearing_class_init (MootHearingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = moot_plain_signal_new (MOOT_TYPE_HEARING, "changed");
}

static void
moot_hearing_init (MootHearing *self)
{
}
