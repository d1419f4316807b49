/* A titled list of some rows of one table, which the GM can add to, edit and remove. */
#pragma once

#include "app/desk/desk.h"

/* Its strings are marked for translation. */
typedef struct
{
  MootTableId table;
  const char *heading;
  const char *owner;   /* (nullable): the column that must hold the list's id */
  const char *columns; /* those to edit, as app/parts/form.h takes them */
  const char *add, *edit, *empty;
  /* (nullable): sets what a new row starts with */
  void (*preset) (const MootCampaign *campaign, MootCommand *add);
  /* Adds a subtitle or controls to the AdwActionRow for @row. */
  void (*decorate) (AdwActionRow *widget, MootDesk *desk, const MootRow *row);
} MootRowList;

/* For a MootLiveFill to call. @list is static; @id (nullable) is the owner of the rows. */
void moot_row_list_fill (GtkBox *box, MootDesk *desk, const MootRowList *list, const char *id);

/* Ends @widget with a label such as "+3". */
void moot_row_add_points (AdwActionRow *widget, int points);
