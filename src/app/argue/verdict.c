#include "app/argue/verdict.h"

#include <glib/gi18n.h>

#include "app/parts/widgets.h"

static const struct
{
  const char *word, *ruled, *contested, *icon, *style;
} verdicts[] = {
  [MOOT_VERDICT_UNKNOWN] = { N_ ("Secret"), NULL, NULL, "changes-prevent-symbolic" },
  [MOOT_VERDICT_OPEN] = { N_ ("To be rolled"), NULL, NULL, "content-loading-symbolic" },
  [MOOT_VERDICT_SUCCEEDED] = { N_ ("Succeeds"), N_ ("Passed"), N_ ("Wins"),
                               "object-select-symbolic", "success" },
  [MOOT_VERDICT_FAILED] = { N_ ("Fails"), N_ ("Ruled out"), N_ ("Loses"), "window-close-symbolic",
                            "error" },
  [MOOT_VERDICT_OVERTURNED] = { N_ ("Overturned"), NULL, NULL, "edit-undo-symbolic", "error" },
};

const char *
moot_verdict_word (const MootArgument *argument)
{
  const char *special = argument->ruling            ? verdicts[argument->verdict].ruled
                        : argument->contest != NULL ? verdicts[argument->verdict].contested
                                                    : NULL;

  return _ (special != NULL ? special : verdicts[argument->verdict].word);
}

const char *
moot_verdict_icon (const MootArgument *argument)
{
  return verdicts[argument->verdict].icon;
}

GtkWidget *
moot_verdict_mark_new (const MootArgument *argument)
{
  GtkWidget *mark = gtk_image_new_from_icon_name (moot_verdict_icon (argument));

  moot_add_classes (mark, verdicts[argument->verdict].style);
  moot_set_accessible_name (mark, moot_verdict_word (argument));
  return mark;
}
