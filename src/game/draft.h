/* A scenario that is being edited. It is a game file in the user's drafts folder, so every change
 * undoes and survives a crash. Beside it is a note of the scenario file that it saves to.
 *
 * A draft is kept only while it holds unsaved work: any other is deleted as it is let go. */
#pragma once

#include <gio/gio.h>

#include "game/game.h"

#define MOOT_TYPE_DRAFT (moot_draft_get_type ())
G_DECLARE_FINAL_TYPE (MootDraft, moot_draft, MOOT, DRAFT, GObject)

typedef enum
{
  MOOT_ORIGIN_BLANK,
  MOOT_ORIGIN_PICTURE, /* the path of a picture, which goes under an empty map */
  MOOT_ORIGIN_IMPORT,  /* the path of another program's map */
  MOOT_ORIGIN_COPY,    /* the id or path of a scenario, which is left as it is */
  MOOT_ORIGIN_FILE,    /* the path of a scenario, which saving replaces */
} MootOriginKind;

typedef struct
{
  MootOriginKind kind;
  const char *source;
  const char *name; /* (nullable): for the new scenario */
} MootOrigin;

/* Reads @origin, and makes a draft of it. A new scenario is given a player for each side, and the
 * usual ready arguments. It may be called on any thread, and a failure leaves nothing behind.
 * @notes: of char *: what an importer has to say is added
 * Returns: (transfer full) (nullable): the draft's path */
char *moot_draft_begin (const MootOrigin *origin, GPtrArray *notes, GCancellable *cancellable,
                        GError **error);
/* Makes a draft of @scenario. It may be called on any thread.
 * @target: (nullable): the file that @scenario was read from, if saving is to replace it
 * Returns: (transfer full) (nullable): the draft's path */
char *moot_draft_create (const MootCampaign *scenario, const char *target, GError **error);
/* A draft that is already open is shared. Returns: (transfer full) (nullable) */
MootDraft *moot_draft_open (const char *path, GError **error);
/* Whether the file at @path is named as a draft is, and so is no campaign. */
gboolean moot_path_is_draft (const char *path);

/* Returns: (transfer none) */
MootGame *moot_draft_game (MootDraft *self);
/* The draft's file could not be written, and the work goes on in @copy. That is moved in among the
 * drafts as the draft is let go, if it can be by then. */
void moot_draft_follow (MootDraft *self, MootGame *copy);
/* The scenario file that it saves to, or NULL if it has none yet. */
const char *moot_draft_target (MootDraft *self);
/* Whether it differs from how it began, or from what was last saved. */
gboolean moot_draft_is_changed (MootDraft *self);

/* Writes the scenario to its target, or else to a new file among the user's scenarios. If someone
 * else has changed the target, the error is MOOT_ERROR_CONFLICT unless @replace is set. */
gboolean moot_draft_save (MootDraft *self, gboolean replace, GError **error);
/* Writes it to @path, which becomes its target. A file that is there is replaced only if @replace
 * is set, and a path that would hide a bundled scenario is refused. */
gboolean moot_draft_save_as (MootDraft *self, const char *path, gboolean replace, GError **error);
/* Returns: (transfer full) (nullable): the campaign that the saved file would start */
MootCampaign *moot_draft_proof (const MootCampaign *scenario, GError **error);

/* Returns: (transfer full) (nullable): the file of the user's own scenario @id; NULL if it has none
 */
char *moot_own_scenario_path (const char *id);
/* Whether @path is in the folder whose scenarios the start page offers. */
gboolean moot_is_own_scenario (const char *path);

/* A draft that holds unsaved work. */
typedef struct
{
  char *path;
  char *name;
  char *target; /* (nullable) */
  GDateTime *changed;
} MootDraftEntry;

/* Clears away the drafts that hold nothing.
 * Returns: (transfer full): a MootDraftEntry for each of the rest, the latest first */
GPtrArray *moot_drafts_list (void);
/* Returns: (transfer full) (nullable): the path of a listed draft that saves to @target */
char *moot_draft_find (const char *target);
/* A discarded draft is no longer listed, and is deleted a day later. */
gboolean moot_draft_set_discarded (const char *path, gboolean discarded, GError **error);
