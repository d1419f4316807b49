/* The ways in which a whole army can be drawn up. */
#pragma once

#include "rules/ritter/state.h"

/* Between the lines of a big army, which leaves room for cavalry to rout. */
#define MOOT_RITTER_LINE_SPACING (3 * MOOT_RITTER_LENGTH)

/* The option of a form-up order. */
typedef enum
{
  MOOT_RITTER_LINE,       /* horse on both wings */
  MOOT_RITTER_HORSE_LEFT, /* horse on one wing, and shooters on the other */
  MOOT_RITTER_HORSE_RIGHT,
  MOOT_RITTER_RESERVE,      /* a solid line of foot, with the horse behind its ends */
  MOOT_RITTER_CHEQUERBOARD, /* horse on the right, and every other stand of the centre set back */
  MOOT_RITTER_N_FORMATIONS
} MootRitterFormation;

/* How many of so many @stands go in a line, and so how many lines they make. */
int moot_ritter_frontage (int stands);
int moot_ritter_count_lines (int stands);

/* Draws up the army of @role on its front line, @sideways to the right of the middle, whatever is
 * in the way. An ambushed army is in column. Returns: its front rank */
MootPieceSet moot_ritter_form_up (MootRitter *game, MootRole role, MootRitterFormation formation,
                                  int sideways);
