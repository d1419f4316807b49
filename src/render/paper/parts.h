/* What the papers share. A row or a view that a picture is given must be kept by the document. */
#pragma once

#include "game/records.h"
#include "render/document/document.h"

/* MootPaper.build for each. */
gboolean moot_build_report (MootDocument *document, MootGame *game, MootViewer viewer,
                            GError **error);
gboolean moot_build_briefs (MootDocument *document, MootGame *game, MootViewer viewer,
                            GError **error);
gboolean moot_build_reference (MootDocument *document, MootGame *game, MootViewer viewer,
                               GError **error);
gboolean moot_build_army_cards (MootDocument *document, MootGame *game, MootViewer viewer,
                                GError **error);
gboolean moot_build_objective_cards (MootDocument *document, MootGame *game, MootViewer viewer,
                                     GError **error);
gboolean moot_build_state (MootDocument *document, MootGame *game, MootViewer viewer,
                           GError **error);
gboolean moot_build_army_statistics (MootDocument *document, MootGame *game, MootViewer viewer,
                                     GError **error);
gboolean moot_build_battle_statistics (MootDocument *document, MootGame *game, MootViewer viewer,
                                       GError **error);

/* story.c */

/* A chapter for each turn. */
gboolean moot_add_story (MootDocument *document, MootGame *game, const MootRecords *records,
                         GError **error);
/* @then gives the side that its player was on. */
void moot_add_argument (MootDocument *document, const MootCampaign *campaign,
                        const MootCampaign *then, const MootArgument *argument);
/* Its armies, its field and its result, as far as it has got. */
gboolean moot_add_battle (MootDocument *document, MootGame *game, const MootCampaign *campaign,
                          const MootClash *clash, GError **error);

/* army-records.c */

void moot_add_army_records (MootDocument *document, MootRecords *records);

/* parts.c */

/* Each is kept by @document. Returns: (transfer none) */
MootView *moot_keep_view (MootDocument *document, MootGame *game, MootViewer viewer);
MootRecords *moot_keep_records (MootDocument *document, MootGame *game, MootViewer viewer,
                                GError **error);

typedef enum
{
  MOOT_MAP_PARCHMENT,
  MOOT_MAP_WHITE, /* spares a printer's ink */
} MootMapStock;

/* @caption: (transfer full) (nullable) */
void moot_add_map (MootDocument *document, MootView *view, MootMapStock stock, char *caption);
void moot_add_side_scores (MootDocument *document, const MootCampaign *campaign,
                           const char *heading);
void moot_add_goals (MootDocument *document, const MootCampaign *campaign);
/* Adds a block with the shield of @side. Returns: (transfer none) */
MootBlock *moot_add_badged (MootDocument *document, MootBlockKind kind, const char *text,
                            const MootCampaign *campaign, const char *side);

/* Returns: (transfer container): the MootRuleSet of the campaign, and of each of its battles */
GPtrArray *moot_rule_sets_used (const MootCampaign *campaign);

typedef struct
{
  const char *type;
  int count;
  gboolean general; /* one of them is */
} MootStandCount;

/* Returns: (transfer full): a MootStandCount for each type in @force */
GArray *moot_count_stands (const MootCampaign *campaign, const char *force);

/* Returns: (transfer full): each rating change and status that bears on @force today, in words */
GPtrArray *moot_force_notes (const MootCampaign *campaign, const MootForce *force);

/* Phrases. Each is (transfer full). */

/* "3 Cavalry (with the general), 7 Light cavalry" */
char *moot_stands_describe (const MootCampaign *campaign, const char *force);
/* "Lublin", or "Lublin, marching on Opole; hidden" */
char *moot_whereabouts_describe (const MootCampaign *campaign, const MootForce *force);
/* "Kraków: Plague, until cancelled" */
char *moot_status_describe (const MootCampaign *campaign, const MootStatus *status);
/* "+1 Movement, next battle: We drill all winter" */
char *moot_change_describe (const MootCampaign *campaign, const MootRatingChange *change);
/* "Holds the secrets of Mongols.", or NULL for the public */
char *moot_secrets_describe (const MootCampaign *campaign, MootViewer viewer);
/* @title, and whose secrets the page holds */
char *moot_footer_describe (const char *title, const MootCampaign *campaign, MootViewer viewer);

/* Adds to @list, after @separator unless it is empty. */
void moot_list_add (GString *list, const char *separator, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
