/* Everything that can be printed or exported. Each is drawn only from what its viewer may see. */
#pragma once

#include "game/game.h"
#include "render/document/save.h"

typedef enum
{
  MOOT_AUDIENCE_ANYONE,  /* the same for every viewer */
  MOOT_AUDIENCE_CHOSEN,  /* the public, unless another viewer is chosen */
  MOOT_AUDIENCE_UMPIRE,  /* the umpire, unless another viewer is chosen */
  MOOT_AUDIENCE_PLAYERS, /* a page from each player's own view; the viewer picks the players */
} MootAudience;

typedef struct
{
  const char *id;
  const char *name, *summary; /* marked for translation */
  MootAudience audience;
  guint formats;      /* of MOOT_FORMAT_BIT(); PDF is always among them */
  gboolean in_battle; /* it suits a quick battle too */
  gboolean (*build) (MootDocument *document, MootGame *game, MootViewer viewer, GError **error);
} MootPaper;

/* Ends with a NULL id. */
extern const MootPaper moot_papers[];

/* Returns: (transfer none) (nullable): NULL and an error that offers the nearest id */
const MootPaper *moot_paper_find (const char *id, GError **error);

MootViewer moot_paper_usual_viewer (const MootPaper *paper);

/* Returns: (transfer full) (nullable): a document that outlives @game */
MootDocument *moot_paper_build (const MootPaper *paper, MootGame *game, MootViewer viewer,
                                GError **error);

/* Whose secrets @paper holds, in a sentence. Returns: (transfer full) (nullable): NULL for nobody's
 */
char *moot_paper_secrets (const MootPaper *paper, const MootCampaign *campaign, MootViewer viewer);
