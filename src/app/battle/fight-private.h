/* What the files of MootFightView share. */
#pragma once

#include "app/battle/army-card.h"
#include "app/battle/hand.h"
#include "app/battle/views.h"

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
  GMenu *rules_menu;
  GtkToggleButton *threats;
  MootArmyCard *cards[MOOT_N_ROLES];
  GtkWidget *seats[MOOT_N_ROLES];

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
  guint computer_timer;
  MootOrder computer_order;

  GtkWidget *piece_menu; /* (nullable) */
};

/* fight-view.c */
/* Returns: (transfer none) (nullable): valid until the game next changes */
const MootBattle *moot_fight_battle (MootFightView *self);
void moot_fight_give_order (MootFightView *self, const MootOrder *order);

/* fight-buttons.c */
void moot_fight_add_buttons (MootFightView *self);
void moot_fight_update_proceed (MootFightView *self);
void moot_fight_update_buttons (MootFightView *self);

/* fight-computer.c */
void moot_fight_add_seats (MootFightView *self);
/* Whether the decision that @battle waits for is the computer's. */
gboolean moot_fight_is_computers_turn (const MootClash *clash, const MootBattle *battle);
/* Has the computer give its next order shortly, if it should. After an undo it waits to be told,
 * because playing on would throw away what can be redone. */
void moot_fight_prompt_computer (MootFightView *self, gboolean told);
void moot_fight_stop_computer (MootFightView *self);

/* fight-edit.c */
void moot_fight_add_editing (MootFightView *self);
