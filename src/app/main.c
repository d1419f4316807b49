#include <signal.h>

#include "app/application.h"
#include "base/text.h"

int
main (int argc, char **argv)
{
  moot_init_locale ();
  /* A limit on the size of files is to fail one write, and not to end the program. */
  signal (SIGXFSZ, SIG_IGN);

  g_autoptr (MootApplication) application = moot_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
