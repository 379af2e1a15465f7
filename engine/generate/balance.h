/* Turns a sketch into a finished level that is won as often as wished, or finds that it is none. */
#pragma once

#include "generate/generate.h"
#include "generate/sketch.h"

typedef enum {
    MS_SKETCH_BALANCED,
    MS_SKETCH_TOO_HARD, /* for any limit that its game would give */
    MS_SKETCH_TOO_EASY,
    MS_SKETCH_UNSOUND, /* it has a finding, or a corner that play never reaches */
    MS_SKETCH_MISSED,  /* the wished rate lies between two limits */
} MsBalance;

/* Gives the sketch's level new seeds. */
void ms_sketch_reseed(const MsSketch *sketch);

/* Whether the level can be dealt, and shows no warning before it is played. It takes no time. */
bool ms_is_sound_at_sight(const MsLevel *level);

/* Plays a few hundred games, to size the open-ended goals and to see if tuning is worth its cost.
 */
MsBalance ms_sketch_audition(const MsSketch *sketch, const MsWish *wish);

/* Whether a usual limit seems to give the rate with these seeds. In a short level one move is worth
 * ten points or more, and this costs a tenth of the tuning that would find that out. */
bool ms_sketch_is_promising(const MsSketch *sketch, const MsWish *wish);

/* Tunes and proves a level that has passed those, and gives it a target and stars. `rate` gets its
 * rate on fresh games. */
MsBalance ms_sketch_finish(MsSketch *sketch, const MsWish *wish, MsRate *rate);

/* The nearest number above 0 that a designer would write: 7, 35, 120, 3500. */
int32_t ms_round_number(double number);
