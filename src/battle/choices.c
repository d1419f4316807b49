#include "battle/choices.h"

#define MOST_PIECES_SEARCHED 60

MootChoices
moot_choices_for_options (const MootBoard *board)
{
  return (MootChoices){ .room = board->n_pieces <= MOST_PIECES_SEARCHED ? MOOT_MOST_CHOICES : 1 };
}

void
moot_choices_offer (MootChoices *choices, const MootOrder *order, int worth)
{
  if (!moot_choices_would_take (choices, worth))
    return;

  int place = 0;

  while (place < choices->count && !moot_order_equal (&choices->ranked[place].order, order))
    place++;
  if (place < choices->count && choices->ranked[place].worth >= worth)
    return;
  if (place == choices->count)
    {
      choices->count = MIN (choices->count + 1, choices->room);
      place = choices->count - 1;
    }
  for (; place > 0 && choices->ranked[place - 1].worth < worth; place--)
    choices->ranked[place] = choices->ranked[place - 1];
  choices->ranked[place].order = *order;
  choices->ranked[place].worth = worth;
}

void
moot_choices_list (const MootChoices *choices, int margin, GArray *options)
{
  g_array_set_size (options, 0);
  for (int i = 0; i < choices->count; i++)
    if (choices->ranked[i].worth >= choices->ranked[0].worth - margin)
      {
        const MootCandidate option = { choices->ranked[i].order, MOOT_INTENT_ANSWER };

        g_array_append_val (options, option);
      }
}
