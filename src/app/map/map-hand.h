/* Lends the map widget to tools that change the map. While it has a hand, clicks and drags go there
 * in the map's own coordinates, and the arrow keys move a cross at which Space clicks. */
#pragma once

#include "app/map/map-view.h"
#include "render/map/layout.h"

/* A place that was pointed at. Its ids last as long as the call. */
typedef struct
{
  MootSpot spot;     /* never beyond the edge of the sheet */
  gboolean on_sheet; /* FALSE if the pointer itself is beyond it */
  double pixel;      /* one pixel's length on the map */
  MootTableId table;
  const char *id;    /* (nullable): the force, town, area or route that is there */
  const char *area;  /* (nullable) */
  gboolean on_point; /* on a symbol, a name or a dot, and not on open ground or a route */
  gboolean extend;   /* Shift or Ctrl is held */
} MootMapTouch;

/* What a hand draws with. @cr is in the map's coordinates. */
typedef struct
{
  cairo_t *cr;
  const MootMapLayout *layout;
  MootTheme theme;
  double pixel;
  MootRect visible;
} MootMapPencil;

typedef struct
{
  void (*click) (gpointer data, const MootMapTouch *touch);
  /* A drag has begun at @touch. Returns: FALSE to let it pan the map, or carry a force */
  gboolean (*grab) (gpointer data, const MootMapTouch *touch);
  /* The pointer or the cross has moved, in a drag or not. */
  void (*move) (gpointer data, const MootMapTouch *touch);
  /* @touch is NULL if the drag was called off. */
  void (*drop) (gpointer data, const MootMapTouch *touch);
  /* Enter was pressed. Returns: FALSE to let it click */
  gboolean (*confirm) (gpointer data);
  /* Shift and an arrow were pressed. */
  void (*nudge) (gpointer data, MootSpot by);
  /* Draws under the names. It is kept until the layout changes, or moot_map_view_reglaze(). */
  void (*glaze) (gpointer data, const MootMapPencil *pencil);
  /* Draws over everything, in every frame. */
  void (*sketch) (gpointer data, const MootMapPencil *pencil);
} MootMapHand;

/* @hand is static. NULL takes the hand away. */
void moot_map_view_set_hand (MootMapView *self, const MootMapHand *hand, gpointer data);
/* Shows the cursor called @name all over the map. With NULL, each mark answers the pointer. */
void moot_map_view_set_tool_cursor (MootMapView *self, const char *name);
void moot_map_view_reglaze (MootMapView *self);
/* Ends the drag that is under way, without dropping it. Returns: whether there was one */
gboolean moot_map_view_cancel_drag (MootMapView *self);

/* Keeps @widget just under @spot, whenever it is visible. The map holds one such widget. */
void moot_map_view_pin (MootMapView *self, GtkWidget *widget, MootSpot spot);

/* Returns: (transfer none) (nullable): valid until the next view */
const MootGeography *moot_map_view_geography (MootMapView *self);
gboolean moot_map_view_shows_all (MootMapView *self);
/* Pans to @spot if it is out of sight, and on a crowded map zooms in until names can be read. */
void moot_map_view_seek (MootMapView *self, MootSpot spot);
