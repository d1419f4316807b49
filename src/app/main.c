#include "app/application.h"
#include "base/text.h"

int
main (int argc, char **argv)
{
  moot_init_locale ();

  g_autoptr (MootApplication) application = moot_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
