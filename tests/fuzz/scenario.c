/* Scenario XML. Whatever is accepted must be drawn, and survive being saved. */
#include "fuzz.h"

#include "content/scenario/scenario.h"

void
fuzz_one (GBytes *input)
{
  if (fuzz_names_a_file (input))
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (MootCampaign) scenario = moot_scenario_read (input, "fuzz.xml", &error);

  if (scenario == NULL)
    {
      fuzz_check_refusal (error);
      return;
    }

  g_autoptr (MootView) view = moot_view_new (scenario, MOOT_UMPIRE);

  fuzz_draw_map (view);
  fuzz_check_scenario (scenario);
}
