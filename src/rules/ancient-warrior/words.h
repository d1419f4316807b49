/* The game's own terms, and its commentary. */
#pragma once

#include "rules/ancient-warrior/state.h"

/* Both are marked for translation, and not yet translated. */
const char *moot_ancient_modifier_name (MootAncientModifier modifier);
const char *moot_ancient_test_name (MootAncientTestKind kind);

/* Returns: (transfer full): a row of a test in words: "shoots, evades" */
char *moot_ancient_word_effects (MootAncientTestKind kind, guint effects);

char *moot_ancient_describe (const MootBattle *battle, const MootEvent *event);

/* Returns: (transfer full): "Close order, heavy armour, phalanx" */
char *moot_ancient_word_type (const MootAncientType *type, MootAncientFortitude fortitude);
