#include "battle/reference.h"

static void
part_clear (gpointer data)
{
  MootReferencePart *part = data;

  g_free (part->name);
  g_free (part->text);
  g_clear_pointer (&part->grid, moot_grid_free);
}

MootReference *
moot_reference_new (void)
{
  MootReference *reference = g_array_new (FALSE, TRUE, sizeof (MootReferencePart));

  g_array_set_clear_func (reference, part_clear);
  return reference;
}

void
moot_reference_add_heading (MootReference *reference, const char *heading)
{
  g_array_append_vals (reference, &(MootReferencePart){ .name = g_strdup (heading) }, 1);
}

void
moot_reference_add_rule (MootReference *reference, const char *name, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_array_append_vals (reference,
                       &(MootReferencePart){ g_strdup (name), g_strdup_vprintf (format, args) }, 1);
  va_end (args);
}

void
moot_reference_add_table (MootReference *reference, MootGrid *grid)
{
  g_array_append_vals (reference, &(MootReferencePart){ .grid = grid }, 1);
}
