#include "app/projector/show.h"

#include "app/battle/commentary.h"
#include "game/records.h"

static void
look_back (MootShow *show, MootGame *game, guint index)
{
  g_autoptr (GPtrArray) moments = moot_game_moments (game, MOOT_PUBLIC, NULL);

  if (moments == NULL || index >= moments->len)
    return;

  const MootMoment *moment = moments->pdata[index];

  show->view = moot_view_ref (moment->view);
  show->past = moot_moment_label (moment);
  MOOT_FOR_EACH (MootArgument, argument, moot_view_campaign (show->view))
    if (moment->kind == MOOT_MOMENT_TURN_END && argument->turn == moment->turn
        && argument->verdict == MOOT_VERDICT_SUCCEEDED)
      g_ptr_array_add (show->news, g_strdup (argument->text));
}

static void
watch_battle (MootShow *show, MootGame *game, int move)
{
  g_autoptr (GPtrArray) frames = moot_game_replay (game, show->clash->row.id, NULL);

  show->decided = show->clash->state >= MOOT_CLASH_SETTLED;
  if (frames == NULL)
    return;

  const int last = (int) frames->len - 1;
  const int shown = move == MOOT_LATEST ? last : MIN (move, last);
  const MootFrame *frame = frames->pdata[shown];

  show->field = moot_battle_copy (frame->battle);
  show->scene = moot_battle_scene (frame->battle, MOOT_NOBODY);
  show->commentary = moot_commentary_of_frame (frame);
  show->decided &= shown == last;
}

/* An effect added afterwards shows on its argument, and the GM's bookkeeping is not news. */
static gboolean
is_aside (MootGame *game, const MootLogLine *line)
{
  static const char *const verbs[] = { "attach", "cancel", "edit", "add", "remove", NULL };
  g_autoptr (MootCommand) command = moot_game_step_command (game, line->step);

  return command == NULL || g_strv_contains (verbs, moot_command_verb (command));
}

static void
read_news (MootShow *show, MootGame *game)
{
  g_autoptr (GPtrArray) log = moot_game_log (game, MOOT_PUBLIC, NULL);
  MootLogLine **lines = log != NULL ? (MootLogLine **) log->pdata : NULL;
  int last = log != NULL ? (int) log->len - 1 : -1;

  while (last >= 0 && is_aside (game, lines[last]))
    last--;
  /* Every goal at once is too much to read, and the ranking tells what came of them. */
  if (last > 0 && g_str_equal (lines[last - 1]->kind, "goal-revealed")
      && lines[last - 1]->step == lines[last]->step)
    return;
  for (int i = last; i >= 0 && lines[i]->step == lines[last]->step; i--)
    {
      const char *kind = lines[i]->kind;

      /* These two name an earlier argument than the one just heard. */
      if (show->argument == NULL && !g_str_equal (kind, "overturned")
          && !g_str_equal (kind, "project"))
        show->argument = moot_find (MootArgument, show->campaign, lines[i]->argument);
      if (g_str_equal (kind, "turn-began") || g_str_equal (kind, "practice-began"))
        show->turn_begins = TRUE;
      else if (!g_str_equal (kind, "turn-ended"))
        g_ptr_array_insert (show->news, 0, g_strdup (lines[i]->text));
    }
}

MootShow *
moot_show_new (MootGame *game, MootSpotlight spotlight)
{
  MootShow *show = g_new0 (MootShow, 1);

  show->news = g_ptr_array_new_with_free_func (g_free);
  if (spotlight.moment != MOOT_LATEST)
    look_back (show, game, spotlight.moment);
  if (show->view == NULL)
    show->view = moot_game_view (game, MOOT_PUBLIC);
  show->campaign = moot_view_campaign (show->view);
  show->clash = moot_find (MootClash, show->campaign, spotlight.battle);
  if (show->clash != NULL)
    watch_battle (show, game, spotlight.move);
  else if (show->past == NULL)
    read_news (show, game);
  return show;
}

void
moot_show_free (MootShow *show)
{
  moot_view_unref (show->view);
  g_free (show->past);
  g_clear_pointer (&show->scene, moot_scene_free);
  g_clear_pointer (&show->field, moot_battle_free);
  g_free (show->commentary);
  g_ptr_array_unref (show->news);
  g_free (show);
}
