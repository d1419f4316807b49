/* Phrases that several pages use. Each is (transfer full). */
#pragma once

#include "campaign/words.h"

/* "Today, 14:05", or with the date. */
char *moot_time_describe (GDateTime *when);
