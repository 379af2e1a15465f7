/* What must hold for every word that is played. */
#include "fuzz/invariants.h"

#include "cleanup.h"

static void check_view(const MsPosition *position, const MsBoard *expected)
{
    MsBoard board;
    ms_position_view(position, &board);
    g_assert_cmpmem(&board, sizeof board, expected, sizeof *expected);
}

void check_same_position(const MsPosition *a, const MsPosition *b)
{
    MsDigest first = ms_position_mode(a)->digest(&a->state);
    MsDigest second = ms_position_mode(b)->digest(&b->state);
    if (ms_position_is_playing(a))
        g_assert_cmpmem(&first, sizeof first, &second, sizeof second);
    g_assert_cmpint(a->state.status, ==, b->state.status);
    g_assert_cmpint(a->state.score, ==, b->state.score);
    g_assert_cmpmem(a->state.boosters, sizeof a->state.boosters, b->state.boosters,
                    sizeof b->state.boosters);
    MsBoard board;
    ms_position_view(a, &board);
    check_view(b, &board);
}

static void check_events(const MsPosition *before, const MsEvents *events, const MsPosition *after)
{
    MsBoard board;
    ms_position_view(before, &board);
    for (int next = 0; next < events->count;)
        next = ms_events_apply_beat(events, next, &board);
    check_view(after, &board);

    int64_t score = before->state.score;
    for (int i = 0; i < events->count; i++)
        if (events->items[i].kind == MS_EVENT_SCORE)
            score = events->items[i].amount;
    g_assert_cmpint(score, ==, after->state.score);
}

static void check_layers(const MsPosition *position)
{
    MsBoard board;
    ms_position_view(position, &board);
    MS_FOR_EACH_CELL (cell, &board)
        for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
            if (ms_board_thing(&board, layer, cell) != MS_THING_NONE)
                g_assert_true(ms_board_supports(&board, position->state.rules->kit, layer, cell));
}

static void check_counts(const MsState *before, const MsState *after)
{
    g_assert_cmpint(after->score, >=, before->score);
    for (int slot = 0; slot < MS_GOAL_SLOTS; slot++)
        g_assert_cmpint(after->left[slot], >=, 0);
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        g_assert_cmpint(after->boosters[booster], >=, 0);
    if (after->move_limit > 0)
        g_assert_cmpint(ms_state_moves_left(after), >=, after->status == MS_STATUS_PLAYING);
    if (after->status == MS_STATUS_WON)
        g_assert_true(ms_state_goals_met(after));
}

MsPlayResult perform_checked(MsPosition *position, const char *word)
{
    const MsPosition before = *position;
    MsPosition unrecorded = before;
    g_auto(MsEvents) events = {0};
    MsPlayResult result = ms_position_perform(position, word, &events);
    g_assert_cmpint(ms_position_perform(&unrecorded, word, NULL), ==, result);
    check_same_position(position, &unrecorded);

    if (result != MS_PLAY_DONE) {
        g_assert_cmpint(events.count, ==, 0);
        check_same_position(position, &before);
        return result;
    }
    check_events(&before, &events, position);
    check_layers(position);
    check_counts(&before.state, &position->state);
    return result;
}
