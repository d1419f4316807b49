/* Army lists as short text, for tests to compare. */
#pragma once

#include "content/army/list.h"

/* Returns: (transfer full): "1 knight*, 3 bow", where the star is the general; or the fault */
char *army_text (const MootArmyList *list);
/* Returns: (transfer full): every warning but that about its size, one a line */
char *army_warnings (const MootArmyList *list);

#define assert_holds(text, part)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_error ("“%s” is not in “%s”", (part), (const char *) (text));                              \
  }                                                                                                \
  G_STMT_END
