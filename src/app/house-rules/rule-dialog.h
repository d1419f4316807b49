/* The dialog that makes or changes one row of Ritter's combat table. */
#pragma once

#include "app/desk/desk.h"

/* @number counts from 1; 0 asks for a new row. */
void moot_rule_dialog_present (GtkWidget *parent, MootDesk *desk, int number);
