/* The base of the widgets that each show one battle in one of its states. The page makes one only
 * for a battle that exists, and drops it when that battle moves on to another state. */
#pragma once

#include "app/desk/desk.h"
#include "render/battle/style.h"

#define MOOT_TYPE_BATTLE_VIEW (moot_battle_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (MootBattleView, moot_battle_view, MOOT, BATTLE_VIEW, AdwBin)

/* The battle as it is now. Its pointers are valid until the game next changes. */
typedef struct
{
  MootDesk *desk;
  const MootCampaign *campaign;
  const MootClash *clash; /* NULL in the list of battles */
  MootArmyLook armies[MOOT_N_ROLES];
  gboolean quick; /* there is no campaign around it */
} MootBattleFacts;

struct _MootBattleViewClass
{
  AdwBinClass parent_class;
  /* The facts are new. @step is NULL unless a command made them so. */
  void (*refresh) (MootBattleView *self, const MootBattleFacts *facts, const MootStep *step);
};

void moot_battle_view_refresh (MootBattleView *self, MootDesk *desk, const MootClash *clash,
                               const MootStep *step);
const MootBattleFacts *moot_battle_view_facts (gpointer self);

/* Like moot_command_new(), for this battle. Returns: (transfer full) */
MootCommand *moot_battle_view_command (gpointer self, const char *verb, ...) G_GNUC_NULL_TERMINATED;
/* Runs @command (transfer full). The page may have dropped the view by the time that it returns. */
void moot_battle_view_run (gpointer self, MootCommand *command);

/* What the `fight` and `seat` commands call a person, or the computer at its usual level. */
const char *moot_seat_name (gboolean computer);

/* Sets @label to the battle's title, and hides @back (nullable) if there is no list to go back to.
 */
void moot_battle_view_show_title (gpointer self, GtkLabel *label, GtkWidget *back);
