/* One line of a form: a column's label, and the control that suits its type.
 *
 * Signals:
 *   edited (): someone has given it another value. Text counts on Enter, or as the focus leaves;
 *     in a draft, also when the typing pauses. */
#pragma once

#include "app/desk/desk.h"

#define MOOT_TYPE_FORM_ROW (moot_form_row_get_type ())
G_DECLARE_FINAL_TYPE (MootFormRow, moot_form_row, MOOT, FORM_ROW, GtkListBoxRow)

/* @column must outlive the row. */
MootFormRow *moot_form_row_new (MootDesk *desk, const MootColumn *column);
const MootColumn *moot_form_row_column (MootFormRow *self);

/* Shows @value (nullable), as commands spell it. Typing is left alone unless the value is new. */
void moot_form_row_set (MootFormRow *self, const char *value);
/* Returns: (transfer full): what the control shows; "" for nothing */
char *moot_form_row_get (MootFormRow *self);
/* Makes what has been typed count now. */
void moot_form_row_commit (MootFormRow *self);
/* Adds a few words of explanation. Call it once at most. */
void moot_form_row_set_hint (MootFormRow *self, const char *hint);
