/* The three kinds of choice that the computer makes for a side. Each gives a command, and is
 * (transfer full). */
#pragma once

#include "autoplay/survey.h"
#include "battle/battle.h"

/* arguments.c: what @player argues this turn. */
MootCommand *moot_staff_argue (const MootSurvey *survey, const MootPlayer *player);

/* battles.c: a battle on offer whose odds suit the side, or NULL. @judged keeps the odds that are
 * already worked out, under strings that it must free. */
MootCommand *moot_staff_give_battle (const MootSurvey *survey, const MootRules *rules,
                                     GHashTable *judged);

/* marches.c: the next order that a force needs, or NULL once all have theirs. */
MootCommand *moot_staff_march (const MootSurvey *survey);
