/* Works out events from the masks that the phases of a turn hand over.
 *
 * A phase calls it after changing the state. The recorder keeps the state as its events have told
 * it so far, so the rules never have to say what was there before.
 */
#pragma once

#include "swap/state.h"

typedef struct {
    MsEvents *events;
    const MsSwapState *state;
    MsSwapState told;
} MsRecorder;

/* One round of settling: the cells that pieces left, and the spawners that gave one. */
typedef struct {
    MsMask falling, jumping, entering;
} MsFall;

typedef struct {
    MsMask left, right;
} MsSlide;

void ms_record_swap(MsRecorder *recorder, MsMove move);
void ms_record_matches(MsRecorder *recorder, int step, MsMask matched);

/* A negative reach records nothing. */
void ms_record_blasts(MsRecorder *recorder, MsThing special, MsMask origins, int reach);
void ms_record_beams(MsRecorder *recorder, MsMask prisms, MsMask struck);
void ms_record_placed(MsRecorder *recorder, MsMask cells);

/* Tells of each piece that is gone, as this kind of event, and of covers, score and goals. */
void ms_record_removals(MsRecorder *recorder, MsEventKind kind);

/* Tells of covers, score and goals. */
void ms_record_covers(MsRecorder *recorder);
void ms_record_fall(MsRecorder *recorder, MsFall fall);
void ms_record_slide(MsRecorder *recorder, MsSlide slide);
void ms_record_shuffle(MsRecorder *recorder, MsMask cells);
