/* Names and sets of cells. */
#include "core/board.h"
#include "support/levels.h"
#include "support/testing.h"

static const MsBoard largest = {.width = MS_MAX_WIDTH, .height = MS_MAX_HEIGHT};

TEST(every_name_reads_back)
{
    assert_string_equal(ms_cell_name((MsCell){0, 0}).text, "a1");
    assert_string_equal(ms_cell_name((MsCell){15, 31}).text, "p32");
    MS_FOR_EACH_CELL (cell, &largest) {
        MsCellName name = ms_cell_name(cell);
        MsCell read;
        assert_string_equal(ms_cell_parse(name.text, &read), "");
        assert_true(ms_cell_equal(read, cell));
    }
}

TEST(parsing_stops_behind_the_name)
{
    MsCell cell;
    assert_string_equal(ms_cell_parse("C4-d4", &cell), "-d4");
    assert_true(ms_cell_equal(cell, (MsCell){2, 3}));
    assert_string_equal(ms_cell_parse("z999", &cell), "9");

    const char *wrong[] = {"", "a", "a0", "a01", "4c", "aa1", "@1", "[1", " a1", "é1"};
    for (int i = 0; i < MS_LENGTH(wrong); i++)
        assert_null(ms_cell_parse(wrong[i], &cell));
}

TEST(a_set_tells_all_cells_apart)
{
    MsCellSet set = {0};
    int count = 0;
    MS_FOR_EACH_CELL (cell, &largest) {
        assert_false(ms_cell_set_has(&set, cell));
        ms_cell_set_add(&set, cell);
        assert_true(ms_cell_set_has(&set, cell));
        assert_int_equal(ms_cell_set_count(&set), ++count);
    }
    assert_int_equal(count, MS_MAX_WIDTH * MS_MAX_HEIGHT);
}

TEST(a_set_is_described_in_reading_order_and_cut_short)
{
    static const struct {
        MsCell added;
        const char *text;
    } steps[] = {
        {{0, 20}, "a21"},
        {{2, 0}, "c1 and a21"},
        {{1, 0}, "b1, c1 and a21"},
        {{0, 1}, "b1, c1, a2 and a21"},
        {{0, 2}, "b1, c1, a2, a3 and a21"},
        {{0, 3}, "b1, c1, a2, a3, a4 and a21"},
        {{0, 4}, "b1, c1, a2, a3, a4 and 2 more cells"},
    };
    MsCellSet set = {0};
    for (int i = 0; i < MS_LENGTH(steps); i++) {
        ms_cell_set_add(&set, steps[i].added);
        g_autofree char *text = ms_cell_set_describe(&set);
        assert_string_equal(text, steps[i].text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_reads_back),
        cmocka_unit_test(parsing_stops_behind_the_name),
        cmocka_unit_test(a_set_tells_all_cells_apart),
        cmocka_unit_test(a_set_is_described_in_reading_order_and_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
