#include "game/script.h"

#include <glib/gi18n.h>

#include "base/text.h"

#define DICE_OPTION "--dice "

GArray *
moot_dice_parse (const char *text, GError **error)
{
  g_autoptr (GArray) faces = g_array_new (FALSE, FALSE, sizeof (int));
  g_auto (GStrv) parts = g_strsplit_set (text, ", +", -1);

  for (int i = 0; parts[i] != NULL; i++)
    {
      int face = 0;

      if (*parts[i] == '\0')
        continue;
      if (!moot_parse_int (parts[i], 1, 1000, _ ("A die"), &face, error))
        return NULL;
      g_array_append_val (faces, face);
    }
  return g_steal_pointer (&faces);
}

static MootStep *
do_text (MootGame *self, const char *text, MootDice *dice, GError **error)
{
  g_autoptr (MootCommand) command = moot_command_parse (text, error);
  MootStep *step = command != NULL ? moot_game_do (self, command, dice, error) : NULL;

  if (step != NULL && dice != NULL && dice->n_faces > 0)
    {
      dice->faces += moot_game_dice_taken (self);
      dice->n_faces -= moot_game_dice_taken (self);
    }
  return step;
}

MootStep *
moot_game_do_line (MootGame *self, const char *line, MootDice *dice, GError **error)
{
  if (!g_str_has_prefix (line, DICE_OPTION))
    return do_text (self, line, dice, error);

  const char *start = line + strlen (DICE_OPTION);
  const gsize length = strspn (start, "0123456789,+ ");
  g_autofree char *list = g_strndup (start, length);
  g_autoptr (GArray) faces = moot_dice_parse (list, error);

  if (faces == NULL)
    return NULL;
  return do_text (self, start + length, &(MootDice){ (const int *) faces->data, faces->len },
                  error);
}
