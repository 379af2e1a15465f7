/* The budget of a search, its closest line, and its memory of positions. */
#include "analysis/search.h"

/* Two slots of a pair can hold a digest, so that one collision forgets nothing. */
enum {
    SLOTS_PER_BUCKET = 2,
    SMALLEST_TABLE = 64
};

void ms_search_init(MsSearch *search, const MsPosition *start, uint64_t budget,
                    GCancellable *cancellable)
{
    *search = (MsSearch){
        .start = *start,
        .budget = budget,
        .cancellable = cancellable,
        .line = g_array_new(FALSE, FALSE, sizeof(MsMove)),
        .closest_share = G_MAXDOUBLE,
    };
    search->start.state.move_limit = ms_rules_paced_moves(start->state.rules);
    memcpy(search->closest, start->state.left, sizeof search->closest);
}

void ms_search_clear(MsSearch *search)
{
    g_clear_pointer(&search->line, g_array_unref);
}

bool ms_search_is_over(const MsSearch *search)
{
    return search->work >= search->budget ||
           (search->cancellable && g_cancellable_is_cancelled(search->cancellable));
}

static void note_if_closest(MsSearch *search, const MsState *state)
{
    double share = 0;
    for (int i = 0; i < state->rules->goal_count; i++) {
        MsThing goal = state->rules->goals[i];
        share += state->left[goal] / (state->rules->wanted[goal] + 1.0);
    }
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
    *child = *parent;
    ms_position_mode(parent)->play(&child->state, move, &outcome);
    search->work += outcome.work;
    search->reached_limit |= child->state.status == MS_STATUS_OUT_OF_MOVES;
    note_if_closest(search, &child->state);
    return true;
}

void ms_seen_init(MsSeen *seen, uint64_t wanted, size_t memory)
{
    size_t size = SMALLEST_TABLE;
    while (size < wanted && 2 * size * sizeof(MsDigest) <= memory)
        size *= 2;
    *seen = (MsSeen){g_new0(MsDigest, size), size - 1};
}

void ms_seen_forget(MsSeen *seen)
{
    memset(seen->slots, 0, (seen->mask + 1) * sizeof(MsDigest));
}

void ms_seen_clear(MsSeen *seen)
{
    g_clear_pointer(&seen->slots, g_free);
}

bool ms_seen_add(MsSeen *seen, const MsPosition *position)
{
    MsDigest digest = ms_position_mode(position)->digest(&position->state);
    MsDigest *bucket = &seen->slots[digest.first & seen->mask & ~(size_t)(SLOTS_PER_BUCKET - 1)];
    if (ms_digest_equal(bucket[0], digest) || ms_digest_equal(bucket[1], digest))
        return false;
    bucket[1] = bucket[0];
    bucket[0] = digest;
    return true;
}
