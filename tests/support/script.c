#include "script.h"

void
test_play_scripted (MootBattle *battle, MootOrder order, const MootDice *dice, MootEvents *events)
{
  g_auto (MootChance) chance = { .dice = dice };
  g_autoptr (GError) error = NULL;

  moot_battle_play (battle, &order, &chance, events, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (chance.dice_used, ==, dice->n_faces);
}

void
test_assert_order_refused (const MootBattle *battle, MootOrder order, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (moot_battle_check (battle, &order, &error));
  if (strstr (error->message, words) == NULL)
    g_error ("Refused without “%s”: %s", words, error->message);
}

void
test_assert_told (const MootBattle *battle, const MootEvents *events, const char *line)
{
  for (guint i = 0; i < events->len; i++)
    {
      g_autofree char *told = battle->rules->set->describe (battle, events->pdata[i]);

      if (g_strcmp0 (told, line) == 0)
        return;
      g_test_message ("%s", told != NULL ? told : "");
    }
  g_error ("Not told: %s", line);
}
