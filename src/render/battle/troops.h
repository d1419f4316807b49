/* The outlines from which figures.c draws. */
#pragma once

#include "render/palette.h"

#define MOOT_FIGURE_LAYERS 4
/* Stands in for the army's own colour. */
#define MOOT_PAINT_LIVERY MOOT_N_PAINTS

typedef struct
{
  MootPaint paint;
  double width; /* of its stroke; 0 fills it */
  const char *path;
} MootFigurePart;

typedef struct
{
  const char *symbol;
  int files;      /* how many stand side by side */
  double spacing; /* between them */
  const MootFigurePart *layers[MOOT_FIGURE_LAYERS];
} MootFigure;

/* The last has a NULL symbol, and is for any other type. */
extern const MootFigure moot_figures[];
extern const MootFigurePart moot_figure_flag[];
