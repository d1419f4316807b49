/* What the files of the game layer share. */
#pragma once

#include <gio/gio.h>

#include "campaign/verbs.h"
#include "game/resolution.h"
#include "store/store.h"

/* How much of a journal has been found sound, so that the next check may start from there. */
typedef struct
{
  int step;
  char *digest;           /* (nullable): of the journal up to that step */
  MootCampaign *campaign; /* (nullable): what those steps lead to */
} MootProof;

struct _MootGame
{
  GObject parent_instance;

  char *path;
  MootStore *store;
  MootJournalMark mark;
  MootCampaign *campaign;
  GHashTable *rules;   /* MootRules by their XML, or else by rule set, read when first wanted */
  GHashTable *battles; /* MootBattle by id, rebuilt from their moves when first wanted */

  MootProof proof;
  GError *damage; /* (nullable): what the last check found wrong with the file */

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

/* The game as its file has it now, in memory and not yet read. Returns: (transfer full) (nullable)
 */
MootGame *moot_game_snapshot (MootGame *self, GError **error);
/* Reads today's tables inside the caller's transaction, and sets @reread, unless they are as they
 * were last read. */
gboolean moot_game_catch_up (MootGame *self, gboolean *reread, GError **error);
/* Opens the file at @path, but reads and upgrades nothing. Returns: (transfer full) (nullable) */
MootGame *moot_game_connect (const char *path, GError **error);

/* soundness.c */

/* A snapshot that has been read and found sound, in the newest format.
 * Returns: (transfer full) (nullable) */
MootGame *moot_game_sound_snapshot (MootGame *self, GError **error);
/* Brings the file to the newest format, if that leaves it sound. */
gboolean moot_game_migrate (MootGame *self, GError **error);
/* Whether the map's picture has changed since it was given its id. */
gboolean moot_game_has_spoilt_backdrop (MootGame *self);
void moot_proof_clear (MootProof *proof);

/* backups.c */

/* Copies the file into its backups, if it is sound, and only then drops the least useful. */
gboolean moot_game_back_up (MootGame *self, GError **error);
/* Backs up a file of an older format and migrates it. One that must not be written to is migrated
 * in memory, and is then read-only. */
gboolean moot_game_upgrade (MootGame *self, GError **error);
/* Puts aside any backups that an earlier campaign at @path has left. */
gboolean moot_backups_set_aside (const char *path, GError **error);
/* Returns: (transfer full) */
char *moot_backups_folder (const char *path);

/* keeping.c */
gboolean moot_make_folder (const char *path, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MootPlay, moot_play_clear)
