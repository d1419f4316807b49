/* Army lists in running text, each under or after its name. For content/army/book.c. */
#pragma once

#include <glib.h>

/* Adds a MootArmyList to @lists for each army in @text, stopping just past the limit. */
void moot_army_prose_read (const char *text, GPtrArray *lists);
