/* Where land areas meet sea areas. */
#pragma once

#include "campaign/map-borders.h"
#include "render/map/geography.h"

/* Fills in the coast of each province of @geography, whose areas are those of @borders. */
void moot_geography_find_coasts (MootGeography *geography, const MootBorders *borders);
