#include "base/collision.h"

#define N_AXES 4

/* Two boxes overlap exactly when their shadows do on each of the four axes that their edges give.
 * The lengths are scaled by MOOT_TRIG_ONE. */
typedef struct
{
  MootPoint direction;
  gint64 apart; /* from the first centre to the second */
  gint64 reach; /* half of each shadow, added */
} Axis;

static void
find_own_axes (const MootBox *own, const MootBox *other, MootPoint apart, Axis *axes)
{
  const MootPoint skew = moot_angle_across (ABS (other->facing - own->facing));
  const gint64 sine = ABS (skew.y);
  const gint64 cosine = ABS (skew.x);
  const MootPoint across = moot_angle_across (own->facing);
  const MootPoint along = { -across.y, across.x };
  const gint64 one = MOOT_TRIG_ONE;

  axes[0] = (Axis){ across, moot_point_dot (apart, across),
                    (own->width * one + other->width * cosine + other->depth * sine) / 2 };
  axes[1] = (Axis){ along, moot_point_dot (apart, along),
                    (own->depth * one + other->width * sine + other->depth * cosine) / 2 };
}

/* Returns: the gap, scaled */
static gint64
find_axes (const MootBox *a, const MootBox *b, Axis axes[N_AXES])
{
  const MootPoint apart = moot_point_towards (a->centre, b->centre);
  gint64 gap = G_MININT64;

  find_own_axes (a, b, apart, axes);
  find_own_axes (b, a, apart, axes + 2);
  for (int i = 0; i < N_AXES; i++)
    gap = MAX (gap, ABS (axes[i].apart) - axes[i].reach);
  return gap;
}

int
moot_boxes_gap (const MootBox *a, const MootBox *b)
{
  Axis axes[N_AXES];

  return (int) moot_divide (find_axes (a, b, axes), MOOT_TRIG_ONE);
}

gboolean
moot_boxes_touch (const MootBox *a, const MootBox *b, int tolerance)
{
  return moot_box_may_reach (a, b->centre, moot_box_radius (b) + 2 * MAX (tolerance, 0))
         && moot_boxes_gap (a, b) <= tolerance;
}

gboolean
moot_boxes_overlap (const MootBox *a, const MootBox *b)
{
  return moot_boxes_touch (a, b, -MOOT_GRAZE - 1);
}

static gint64
distance2_to (const MootBox *box, MootPoint point)
{
  const MootPoint local = moot_box_from_field (box, point);
  const MootPoint beyond = { MAX (ABS (local.x) - box->width / 2, 0),
                             MAX (ABS (local.y) - box->depth / 2, 0) };

  return moot_point_dot (beyond, beyond);
}

int
moot_boxes_distance (const MootBox *a, const MootBox *b)
{
  gint64 least = G_MAXINT64;

  if (moot_boxes_touch (a, b, 0))
    return 0;
  for (MootCorner corner = 0; corner < MOOT_N_CORNERS; corner++)
    {
      const gint64 to_a = distance2_to (a, moot_box_corner (b, corner));
      const gint64 to_b = distance2_to (b, moot_box_corner (a, corner));

      least = MIN (least, MIN (to_a, to_b));
    }
  return moot_root (least);
}

/* The part of a sweep, out of MOOT_WHOLE_WAY. It is empty unless @enter is below @leave. */
typedef struct
{
  gint64 enter, leave;
} Span;

/* When the first box, travelling along @vector, is more than @slack (scaled) into the second. */
static Span
find_span (const Axis axes[N_AXES], MootPoint vector, gint64 slack)
{
  Span span = { 0, MOOT_WHOLE_WAY };

  for (int i = 0; i < N_AXES && span.enter < span.leave; i++)
    {
      const gint64 speed = moot_point_dot (vector, axes[i].direction);
      const gint64 apart = speed < 0 ? -axes[i].apart : axes[i].apart;
      const gint64 reach = axes[i].reach - slack;

      if (apart + reach <= 0 || apart - reach >= ABS (speed))
        return (Span){ 0, 0 };
      if (apart - reach > 0)
        span.enter = MAX (span.enter, (apart - reach) * MOOT_WHOLE_WAY / ABS (speed));
      if (apart + reach < ABS (speed))
        span.leave = MIN (span.leave, (apart + reach) * MOOT_WHOLE_WAY / ABS (speed));
    }
  return span;
}

int
moot_box_sweep (const MootBox *box, MootPoint vector, const MootBox *obstacle)
{
  Axis axes[N_AXES];
  const gint64 depth = -find_axes (box, obstacle, axes);
  const Span deep = find_span (axes, vector, MAX (depth, (gint64) MOOT_GRAZE * MOOT_TRIG_ONE));

  return deep.enter < deep.leave ? (int) find_span (axes, vector, 0).enter : MOOT_WHOLE_WAY;
}

/* The part of the line from @from along @vector that is inside @box. */
static Span
clip_line (const MootBox *box, MootPoint from, MootPoint vector)
{
  const MootBox point = { from, box->facing, 0, 0 };
  Axis axes[N_AXES];

  find_axes (&point, box, axes);
  return find_span (axes, vector, 0);
}

gboolean
moot_box_bars_line (const MootBox *box, MootPoint from, MootPoint to, int clearance)
{
  /* In the box's own frame nothing more needs turning, and most lines plainly pass it by. */
  const MootBox own = { { 0, 0 }, 0, box->width, box->depth };
  const MootPoint start = moot_box_from_field (box, from);
  const MootPoint end = moot_box_from_field (box, to);
  const MootPoint far = { box->width / 2 + clearance, box->depth / 2 + clearance };

  if (MIN (start.x, end.x) >= far.x || MAX (start.x, end.x) <= -far.x
      || MIN (start.y, end.y) >= far.y || MAX (start.y, end.y) <= -far.y)
    return FALSE;

  const MootPoint vector = moot_point_towards (start, end);
  const gint64 length2 = moot_point_dot (vector, vector);
  const gint64 clearance2 = (gint64) clearance * clearance;
  const Span inside = clip_line (&own, start, vector);

  if (inside.enter < inside.leave || distance2_to (&own, start) < clearance2
      || distance2_to (&own, end) < clearance2)
    return TRUE;
  for (MootCorner i = 0; i < MOOT_N_CORNERS; i++)
    {
      const MootPoint arm = moot_point_towards (start, moot_box_corner (&own, i));
      const gint64 along = moot_point_dot (arm, vector);

      if (along > 0 && along < length2
          && moot_point_distance2 (arm, moot_point_scale (vector, along, length2)) < clearance2)
        return TRUE;
    }
  return FALSE;
}

MootEdge
moot_box_edge_towards (const MootBox *box, MootPoint point)
{
  const MootPoint local = moot_box_from_field (box, point);

  if (ABS (local.x) - box->width / 2 > ABS (local.y) - box->depth / 2 + MOOT_GRAZE)
    return local.x > 0 ? MOOT_EDGE_RIGHT : MOOT_EDGE_LEFT;
  return local.y > 0 ? MOOT_EDGE_REAR : MOOT_EDGE_FRONT;
}

MootBox
moot_box_edge (const MootBox *box, MootEdge edge)
{
  const gboolean side = edge == MOOT_EDGE_RIGHT || edge == MOOT_EDGE_LEFT;
  const int facing = moot_angle_normal (box->facing + 90 * (int) edge);
  const MootPoint out = moot_point_ahead (facing, (side ? box->width : box->depth) / 2);

  return (MootBox){ moot_point_add (box->centre, out), facing, side ? box->depth : box->width, 0 };
}

int
moot_box_front_contact (const MootBox *box, const MootBox *other, int tolerance, MootEdge *edge)
{
  const int opposed = moot_angle_normal (box->facing + 180 - other->facing + 45);

  *edge = (MootEdge) (opposed / 90);

  MootBox band = moot_box_edge (other, *edge);
  const MootPoint left = moot_box_corner (box, MOOT_CORNER_FRONT_LEFT);
  const MootPoint right = moot_box_corner (box, MOOT_CORNER_FRONT_RIGHT);

  band.depth = 2 * tolerance + 1;

  const Span along = clip_line (&band, left, moot_point_towards (left, right));

  return (int) moot_divide (MAX (along.leave - along.enter, 0) * box->width, MOOT_WHOLE_WAY);
}
