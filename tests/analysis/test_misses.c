/* Which levels count as missed, and which things as shared by them. */
#include "analysis/calibrate/misses.h"
#include "support/levels.h"
#include "support/testing.h"

#define LEVEL(row)                                                                                 \
    "{'version': 1, 'width': 3, 'height': 2, 'moves': 9, 'goals': {'red': 1}, 'board': {'cells': " \
    "['...', '" row "']}}"

enum {
    COUNT = 40,
    EVERY = 5
};

/* All levels have a crate, and every other one a stone. Every fifth has moss, and is forecast too
 * high by `miss`. */
static void check_misses(double miss, int attempts, guint levels, guint things)
{
    static const char *const texts[] = {LEVEL("1.."), LEVEL("1s."), LEVEL("1.m"), LEVEL("1sm")};
    MsPlayedLevel played[COUNT];
    MsForecastLevel forecasts[COUNT];
    for (int i = 0; i < COUNT; i++) {
        bool has_moss = i % EVERY == 0;
        played[i] = (MsPlayedLevel){.level = test_level(texts[2 * has_moss + i % 2]),
                                    .attempts = attempts,
                                    .wins = attempts / 2};
        forecasts[i] = (MsForecastLevel){&played[i], 0.5 + (has_moss ? miss : 0) - i * 1e-9};
    }
    g_auto(MsMisses) misses = ms_misses_find(forecasts, COUNT);
    assert_int_equal(misses.levels->len, levels);
    for (guint i = 0; i < levels; i++)
        assert_ptr_equal(g_array_index(misses.levels, MsForecastLevel, i).played,
                         &played[i * EVERY]);
    assert_int_equal(misses.things->len, things);
    for (guint i = 0; i < things; i++) {
        const MsSharedThing *shared = &g_array_index(misses.things, MsSharedThing, i);
        assert_string_equal(shared->thing, "moss");
        assert_true(shared->missed == COUNT / EVERY && shared->others == 0);
        assert_float_equal(shared->mean_difference, (-miss), 1e-6);
    }
    for (int i = 0; i < COUNT; i++)
        ms_level_free(played[i].level);
}

TEST(only_the_thing_that_sets_the_misses_apart_is_named)
{
    check_misses(0.3, 1000, COUNT / EVERY, 1);
}

TEST(what_the_luck_of_a_few_attempts_explains_is_no_miss)
{
    check_misses(0.3, 4, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_thing_that_sets_the_misses_apart_is_named),
        cmocka_unit_test(what_the_luck_of_a_few_attempts_explains_is_no_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
