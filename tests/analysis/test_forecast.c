/* What a stored calibration means. These values never change. */
#include "analysis/forecast.h"
#include "support/testing.h"

static const MsCalibration fit = {MS_BOT_CASUAL, .slope = 5000, .offset = -2500, .spread = 3000};

TEST(a_forecast_is_pinned)
{
    MsForecast forecast = ms_forecast(&fit, 200, 1000);
    assert_float_equal(forecast.rate, 0.279613, 1e-6);
    assert_float_equal(forecast.interval.low, 0.173337, 1e-6);
    assert_float_equal(forecast.interval.high, 0.416094, 1e-6);
}

TEST(more_games_narrow_the_interval_but_do_not_move_the_forecast)
{
    for (int64_t wins = 0; wins <= 20; wins++) {
        MsForecast few = ms_forecast(&fit, wins, 20), many = ms_forecast(&fit, wins * 5000, 100000);
        assert_float_equal(few.rate, many.rate, 1e-6);
        assert_true(few.interval.low <= many.interval.low && many.interval.low < many.rate);
        assert_true(few.interval.high >= many.interval.high && many.interval.high > many.rate);
        assert_true(few.interval.high - few.interval.low > many.interval.high - many.interval.low);
    }
    MsInterval unknown = ms_forecast(&fit, 0, 0).interval;
    assert_true(unknown.low == 0 && unknown.high == 1);
}

TEST(players_who_are_the_bot_get_its_own_rate_and_interval)
{
    const MsCalibration same = {.slope = MS_CALIBRATION_ONE};
    for (int wins = 0; wins <= 50; wins++) {
        MsForecast forecast = ms_forecast(&same, wins, 50);
        assert_float_equal(forecast.rate, (wins / 50.0), 1e-6);
        assert_float_equal(forecast.interval.low, ms_wilson_interval(wins, 50).low, 1e-6);
        assert_float_equal(forecast.interval.high, ms_wilson_interval(wins, 50).high, 1e-6);
    }
}

TEST(the_way_back_stops_where_the_bot_does)
{
    for (int percent = 0; percent <= 100; percent++) {
        double players = ms_forecast_rate(&fit, percent / 100.0);
        assert_float_equal(ms_forecast_bot_rate(&fit, players), (percent / 100.0), 1e-6);
    }
    assert_true(ms_forecast_bot_rate(&fit, 0.01) == 0 && ms_forecast_bot_rate(&fit, 0.99) == 1);
}

TEST(a_line_that_runs_past_an_end_is_never_certain)
{
    const MsCalibration steep = {MS_BOT_CASUAL, .slope = 20000, .spread = 5000};
    MsForecast never = ms_forecast(&steep, 0, 1000), always = ms_forecast(&steep, 1000, 1000);
    assert_true(never.rate == 0 && never.interval.low == 0);
    assert_true(always.rate == 1 && always.interval.high == 1);
    assert_float_equal(never.interval.high, 0.022, 0.001);
    assert_float_equal(always.interval.low, 0.978, 0.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forecast_is_pinned),
        cmocka_unit_test(more_games_narrow_the_interval_but_do_not_move_the_forecast),
        cmocka_unit_test(players_who_are_the_bot_get_its_own_rate_and_interval),
        cmocka_unit_test(the_way_back_stops_where_the_bot_does),
        cmocka_unit_test(a_line_that_runs_past_an_end_is_never_certain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
