#include "base/geometry.h"

/* round (MOOT_TRIG_ONE * sin (degrees)), for 0 to 90 degrees. */
static const int sines[91] = {
  0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
  14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
  28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
  41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
  51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
  59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
  64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536,
};

int
moot_angle_between (int from, int to)
{
  const int turn = moot_angle_normal (to - from);

  return turn > 180 ? turn - 360 : turn;
}

int
moot_angle_to_square (int from, int to)
{
  const int turn = moot_angle_normal (to - from) % 90;

  return turn > 45 ? turn - 90 : turn;
}

MootPoint
moot_angle_across (int degrees)
{
  const int angle = moot_angle_normal (degrees);

  if (angle <= 90)
    return (MootPoint){ sines[90 - angle], sines[angle] };
  if (angle <= 180)
    return (MootPoint){ -sines[angle - 90], sines[180 - angle] };
  if (angle <= 270)
    return (MootPoint){ -sines[270 - angle], -sines[angle - 180] };
  return (MootPoint){ sines[angle - 270], -sines[360 - angle] };
}

int
moot_sin (int degrees)
{
  return moot_angle_across (degrees).y;
}

int
moot_cos (int degrees)
{
  return moot_angle_across (degrees).x;
}

int
moot_root (gint64 square)
{
  if (square <= 0)
    return 0;

  /* Newton's method falls steadily to the answer from any guess that is too high. */
  gint64 root = G_GINT64_CONSTANT (1) << ((65 - __builtin_clzll (square)) / 2);

  for (gint64 next = (root + square / root) / 2; next < root; next = (root + square / root) / 2)
    root = next;
  return (int) root;
}

int
moot_point_length (MootPoint vector)
{
  return moot_root (moot_point_dot (vector, vector));
}

int
moot_point_distance (MootPoint a, MootPoint b)
{
  return moot_root (moot_point_distance2 (a, b));
}

int
moot_point_bearing (MootPoint vector)
{
  const gint64 across = ABS (vector.x);
  const gint64 along = ABS (vector.y);
  int low = 0;
  int high = 90;

  while (low < high)
    {
      /* The sum of two neighbouring directions points half a degree between them. */
      const int middle = (low + high) / 2;

      if (across * (sines[90 - middle] + sines[89 - middle])
          > along * (sines[middle] + sines[middle + 1]))
        low = middle + 1;
      else
        high = middle;
    }

  const int angle = vector.y > 0 ? 180 - low : low;

  return moot_angle_normal (vector.x < 0 ? -angle : angle);
}

MootPoint
moot_point_ahead (int facing, int length)
{
  return moot_point_turn ((MootPoint){ 0, -length }, facing);
}

MootPoint
moot_point_scale (MootPoint vector, gint64 numerator, gint64 denominator)
{
  return (MootPoint){ (int) moot_divide (vector.x * numerator, denominator),
                      (int) moot_divide (vector.y * numerator, denominator) };
}

MootPoint
moot_point_limit (MootPoint vector, int length)
{
  const int whole = moot_point_length (vector);

  return whole > MAX (length, 0) ? moot_point_scale (vector, length, whole) : vector;
}

MootPoint
moot_point_turn (MootPoint vector, int degrees)
{
  /* Most pieces face one of these two ways for most of a battle. */
  if (degrees == 0)
    return vector;
  if (degrees == 180 || degrees == -180)
    return (MootPoint){ -vector.x, -vector.y };

  const MootPoint across = moot_angle_across (degrees);
  const gint64 sine = across.y;
  const gint64 cosine = across.x;

  return (MootPoint){ (int) moot_divide (vector.x * cosine - vector.y * sine, MOOT_TRIG_ONE),
                      (int) moot_divide (vector.x * sine + vector.y * cosine, MOOT_TRIG_ONE) };
}

MootPoint
moot_box_to_field (const MootBox *box, MootPoint local)
{
  const MootPoint offset = moot_point_turn (local, box->facing);

  return (MootPoint){ box->centre.x + offset.x, box->centre.y + offset.y };
}

MootPoint
moot_box_from_field (const MootBox *box, MootPoint point)
{
  return moot_point_turn ((MootPoint){ point.x - box->centre.x, point.y - box->centre.y },
                          -box->facing);
}

MootPoint
moot_box_corner (const MootBox *box, MootCorner corner)
{
  const gboolean left = corner == MOOT_CORNER_FRONT_LEFT || corner == MOOT_CORNER_REAR_LEFT;
  const gboolean front = corner == MOOT_CORNER_FRONT_LEFT || corner == MOOT_CORNER_FRONT_RIGHT;

  return moot_box_to_field (box, (MootPoint){ (left ? -box->width : box->width) / 2,
                                              (front ? -box->depth : box->depth) / 2 });
}

gboolean
moot_box_contains (const MootBox *box, MootPoint point)
{
  const MootPoint local = moot_box_from_field (box, point);

  return ABS (local.x) <= box->width / 2 && ABS (local.y) <= box->depth / 2;
}

MootBox
moot_box_carry (const MootBox *box, MootPoint pivot, int degrees, MootPoint shift)
{
  const MootPoint arm = moot_point_turn (moot_point_towards (pivot, box->centre), degrees);

  return (MootBox){ moot_point_add (moot_point_add (pivot, arm), shift),
                    moot_angle_normal (box->facing + degrees), box->width, box->depth };
}

gboolean
moot_box_equal (const MootBox *a, const MootBox *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}
