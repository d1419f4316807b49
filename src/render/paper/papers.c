#include "render/paper/papers.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "render/paper/parts.h"

#define PRINTED MOOT_FORMAT_BIT (PDF)
#define WRITTEN (PRINTED | MOOT_FORMAT_BIT (HTML) | MOOT_FORMAT_BIT (MARKDOWN))
#define TABULATED (PRINTED | MOOT_FORMAT_BIT (CSV))

/* clang-format off */
const MootPaper moot_papers[] = {
  { "report", N_ ("After-Action Report"), N_ ("The whole story, with maps, battles and charts"),
    MOOT_AUDIENCE_CHOSEN, WRITTEN, TRUE, moot_build_report },
  { "briefs", N_ ("Players’ Briefs"), N_ ("A page for each player, with only their own secrets"),
    MOOT_AUDIENCE_PLAYERS, WRITTEN, FALSE, moot_build_briefs },
  { "army-cards", N_ ("Army Cards"), N_ ("Each force’s numbers and stands, to cut out"),
    MOOT_AUDIENCE_CHOSEN, PRINTED, TRUE, moot_build_army_cards },
  { "objective-cards", N_ ("Objective Cards"), N_ ("The deck of towns, to cut out"),
    MOOT_AUDIENCE_ANYONE, PRINTED, FALSE, moot_build_objective_cards },
  { "reference", N_ ("Rules Reference"), N_ ("The battle game on one page, house rules included"),
    MOOT_AUDIENCE_ANYONE, WRITTEN, TRUE, moot_build_reference },
  { "state", N_ ("State of Play"), N_ ("All that you need to carry on without the computer"),
    MOOT_AUDIENCE_UMPIRE, WRITTEN, FALSE, moot_build_state },
  { "army-statistics", N_ ("Army Statistics"), N_ ("A row for each force, for a spreadsheet"),
    MOOT_AUDIENCE_CHOSEN, TABULATED, TRUE, moot_build_army_statistics },
  { "battle-statistics", N_ ("Battle Statistics"), N_ ("A row for each force in each battle"),
    MOOT_AUDIENCE_CHOSEN, TABULATED, TRUE, moot_build_battle_statistics },
  { NULL },
};
/* clang-format on */

const MootPaper *
moot_paper_find (const char *id, GError **error)
{
  const char *ids[G_N_ELEMENTS (moot_papers)];

  for (gsize i = 0; i < G_N_ELEMENTS (moot_papers); i++)
    ids[i] = moot_papers[i].id;

  const int index = moot_names_parse (ids, id, _ ("paper"), error);

  return index >= 0 ? &moot_papers[index] : NULL;
}

MootViewer
moot_paper_usual_viewer (const MootPaper *paper)
{
  return paper->audience >= MOOT_AUDIENCE_UMPIRE ? MOOT_UMPIRE : MOOT_PUBLIC;
}

char *
moot_paper_secrets (const MootPaper *paper, const MootCampaign *campaign, MootViewer viewer)
{
  if (paper->audience == MOOT_AUDIENCE_ANYONE || viewer.kind == MOOT_VIEWER_PUBLIC)
    return NULL;
  if (paper->audience == MOOT_AUDIENCE_PLAYERS && viewer.kind != MOOT_VIEWER_PLAYER)
    return g_strdup (_ ("Each page holds one player’s secrets. Print on one side of the paper."));
  return moot_secrets_describe (campaign, viewer);
}

MootDocument *
moot_paper_build (const MootPaper *paper, MootGame *game, MootViewer viewer, GError **error)
{
  if (paper->audience == MOOT_AUDIENCE_ANYONE)
    viewer = MOOT_PUBLIC;

  g_autoptr (MootView) view = moot_game_view (game, viewer);
  const MootCampaign *campaign = moot_view_campaign (view);
  g_autofree char *title =
      g_strdup_printf ("%s – %s", moot_campaign_info (campaign)->name, _ (paper->name));
  g_autoptr (MootDocument) document = moot_document_new (title);

  document->footer = moot_footer_describe (title, campaign, viewer);
  return paper->build (document, game, viewer, error) ? g_steal_pointer (&document) : NULL;
}
