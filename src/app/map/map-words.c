#include "app/map/map-words.h"

#include <glib/gi18n.h>

#include "campaign/queries.h"

static void add (char **list, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add (char **list, const char *format, ...)
{
  g_autofree char *item = NULL;
  va_list arguments;

  va_start (arguments, format);
  item = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  moot_map_list_add (list, item);
}

static void
add_statuses (char **list, const MootCampaign *campaign, MootTableId table, const char *id)
{
  g_autofree char *statuses = moot_map_statuses (campaign, table, id);

  moot_map_list_add (list, statuses);
}

static char *
describe_force (const MootCampaign *campaign, const MootForce *force, const char *note)
{
  g_autoptr (GPtrArray) stands = moot_force_stands (campaign, force->row.id);
  char *words = g_strdup (force->name);

  add (&words, ngettext ("%u stand", "%u stands", stands->len), stands->len);
  for (MootRating rating = 0; rating < MOOT_N_RATINGS; rating++)
    add (&words, "%s %d", moot_rating_label (rating), moot_force_rating (campaign, force, rating));
  add (&words, _ ("at %s"), moot_campaign_title (campaign, MOOT_TABLE_AREA, force->area));
  if (force->destination != NULL)
    add (&words, force->forced_march ? _ ("on a forced march to %s") : _ ("marching to %s"),
         moot_campaign_title (campaign, MOOT_TABLE_AREA, force->destination));
  moot_map_list_add (&words, note);
  return words;
}

static char *
describe_town (const MootCampaign *campaign, const MootTown *town)
{
  char *words = g_strdup (town->name);

  add (&words, ngettext ("%d card", "%d cards", town->cards), town->cards);
  if (town->owner != NULL)
    add (&words, _ ("held by %s"), moot_campaign_title (campaign, MOOT_TABLE_SIDE, town->owner));
  if (town->fortification > 0)
    add (&words,
         ngettext ("%d layer of fortification", "%d layers of fortification", town->fortification),
         town->fortification);
  if (town->besieger != NULL)
    add (&words, _ ("besieged by %s"),
         moot_campaign_title (campaign, MOOT_TABLE_SIDE, town->besieger));
  if (town->breaches > 0)
    add (&words, ngettext ("%d breach", "%d breaches", town->breaches), town->breaches);
  moot_map_list_add (&words, town->burnt ? _ ("burnt") : NULL);
  add_statuses (&words, campaign, MOOT_TABLE_TOWN, town->row.id);
  return words;
}

static char *
describe_clash (const MootCampaign *campaign, const MootClash *clash, const char *place)
{
  MootRole winner = moot_clash_winner (clash);
  const MootClashForce *victor;
  char *words;

  if (clash->state == MOOT_CLASH_FIGHTING)
    return g_strdup_printf (_ ("Battle under way at %s"), place);
  if (clash->state != MOOT_CLASH_ACCEPTED)
    return g_strdup_printf (_ ("Battle waiting at %s"), place);

  words = moot_clash_title (campaign, clash);
  victor = winner != MOOT_NOBODY ? moot_clash_commander (campaign, clash->row.id, winner) : NULL;
  add (&words, _ ("turn %d"), clash->turn);
  if (victor != NULL)
    add (&words, _ ("won by %s"), victor->name);
  return words;
}

char *
moot_map_describe (const MootMark *mark)
{
  const char *place = moot_campaign_title (mark->campaign, MOOT_TABLE_AREA, mark->area);
  char *words;

  switch (mark->kind)
    {
    case MOOT_MARK_FORCE:
      return describe_force (mark->campaign, (const MootForce *) mark->row, mark->note);
    case MOOT_MARK_OFFER:
      return g_strdup_printf (_ ("Battle offered at %s"), place);
    case MOOT_MARK_CLASH:
      return describe_clash (mark->campaign, (const MootClash *) mark->row, place);
    case MOOT_MARK_TOWN:
      return describe_town (mark->campaign, (const MootTown *) mark->row);
    default:
      words = g_strdup_printf (_ ("Area: %s"), place);
      add_statuses (&words, mark->campaign, MOOT_TABLE_AREA, mark->area);
      return words;
    }
}

char *
moot_map_describe_route (const MootCampaign *campaign, const char *id)
{
  const MootRoute *route = moot_find (MootRoute, campaign, id);
  char *words = NULL;

  add (&words,
       route->kind == MOOT_ROUTE_PASS       ? _ ("Pass between %s and %s")
       : route->kind == MOOT_ROUTE_CROSSING ? _ ("River crossing between %s and %s")
       : route->kind == MOOT_ROUTE_SEA      ? _ ("Sea route between %s and %s")
                                            : _ ("Road between %s and %s"),
       moot_campaign_title (campaign, MOOT_TABLE_AREA, route->from),
       moot_campaign_title (campaign, MOOT_TABLE_AREA, route->to));
  moot_map_list_add (&words, route->closed ? _ ("closed") : NULL);
  add_statuses (&words, campaign, MOOT_TABLE_ROUTE, id);
  return words;
}
