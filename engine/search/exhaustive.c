/* Depth-first search of every line of play, with a transposition table. It needs little memory, so
 * it can finish trees that are too wide for a beam. */
#include <stdlib.h>

#include "search/search.h"
#include "search/seen.h"

typedef struct {
    MsPosition position;
    int count, next;
    MsMove moves[MS_MAX_LEGAL_MOVES];
} Frame;

static void open_frame(Frame *frame)
{
    frame->count =
        ms_position_mode(&frame->position)->list_moves(&frame->position.state, frame->moves);
    frame->next = 0;
}

static void write_line(MsSearch *search, const Frame *frames, int length)
{
    ms_search_resize_line(search, length);
    for (int depth = 0; depth < length; depth++)
        search->line[depth] = frames[depth].moves[frames[depth].next - 1];
}

static MsSearchResult descend(MsSearch *search, Frame *frames, MsSeen *seen, uint64_t allowance)
{
    uint64_t first_work = search->work;
    frames[0].position = search->start;
    open_frame(&frames[0]);

    for (int depth = 0; depth >= 0;) {
        Frame *frame = &frames[depth];
        MsPosition *child = &frames[depth + 1].position;
        if (frame->next == frame->count) {
            depth--;
        } else if (search->work - first_work >= allowance ||
                   !ms_search_try(search, &frame->position, frame->moves[frame->next++], child)) {
            return MS_SEARCH_OPEN;
        } else if (child->state.status == MS_STATUS_WON) {
            write_line(search, frames, depth + 1);
            return MS_SEARCH_WON;
        } else if (ms_position_is_playing(child) && ms_seen_add(seen, child)) {
            open_frame(&frames[++depth]);
        }
    }
    return MS_SEARCH_EXHAUSTED;
}

MsSearchResult ms_search_exhaustive(MsSearch *search, uint64_t allowance)
{
    MsSeen seen;
    ms_seen_init(&seen, allowance, MS_SEARCH_MEMORY);
    Frame *frames = ms_reallocate(NULL, (search->start.state.move_limit + 1) * sizeof(Frame));
    MsSearchResult result = descend(search, frames, &seen, allowance);
    free(frames);
    ms_seen_clear(&seen);
    return result;
}
