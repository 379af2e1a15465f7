/* The budget of a search, and the line that came closest to a win. */
#include "search/search.h"

#include <float.h>
#include <stdlib.h>

void ms_search_init(MsSearch *search, const MsPosition *start, uint64_t budget, MsCancel cancel)
{
    *search = (MsSearch){
        .start = *start,
        .budget = budget,
        .cutoff = budget,
        .cancel = cancel,
        .closest_share = DBL_MAX,
    };
    search->start.state.move_limit = ms_rules_paced_moves(start->state.rules);
    search->real_limit = search->start.state.move_limit;
    memcpy(search->closest, start->state.left, sizeof search->closest);
}

void ms_search_clear(MsSearch *search)
{
    free(search->line);
    search->line = NULL;
}

void ms_search_resize_line(MsSearch *search, int length)
{
    search->line = ms_reallocate(search->line, length * sizeof(MsMove));
    search->line_length = length;
}

void ms_search_renew(MsSearch *search, uint64_t budget)
{
    search->earlier_work += search->work;
    search->work = 0;
    search->budget = search->cutoff = budget;
}

MsPosition ms_search_start_without_limit(const MsSearch *search)
{
    MsPosition start = search->start;
    start.state.move_limit = 0;
    return start;
}

bool ms_search_is_over(const MsSearch *search)
{
    return search->work >= search->cutoff ||
           (search->cancel.is_cancelled && search->cancel.is_cancelled(search->cancel.data));
}

static void note_if_closest(MsSearch *search, const MsState *state)
{
    double share = 0;
    for (int i = 0; i < state->rules->goal_count; i++)
        share += state->left[i] / (state->rules->wanted[i] + 1.0);
    if (share < search->closest_share) {
        search->closest_share = share;
        memcpy(search->closest, state->left, sizeof search->closest);
    }
}

bool ms_search_try(MsSearch *search, const MsPosition *parent, MsMove move, MsPosition *child)
{
    if (ms_search_is_over(search))
        return false;
    MsOutcome outcome;
    if (child != parent)
        ms_position_copy(child, parent);
    ms_position_mode(parent)->play(&child->state, move, &outcome);
    search->work += outcome.work;
    /* Some stages play without the limit, and must not count a win that comes just after it. */
    if (child->state.won_late && ms_state_limit_needed(&child->state) > search->real_limit)
        child->state.status = MS_STATUS_OUT_OF_MOVES;
    search->reached_limit |= child->state.status == MS_STATUS_OUT_OF_MOVES;
    note_if_closest(search, &child->state);
    return true;
}
