/* Boards for tests, in the clipboard's text with a slash for each line end: "cells/#./floor/.1". */
#pragma once

#include "cleanup.h"
#include "core/clip.h"
#include "core/moving.h"
#include "support/testing.h"

/* A swap level of the sketch's size. */
MsLevel *sketch_level(const char *sketch);

/* The same with sketch_kit(). */
MsLevel *sketch_kit_level(const char *sketch);

/* One thing of each kind that editing tells apart:
 *
 *     vase    3 hit points          pie     2x2, 4 hit points    ice     a cover, 2 hit points
 *     box     painted, 2            log     2x1                  tarp    a 2x2 cover
 *     apple   can match             hedge   any size             grass   a floor, 2 hit points
 *     post    endless               wheel   2x2, "each", 3       shell   buried, any size
 */
MsKit *sketch_kit(void);

/* A tile of the level's kit, in the words of the clipboard: "box hp=1 blue". */
MsTile sketch_tile(const MsLevel *level, const char *words);

/* The caller frees it. */
char *sketch_of_clip(const MsClip *clip, const MsLevel *level);
char *sketch_of_level(const MsLevel *level);

/* A cell by its name. */
MsCell at(const char *name);

#define assert_sketch(level, sketch)                      \
    do {                                                  \
        g_autofree char *actual = sketch_of_level(level); \
        assert_string_equal(actual, sketch);              \
    } while (0)
