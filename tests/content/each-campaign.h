/* One test for each full campaign that comes with the program. */
#pragma once

#include <glib.h>

/* Adds /scenarios/ID/@behaviour. @test is given the id. */
static inline void
add_for_each_campaign (const char *behaviour, GTestDataFunc test)
{
  static const char *const ids[] = { "poland-1241", "pyrrhus-280", "roses-1461", "silesia-1757" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autofree char *path = g_strdup_printf ("/scenarios/%s/%s", ids[i], behaviour);

      g_test_add_data_func (path, ids[i], test);
    }
}
