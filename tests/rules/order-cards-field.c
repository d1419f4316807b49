#include "order-cards-field.h"

#include "base/collision.h"

#define MOST_DICE 64

static MootDice
read_dice (const char *digits, int *faces)
{
  MootDice dice = { faces };

  for (const char *digit = digits; *digit != '\0'; digit++)
    if (*digit != ' ')
      faces[dice.n_faces++] = *digit == '0' ? 10 : *digit - '0';
  return dice;
}

OcField *
oc_field_new_deploying (const char *ours, const char *theirs, const char *dice)
{
  OcField *field = g_new0 (OcField, 1);
  g_autoptr (MootBriefing) briefing = moot_briefing_new ();
  int faces[MOST_DICE];
  const MootDice typed = read_dice (dice, faces);
  g_auto (MootChance) chance = { .dice = &typed };

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    for (int i = 0; i < 3; i++)
      moot_army_add (&briefing->armies[role],
                     i > 0 ? "blade" : (role == MOOT_ATTACKER ? ours : theirs), i == 1);
  field->rules = test_rules_load ("order-cards");
  field->game = (MootOc *) moot_battle_new (field->rules, briefing, &chance, NULL, NULL);
  g_assert_nonnull (field->game);
  field->board = &field->game->battle.board;
  field->units = field->game->units;
  field->said = g_string_new (NULL);
  return field;
}

OcField *
oc_field_new (const char *ours, const char *theirs, int gap)
{
  static const MootPoint places[] = { { 36, 30 }, { 3, 45 }, { 69, 45 },
                                      { 36, 30 }, { 3, 3 },  { 69, 3 } };
  OcField *field = oc_field_new_deploying (ours, theirs, "111111");
  MootPiece *pieces = field->board->pieces;

  for (int id = OURS; id <= THEIR_RESERVE; id++)
    {
      pieces[id].box.centre = moot_point_scale (places[id], INCH, 1);
      field->units[id] = (MootOcUnit){ MOOT_OC_STAND, .tested = TRUE };
    }
  pieces[THEIRS].box.centre.y -=
      gap * INCH + (pieces[OURS].box.depth + pieces[THEIRS].box.depth) / 2;
  field->board->turn = 1;
  field->game->play.phase = MOOT_OC_CHANGE_CARD;
  field->game->armies[MOOT_ATTACKER].plain_cards = 9;
  return field;
}

void
oc_field_free (OcField *field)
{
  moot_battle_free (&field->game->battle);
  moot_rules_free (field->rules);
  g_string_free (field->said, TRUE);
  g_free (field);
}

int
oc_gap (const OcField *field)
{
  const MootPiece *pieces = field->board->pieces;

  return (int) moot_divide (moot_boxes_distance (&pieces[OURS].box, &pieces[THEIRS].box), INCH);
}

void
oc_add_ground (OcField *field, MootTerrainKind kind, int unit)
{
  field->board->terrain[field->board->n_terrain++] =
      (MootTerrain){ kind, field->board->pieces[unit].box };
}

void
oc_hurt (OcField *field, int unit, const char *hits)
{
  for (int i = 0; hits[i] != '\0'; i++)
    field->units[unit].hits[i] = hits[i] - '0';
}

void
oc_assert_hits (const OcField *field, int unit, const char *hits)
{
  char found[MOOT_MAX_PARTS + 1] = "";

  for (int i = 0; i < moot_oc_type (field->game, unit)->n_stands; i++)
    found[i] = (char) ('0' + field->units[unit].hits[i]);
  g_assert_cmpstr (found, ==, hits);
}

void
oc_lead (OcField *field, int unit)
{
  field->board->pieces[unit < THEIRS ? OUR_GUARD : THEIR_GUARD].general = FALSE;
  field->board->pieces[unit].general = TRUE;
}

void
oc_play (OcField *field, MootOrder order, const char *dice)
{
  int faces[MOST_DICE];
  const MootDice typed = read_dice (dice, faces);
  g_auto (MootChance) chance = { .dice = &typed };
  g_autoptr (MootEvents) events = moot_events_new ();
  g_autoptr (GError) error = NULL;

  moot_battle_play (&field->game->battle, &order, &chance, events, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (chance.dice_used, ==, typed.n_faces);
  g_string_truncate (field->said, 0);
  for (guint i = 0; i < events->len; i++)
    {
      g_autofree char *line = field->rules->set->describe (&field->game->battle, events->pdata[i]);

      g_string_append_printf (field->said, "%s\n", line);
    }
}

void
oc_act (OcField *field, MootOcStanding order, const char *dice)
{
  field->units[OURS].order = order;
  field->units[OURS].acted = FALSE;
  oc_play (field, moot_oc_order (MOOT_OC_DO_ACT, OURS, 0, 0), dice);
}

void
oc_change (OcField *field, MootOcStanding order, const char *dice)
{
  field->game->play.phase = MOOT_OC_CHANGE_CARD;
  field->units[OURS].acted = FALSE;
  oc_play (field, moot_oc_order (MOOT_OC_DO_CHANGE, OURS, OURS, order), dice);
}

void
oc_end_turn (OcField *field, const char *dice)
{
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    field->game->armies[role].plain_cards = field->game->armies[role].change_cards = 0;
  field->game->play.active = MOOT_ATTACKER;
  oc_play (field, moot_oc_order (MOOT_OC_DO_ACT, OUR_RESERVE, 0, 0), dice);
}

void
oc_refused (const OcField *field, MootOrder order, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (moot_battle_check (&field->game->battle, &order, &error));
  oc_assert_holds (error->message, words);
}

void
oc_assert_holds (const char *text, const char *words)
{
  if (strstr (text, words) == NULL)
    g_error ("“%s” is not in “%s”", words, text);
}
