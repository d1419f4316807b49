/* Ritter's combat table as a list whose rows can be moved, switched off, changed and added to. */
#pragma once

#include "app/desk/desk.h"

/* It has its own heading, and does not scroll. */
GtkWidget *moot_house_rules_new (MootDesk *desk);
