/* The values that a column may take, as commands spell them and as people read them. */
#pragma once

#include "app/desk/desk.h"

typedef struct
{
  GPtrArray *values; /* of char *; "" is no value */
  GPtrArray *labels; /* of char *, NULL-terminated */
} MootChoices;

/* Whether @column is picked from a list, not typed. */
gboolean moot_column_has_choices (const MootColumn *column);

/* Returns: (transfer full): today's choices, with @current (nullable) always among them */
MootChoices *moot_choices_new (MootDesk *desk, const MootColumn *column, const char *current);
/* Returns: (transfer full): the battle games */
MootChoices *moot_choices_new_games (void);
void moot_choices_free (MootChoices *choices);
gboolean moot_choices_equal (const MootChoices *a, const MootChoices *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootChoices, moot_choices_free)
