/* What the fuzzers share. Each is one file that defines fuzz_one(); fuzz.py runs them. */
#pragma once

#include "game/game.h"

/* Tries one @input, which has a NUL after its last byte. It aborts if the program misbehaves. */
void fuzz_one (GBytes *input);

/* Whether @input might name a file for the program to read, which could be any on the machine. */
gboolean fuzz_names_a_file (GBytes *input);

/* Writes @contents as @name in the fuzzer's own folder. Returns: (transfer full): its path */
char *fuzz_write (const char *name, GBytes *contents);
/* A fresh copy there of the campaign file that $WARMOOT_FUZZ_CAMPAIGN names.
 * Returns: (transfer full): its path */
char *fuzz_copy_campaign (void);

/* Aborts unless @error is a message that can be shown. */
void fuzz_check_refusal (const GError *error);
/* Aborts unless @scenario can be written, and read back as the same. */
void fuzz_check_scenario (const MootCampaign *scenario);
/* Whether @table gives the map its shapes. Drawing is too slow to do for every input. */
gboolean fuzz_shapes_map (const char *table);
/* Draws the map as @view shows it. */
void fuzz_draw_map (MootView *view);
/* Does with battle @id all that the canvas would, up to giving one order. */
void fuzz_play_battle (MootGame *game, const char *id);
