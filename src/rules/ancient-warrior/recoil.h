/* What happens to a unit that has the worst of it: markers, pushbacks, retreats and evades, passing
 * through friends, and the echelon that takes its place. @by is the enemy that gets the credit. */
#pragma once

#include "rules/ancient-warrior/state.h"

/* Adds an event about @id and @other, which may be MOOT_NO_PIECE. */
void moot_ancient_report (MootAncientRun *run, const char *kind, int id, int other);

void moot_ancient_rout (MootAncientRun *run, int id, int by);
/* Half a move straight back, disordered and depleted. It routs if its way is barred. */
void moot_ancient_retreat (MootAncientRun *run, int id, int by);
/* @winner follows up. If it cannot, or @loser has no room, neither moves. */
void moot_ancient_push_back (MootAncientRun *run, int winner, int loser);
/* Moves @second into the @place that the unit in front of it has left.
 * Returns: whether it did */
gboolean moot_ancient_step_up (MootAncientRun *run, int second, const MootBox *place);

/* Carries out the markers, retreat or evade among a test's @effects.
 * Returns: whether the unit has left the place where it stood */
gboolean moot_ancient_suffer (MootAncientRun *run, int id, guint effects, int by);
