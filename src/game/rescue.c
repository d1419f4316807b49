/* A new file from the game in memory, when the old one is damaged. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "battle/fields.h"
#include "campaign/backdrop.h"
#include "campaign/queries.h"
#include "game/game-private.h"
#include "game/history.h"
#include "game/keeping.h"

/* Every move of battle @id if the file still has them, or else one that deploys the field as it is
 * remembered. Returns: (transfer full): of MootMoveRecord; none if the battle is lost */
static GPtrArray *
salvage_moves (MootGame *self, const char *id)
{
  g_autoptr (GPtrArray) frames = moot_game_replay (self, id, NULL);
  const MootBattle *remembered = g_hash_table_lookup (self->battles, id);
  const MootFrame *last = frames != NULL ? frames->pdata[frames->len - 1] : NULL;
  GPtrArray *moves =
      last != NULL && (remembered == NULL || moot_battle_equal (last->battle, remembered))
          ? moot_store_read_moves (self->store, id, self->mark.head, NULL)
          : NULL;

  if (moves != NULL)
    return moves;
  moves = moot_move_records_new ();
  if (remembered != NULL)
    {
      g_autoptr (MootBattle) empty = moot_battle_new_empty (remembered->rules);
      const MootMoveRecord move = { g_strdup (id), 0, g_strdup ("deploy"), g_strdup (""),
                                    moot_battle_diff (empty, remembered) };

      g_ptr_array_add (moves, g_memdup2 (&move, sizeof move));
    }
  return moves;
}

gboolean
moot_game_rescue (MootGame *self, const char *path, GError **error)
{
  g_autoptr (MootCampaign) campaign = moot_campaign_copy (self->campaign);
  g_autoptr (GPtrArray) all_moves = moot_move_records_new ();

  MOOT_FOR_EACH (MootClash, clash, self->campaign)
    {
      if (clash->moves == 0)
        continue;

      g_autoptr (GPtrArray) moves = salvage_moves (self, clash->row.id);
      g_autofree char *title = moot_clash_title (self->campaign, clash);

      if (moves->len == 0 && clash->state == MOOT_CLASH_FIGHTING)
        return moot_refuse (error, _ ("%s: some of its moves are missing from the file"), title);
      moot_edit (MootClash, campaign, clash->row.id)->moves = (int) moves->len;
      g_ptr_array_extend_and_steal (all_moves, g_steal_pointer (&moves));
    }
  if (moot_game_has_spoilt_backdrop (self))
    moot_campaign_set_backdrop (campaign, NULL);
  return moot_store_create (path, campaign, all_moves, error);
}
