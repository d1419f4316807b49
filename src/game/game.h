/* An open campaign file, and the only writer of one. A command is checked, applied to a copy,
 * written in one transaction, and only then announced. A failure changes nothing.
 *
 * Signals:
 *   changed (const MootStep *step): the state is new. @step is NULL unless a command did it. */
#pragma once

#include <glib-object.h>

#include "battle/battle.h"
#include "campaign/view.h"

#define MOOT_TYPE_GAME (moot_game_get_type ())
G_DECLARE_FINAL_TYPE (MootGame, moot_game, MOOT, GAME, GObject)

/* What a command did, as the umpire sees it. */
typedef struct
{
  int number;
  MootCommand *command;
  MootEvents *events;  /* campaign/events.h lists the kinds */
  GPtrArray *lines;    /* of char *: what happened, in words */
  GPtrArray *warnings; /* of char *: rules that the GM has overruled, and effects that failed */
  GPtrArray *rolls;    /* of MootRoll */
  char *subject;       /* (nullable): the id of the argument, battle or other row that it made */
  MootEvents *battle_events; /* the rule set's, if it played in a battle */
} MootStep;

/* Makes a file at @path from @scenario. Never overwrites. Returns: (transfer full) (nullable) */
MootGame *moot_game_create (const char *path, const MootCampaign *scenario, int seed,
                            GError **error);
/* A file that is refused is left untouched. Returns: (transfer full) (nullable) */
MootGame *moot_game_open (const char *path, GError **error);
const char *moot_game_path (MootGame *self);

/* Runs @command as one step; docs/commands.md lists the commands. With @dice NULL the program
 * rolls. When @dice run out or one is impossible, it fails and moot_game_wanted_roll() is the die
 * to ask for; moot_game_dice_taken() of @dice were good.
 * Returns: (transfer full) (nullable) */
MootStep *moot_game_do (MootGame *self, const MootCommand *command, const MootDice *dice,
                        GError **error);
/* Returns: (transfer none) (nullable): until the next command */
const MootRoll *moot_game_wanted_roll (MootGame *self);
guint moot_game_dice_taken (MootGame *self);

/* What @command would do, without doing it. Refuses any that would roll, so nobody can peek.
 * Returns: (transfer full) (nullable) */
MootStep *moot_game_rehearse (MootGame *self, const MootCommand *command, GError **error);

/* The number of the last step that is not undone; 0 at the start. */
int moot_game_head (MootGame *self);
gboolean moot_game_can_undo (MootGame *self);
gboolean moot_game_can_redo (MootGame *self);
gboolean moot_game_undo (MootGame *self, GError **error);
gboolean moot_game_redo (MootGame *self, GError **error);
/* The command of step @number, done or undone. Returns: (transfer full) (nullable) */
MootCommand *moot_game_step_command (MootGame *self, int number);

/* Catches up with whatever another program has written to the file. */
gboolean moot_game_refresh (MootGame *self, GError **error);

/* Returns: (transfer full) */
MootView *moot_game_view (MootGame *self, MootViewer viewer);

/* The campaign's own edition of a battle game. Returns: (transfer none) (nullable) */
const MootRules *moot_game_rules (MootGame *self, const char *rule_set, GError **error);

/* The field of @battle as it stands, which must have been begun on the canvas or by the computer.
 * Returns: (transfer none) (nullable): valid until the game next changes */
const MootBattle *moot_game_battle (MootGame *self, const char *battle, GError **error);

/* Whether the armies of @battle could fight it by @rule_set, and if not, why. */
gboolean moot_game_can_fight (MootGame *self, const char *battle, const char *rule_set,
                              GError **error);

/* Returns: (transfer container): the MootVerb (campaign/verbs.h) of every command */
GPtrArray *moot_game_verbs (void);

void moot_step_free (MootStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootStep, moot_step_free)
