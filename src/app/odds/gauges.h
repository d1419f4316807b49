/* The two pictures of the odds. They only repeat what labels beside them say. */
#pragma once

#include <gtk/gtk.h>

#include "ai/odds-tally.h"
#include "render/battle/style.h"

/* A bar shared out between the attacker, draws and the defender. */
GtkWidget *moot_chance_bar_new (int height);
void moot_chance_bar_set (GtkWidget *bar, const MootArmyLook armies[MOOT_N_ROLES],
                          const MootOddsTally *tally);

/* A gain as a bar, and its interval as a whisker. It grows towards the side of the panel that
 * belongs to @role. */
GtkWidget *moot_gain_gauge_new (MootRole role);
/* The gauge's end stands for @scale points. */
void moot_gain_gauge_set (GtkWidget *gauge, MootColour colour, const MootOddsPairs *pairs,
                          double scale);
