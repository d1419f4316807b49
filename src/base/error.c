#include "base/error.h"

G_DEFINE_QUARK (moot - error - quark, moot_error)
