/* A table for tests of Order Cards: two units face each other in the middle, and each army has two
 * more, one with its leader, out of the way in the corners. Dice are digits, with 0 for a 10. */
#pragma once

#include "../support/armies.h"
#include "rules/order-cards/unit.h"

#define INCH MOOT_UNIT
#define OC_TEST(group, name) g_test_add_func ("/order-cards/" group "/" #name, test_##name)

enum
{
  OURS,
  OUR_GUARD,
  OUR_RESERVE,
  THEIRS,
  THEIR_GUARD,
  THEIR_RESERVE,
  OUR_LEADER,
  THEIR_LEADER,
};

typedef struct
{
  MootRules *rules;
  MootOc *game;
  MootBoard *board;
  MootOcUnit *units;
  GString *said; /* the commentary on the latest order */
} OcField;

/* Returns: (transfer full): a bare table, with the attacker's change card up and only his plain
 * cards to follow. Every unit is trained and on Stand, and the two are @gap inches apart. */
OcField *oc_field_new (const char *ours, const char *theirs, int gap);
/* Returns: (transfer full): the same armies, still deploying, on the table that @dice give */
OcField *oc_field_new_deploying (const char *ours, const char *theirs, const char *dice);
void oc_field_free (OcField *field);

/* Between the two units, to the nearest inch. */
int oc_gap (const OcField *field);
void oc_add_ground (OcField *field, MootTerrainKind kind, int unit);
/* Sets the hits on each stand from digits. */
void oc_hurt (OcField *field, int unit, const char *hits);
void oc_assert_hits (const OcField *field, int unit, const char *hits);
void oc_lead (OcField *field, int unit);

/* Plays @order, and asserts that it takes exactly the @dice. */
void oc_play (OcField *field, MootOrder order, const char *dice);
/* Activates our unit on @order, or tries to change to it. */
void oc_act (OcField *field, MootOcStanding order, const char *dice);
void oc_change (OcField *field, MootOcStanding order, const char *dice);
/* Plays the turn's last card, with the reserve. */
void oc_end_turn (OcField *field, const char *dice);
void oc_refused (const OcField *field, MootOrder order, const char *words);
void oc_assert_holds (const char *text, const char *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OcField, oc_field_free)
