/* What the files of the game layer share. */
#pragma once

#include "campaign/verbs.h"
#include "game/resolution.h"
#include "store/store.h"

struct _MootGame
{
  GObject parent_instance;

  char *path;
  MootStore *store;
  MootJournalMark mark;
  MootCampaign *campaign;
  GHashTable *rules;   /* MootRules by their XML, or else by rule set, read when first wanted */
  GHashTable *battles; /* MootBattle by id, rebuilt from their moves when first wanted */

  MootRoll *wanted_roll;
  guint dice_taken;
  const MootResolution *lent; /* (nullable) (unowned) */
};

/* One command at work. The verbs in battles.c are handed its first member. */
typedef struct
{
  MootAct act;
  MootGame *game;
  MootStep *step;
  MootBattle *battle;        /* (nullable): the draft of the field of act.subject */
  GPtrArray *moves;          /* of MootMoveRecord */
  MootResolution **prepared; /* (nullable): `quick-resolve` is only to leave its start here */
} MootPlay;

extern const MootVerb moot_battle_verbs[];
extern const MootVerb moot_picture_verbs[];
/* Both of those as one list. */
const MootVerb *moot_play_verbs (void);

/* The verb `house-rule`. */
gboolean moot_house_rule_run (MootAct *act, const MootCommand *command, GError **error);

/* Runs @command on a draft, which it leaves in @play. Always clear @play afterwards. */
gboolean moot_play_run (MootPlay *play, MootGame *game, const MootCommand *command,
                        const MootDice *dice, GError **error);
/* Writes the draft's changes as the next step, inside the caller's transaction. */
gboolean moot_play_record (const MootPlay *play, GError **error);
void moot_play_clear (MootPlay *play);

/* Takes @campaign back or forward over step @number. After a failure it must be thrown away. */
gboolean moot_game_apply_step (MootGame *self, int number, MootDirection direction,
                               MootCampaign *campaign, GError **error);

/* Whether the map's picture, if there is one, can be decoded to its last pixel. */
gboolean moot_game_check_backdrop (const MootCampaign *campaign, GError **error);

/* Copies the file into its backups, and drops the oldest of them. */
gboolean moot_game_back_up (MootGame *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MootPlay, moot_play_clear)
