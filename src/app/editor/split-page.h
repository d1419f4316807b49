/* A page with a list of rows at its side, and the details of the one that is chosen. */
#pragma once

#include "app/parts/live.h"

#define MOOT_TYPE_SPLIT_PAGE (moot_split_page_get_type ())
G_DECLARE_FINAL_TYPE (MootSplitPage, moot_split_page, MOOT, SPLIT_PAGE, AdwBin)

typedef struct
{
  MootTableId first;      /* its first row is chosen when no other is */
  MootLiveFill fill_list; /* appends what moot_split_entry_new() makes, and anything else */
  /* Returns: what to show for a row; or, if @id is NULL, when there is none */
  GtkWidget *(*details_new) (MootDesk *desk, MootTableId table, const char *id);
} MootSplit;

/* @split is static. @footer goes under the list. */
GtkWidget *moot_split_page_new (MootDesk *desk, const MootSplit *split, GtkWidget *footer);

/* Shows the row @id on the page that is, or holds, @widget. */
void moot_split_page_choose (GtkWidget *widget, MootTableId table, const char *id);

/* A button for the list, which shows @child, is called @name, and chooses the row @id. */
GtkWidget *moot_split_entry_new (GtkWidget *child, const char *name, MootTableId table,
                                 const char *id);
/* Makes @button run @command (transfer full), and choose the row of @table that it makes, with the
 * cursor in its first field. Returns: @button */
GtkWidget *moot_split_button_adds (GtkWidget *button, MootCommand *command, MootTableId table);
