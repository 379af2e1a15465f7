/* A level: what a designer stored. It never changes, so threads may share it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "findings.h"

typedef struct MsLevel MsLevel;

typedef enum {
    MS_MODE_SWAP = 0,
    MS_MODE_FALLING = 1,
} MsMode;

/* Reads `length` bytes of JSON, which need no terminator and are not kept. On a format error it
 * returns NULL and appends every cause to `findings`, which may be NULL. */
MS_API MsLevel *ms_level_read(const char *text, size_t length, MsFindings *findings);

/* The same for a level that names its kit by a path, with the text of that kit's file. A level that
 * names none does not look at it. The line and column of a fault in the kit are in the kit's text.
 */
MS_API MsLevel *ms_level_read_with_kit(const char *text, size_t length, const char *kit_text,
                                       size_t kit_length, MsFindings *findings);
MS_API void ms_level_free(MsLevel *level);

MS_API MsMode ms_level_mode(const MsLevel *level);
MS_API int ms_level_width(const MsLevel *level);
MS_API int ms_level_height(const MsLevel *level);

/* The name, and the "meta" object as JSON. NULL when absent; they live as long as the level. */
MS_API const char *ms_level_name(const MsLevel *level);
MS_API const char *ms_level_meta(const MsLevel *level);

/* The score at which a win earns index + 1 stars. -1 where the level names none. */
MS_API int64_t ms_level_star_score(const MsLevel *level, int index);

/* The seed for a play: one of the level's own, picked by `chance`, or `chance` itself where the
 * level names none. Pass any random number. */
MS_API uint32_t ms_level_pick_seed(const MsLevel *level, uint32_t chance);

/* Where the portal that starts at (x, y) leads. Returns 0 where none starts, else 1. */
MS_API int ms_level_portal(const MsLevel *level, int x, int y, int *to_x, int *to_y);
