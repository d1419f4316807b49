/* Lines of a script. Each is a command, which may follow its own real dice:
 *
 *     --dice 5,2 roll */
#pragma once

#include "game/game.h"

/* Reads faces that commas, spaces or plus signs separate. Returns: (transfer full) (nullable): of
 * int */
GArray *moot_dice_parse (const char *text, GError **error);

/* Runs one line. If it has no dice of its own it takes them from the front of @dice (nullable),
 * which is left holding the rest. Returns: (transfer full) (nullable) */
MootStep *moot_game_do_line (MootGame *self, const char *line, MootDice *dice, GError **error);
