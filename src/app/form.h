/* Forms, built from the descriptions of columns: the GM's free edit of any row, and the few
 * questions that a command needs. @columns lists names, separated by spaces; NULL means every
 * column that has a label. */
#pragma once

#include "app/desk.h"
#include "campaign/verbs.h"

#define MOOT_TYPE_FORM (moot_form_get_type ())
G_DECLARE_FINAL_TYPE (MootForm, moot_form, MOOT, FORM, AdwBin)

/* Shows the row @id as it changes, and makes each edit a step of the game. */
GtkWidget *moot_form_new (MootDesk *desk, MootTableId table, const char *id, const char *columns);

/* The same in a dialog. */
void moot_form_present (GtkWidget *parent, MootDesk *desk, const char *title, MootTableId table,
                        const char *id, const char *columns);
/* The same in a dialog, with a button that removes the row. */
void moot_form_edit (GtkWidget *parent, MootDesk *desk, const char *title, MootTableId table,
                     const char *id, const char *columns);

/* Makes @button ask for those @parameters of @command (transfer full), starting from the values
 * that it has, and then run it. Returns: @button */
GtkWidget *moot_button_asks (GtkWidget *button, MootDesk *desk, MootCommand *command,
                             const char *parameters);

/* Asks for a new row of @table. @preset (transfer full) is an `add` with the values to start from.
 */
void moot_form_add (GtkWidget *parent, MootDesk *desk, const char *title, MootTableId table,
                    MootCommand *preset, const char *columns);

/* The column by which a form asks for @param. Of a list of rows it asks for one. */
MootColumn moot_param_column (const MootParam *param);
