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
    MsEvents waiting;                 /* the blasts of effects, until they land */
    MsMask endless_hits[MS_MAX_ROWS]; /* which leave no trace on the board */
    MsSwapState told;
} MsRecorder;

/* One round of settling: the cells that pieces left, for the very next cell or for one further
 * away, and the spawners that gave one. */
typedef struct {
    MsMask falling, jumping, entering;
} MsFall;

MS_LOCAL void ms_recorder_begin(MsRecorder *recorder, const MsSwapState *state, MsEvents *events);
MS_LOCAL void ms_recorder_end(MsRecorder *recorder);

/* Each of these is a beat, and tells of the score and the goals too. */
MS_LOCAL void ms_record_swap(MsRecorder *recorder, MsMove move);
MS_LOCAL void ms_record_matches(MsRecorder *recorder, int step, MsMask matched);
MS_LOCAL void ms_record_hits(MsRecorder *recorder);
MS_LOCAL void ms_record_deliveries(MsRecorder *recorder);
MS_LOCAL void ms_record_pieces_placed(MsRecorder *recorder, MsMask cells);
MS_LOCAL void ms_record_fall(MsRecorder *recorder, MsFall fall);
MS_LOCAL void ms_record_slides(MsRecorder *recorder, const MsSlides *slides);
MS_LOCAL void ms_record_shuffle(MsRecorder *recorder, MsMask cells);

/* These add to the beat that is under way. */
MS_LOCAL void ms_record_blasts(MsRecorder *recorder, MsThing special, MsMask origins, int reach);
MS_LOCAL void ms_record_beams(MsRecorder *recorder, MsMask prisms, MsMask struck);
MS_LOCAL void ms_record_stops(MsRecorder *recorder, MsMask stoppers);
MS_LOCAL void ms_record_flight(MsRecorder *recorder, int start, int target, MsThing load);
MS_LOCAL void ms_record_replaced(MsRecorder *recorder);
/* Of the row's thing on that cell, or without a row of its piece. */
MS_LOCAL void ms_record_put(MsRecorder *recorder, const MsRow *row, int index);
MS_LOCAL void ms_record_loss(MsRecorder *recorder, const MsSwapBoard *board, const MsRow *row,
                             MsMask cells);
MS_LOCAL void ms_record_end_of_beat(MsRecorder *recorder);

/* These are kept for ms_record_hits, and for ms_record_landing. */
MS_LOCAL void ms_record_endless_hits(MsRecorder *recorder, const MsRow *row, MsMask cells);
MS_LOCAL void ms_record_waiting_blast(MsRecorder *recorder, const MsRow *row, MsMask cells,
                                      const MsEffect *blast);
MS_LOCAL void ms_record_landing(MsRecorder *recorder);
