/* Forms, built from the descriptions of columns: the GM's free edit of any row, and the few
 * questions that a command needs. @columns lists names, separated by spaces; NULL means every
 * column that has a label. */
#pragma once

#include "app/desk/desk.h"
#include "campaign/verbs.h"

#define MOOT_TYPE_FORM (moot_form_get_type ())
G_DECLARE_FINAL_TYPE (MootForm, moot_form, MOOT, FORM, AdwBin)

/* Shows the row @id as it changes, and makes each edit a step of the game. */
GtkWidget *moot_form_new (MootDesk *desk, MootTableId table, const char *id, const char *columns);

/* A column as one form asks for it. Its strings are marked for translation. */
typedef struct
{
  const char *column;
  const char *label; /* (nullable): in place of the column's own */
  const char *hint;  /* (nullable) */
  /* (nullable): what to send in place of a plain `edit`. Returns: (transfer full) */
  MootCommand *(*command) (const MootCampaign *campaign, const char *id, const char *value);
  /* (nullable): what to show in place of the column's @value. Returns: (transfer none) */
  const char *(*shown) (const char *value);
} MootFormField;

/* The same, for static @fields that end with a NULL column. */
GtkWidget *moot_form_new_fields (MootDesk *desk, MootTableId table, const char *id,
                                 const MootFormField *fields);

/* Runs @command (transfer full) as a form does: once the focus has settled. Then @done (nullable)
 * is called with @widget, whether or not it was refused. */
void moot_form_send (GtkWidget *widget, MootDesk *desk, MootCommand *command,
                     void (*done) (GtkWidget *widget));
/* Makes whatever is being typed in @window (nullable) count now, before a save or a close. The
 * focus stays where it is. */
void moot_forms_commit (GtkWindow *window);

/* moot_form_new() in a dialog. */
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
