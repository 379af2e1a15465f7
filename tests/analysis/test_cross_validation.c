/* Calibrations in made-up games whose truth is known: what they find, what they refuse, and whether
 * their errors and intervals hold on fresh levels. */
#include <math.h>

#include "analysis/calibrate/cross_validation.h"
#include "core/random.h"
#include "support/testing.h"

enum {
    GAMES = 200,
    MOST_LEVELS = 600
};

/* In log odds. Skills differ by more than a line can make up for, since some levels reward skill
 * more than others. */
typedef struct {
    double ease, reward, quirk;
} Level;

typedef struct {
    int skill;     /* of the players */
    double ease;   /* of the mean level */
    double spread; /* of what the players find easy and no bot does */
    int attempts;
    MsRandom random;
    Level levels[MOST_LEVELS];
    MsTally players[MOST_LEVELS];
    int64_t games_played;
    int highest_skill;
} Game;

static double uniform(Game *game)
{
    return ldexp((double)(ms_random_next(&game->random) >> 11), -53);
}

static double normal(Game *game)
{
    double radius = sqrt(-2 * log(1 - uniform(game)));
    return radius * cos(2 * G_PI * uniform(game));
}

static Level any_level(Game *game)
{
    Level level = {.ease = game->ease + 1.5 * normal(game)};
    level.reward = normal(game);
    level.quirk = game->spread * normal(game);
    return level;
}

static double bot_rate(Level level, int skill)
{
    return ms_rate_of_log_odds(level.ease + (skill - 50) * (1 + level.reward) / 40);
}

static double players_rate(const Game *game, Level level)
{
    return ms_rate_of_log_odds(0.7 * ms_log_odds(bot_rate(level, game->skill)) - 0.4 + level.quirk);
}

static int64_t draw_wins(Game *game, double rate, int games)
{
    int64_t wins = 0;
    for (int i = 0; i < games; i++)
        wins += ms_random_below(&game->random, 1 << 20) < rate * (1 << 20);
    return wins;
}

static void play(MsBot bot, int games, const int *levels, int count, int64_t *wins, gpointer data)
{
    Game *game = data;
    game->games_played += (int64_t)games * count;
    game->highest_skill = MAX(game->highest_skill, ms_bot_skill(bot));
    for (int i = 0; i < count; i++)
        wins[i] = draw_wins(game, bot_rate(game->levels[levels[i]], ms_bot_skill(bot)), games);
}

/* Where the players have played other levels than the bot, it is as if their rates were shuffled.
 */
static void deal(Game *game, int count, bool shuffled)
{
    for (int i = 0; i < count; i++) {
        game->levels[i] = any_level(game);
        double rate = players_rate(game, shuffled ? any_level(game) : game->levels[i]);
        game->players[i] = (MsTally){draw_wins(game, rate, game->attempts), game->attempts};
    }
}

static MsTestedFit run(Game *game, int count)
{
    return ms_cross_validate(game->players, count, GAMES, play, game);
}

TEST(it_finds_the_skill_and_the_line)
{
    for (int skill = 0; skill <= MS_MAX_SKILL; skill += 25) {
        Game game = {.skill = skill, .spread = 0.1, .attempts = 1000, .random = {skill}};
        deal(&game, 100, false);
        g_auto(MsTestedFit) tested = run(&game, 100);
        assert_int_equal(tested.verdict, MS_FIT_ACCEPTED);
        assert_true(abs(ms_bot_skill(tested.calibration.bot) - skill) <= 5);
        assert_in_range(tested.calibration.slope, 6000, 8000);
        assert_in_range(-tested.calibration.offset, 2500, 5500);
        assert_true(tested.error < tested.constant_error / 3);
    }
}

TEST(a_large_pack_of_casual_players_costs_few_games_and_no_high_skill)
{
    Game game = {.skill = 20, .spread = 0.2, .attempts = 300};
    deal(&game, MOST_LEVELS, false);
    g_auto(MsTestedFit) tested = run(&game, MOST_LEVELS);
    assert_int_equal(tested.verdict, MS_FIT_ACCEPTED);
    assert_in_range(game.games_played, MOST_LEVELS * GAMES, MOST_LEVELS * GAMES * 5 / 2);
    assert_in_range(game.highest_skill, 20, 60);
}

TEST(shuffled_rates_are_refused_at_any_size)
{
    static const int counts[] = {12, 16, 25, 60, 300};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        uint32_t rounds = test_scaled(1200 / counts[i]), passed = 0;
        for (uint32_t round = 0; round < rounds; round++) {
            Game game = {50, round % 2 ? 0 : -3, 0.3, round % 3 ? 300 : 8, .random = {round}};
            deal(&game, counts[i], true);
            g_auto(MsTestedFit) tested = run(&game, counts[i]);
            passed += tested.verdict == MS_FIT_ACCEPTED;
        }
        print_message("%d levels: %u of %u passed\n", counts[i], passed, rounds);
        assert_in_range(passed, 0, rounds / 40);
    }
}

TEST(rates_that_are_all_alike_or_run_against_the_bot_are_refused)
{
    for (int kind = 0; kind < 3; kind++) {
        Game game = {.skill = 50, .attempts = 500};
        deal(&game, 40, false);
        for (int i = 0; i < 40; i++)
            game.players[i].wins = (int64_t[]){0, 500, 500 - game.players[i].wins}[kind];
        g_auto(MsTestedFit) tested = run(&game, 40);
        assert_int_equal(tested.verdict, MS_FIT_NOT_BETTER);
        assert_true(tested.error >= 0 && tested.error <= 1);
    }
}

TEST(too_few_levels_are_refused_however_well_they_fit)
{
    for (int count = 0; count <= MS_FEWEST_FIT_LEVELS; count++) {
        Game game = {.skill = 40, .attempts = 1000};
        deal(&game, count, false);
        g_auto(MsTestedFit) tested = run(&game, count);
        assert_int_equal(tested.verdict,
                         count < MS_FEWEST_FIT_LEVELS ? MS_FIT_TOO_FEW_LEVELS : MS_FIT_ACCEPTED);
        assert_int_equal(tested.constant_error > 0, count >= 2);
    }
}

TEST(levels_with_one_attempt_hardly_count)
{
    Game game = {.skill = 40, .spread = 0.1, .attempts = 1000};
    deal(&game, 100, false);
    for (int i = 0; i < 100; i += 2)
        game.players[i] = (MsTally){.wins = game.levels[i].ease < 0, .games = 1};
    g_auto(MsTestedFit) tested = run(&game, 100);
    assert_int_equal(tested.verdict, MS_FIT_ACCEPTED);
    assert_in_range(tested.calibration.slope, 5000, 8000);
}

/* Each skill fits other levels well, so that a single level can tip the choice. */
static void play_without_luck(MsBot bot, int games, const int *levels, int count, int64_t *wins,
                              gpointer data G_GNUC_UNUSED)
{
    for (int i = 0; i < count; i++) {
        MsRandom random = ms_random_branch(bot, levels[i]);
        wins[i] = games * (4 * levels[i] + ms_random_below(&random, 40)) / 100;
    }
}

/* The same games, but other players on one level. If its forecast moved, it was not held out. */
TEST(a_level_has_no_part_in_its_own_forecast)
{
    for (int level = 0; level < 14; level++) {
        double forecasts[2];
        for (int won = 0; won < 2; won++) {
            MsTally players[14];
            for (int i = 0; i < 14; i++)
                players[i] = (MsTally){i == level ? 500 * won : 30 * i + i % 3 * 40, 500};
            g_auto(MsTestedFit) tested =
                ms_cross_validate(players, 14, GAMES, play_without_luck, NULL);
            forecasts[won] = tested.forecasts[level];
        }
        assert_true(forecasts[0] == forecasts[1]);
    }
}

typedef struct {
    double covered, error, stated_error;
} Fresh;

static void add_fresh_levels(Fresh *fresh, Game *game, const MsTestedFit *tested, uint32_t rounds)
{
    const int count = 50;
    for (int i = 0; i < count; i++) {
        Level level = any_level(game);
        double actual = players_rate(game, level);
        int64_t wins =
            draw_wins(game, bot_rate(level, ms_bot_skill(tested->calibration.bot)), 1000);
        MsForecast forecast = ms_forecast(&tested->calibration, wins, 1000);
        bool covered = forecast.interval.low <= actual && actual <= forecast.interval.high;
        fresh->covered += ms_ratio(covered, count * rounds);
        fresh->error += fabs(forecast.rate - actual) / (count * rounds);
    }
    fresh->stated_error += tested->error / rounds;
}

TEST(intervals_and_errors_hold_on_fresh_levels)
{
    static const struct {
        int count, attempts;
        double ease, spread;
    } cases[] = {
        {15, 1000, 0, 0.4}, {40, 1000, 0, 0.4}, {100, 1000, 0, 0.2}, {100, 1000, -3, 0.6},
        {400, 200, 0, 0.4}, {100, 30, 0, 0.4},  {100, 8, 0, 0.4},    {300, 2, 0, 0.4},
    };
    bool all_hold = true;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Fresh fresh = {0};
        uint32_t rounds = test_scaled(10 + 600 / cases[i].count);
        for (uint32_t round = 0; round < rounds; round++) {
            Game game = {35, cases[i].ease, cases[i].spread, cases[i].attempts, .random = {round}};
            deal(&game, cases[i].count, false);
            g_auto(MsTestedFit) tested = run(&game, cases[i].count);
            add_fresh_levels(&fresh, &game, &tested, rounds);
        }
        print_message("%d levels of %d attempts: %.3f covered, error %.3f, stated %.3f\n",
                      cases[i].count, cases[i].attempts, fresh.covered, fresh.error,
                      fresh.stated_error);
        /* With few attempts, an interval had better be too wide. */
        all_hold &= fresh.covered > 0.92 && (fresh.covered < 0.985 || cases[i].attempts < 100);
        all_hold &= fresh.error < 1.1 * fresh.stated_error;
    }
    assert_true(all_hold);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_skill_and_the_line),
        cmocka_unit_test(a_large_pack_of_casual_players_costs_few_games_and_no_high_skill),
        cmocka_unit_test(shuffled_rates_are_refused_at_any_size),
        cmocka_unit_test(rates_that_are_all_alike_or_run_against_the_bot_are_refused),
        cmocka_unit_test(too_few_levels_are_refused_however_well_they_fit),
        cmocka_unit_test(levels_with_one_attempt_hardly_count),
        cmocka_unit_test(a_level_has_no_part_in_its_own_forecast),
        cmocka_unit_test(intervals_and_errors_hold_on_fresh_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
