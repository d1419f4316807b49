/* The verbs for the map's picture. They are the game's because the campaign reads no files. */
#include "game/picture.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/game-private.h"

MootCommand *
moot_game_offer_picture (MootGame *game, MootBackdrop *backdrop)
{
  moot_campaign_hold_backdrop (game->campaign, backdrop);
  return moot_command_new ("set-picture", "picture", moot_backdrop_id (backdrop), NULL);
}

static gboolean
set_picture (MootAct *act, const MootCommand *command, GError **error)
{
  const char *file = moot_command_get (command, "file");
  const char *id = moot_command_get (command, "picture");
  MootBackdrop *held = moot_campaign_find_backdrop (act->campaign, id);

  if ((file == NULL) == (id == NULL))
    return moot_bad_input (error, _ ("“%s” needs %s="), moot_command_verb (command), "file");
  if (id != NULL && held == NULL)
    return moot_refuse (error, _ ("The campaign does not have that picture. Choose it again"));
  moot_act_note (act, "picture-set", NULL);
  act->ruling = TRUE;
  return held != NULL ? moot_campaign_lay_picture (act->campaign, held, error)
                      : moot_campaign_load_picture (act->campaign, file, error);
}

static gboolean
remove_picture (MootAct *act, const MootCommand *command, GError **error)
{
  if (moot_campaign_info (act->campaign)->picture == NULL)
    return moot_refuse (error, _ ("The map has no picture"));
  moot_campaign_set_backdrop (act->campaign, NULL);
  moot_act_note (act, "picture-removed", NULL);
  act->ruling = TRUE;
  return TRUE;
}

/* clang-format off */
const MootVerb moot_picture_verbs[] = {
  { "set-picture", N_ ("Lay a picture under the map"), MOOT_VERB_MAP, set_picture,
    MOOT_PARAMS (MOOT_PARAM (TEXT, "file", NULL, MOOT_OPTIONAL),
                 MOOT_PARAM (TEXT, "picture", NULL, MOOT_OPTIONAL)) },
  { "remove-picture", N_ ("Remove the map’s picture"), MOOT_VERB_MAP, remove_picture, MOOT_NO_PARAMS },
  { NULL },
};
/* clang-format on */
