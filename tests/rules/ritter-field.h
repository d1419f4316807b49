/* Ritter positions written as text, with distances in stand lengths. */
#pragma once

#include "../support/armies.h"

typedef struct
{
  MootRules *rules;
  MootBattle *battle;
  MootEvents *events;
} Field;

/* A 20 by 14 field at the start of the attacker's turn. @text lists stands and ground, parted by
 * semicolons. Stands are numbered in order, so the attacker's must come first:
 *
 *     A knight 10 8 0 general; D pike 10 7 180 routed; works 10 7 3 2
 *
 * A stand is its side, type, x, y and facing. Ground is its kind, x, y, width and depth. */
Field *field_new (const char *text);
void field_free (Field *field);

const MootPiece *field_piece (const Field *field, int id);
void field_set (Field *field, const char *name, const char *value);
MootPoint field_point (double x, double y);

/* Reads "move pieces=0 y=-1". x and y are in lengths, and they and the angle may be left out. */
MootOrder field_order (const Field *field, const char *text);
/* Plays orders that are parted by semicolons. */
void play (Field *field, const char *orders);

/* Asserts that @order is refused with a message that matches the glob @pattern. */
void assert_refused (const Field *field, const char *order, const char *pattern);
void assert_matches (const char *text, const char *pattern);
/* The same, of the commentary so far, which has a line for each event. */
void assert_said (const Field *field, const char *pattern);

#define assert_at(field, id, x_, y_, facing_)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const MootBox *box_ = &field_piece (field, id)->box;                                           \
    g_assert_cmpfloat_with_epsilon (box_->centre.x / (double) MOOT_UNIT, x_, 0.01);                \
    g_assert_cmpfloat_with_epsilon (box_->centre.y / (double) MOOT_UNIT, y_, 0.01);                \
    g_assert_cmpint (box_->facing, ==, facing_);                                                   \
  }                                                                                                \
  G_STMT_END

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Field, field_free)
