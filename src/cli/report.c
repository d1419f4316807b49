/* The report and the papers, written to files. */
#include <glib/gi18n.h>

#include "cli/cli.h"
#include "render/paper/papers.h"

/* With no --as the viewer is the umpire if @as_umpire, and otherwise the paper's usual one. */
static gboolean
write_paper (const MootCliRequest *request, const MootPaper *paper, MootFormat format,
             gboolean as_umpire, GError **error)
{
  MootViewer viewer = MOOT_PUBLIC;
  g_autoptr (MootGame) game = moot_cli_open_as (request, &viewer, error);

  if (request->viewer == NULL && !as_umpire)
    viewer = moot_paper_usual_viewer (paper);

  g_autoptr (MootDocument) document =
      game != NULL ? moot_paper_build (paper, game, viewer, error) : NULL;

  if (document == NULL
      || !moot_document_save (document, format, request->output, &(MootProgress){ 0 }, error))
    return FALSE;

  g_autoptr (MootView) view = moot_game_view (game, viewer);
  g_autofree char *secrets = moot_paper_secrets (paper, moot_view_campaign (view), viewer);
  g_autofree char *name = g_utf8_make_valid (request->output, -1);

  if (request->json)
    {
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "output", name);
      json_object_set_boolean_member (object, "secrets", secrets != NULL);
      moot_cli_say_object (object);
    }
  else
    moot_cli_say (_ ("Wrote %s. %s"), name, secrets != NULL ? secrets : _ ("It holds no secrets."));
  return TRUE;
}

gboolean
moot_cli_report (const MootCliRequest *request, GError **error)
{
  MootFormat format = MOOT_FORMAT_PDF;

  return moot_format_from_path (request->output, G_MAXUINT, &format, error)
         && write_paper (
             request,
             moot_paper_find (format == MOOT_FORMAT_CSV ? "army-statistics" : "report", NULL),
             format, TRUE, error);
}

gboolean
moot_cli_print (const MootCliRequest *request, GError **error)
{
  const MootPaper *paper = moot_paper_find (request->words[1], error);
  MootFormat format = MOOT_FORMAT_PDF;

  return paper != NULL && moot_format_from_path (request->output, paper->formats, &format, error)
         && write_paper (request, paper, format, FALSE, error);
}
