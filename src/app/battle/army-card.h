/* An army's shield and name, with its counters as pips. It is lit while that army must decide.
 */
#pragma once

#include <gtk/gtk.h>

#include "render/battle/style.h"

#define MOOT_TYPE_ARMY_CARD (moot_army_card_get_type ())
G_DECLARE_FINAL_TYPE (MootArmyCard, moot_army_card, MOOT, ARMY_CARD, GtkBox)

void moot_army_card_show (MootArmyCard *self, const MootScene *scene, MootRole role,
                          const MootArmyLook *army);
/* Puts @control after the army's name. */
void moot_army_card_add_control (MootArmyCard *self, GtkWidget *control);
/* Names the @computer player that commands the army; NULL for a person. */
void moot_army_card_set_commander (MootArmyCard *self, const char *computer, gboolean thinking);
