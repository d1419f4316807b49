/* The computer's thinking, off the main thread. */
#pragma once

#include <gio/gio.h>

#include "game/game.h"

typedef struct
{
  /* On another thread. It may use only @job, and the rules of any battle that @job holds. */
  void (*think) (gpointer job, GCancellable *cancellable);
  /* On the main thread, unless the thinking was stopped. */
  void (*done) (gpointer owner, gpointer job);
  GDestroyNotify free;
} MootThinker;

/* Takes @job, and keeps the rules of @game alive for it. *@thinking is not NULL from now until
 * just before done(), and its @owner must stop it before going away. */
void moot_thinking_start (GCancellable **thinking, const MootThinker *thinker, gpointer job,
                          MootGame *game, gpointer owner);
/* Drops whatever answer is on its way to *@thinking, which may be NULL. Does not wait. */
void moot_thinking_stop (GCancellable **thinking);
