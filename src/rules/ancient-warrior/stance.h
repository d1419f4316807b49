/* How units stand to one another: contact, support, groups, and who can shoot whom. */
#pragma once

#include "battle/space.h"
#include "rules/ancient-warrior/state.h"

/* Bases this close are touching. */
#define MOOT_ANCIENT_TOUCH (MOOT_UNIT / 8)

/* Some units in order. */
typedef struct
{
  int count;
  int ids[MOOT_MAX_PIECES];
} MootAncientFile;

/* Lists @pieces, which are of one army, from that army's right to its left. */
void moot_ancient_from_right (const MootAncient *game, const MootPieceSet *pieces,
                              MootAncientFile *file);
/* The one of @pieces that is farthest to the right as @viewer sees them, or MOOT_NO_PIECE. */
int moot_ancient_rightmost (const MootAncient *game, const MootPieceSet *pieces, int viewer);

/* Whether the front of @box is against @other. Bases need not line up, but two corners that only
 * meet, or two sides, are not in contact. */
gboolean moot_ancient_presses (const MootBox *box, const MootBox *other);
/* The enemies that @id presses, or that press it. */
MootPieceSet moot_ancient_contacts (const MootAncient *game, int id);
gboolean moot_ancient_in_melee (const MootAncient *game, int id);
/* Whether @id is against the flank or rear of @enemy. */
gboolean moot_ancient_outflanks (const MootAncient *game, int id, int enemy);
/* The enemy that @id is paired with for this turn's melee, or MOOT_NO_PIECE if it has none left. */
int moot_ancient_opponent (const MootAncient *game, int id);

gboolean moot_ancient_is_supported (const MootAncient *game, int id);
/* The friend in echelon directly behind @id, or MOOT_NO_PIECE. */
int moot_ancient_second (const MootAncient *game, int id);
/* @id, and each of @among that is joined to it, edge to edge and facing the same way. */
MootPieceSet moot_ancient_group (const MootAncient *game, int id, const MootPieceSet *among);

/* Whether @id is of the active side, out of melee, and has yet to be activated. */
gboolean moot_ancient_is_ready (const MootAncient *game, int id);
MootPieceSet moot_ancient_ready (const MootAncient *game);

/* Whether @target is within @range of @shooter, in its arc and sight, and out of melee. */
gboolean moot_ancient_can_hit (const MootAncient *game, int shooter, int target, int range);
/* Whether @id must take a proximity test for the @movers that have just ended a move. */
gboolean moot_ancient_is_crowded (const MootAncient *game, int id, const MootPieceSet *movers);
/* The enemies that the active @shooter could be paired with. */
MootPieceSet moot_ancient_targets (const MootAncient *game, int shooter);

gboolean moot_ancient_is_on (const MootAncient *game, int id, MootGoing going);
/* The value of @role's units that are destroyed or have left the table. */
int moot_ancient_losses (const MootAncient *game, MootRole role);
