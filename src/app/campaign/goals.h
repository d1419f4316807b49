/* A player's personal goals. */
#pragma once

#include "app/desk/desk.h"

/* A box that is ticked while @goal is met. The GM ticks it, unless holding a town already has. */
GtkWidget *moot_goal_check_new (MootDesk *desk, const MootGoal *goal);

/* A MootLiveFill that lists the goals of @player, to tick, reveal and edit. */
void moot_goals_fill (GtkBox *box, MootDesk *desk, const char *player);
