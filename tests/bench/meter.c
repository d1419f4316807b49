#include "meter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double
read_clock (clockid_t clock)
{
  struct timespec now = { 0 };

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

gboolean
meter_counts_cpu (void)
{
  return g_getenv ("WARMOOT_BENCH_CPU") != NULL;
}

double
meter_wall (void)
{
  return read_clock (CLOCK_MONOTONIC);
}

double
meter_now (void)
{
  return meter_counts_cpu () ? read_clock (CLOCK_PROCESS_CPUTIME_ID) : meter_wall ();
}

void
meter_report (const char *name, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_print ("%s %s\n", name, g_ascii_dtostr (text, sizeof text, value));
}

void
meter_report_memory (void)
{
  static const char key[] = "VmHWM:";
  g_autoptr (GError) error = NULL;
  g_autofree char *status = NULL;
  const char *line = g_file_get_contents ("/proc/self/status", &status, NULL, &error)
                         ? strstr (status, key)
                         : NULL;

  meter_require (line != NULL, "reading the peak memory", &error);
  meter_report ("megabytes", g_ascii_strtod (line + strlen (key), NULL) * 1024 / 1e6);
}

void
meter_fail (const char *what, GError *const *error)
{
  const gboolean explained = error != NULL && *error != NULL;

  g_printerr ("Failed at %s%s%s\n", what, explained ? ": " : "",
              explained ? (*error)->message : "");
  _Exit (EXIT_FAILURE);
}
