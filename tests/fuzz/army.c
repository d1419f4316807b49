/* A file of army lists. Each list in it has stands, or else a fault to show. */
#include "fuzz.h"

#include "content/army/book.h"

void
fuzz_one (GBytes *input)
{
  g_autofree char *path = fuzz_write ("armies.txt", input);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) lists = moot_army_book_open (path, &error);

  if (lists == NULL)
    fuzz_check_refusal (error);
  for (guint i = 0; lists != NULL && i < lists->len; i++)
    {
      const MootArmyList *list = lists->pdata[i];
      g_autoptr (GArray) stands = moot_army_list_stands (list);
      g_autoptr (GPtrArray) warnings = moot_army_list_warnings (list);

      g_assert_true (stands->len > 0 || warnings->len > 0);
      g_assert_true (g_utf8_validate (list->name, -1, NULL));
      for (guint j = 0; j < warnings->len; j++)
        g_assert_true (g_utf8_validate (warnings->pdata[j], -1, NULL));
    }
}
