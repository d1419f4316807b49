/* The effects of a ready argument, each as a few controls, and a menu of those that can be added.
 */
#pragma once

#include "app/desk/desk.h"

GtkWidget *moot_effect_cards_new (MootDesk *desk, const char *ready);
