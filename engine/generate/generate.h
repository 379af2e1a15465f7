/* Makes new levels in a learned style, one at a time. docs/generate.md says what they promise. */
#pragma once

#include <gio/gio.h>

#include "analysis/rate.h"
#include "analysis/workers.h"
#include "generate/likeness.h"
#include "generate/style.h"

typedef struct {
    uint32_t seed;
    double win_rate; /* from 0 to 1 */
    bool has_bot;    /* else the rate is that of the kit's bot */
    MsBot bot;
    const char *featured; /* one of ms_style_list_things; or NULL */
    /* A level of the style's kit whose board is to be filled in; or NULL. Its outline, all that is
     * painted, its rules and its colours stay. Its goals, limit, seeds and boosters are made anew,
     * and a tutorial goes. */
    const MsLevel *start;
    const GArray *others; /* the MsLikeness of more levels not to be like; or NULL */
    MsWorkers *workers;   /* or NULL; the result is the same */
    GCancellable *cancellable;
} MsWish;

typedef enum {
    MS_SHORTFALL_NONE,
    MS_SHORTFALL_TOO_HARD,
    MS_SHORTFALL_TOO_EASY,
    MS_SHORTFALL_TOO_ALIKE,
    MS_SHORTFALL_UNSOUND,
    MS_SHORTFALL_COUNT
} MsShortfall;

typedef struct {
    MsLevel *level;        /* the caller's to free; NULL where none was found, or when cancelled */
    MsRate rate;           /* on games that played no part in choosing its limit */
    MsShortfall shortfall; /* without a level: what spoilt most of the sketches */
} MsCandidate;

/* The candidate with this number, from 0. The same style, wish and number give the same one.
 * Neighbouring numbers follow different levels of the pack. Any thread may call it. */
MsCandidate ms_generate(const MsStyle *style, const MsWish *wish, int number);

/* Why no level was found, for people: it can follow "no level was found, since". */
const char *ms_shortfall_describe(MsShortfall shortfall);
