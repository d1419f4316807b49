/* What every benchmark program shares. Each prints lines of "name value", which bench.py reads. */
#pragma once

#include <glib.h>

/* Whether WARMOOT_BENCH_CPU asks for the process's CPU time in place of the time on the wall. */
gboolean meter_counts_cpu (void);
/* In seconds, by whichever of those clocks. */
double meter_now (void);
double meter_wall (void);
void meter_report (const char *name, double value);
/* Reports the most memory that the process has had resident, as "megabytes". */
void meter_report_memory (void);

/* Ends the program, for a figure from a failure means nothing. @error: (nullable) */
G_NORETURN void meter_fail (const char *what, GError *const *error);
#define meter_require(good, what, error) ((good) ? (void) 0 : meter_fail ((what), (error)))
