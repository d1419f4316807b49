/* A table for tests of Ancient Warrior Battles. Places are in centimetres, as a diagram gives them:
 * x is a base's low edge and y its front, and the attacker faces up the y axis. */
#pragma once

#include "../support/armies.h"
#include "rules/ancient-warrior/state.h"

#define CM MOOT_UNIT
#define ANCIENT_TEST(group, name) g_test_add_func ("/ancient-warrior/" group "/" #name, test_##name)

typedef struct
{
  MootRules *rules;
  MootAncient *game;
  GPtrArray *lines; /* the commentary on the latest order */
} AncientField;

/* Returns: (transfer full): a bare table in the attacker's first turn, with breakpoints of 4 */
AncientField *ancient_field_new (void);
void ancient_field_free (AncientField *field);

/* The first unit of each army has its general. Returns: its id */
int ancient_add (AncientField *field, MootRole role, const char *type, int x, int y);
void ancient_add_ground (AncientField *field, MootTerrainKind kind, int x, int y, int size);
/* The middle of a base that is at @x and @y. */
MootPoint ancient_point (int x, int y);
/* Where the front of a unit that still faces the enemy's edge is. */
int ancient_front (const AncientField *field, int id);

/* An order to the units numbered @first to @last. An advance goes as far as it can. */
MootOrder ancient_order (const AncientField *field, MootAncientOrderKind kind, int first, int last,
                         int target);
/* Plays @order, and asserts that it takes exactly the @dice, which are digits. */
void ancient_play (AncientField *field, MootOrder order, const char *dice);
void ancient_end_turn (AncientField *field, const char *dice);
/* Asserts that @order is refused with a message that holds @words. */
void ancient_refused (const AncientField *field, MootOrder order, const char *words);
/* Asserts that a later line of the commentary than the last one found holds @words. */
void ancient_said (AncientField *field, const char *words);

/* "gone", "fled", "fresh", "disordered", "depleted" or "disordered depleted" */
const char *ancient_state (const AncientField *field, int id);
#define ancient_assert_state(field, id, state)                                                     \
  g_assert_cmpstr (ancient_state (field, id), ==, state)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AncientField, ancient_field_free)
