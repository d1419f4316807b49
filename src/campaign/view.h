/* What one viewer may see of a campaign. A view is built up from what is declared visible, so a new
 * table or column is secret until someone says otherwise. Whatever draws or exports takes a view.
 */
#pragma once

#include "campaign/campaign.h"

typedef enum
{
  MOOT_VIEWER_PUBLIC,
  MOOT_VIEWER_SIDE,
  MOOT_VIEWER_PLAYER, /* what their side sees, and their own brief and goals */
  MOOT_VIEWER_UMPIRE,
} MootViewerKind;

typedef struct
{
  MootViewerKind kind;
  const char *id; /* interned: the side or the player */
} MootViewer;

#define MOOT_PUBLIC ((MootViewer){ MOOT_VIEWER_PUBLIC, NULL })
#define MOOT_UMPIRE ((MootViewer){ MOOT_VIEWER_UMPIRE, NULL })

/* Immutable and reference-counted. */
typedef struct MootView MootView;

/* Reads "umpire", "public", or the id of a side or a player. */
gboolean moot_viewer_parse (const MootCampaign *campaign, const char *name, MootViewer *viewer,
                            GError **error);
/* Adds a side or a player under an id made from @name (nullable). That id also names a view, so it
 * differs from every other that does. Returns: (transfer none) */
MootRow *moot_campaign_add_viewer (MootCampaign *campaign, MootTableId table, const char *name);

/* Returns: (transfer full) */
MootView *moot_view_new (const MootCampaign *campaign, MootViewer viewer);
MootView *moot_view_ref (MootView *view);
void moot_view_unref (MootView *view);

MootViewer moot_view_viewer (const MootView *view);
/* The side whose secrets the viewer shares, or NULL. */
const char *moot_view_side (const MootView *view);
/* The visible rows. A reference in one of them may lead to a row that is not visible. */
const MootCampaign *moot_view_campaign (const MootView *view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootView, moot_view_unref)
