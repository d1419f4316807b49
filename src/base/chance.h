/* The one source of dice and cards: seeded, or typed in (which is also how tests script it).
 *
 * A seeded draw depends only on the seed and on how many draws came before. The count is part of
 * the saved state, so undoing a command and repeating it repeats its roll.
 *
 * Rolling never fails. When typed dice run out, the source notes the first roll that it lacked and
 * goes on with seeded ones; moot_chance_check() then fails, and the caller drops its work. Rules
 * therefore need no error path between two rolls. Make one roll a statement: compilers order a
 * call's arguments differently. */
#pragma once

#include <glib.h>

typedef struct
{
  int sides;   /* the die, or how many kinds of card */
  int face;    /* from 1; 0 in a roll that is still wanted */
  char *why;   /* what it decides, in the player's words */
  GStrv cards; /* (nullable): for a deck, the name of each face */
} MootRoll;

/* Real dice, in the order in which they are wanted. */
typedef struct
{
  const int *faces;
  guint n_faces;
} MootDice;

typedef struct
{
  guint64 seed;
  int draws;            /* seeded draws so far */
  const MootDice *dice; /* (nullable) (unowned): take faces from here instead of the seed */
  guint dice_used;
  GPtrArray *rolls; /* (nullable) (unowned): every MootRoll made is added here */
  MootRoll *wanted; /* (nullable): the first roll that @dice lacked, or gave an impossible face */
} MootChance;

/* Declare one as `g_auto (MootChance) chance = { .seed = 7 };`. */
void moot_chance_clear (MootChance *chance);

/* Returns: a face from 1 to @sides */
int moot_chance_roll (MootChance *chance, int sides, const char *why, ...) G_GNUC_PRINTF (3, 4);

/* Draws from a deck with @counts[i] cards named @cards[i], for each of the NULL-terminated @cards.
 * At least one count must be positive. Returns: the index of the card's kind */
int moot_chance_draw (MootChance *chance, const int *counts, const char *const *cards,
                      const char *why);

/* Fails with MOOT_ERROR_NEEDS_ROLL if the typed dice ran out, and MOOT_ERROR_BAD_INPUT if one of
 * them was impossible. Either way @chance->wanted is the roll to ask for. */
gboolean moot_chance_check (const MootChance *chance, GError **error);

/* A new seed, unrelated to @seed itself and to that of any other @salt. */
guint64 moot_seed_mix (guint64 seed, guint64 salt);

/* Returns: (transfer full): an array that owns its MootRoll elements */
GPtrArray *moot_rolls_new (void);
void moot_roll_free (MootRoll *roll);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MootChance, moot_chance_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootRoll, moot_roll_free)
