#include "app/recovery.h"

#include <glib/gi18n.h>

#include "app/compat.h"

void
moot_recovery_offer (GtkWidget *parent, const char *path, const GError *error)
{
  moot_alert (parent, _ ("Could Not Open the Campaign"), error->message);
}
