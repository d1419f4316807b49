/* Filling in a scenario's turn names, cards and ready arguments. */
#include "campaign/casting.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "campaign/queries.h"

/* They suit any period. Translators: leave {force} as it is; it is replaced by a force's name. */
static const struct
{
  const char *id, *text, *rung;
  gboolean hostile;
  const char *effects;
} usual[] = {
  { "drill", N_ ("{force}: days of drill, until all move as one"), "average", FALSE,
    "change-rating movement=+1" },
  { "arms", N_ ("{force}: new weapons are handed out"), "strong", FALSE,
    "change-rating attacks=+1 duration=next-battle" },
  { "oath", N_ ("{force}: all swear to stand their ground"), "average", FALSE,
    "change-rating break-point=+1 duration=next-battle" },
  { "recruits", N_ ("{force}: recruits come in from the villages"), "average", FALSE,
    "add-stands type=spear" },
  { "vanish", N_ ("{force}: a night march throws off the enemy’s scouts"), "weak", FALSE, "hide" },
  { "hunger", N_ ("{force}: the supplies run short"), "average", TRUE,
    "change-rating movement=-1 duration=2" },
  { "rumour", N_ ("{force}: rumours of defeat spread through the ranks"), "average", TRUE,
    "change-rating break-point=-1 duration=next-battle" },
  { "sickness", N_ ("{force}: sickness breaks out in camp"), "weak", TRUE,
    "remove-stands count=1" },
};

int
moot_add_usual_templates (MootCampaign *campaign)
{
  const MootRung *middling = moot_usual_rung (campaign);
  int added = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    {
      const MootRung *rung = moot_find (MootRung, campaign, usual[i].rung);
      MootTemplate *ready = moot_add (MootTemplate, campaign, usual[i].id);

      if (ready == NULL)
        continue;
      rung = rung != NULL ? rung : middling;
      ready->text = g_strdup (_ (usual[i].text));
      ready->rung = g_strdup (rung != NULL ? rung->row.id : NULL);
      ready->hostile = usual[i].hostile;
      ready->effects = g_strdup (usual[i].effects);
      added++;
    }
  return added;
}

static gboolean
add_usual_templates (MootAct *act, const MootCommand *command, GError **error)
{
  if (moot_add_usual_templates (act->campaign) == 0)
    return moot_refuse (error, _ ("The usual arguments are all here already"));
  moot_act_note (act, "added", "row", _ ("the usual arguments"), NULL);
  return TRUE;
}

static gboolean
name_turns (MootAct *act, const MootCommand *command, GError **error)
{
  const char *names = moot_command_get (command, "names");
  g_auto (GStrv) lines = g_strsplit (names != NULL ? names : "", "\n", -1);
  MootInfo *info = moot_campaign_edit_info (act->campaign);

  MOOT_FOR_EACH (MootDate, date, act->campaign)
    moot_campaign_drop (act->campaign, MOOT_TABLE_DATE, date->row.id);
  for (int i = 0; lines[i] != NULL; i++)
    if (!moot_text_is_blank (lines[i]))
      {
        MootDate *date = moot_add_numbered (MootDate, act->campaign, "turn");

        date->turn = i + 1;
        date->name = g_strdup (g_strstrip (lines[i]));
        info->turns = MAX (info->turns, date->turn);
      }
  moot_act_note (act, "edited", "row", info->name, "columns", _ ("Names of the turns"), NULL);
  return TRUE;
}

static gboolean
set_deck (MootAct *act, const MootCommand *command, GError **error)
{
  MootInfo *info = moot_campaign_edit_info (act->campaign);
  const int each = moot_command_get_int (command, "each", 0);

  MOOT_FOR_EACH (MootTown, town, act->campaign)
    moot_edit (MootTown, act->campaign, town->row.id)->cards =
        MAX (town->cards + each - info->cards_each, 0);
  info->cards_each = each;
  moot_act_note (act, "edited", "row", info->name, "columns", _ ("Cards for each town"), NULL);
  return TRUE;
}

/* clang-format off */
const MootVerb moot_staging_verbs[] = {
  { "usual-templates", N_ ("Add the usual ready arguments"), 0, add_usual_templates, MOOT_NO_PARAMS },
  { "name-turns", N_ ("Name the turns"), 0, name_turns, MOOT_PARAMS (MOOT_PARAM (TEXT, "names", NULL, MOOT_OPTIONAL)) },
  { "set-deck", N_ ("Set how many cards each town starts with"), 0, set_deck,
    MOOT_PARAMS (MOOT_INT ("each", NULL, MOOT_NEEDED, 0, 99)) },
  { NULL },
};
/* clang-format on */
