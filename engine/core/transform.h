/* The geometry of moving, flipping and rotating a part of a board. */
#pragma once

#include "core/area.h"

/* Each of the eight ways to lay a rectangle down is a set of these flips. The diagonal one, which
 * makes rows of the columns, comes first. So a rotation is two flips:
 *
 *     a b c    diagonal    a d    left and right    d a
 *     d e f       ->       b e          ->          e b
 *                          c f                      f c
 */
typedef enum {
    MS_FLIP_LEFT_RIGHT = 1 << 0,
    MS_FLIP_UP_DOWN = 1 << 1,
    MS_FLIP_DIAGONAL = 1 << 2,

    MS_ROTATE_RIGHT = MS_FLIP_DIAGONAL | MS_FLIP_LEFT_RIGHT,
    MS_ROTATE_LEFT = MS_FLIP_DIAGONAL | MS_FLIP_UP_DOWN,
} MsFlip;

/* Flips cells about a1, and then shifts them. */
typedef struct {
    MsFlip flip;
    MsCell shift;
} MsTransform;

/* The flips that do what `first` and then `second` do. */
MsFlip ms_flip_then(MsFlip first, MsFlip second);

/* What becomes of a step from one cell to another, such as {0, 1} for down. */
MsCell ms_flip_step(MsFlip flip, MsCell step);

MsDirection ms_flip_direction(MsFlip flip, MsDirection direction);

/* What the gravity layer holds for a direction. */
MsTile ms_gravity_tile(MsDirection direction);

/* What becomes of a blaster, or of a big thing's size. Any other tile stays as it is. */
MsTile ms_flip_tile(MsFlip flip, MsTile tile);

/* The area with its top left where it was, and the size that the flips give it. */
MsArea ms_flip_size(MsFlip flip, MsArea area);

/* Flips the area, and puts what is then its top left cell on `corner`. */
MsTransform ms_transform_onto(MsArea area, MsFlip flip, MsCell corner);

MsCell ms_transform_cell(MsTransform transform, MsCell cell);
MsArea ms_transform_area(MsTransform transform, MsArea area);
