#include "battle/order.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

/* Far beyond any field, and small enough that the geometry cannot overflow. */
#define MOST_COORDINATE (1024 * MOOT_UNIT)

gboolean
moot_order_equal (const MootOrder *a, const MootOrder *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

MootCommand *
moot_order_to_command (const MootOrderKind *kinds, const MootOrder *order)
{
  const MootOrderKind *kind = &kinds[order->kind];
  MootCommand *command = moot_command_new ("order", "kind", kind->name, NULL);

  if (kind->takes & MOOT_TAKES_PIECES)
    {
      g_autoptr (GString) list = g_string_new (NULL);

      MOOT_FOR_EACH_PIECE (id, &order->pieces)
        g_string_append_printf (list, list->len > 0 ? ",%d" : "%d", id);
      moot_command_set (command, "pieces", list->str);
    }
  if (kind->takes & MOOT_TAKES_TARGET)
    moot_command_set_int (command, "target", order->target);
  if (kind->takes & MOOT_TAKES_POINT)
    {
      moot_command_set_int (command, "x", order->point.x);
      moot_command_set_int (command, "y", order->point.y);
    }
  if (kind->takes & MOOT_TAKES_ANGLE)
    moot_command_set_int (command, "angle", order->angle);
  if (kind->options != NULL)
    moot_command_set (command, "option", kind->options[order->option]);
  return command;
}

static const char *
require (const MootCommand *command, const char *key, GError **error)
{
  const char *text = moot_command_get (command, key);

  if (text == NULL)
    g_set_error (error, MOOT_ERROR, MOOT_ERROR_BAD_INPUT, _ ("This order needs %s="), key);
  return text;
}

static gboolean
read_int (const MootCommand *command, const char *key, int min, int max, int *number,
          GError **error)
{
  const char *text = require (command, key, error);

  return text != NULL && moot_parse_int (text, min, max, key, number, error);
}

static gboolean
read_name (const MootCommand *command, const char *key, const char *const *names, const char *what,
           int *index, GError **error)
{
  const char *text = require (command, key, error);

  return text != NULL && (*index = moot_names_parse (names, text, what, error)) >= 0;
}

static gboolean
read_pieces (const MootCommand *command, MootPieceSet *pieces, GError **error)
{
  g_auto (GStrv) ids = moot_command_get_list (command, "pieces");

  for (int i = 0; ids[i] != NULL; i++)
    {
      int id = 0;

      if (!moot_parse_int (ids[i], 0, MOOT_MAX_PIECES - 1, "pieces", &id, error))
        return FALSE;
      moot_piece_set_add (pieces, id);
    }
  return require (command, "pieces", error) != NULL;
}

gboolean
moot_order_from_command (const MootOrderKind *kinds, const MootCommand *command, MootOrder *order,
                         GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (8, NULL, TRUE);

  for (const MootOrderKind *kind = kinds; kind->name != NULL; kind++)
    g_ptr_array_add (names, (gpointer) kind->name);
  *order = (MootOrder){ 0 };
  if (!read_name (command, "kind", (const char *const *) names->pdata, _ ("order"), &order->kind,
                  error))
    return FALSE;

  const MootOrderKind *kind = &kinds[order->kind];
  const int most = MOST_COORDINATE;

  return (!(kind->takes & MOOT_TAKES_PIECES) || read_pieces (command, &order->pieces, error))
         && (!(kind->takes & MOOT_TAKES_TARGET)
             || read_int (command, "target", 0, MOOT_MAX_PIECES - 1, &order->target, error))
         && (!(kind->takes & MOOT_TAKES_POINT)
             || (read_int (command, "x", -most, most, &order->point.x, error)
                 && read_int (command, "y", -most, most, &order->point.y, error)))
         && (!(kind->takes & MOOT_TAKES_ANGLE)
             || read_int (command, "angle", -360, 360, &order->angle, error))
         && (kind->options == NULL
             || read_name (command, "option", kind->options, _ ("option"), &order->option, error));
}
