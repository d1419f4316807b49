/* An order is a command inside a battle. It is a flat struct, so that the computer player can try
 * thousands cheaply, and every rule set shares one text form:
 *
 *     order kind=move pieces=3,4,5 x=0 y=-1024 */
#pragma once

#include "base/command.h"
#include "battle/board.h"

typedef enum
{
  MOOT_TAKES_PIECES = 1 << 0, /* pieces= */
  MOOT_TAKES_TARGET = 1 << 1, /* target= */
  MOOT_TAKES_POINT = 1 << 2,  /* x= y= */
  MOOT_TAKES_ANGLE = 1 << 3,  /* angle= */
} MootOrderTakes;

/* One kind of order. A rule set lists its kinds, ending with a NULL name. */
typedef struct
{
  const char *name;
  MootOrderTakes takes;
  const char *const *options; /* (nullable): the spellings of option= */
} MootOrderKind;

/* Fields that its kind does not take are zero. */
typedef struct
{
  MootPieceSet pieces;
  int kind; /* index into the rule set's kinds */
  int target;
  MootPoint point;
  int angle;
  int option;
} MootOrder;

gboolean moot_order_equal (const MootOrder *a, const MootOrder *b);

/* Returns: (transfer full): an `order` command */
MootCommand *moot_order_to_command (const MootOrderKind *kinds, const MootOrder *order);

/* Reads the arguments that the order's kind takes, and ignores any others. */
gboolean moot_order_from_command (const MootOrderKind *kinds, const MootCommand *command,
                                  MootOrder *order, GError **error);
