/* Who commands each army: a person, or one of the computer players. */
#include "app/battle/fight-private.h"

#include <glib/gi18n.h>

#include "app/battle/commanders.h"
#include "app/parts/widgets.h"

static const char *
seated (MootFightView *self, MootRole role)
{
  const char *computer = moot_battle_view_facts (self)->clash->computer[role];

  return computer != NULL ? computer : MOOT_HUMAN;
}

static void
seat (MootFightView *self, MootRole role, const char *who)
{
  if (g_str_equal (who, seated (self, role)))
    return;
  moot_battle_view_run (self,
                        moot_battle_view_command (self, "seat", moot_role_names[role], who, NULL));
  /* The button must not claim a change that could not be saved. */
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    moot_fight_show_seats (self);
}

static void
on_toggled (MootFightView *self, GtkToggleButton *button)
{
  const MootRole role =
      GTK_WIDGET (button) == self->seats[MOOT_ATTACKER] ? MOOT_ATTACKER : MOOT_DEFENDER;
  const gboolean computer = gtk_toggle_button_get_active (button);

  if (computer != (moot_battle_view_facts (self)->clash->computer[role] != NULL))
    seat (self, role, moot_seat_name (computer));
}

static void
on_level (GSimpleAction *action, GVariant *level, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action));
  const MootAi ai = moot_commander_named (g_variant_get_string (level, NULL));

  moot_remember_commander (ai);
  seat (self, g_str_equal (name, moot_role_names[MOOT_ATTACKER]) ? MOOT_ATTACKER : MOOT_DEFENDER,
        moot_ai_names[ai]);
}

static void
name_control (GtkWidget *control, const char *name)
{
  moot_set_accessible_name (control, name);
  gtk_widget_set_tooltip_text (control, name);
}

void
moot_fight_show_seats (MootFightView *self)
{
  const MootBattleFacts *facts = moot_battle_view_facts (self);

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const char *army = facts->armies[role].name;
      g_autofree char *toggle = g_strdup_printf (_ ("Computer Commands %s"), army);
      g_autofree char *levels = g_strdup_printf (_ ("Computer’s Level for %s"), army);
      GAction *level =
          g_action_map_lookup_action (G_ACTION_MAP (self->actions), moot_role_names[role]);

      name_control (self->seats[role], toggle);
      name_control (self->levels[role], levels);
      g_simple_action_set_state (G_SIMPLE_ACTION (level),
                                 g_variant_new_string (seated (self, role)));
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->seats[role]),
                                    facts->clash->computer[role] != NULL);
    }
}

void
moot_fight_show_commanders (MootFightView *self)
{
  const MootClash *clash = moot_battle_view_facts (self)->clash;

  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    moot_army_card_set_commander (self->cards[role],
                                  clash->computer[role] != NULL ? moot_commander_label (
                                      moot_commander_named (clash->computer[role]))
                                                                : NULL,
                                  role == self->computer.role && self->computer.ponders);
}

void
moot_fight_add_seats (MootFightView *self)
{
  for (MootRole role = 0; role < MOOT_N_ROLES; role++)
    {
      const GActionEntry entry = { moot_role_names[role], NULL, "s", "''", on_level };
      g_autofree char *action = g_strconcat ("fight.", entry.name, NULL);
      g_autoptr (GMenuModel) menu = moot_commanders_menu_new (action);
      GtkWidget *pair = moot_row_new (0, "seat");

      g_action_map_add_action_entries (G_ACTION_MAP (self->actions), &entry, 1, self);
      self->seats[role] =
          moot_append (pair, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "computer-symbolic",
                                           "has-frame", FALSE, "focus-on-click", FALSE, NULL));
      self->levels[role] =
          moot_append (pair, g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", menu, "has-frame",
                                           FALSE, "focus-on-click", FALSE, NULL));
      g_signal_connect_object (self->seats[role], "toggled", G_CALLBACK (on_toggled), self,
                               G_CONNECT_SWAPPED);
      gtk_widget_set_valign (pair, GTK_ALIGN_CENTER);
      moot_army_card_add_control (self->cards[role], pair);
    }
}
