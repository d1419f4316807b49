/* Every roll of the game with its modifiers. Play and the odds in a preview both start here. */
#pragma once

#include "battle/tally.h"
#include "rules/ancient-warrior/state.h"

/* A roll that one unit is about to make, for itself or its group. */
typedef struct
{
  MootAncientTestKind kind;
  int piece;
  int count;    /* of the units that it is for */
  guint barred; /* effects that this unit is not capable of */
  MootTally tally;
} MootAncientTest;

/* How a unit comes into a round of melee. */
typedef enum
{
  MOOT_ANCIENT_STANDING,
  MOOT_ANCIENT_CHARGING,
  MOOT_ANCIENT_PURSUING, /* it has caught the unit that it drove off */
} MootAncientImpetus;

/* An order roll of @kind. A group uses the worst modifiers of its units. */
MootAncientTest moot_ancient_order_test (const MootAncient *game, MootAncientTestKind kind,
                                         const MootPieceSet *group);
MootAncientTest moot_ancient_proximity_test (const MootAncient *game, int id);
MootAncientTest moot_ancient_fired_on_test (const MootAncient *game, int id, gboolean charging);
MootAncientTest moot_ancient_charged_test (const MootAncient *game, int id, int charger);
MootAncientTest moot_ancient_pursuit_test (const MootAncient *game, int id);

/* The MootAncientEffect flags that a roll of @face would bring. */
guint moot_ancient_effects (const MootAncient *game, const MootAncientTest *test, int face);
/* Rolls @test and reports it. Returns: its effects, which the caller carries out */
guint moot_ancient_take_test (MootAncientRun *run, const MootAncientTest *test);
/* The same for a surplus target, which gets the best row with no roll. */
guint moot_ancient_pass_test (MootAncientRun *run, const MootAncientTest *test);

MootTally moot_ancient_melee_tally (const MootAncient *game, int id, int enemy,
                                    MootAncientImpetus impetus);
/* Rolls one round of melee and reports it. Returns: by how much @id beat @enemy, or lost */
int moot_ancient_roll_melee (MootAncientRun *run, int id, MootAncientImpetus impetus, int enemy,
                             MootAncientImpetus enemy_impetus);
