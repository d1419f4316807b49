/* Small pictures of an army, for lists and panels. */
#pragma once

#include <gtk/gtk.h>

#include "render/battle/style.h"

/* The army's shield, @height tall. */
GtkWidget *moot_army_shield_new (const MootArmyLook *army, int height);
/* One of its stands, in a square of @size. */
GtkWidget *moot_army_stand_new (const MootArmyLook *army, const char *type, gboolean general,
                                int size);
