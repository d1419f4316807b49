/* The argument panel from inside. argument-panel.c holds the widgets and keys, panel-draft.c what
 * is being written, panel-send.c its recording, panel-show.c its display and panel-menus.c its
 * lists.
 */
#pragma once

#include "app/argue/number-strip.h"
#include "app/argue/rater.h"

#define MOOT_N_REASONS 3
/* Among the parties of a contest, this stands for the argument being written. */
#define MOOT_DRAFT_PARTY ""

/* What is being written, apart from what the entries, the rater and the number strip hold. */
typedef struct
{
  char *player;    /* (nullable): there may be no players */
  gboolean picked; /* the player was chosen, and does not follow the order of play */
  MootArgumentKind kind;
  char *answers;
  char *project;
  int steps;          /* of a new big project, or 0 */
  GPtrArray *effects; /* of MootCommand */
  gboolean rating;    /* the GM has gone on to rate this very text */
  gboolean aired;     /* and did so with Secret off, so the table may see it */
} MootDraft;

#define MOOT_TYPE_ARGUMENT_PANEL (moot_argument_panel_get_type ())
G_DECLARE_FINAL_TYPE (MootArgumentPanel, moot_argument_panel, MOOT, ARGUMENT_PANEL, GtkBox)

struct _MootArgumentPanel
{
  GtkBox parent_instance;
  MootDesk *desk;
  MootDraft draft;
  gboolean final; /* final arguments are being heard */
  GPtrArray
      *parties; /* of char *: open arguments picked as rivals and the draft, in rolling order */
  MootContestKind contest;
  gboolean ranked; /* the GM has put the parties in order */
  int turn;

  MootCommand *sent; /* (nullable): the last `argue`, which an undo brings back to be rated again */
  int sent_step;
  gboolean recalled; /* the draft is that one, and its text is untouched */

  GtkMenuButton *players, *ideas, *options, *effects;
  GtkToggleButton *secret, *dice_off, *conflict;
  GtkEditable *text, *trigger, *result, *reasons[MOOT_N_REASONS];
  GtkLabel *speaker, *standing, *purpose_label, *odds, *hint;
  GtkWidget *purpose, *classic, *chips, *contest_box, *contest_header, *party_rows, *faces, *go;
  GtkWidget *counter, *agenda;
  AdwBin *shield, *rater_slot, *strip_slot;
  GtkViewport *agenda_view;
  GtkEventController *stray_keys; /* (nullable): on the window, while the panel is shown */
  MootRater *rater;
  MootNumberStrip *strip;
};

/* What Enter, and the big button, would do now. */
typedef enum
{
  MOOT_GO_NOWHERE,
  MOOT_GO_ROLL,      /* record the draft and roll for it */
  MOOT_GO_HOLD,      /* record it, and leave it open */
  MOOT_GO_CONTEST,   /* record it if there is one, and roll for all the parties */
  MOOT_GO_ROLL_OPEN, /* roll for the earliest argument that was heard */
} MootGo;

/* panel-draft.c */
const MootCampaign *moot_panel_campaign (MootArgumentPanel *self);
gboolean moot_panel_has_text (MootArgumentPanel *self);
/* The draft's kind and rating, for campaign/odds.h. */
MootArgument moot_panel_rating (MootArgumentPanel *self);
/* Whether @player has made the argument that is being asked for: this turn's, or a final one. */
gboolean moot_panel_has_heard (MootArgumentPanel *self, const char *player);
gboolean moot_panel_has_heard_all (MootArgumentPanel *self);
void moot_panel_clear (MootArgumentPanel *self);
/* Brings the speaker and the parties into line with the campaign. */
void moot_panel_follow (MootArgumentPanel *self);
void moot_panel_pick_player (MootArgumentPanel *self, const char *player);
void moot_panel_step_player (MootArgumentPanel *self, int step);
void moot_panel_answer (MootArgumentPanel *self, MootArgumentKind kind, const char *argument);
void moot_panel_add_rival (MootArgumentPanel *self, const char *argument);
void moot_panel_continue_project (MootArgumentPanel *self, const char *project);
void moot_panel_continue_siege (MootArgumentPanel *self, const char *town);
void moot_panel_add_effects (MootArgumentPanel *self, const char *lines, const char *force);

/* panel-send.c */
MootGo moot_panel_next_step (MootArgumentPanel *self);
/* Whether a digit now is the face of a real die. */
gboolean moot_panel_takes_face (MootArgumentPanel *self);
/* @face is a real die's, or 0. */
void moot_panel_go (MootArgumentPanel *self, int face);
/* @ruling is "pass" or "veto"; NULL leaves the argument open. */
void moot_panel_record (MootArgumentPanel *self, const char *ruling);
void moot_panel_counter (MootArgumentPanel *self);
/* Call it after an undo or a redo. */
void moot_panel_recall (MootArgumentPanel *self);

/* panel-show.c */
void moot_panel_show_keys (MootArgumentPanel *self);
/* Whatever follows from the text and the rating. */
void moot_panel_show_rating (MootArgumentPanel *self);
/* That and all the rest. */
void moot_panel_show (MootArgumentPanel *self);

/* panel-menus.c */
void moot_panel_attach_menus (MootArgumentPanel *self);
/* @idea is a target of "panel.idea". */
void moot_panel_use_idea (MootArgumentPanel *self, const char *idea);
void moot_panel_switch_option (MootArgumentPanel *self, const char *column);
