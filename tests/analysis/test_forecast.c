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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forecast_is_pinned),
        cmocka_unit_test(more_games_narrow_the_interval_but_do_not_move_the_forecast),
        cmocka_unit_test(players_who_are_the_bot_get_its_own_rate_and_interval),
        cmocka_unit_test(the_way_back_stops_where_the_bot_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
