/* The values of a pasted table that another tool wrote, such as 1, 27 or "ice". Only the designer
 * can say what they stand for. */
#pragma once

#include "core/clip.h"

enum {
    MS_MAX_FOREIGN_VALUES = 64,
    MS_MAX_FOREIGN_LENGTH = 47 /* bytes */
};

typedef struct {
    char text[MS_MAX_FOREIGN_LENGTH + 1];
    MsCellSet cells; /* of the clip */
    MsTile meaning;  /* at first a guess */
} MsForeignValue;

/* Numbers are in rising order. */
typedef struct {
    int count;
    MsForeignValue items[MS_MAX_FOREIGN_VALUES];
} MsForeignValues;

/* Notes that the cell holds the value. False where it is one too many, or too long. */
bool ms_foreign_add(MsForeignValues *values, const MsLevel *level, const char *text, MsCell cell);

/* Gives each value's cells its meaning, which may be of any layer. */
void ms_foreign_paint(const MsForeignValues *values, MsClip *clip);
