/* Laying out a geography's routes. */
#pragma once

#include "render/map/geography.h"

/* Its landmarks and provinces must be there already. */
void moot_geography_add_road (MootGeography *geography, const MootRoute *route);
