/* What long random play must add up to. */
#include <math.h>

#include "cleanup.h"
#include "game/position.h"
#include "support/levels.h"
#include "support/testing.h"

enum {
    MOVES = 1000000,
    ROWS = 40000
};

static void assert_near(double value, double expected, double tolerance)
{
    if (fabs(value / expected - 1) > tolerance)
        fail_msg("%.4f is not within %.0f%% of %.4f", value, 100 * tolerance, expected);
}

/* Any engine with plain rules has these means for a move on 9x9. It is one long game, because a
 * fresh deal has more moves than a board that has been played on. */
static void check_means(int colors, double legal_moves, double steps, double cleared)
{
    g_autofree char *json =
        g_strdup_printf("{'version': 1, 'width': 9, 'height': 9, 'colors': %d, 'moves': 1,"
                        " 'goals': {'score': 1000000000}, 'rules': {'specials': false}}",
                        colors);
    g_autoptr(MsLevel) level = test_level(json);
    g_autoptr(MsRules) rules = ms_rules_new(level, NULL);
    MsPosition position;
    assert_true(ms_position_start(&position, rules, 1, NULL));
    ms_position_grant_moves(&position, MOVES - 1, NULL);

    MsRandom random = {5};
    double legal_sum = 0, step_sum = 0, cleared_sum = 0;
    while (ms_position_is_playing(&position)) {
        int count;
        MsOutcome outcome;
        MsMove move = rules->mode->pick_move(&position.state, ms_random_next(&random), &count);
        rules->mode->play(&position.state, move, &outcome);
        legal_sum += count;
        step_sum += outcome.steps;
        cleared_sum += outcome.cleared;
    }
    assert_int_equal(position.state.moves_played, MOVES);
    print_message("%d colours: %.2f legal moves, %.3f steps, %.2f pieces\n", colors,
                  legal_sum / MOVES, step_sum / MOVES, cleared_sum / MOVES);
    assert_near(legal_sum / MOVES, legal_moves, 0.01);
    assert_near(step_sum / MOVES, steps, 0.01);
    assert_near(cleared_sum / MOVES, cleared, 0.01);
}

TEST(plain_play_has_the_known_means)
{
    check_means(5, 19.50, 1.806, 6.62);
    check_means(6, 11.66, 1.480, 4.95);
}

/* The first row of colours that enters after a blaster has emptied the top row. */
static void refill_a_row(const MsRules *rules, uint32_t seed, int colors[MS_MAX_WIDTH])
{
    MsPosition position;
    assert_true(ms_position_start(&position, rules, seed, NULL));
    g_auto(MsEvents) events = {0};
    assert_int_equal(ms_position_perform(&position, "hammer:a1", &events), MS_PLAY_DONE);
    int entered = 0;
    for (int i = 0; i < events.count && entered < MS_MAX_WIDTH; i++)
        if (events.items[i].kind == MS_EVENT_ENTER) {
            colors[events.items[i].cell.x] = (int)events.items[i].thing - MS_THING_RED;
            entered++;
        }
    assert_int_equal(entered, MS_MAX_WIDTH);
}

TEST(refills_follow_the_weights_in_each_column_whatever_the_others_get)
{
    static const double shares[] = {0.2, 0.3, 0.5};
    g_autoptr(MsLevel) level =
        test_level("{'version': 1, 'width': 16, 'height': 1, 'moves': 1, 'goals': {'white': 1},"
                   " 'colors': {'red': 2, 'green': 3, 'blue': 5}, 'boosters': {'hammer': 1},"
                   " 'board': {'specials': ['-...............']}}");
    g_autoptr(MsRules) rules = ms_rules_new(level, NULL);
    int pairs[MS_MAX_WIDTH][MS_MAX_WIDTH][3 * 3] = {0};
    for (uint32_t seed = 0; seed < ROWS; seed++) {
        int colors[MS_MAX_WIDTH] = {0};
        refill_a_row(rules, seed, colors);
        for (int right = 0; right < MS_MAX_WIDTH; right++)
            for (int left = 0; left < right; left++)
                pairs[left][right][3 * colors[left] + colors[right]]++;
    }

    for (int right = 0; right < MS_MAX_WIDTH; right++)
        for (int left = 0; left < right; left++)
            for (int pair = 0; pair < 3 * 3; pair++) {
                double expected = ROWS * shares[pair / 3] * shares[pair % 3];
                assert_near(pairs[left][right][pair], expected, 5 / sqrt(expected));
            }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_play_has_the_known_means),
        cmocka_unit_test(refills_follow_the_weights_in_each_column_whatever_the_others_get),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
