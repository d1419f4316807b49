/* What the files of MootFightView share. */
#pragma once

#include "app/battle/army-card.h"
#include "app/battle/hand.h"
#include "app/battle/views.h"

/* The computer's part in the battle. */
typedef struct
{
  MootRole role;      /* whose decision it has now, or MOOT_NOBODY */
  gboolean deploying; /* that decision is how to draw up the army */
  gboolean deployed[MOOT_N_ROLES];
  GCancellable *thinking; /* (nullable) */
  gboolean ponders;       /* it has thought for long enough to say so */
  guint timer;            /* until it does, or until @order is played */
  MootOrder order;
} MootFightComputer;

typedef struct
{
  GtkWidget *card, *spinner, *play;
  GtkLabel *title, *reason;
  GCancellable *thinking; /* (nullable) */
  MootOrder order;
} MootFightHint;

struct _MootFightView
{
  MootBattleView parent_instance;
  MootBattleCanvas *canvas;
  GtkOverlay *overlay;
  GtkRevealer *herald;
  GtkBox *herald_box;
  GtkWidget *back, *question, *proceed;
  GtkLabel *title, *heading, *remark, *reply, *question_text;
  GtkBox *answers, *selection_actions, *choices;
  GtkBox *sheet, *commentary;
  int sheet_piece; /* whose sheet is shown */
  GtkMenuButton *menu_button;
  GMenu *rules_menu, *resolvers_menu;
  GtkToggleButton *threats;
  MootArmyCard *cards[MOOT_N_ROLES];
  GtkWidget *seats[MOOT_N_ROLES], *levels[MOOT_N_ROLES];

  MootHand *hand;
  GSimpleActionGroup *actions;
  gboolean refilling; /* a box of buttons is being emptied */
  int asked_at;       /* the move after which the question now shown was asked */
  int moves;          /* of the battle, as last shown */

  MootRole turn_of; /* the army that the herald last announced */
  guint herald_timer;
  gboolean proceeding; /* the order being given is the one that ends a turn */
  gboolean guarded;    /* a turn has just ended by itself */

  gboolean computers_turn;
  MootFightComputer computer;
  MootFightHint hint;

  GtkWidget *piece_menu; /* (nullable) */
};

/* fight-view.c */
/* Returns: (transfer none) (nullable): valid until the game next changes */
const MootBattle *moot_fight_battle (MootFightView *self);
void moot_fight_give_order (MootFightView *self, const MootOrder *order);
void moot_fight_show_remark (MootFightView *self);

/* fight-buttons.c */
void moot_fight_add_buttons (MootFightView *self);
void moot_fight_update_proceed (MootFightView *self);
void moot_fight_update_buttons (MootFightView *self);

/* fight-seats.c */
void moot_fight_add_seats (MootFightView *self);
/* Sets the controls by which an army changes hands. */
void moot_fight_show_seats (MootFightView *self);
/* Says on each army's card which computer player has it, and whether that is thinking. */
void moot_fight_show_commanders (MootFightView *self);

/* fight-hint.c */
void moot_fight_add_hints (MootFightView *self);
void moot_fight_offer_hints (MootFightView *self, gboolean offered);
/* Puts away the hint's card, and drops any answer that is on its way. */
void moot_fight_drop_hint (MootFightView *self);

/* fight-computer.c */
/* Works out whether the decision that @battle waits for is the computer's, and for which army. */
void moot_fight_find_computers_turn (MootFightView *self, const MootBattle *battle);
/* Whether it is thinking, or about to give an order. */
gboolean moot_fight_computer_is_busy (const MootFightView *self);
/* Has the computer give its next order shortly, if it should. After an undo it waits to be told,
 * because playing on would throw away what can be redone. */
void moot_fight_prompt_computer (MootFightView *self, gboolean told);
/* Drops any order that is on its way. */
void moot_fight_stop_computer (MootFightView *self);

/* fight-edit.c */
void moot_fight_add_editing (MootFightView *self);
