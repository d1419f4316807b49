#include "base/event.h"

MootEvents *
moot_events_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) moot_command_free);
}

MootEvent *
moot_events_add (MootEvents *events, const char *kind, ...)
{
  if (events == NULL)
    return NULL;

  MootEvent *event = moot_command_new (kind, NULL);
  va_list pairs;

  va_start (pairs, kind);
  for (const char *key = va_arg (pairs, const char *); key != NULL;
       key = va_arg (pairs, const char *))
    moot_command_set_int (event, key, va_arg (pairs, int));
  va_end (pairs);
  g_ptr_array_add (events, event);
  return event;
}

char *
moot_events_print (const MootEvents *events)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < events->len; i++)
    {
      g_autofree char *line = moot_command_print (events->pdata[i]);

      g_string_append_printf (out, i > 0 ? "\n%s" : "%s", line);
    }
  return g_string_free (out, FALSE);
}

MootEvents *
moot_events_parse (const char *text, GError **error)
{
  g_autoptr (MootEvents) events = moot_events_new ();
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    {
      MootEvent *event = moot_command_parse (lines[i], error);

      if (event == NULL)
        return NULL;
      g_ptr_array_add (events, event);
    }
  return g_steal_pointer (&events);
}

char *
moot_event_fill (const MootEvent *event, const char *pattern)
{
  GString *out = g_string_new (NULL);

  for (const char *c = pattern; *c != '\0'; c++)
    {
      const char *end = *c == '{' ? strchr (c, '}') : NULL;
      g_autofree char *key = end != NULL ? g_strndup (c + 1, end - c - 1) : NULL;
      const char *value = key != NULL ? moot_command_get (event, key) : NULL;

      if (value == NULL)
        g_string_append_c (out, *c);
      else
        {
          g_string_append (out, value);
          c = end;
        }
    }
  return g_string_free (out, FALSE);
}
