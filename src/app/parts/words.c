#include "app/parts/words.h"

#include <glib/gi18n.h>

char *
moot_time_describe (GDateTime *when)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (when);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  gboolean today = g_date_time_get_year (local) == g_date_time_get_year (now)
                   && g_date_time_get_day_of_year (local) == g_date_time_get_day_of_year (now);

  /* Translators: formats for g_date_time_format(). */
  return g_date_time_format (local, today ? _ ("Today, %H:%M") : _ ("%-d %B %Y, %H:%M"));
}
