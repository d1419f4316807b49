/* What one side knows when it makes a choice: its own view, and rough measures taken from it. Every
 * choice of the computer's is made from a survey alone. */
#pragma once

#include "campaign/verbs.h"
#include "campaign/view.h"

/* The distance to an area that no open route leads to. */
#define MOOT_FAR (G_MAXINT / 8)

/* A force in sight. */
typedef struct
{
  const MootForce *force;
  int strength;
  gboolean friendly;
  gboolean commanded; /* the computer gives its orders */
  int contact;        /* its distance from the nearest force of another side */
  int *distance;      /* to each area, by that area's index */
  int *before;        /* the index of the area before each, on the way there */
} MootHost;

typedef struct
{
  const MootCampaign *campaign; /* the side's view */
  const char *side;
  int marches_left; /* how many more turns will begin */
  gboolean ahead;   /* it would win if the campaign ended now */
  GArray *hosts;    /* of MootHost, in the order of the forces */
  GHashTable *area_indices;
  const char *const *stand_types;
} MootSurvey;

#define MOOT_FOR_EACH_HOST(name, survey)                                                           \
  for (const MootHost *name = moot_survey_next (survey, NULL); name != NULL;                       \
       name = moot_survey_next (survey, name))

/* With @every_seat the computer commands the whole side, whoever has its seats. @view and
 * @stand_types must outlive the survey. Returns: (transfer full) */
MootSurvey *moot_survey_new (const MootView *view, gboolean every_seat,
                             const char *const *stand_types);
void moot_survey_free (MootSurvey *survey);

/* The host after @host, or the first if that is NULL. */
const MootHost *moot_survey_next (const MootSurvey *survey, const MootHost *host);
/* The host of @force, or NULL if it is gone or out of sight. */
const MootHost *moot_survey_host (const MootSurvey *survey, const char *force);
int moot_survey_distance (const MootSurvey *survey, const MootHost *host, const char *area);
/* Whether the march of @host on @destination enters @area, or ends there. */
gboolean moot_survey_passes (const MootSurvey *survey, const MootHost *host,
                             const char *destination, const char *area);
gboolean moot_survey_sees_enemy_at (const MootSurvey *survey, const char *area);

/* Does @effect to @draft, a copy of the survey's campaign. Returns: FALSE if it would be refused */
gboolean moot_survey_suppose (const MootSurvey *survey, MootCampaign *draft,
                              const MootCommand *effect);

/* What one stand of @force is worth, by a rule of thumb that serves for every battle game: 100 at
 * the usual numbers. Strength is stands times quality. */
int moot_force_quality (const MootCampaign *campaign, const MootForce *force);
/* The strength of all that @side has in @area, fighting as one under its best numbers. */
int moot_army_strength (const MootCampaign *campaign, const char *side, const char *area);
/* The chance in 100 that such a @strength beats such an @opposition. */
int moot_strength_chance (int strength, int opposition);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MootSurvey, moot_survey_free)
