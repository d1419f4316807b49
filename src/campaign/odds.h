/* The exact chance of an argument, alone or against rivals. */
#pragma once

#include "campaign/campaign.h"

/* How an argument is diced for: @n_dice of @sides, added up. */
typedef struct
{
  int n_dice, sides;
  int lowest, highest; /* the totals that succeed; none do if @lowest is the greater */
} MootThrow;

/* Both the real roll and its stated chance come from this, so they cannot disagree. */
MootThrow moot_argument_throw (const MootArgument *argument);

/* The chance, from 0 to 1, that one throw for @argument succeeds. It need not be in a campaign: a
 * form may fill in the kind, the method and that method's fields. */
double moot_argument_chance (const MootArgument *argument);

/* Returns: (transfer full): what its throw must show: "4+", "5+ on two dice", "70 or under" */
char *moot_argument_needs (const MootArgument *argument);

/* Sets @wins[i] to the chance that party i wins, where one throw of theirs succeeds with
 * @chances[i]. Refuses a contest that nobody can win. */
gboolean moot_contest_chances (MootContestKind kind, const double *chances, guint n_parties,
                               double *wins, GError **error);
