/* The parts that show and change one force, on its card and in the inspector. Each is a
 * MootLiveFill whose id is the force's. */
#pragma once

#include "app/desk/desk.h"

/* Its three numbers, each with buttons that change it by one. */
void moot_force_fill_numbers (GtkBox *box, MootDesk *desk, const char *id);
/* The changes that are in force, each with its cause and duration and a button to cancel it. */
void moot_force_fill_changes (GtkBox *box, MootDesk *desk, const char *id);
/* A picture of every stand, which a click edits. */
void moot_force_fill_stands (GtkBox *box, MootDesk *desk, const char *id);
/* Its march, and whether it is hidden. */
void moot_force_fill_orders (GtkBox *box, MootDesk *desk, const char *id);

/* Returns: (transfer full): "Henry II, at Legnica" */
char *moot_force_whereabouts (const MootCampaign *campaign, const MootForce *force);
/* A button that asks for a new force, in @area (nullable) unless another is chosen. */
GtkWidget *moot_raise_button_new (MootDesk *desk, const char *side, const char *area);
