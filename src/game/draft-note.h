/* What is known of a draft without opening it: a key file beside it. Private to the drafts. */
#pragma once

#include <glib.h>

typedef struct
{
  char *name;
  gboolean changed; /* a hint for lists; the game itself has the last word */
  char *target;     /* (nullable) */
  char *target_sum; /* (nullable): of the target's bytes, as last read or written */
  int saved_step;   /* the game's head at that time */
  char *saved_sum;  /* (nullable): of the commands up to that step */
  gint64 discarded; /* when, in microseconds; or 0 */
} MootDraftNote;

/* A note that is missing or spoilt reads as that of a draft which has never been saved. */
void moot_draft_note_read (MootDraftNote *note, const char *draft);
gboolean moot_draft_note_write (const MootDraftNote *note, const char *draft, GError **error);
void moot_draft_note_clear (MootDraftNote *note);

/* Returns: (transfer full) */
char *moot_drafts_folder (void);
/* Deletes a draft and its note. */
void moot_draft_delete (const char *draft);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MootDraftNote, moot_draft_note_clear)
