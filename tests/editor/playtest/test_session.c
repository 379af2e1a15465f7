/* Turns, undo and proofs of a session. */
#include "support/testing.h"

#include "editor/playtest/session.h"
#include "levels.h"
#include "support/levels.h"

static MsSession *start(const char *json)
{
    g_autoptr(MsLevel) level = test_level(json);
    MsSession *session = ms_session_new(level, 7, NULL);
    assert_non_null(session);
    return session;
}

static void play(MsSession *session, const char *list)
{
    g_auto(GStrv) words = g_strsplit(list, " ", -1);
    for (GStrv word = words; *word; word++) {
        g_auto(MsEvents) events = {0};
        assert_int_equal(ms_session_play(session, *word, &events), MS_PLAY_DONE);
    }
}

static const MsState *state(const MsSession *session)
{
    return &ms_session_position(session)->state;
}

static void assert_proof(const MsSession *session, const char *expected)
{
    g_autofree char *proof = ms_session_dup_proof(session);
    assert_string_equal(proof ? proof : "none", expected);
}

TEST(a_level_with_a_design_error_gives_its_causes)
{
    g_autoptr(MsLevel) level = test_level("{'version': 1, 'width': 4, 'height': 1, 'moves': 1,"
                                          " 'goals': {'red': 3}, 'board': {'cells': ['rrrg']}}");
    g_auto(MsFindings) findings = {0};
    assert_null(ms_session_new(level, 1, &findings));
    assert_int_equal(findings.items[0].code, MS_CODE_INITIAL_MATCH);
}

TEST(an_illegal_swap_is_no_turn)
{
    g_autoptr(MsSession) session = start(TWO_SWAPS("'moves': 5"));
    g_auto(MsEvents) events = {0};
    assert_int_equal(ms_session_play(session, "c1-d1", &events), MS_PLAY_ILLEGAL);
    assert_false(ms_session_can_undo(session));
}

TEST(undo_takes_back_a_win_and_then_the_move_before)
{
    g_autoptr(MsSession) session = start(TWO_SWAPS("'moves': 5"));
    play(session, "a1-b1 d3-c3");
    assert_int_equal(state(session)->status, MS_STATUS_WON);
    ms_session_undo(session);
    assert_int_equal(state(session)->status, MS_STATUS_PLAYING);
    assert_int_equal(state(session)->score, 30);
    ms_session_undo(session);
    assert_int_equal(ms_state_left(state(session), MS_THING_RED), 3);
    assert_false(ms_session_can_undo(session));
}

TEST(undo_takes_back_a_whole_piece)
{
    g_autoptr(MsSession) session = start(TWO_SQUARES("'moves': 5"));
    play(session, "l d x r wait:150");
    ms_session_undo(session);
    assert_int_equal(state(session)->moves_played, 0);
    play(session, "l x r x");
    assert_int_equal(state(session)->status, MS_STATUS_WON);
}

TEST(only_a_win_is_a_proof)
{
    g_autoptr(MsSession) session = start(TWO_SWAPS("'moves': 5"));
    play(session, "b1-a1");
    assert_proof(session, "none");
    play(session, "d3-c3");
    assert_proof(session, "b1-a1 d3-c3");
}

TEST(a_booster_spoils_a_proof_until_it_is_undone)
{
    g_autoptr(MsSession) session = start(TWO_SWAPS("'moves': 5, 'boosters': {'hint': 1}"));
    char hint[MS_MAX_WORD];
    assert_int_equal(ms_session_use_hint(session, hint), MS_PLAY_DONE);
    play(session, "a1-b1 c3-d3");
    assert_proof(session, "none");
    ms_session_undo(session);
    ms_session_undo(session);
    play(session, "a1-b1 c3-d3");
    assert_proof(session, "a1-b1 c3-d3");
}

TEST(pieces_that_gravity_locked_are_proved_by_inputs)
{
    g_autoptr(MsSession) session = start(TWO_SQUARES("'moves': 5"));
    play(session, "r l l");
    while (state(session)->moves_played == 0)
        play(session, "wait:100");
    play(session, "wait:250 r x");
    assert_proof(session, "lx rx");
}

#define FOUR_LINES(seconds)                                                             \
    "{'version': 1, 'mode': 'falling', 'width': 4, 'height': 6, 'goals': {'lines': 4}," \
    " 'shapes': {'O': 1}, 'seconds': " #seconds "}"

TEST(a_win_must_fit_the_time_at_the_pace_of_proofs)
{
    g_autoptr(MsSession) tight = start(FOUR_LINES(8));
    g_autoptr(MsSession) roomy = start(FOUR_LINES(9));
    play(tight, "lx rx lx rx");
    play(roomy, "lx rx lx rx");
    assert_int_equal(state(tight)->status, MS_STATUS_WON);
    assert_proof(tight, "none");
    assert_proof(roomy, "lx rx lx rx");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_with_a_design_error_gives_its_causes),
        cmocka_unit_test(an_illegal_swap_is_no_turn),
        cmocka_unit_test(undo_takes_back_a_win_and_then_the_move_before),
        cmocka_unit_test(undo_takes_back_a_whole_piece),
        cmocka_unit_test(only_a_win_is_a_proof),
        cmocka_unit_test(a_booster_spoils_a_proof_until_it_is_undone),
        cmocka_unit_test(pieces_that_gravity_locked_are_proved_by_inputs),
        cmocka_unit_test(a_win_must_fit_the_time_at_the_pace_of_proofs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
