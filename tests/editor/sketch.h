/* Boards for tests, in the clipboard's text with a slash for each line end: "cells/#./floor/.1". */
#pragma once

#include "cleanup.h"
#include "core/clip.h"
#include "core/moving.h"
#include "support/testing.h"

/* A swap level of the sketch's size. */
MsLevel *sketch_level(const char *sketch);

/* The caller frees it. */
char *sketch_of_clip(const MsClip *clip, MsMode mode);
char *sketch_of_level(const MsLevel *level);

/* A cell by its name. */
MsCell at(const char *name);

#define assert_sketch(level, sketch)                      \
    do {                                                  \
        g_autofree char *actual = sketch_of_level(level); \
        assert_string_equal(actual, sketch);              \
    } while (0)
