#include "config.h"

#include "app/application.h"

#include "app/window.h"

struct _MootApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (MootApplication, moot_application, ADW_TYPE_APPLICATION)

static void
activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (moot_window_new (GTK_APPLICATION (application))));
}

static void
moot_application_class_init (MootApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->activate = activate;
}

static void
moot_application_init (MootApplication *self)
{
}

MootApplication *
moot_application_new (void)
{
  return g_object_new (MOOT_TYPE_APPLICATION, "application-id", MOOT_APP_ID, NULL);
}
