/* The questions that one effect asks, made from its verb's parameters.
 *
 * Signals:
 *   edited (): it now stands for another effect. */
#pragma once

#include "app/desk/desk.h"
#include "campaign/verbs.h"

#define MOOT_TYPE_EFFECT_FORM (moot_effect_form_get_type ())
G_DECLARE_FINAL_TYPE (MootEffectForm, moot_effect_form, MOOT, EFFECT_FORM, AdwBin)

/* It starts from what @player (nullable) most likely means by @text. */
MootEffectForm *moot_effect_form_new (MootDesk *desk, const MootVerb *verb, const char *player,
                                      const char *text);

/* Returns: (transfer full) (nullable): the effect, or NULL and an error that says what is missing
 */
MootCommand *moot_effect_form_read (MootEffectForm *self, GError **error);
