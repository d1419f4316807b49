/* How the general moves: each stand goes where it gives most fire and takes least. */
#pragma once

#include "rules/seven-years/areas.h"

/* The next order of the moving side's plan, which is made afresh for the stands that have not
 * moved. It is `pass` once they are all where they should be. */
MootOrder moot_syw_manoeuvre (const MootSyw *game);
