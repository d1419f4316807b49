/* The bar under the map: each side's score, and the battles that are offered or waiting. A click on
 * a side activates "map.inspect-side". */
#pragma once

#include "app/desk/desk.h"

GtkWidget *moot_score_bar_new (MootDesk *desk);

/* Sets up the battle between @attacker and @defender, which may be lists, and shows it. */
void moot_start_battle (MootDesk *desk, const char *attacker, const char *defender);
