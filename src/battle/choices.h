/* A few orders, ranked by what a game's rules of thumb say that each is worth. The best is the
 * general's instinct, and those that run it close are the options that he plays out. */
#pragma once

#include "battle/rule-set.h"

#define MOOT_MOST_CHOICES 4

/* Start from `MootChoices choices = { .room = 1 };`, with room for at most MOOT_MOST_CHOICES. */
typedef struct
{
  int room;
  int count;
  struct
  {
    MootOrder order;
    int worth;
  } ranked[MOOT_MOST_CHOICES]; /* the best first; of equals, the earlier */
} MootChoices;

/* An empty list for the general's options. In a big battle it has room only for his instinct: the
 * few playouts that he could afford would say nothing about one piece's order. */
MootChoices moot_choices_for_options (const MootBoard *board);

/* Whether an order of @worth would make the list, which is cheaper to ask than if it is legal. */
static inline gboolean
moot_choices_would_take (const MootChoices *choices, int worth)
{
  return choices->count < choices->room || worth > choices->ranked[choices->count - 1].worth;
}

/* @order must be legal. One that is on the list already takes the higher of its two worths. */
void moot_choices_offer (MootChoices *choices, const MootOrder *order, int worth);

/* Replaces the MootCandidate of @options with the choices that are within @margin of the best. */
void moot_choices_list (const MootChoices *choices, int margin, GArray *options);
