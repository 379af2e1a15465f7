/* The generator: what is a near copy, and what its sketches and levels are like. */
#include "support/testing.h"

#include "analysis/validation.h"
#include "files/level_file.h"
#include "files/pack.h"
#include "generate/balance.h"
#include "source_root.h"
#include "support/levels.h"

#define SIX_BY_SIX "'version': 1, 'width': 6, 'height': 6, 'moves': 10, 'colors': 4, 'seeds': [1], "
#define WITH_CELLS(rows) "{" SIX_BY_SIX "'goals': {'crate': 'all'}, 'board': {'cells': [" rows "]}}"
#define STAIRS WITH_CELLS("'#.....', '......', '......', '1.....', '11....', '111...'")

static bool are_alike(const char *one, const char *other)
{
    g_autoptr(MsLevel) a = test_level(one);
    g_autoptr(MsLevel) b = test_level(other);
    MsLikeness first = ms_likeness_of(a), second = ms_likeness_of(b);
    assert_int_equal(ms_is_near_copy(&first, &second), ms_is_near_copy(&second, &first));
    return ms_is_near_copy(&first, &second);
}

TEST(a_copy_is_known_in_disguise)
{
    assert_true(are_alike(
        STAIRS, WITH_CELLS("'.....#', '......', '......', '.....s', '....22', '..s222'")));
    assert_true(are_alike(
        STAIRS, WITH_CELLS("'111...', '11....', '1.....', '......', '..r...', '#.....'")));
    assert_false(are_alike(
        STAIRS, WITH_CELLS("'......', '......', '.1111.', '.1111.', '......', '......'")));
}

TEST(numbers_are_rounded_as_a_designer_would)
{
    static const int pairs[][2] = {{0, 1},     {7, 7},     {15, 16},     {37, 35},
                                   {123, 120}, {470, 450}, {3540, 3500}, {11234, 11000}};
    for (int i = 0; i < MS_LENGTH(pairs); i++)
        assert_int_equal(ms_round_number(pairs[i][0]), pairs[i][1]);
}

static MsStyle *style_of_samples(void)
{
    MsStyle *style = ms_style_new();
    g_autoptr(GPtrArray) entries = ms_pack_list(MS_SOURCE_ROOT "/levels", NULL);
    for (guint i = 0; i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        g_autoptr(MsLevelFile) file = ms_level_file_load(entry->path, NULL);
        assert_true(ms_style_learn(style, file->level, NULL));
    }
    return style;
}

static void assert_symmetric(const MsSketch *sketch)
{
    const MsBoard *board = &sketch->level->board;
    if (!(ms_symmetry_of(board, &(MsCellSet){{{0}}}) & sketch->symmetry) ||
        sketch->level->portal_count > 0 || ms_level_turns_gravity(sketch->level))
        return;
    for (int i = 0; i < sketch->cast_count; i++) {
        MsCellSet cells = ms_board_find(board, sketch->cast[i].thing);
        assert_true(ms_symmetry_of(board, &cells) & sketch->symmetry);
    }
}

TEST(sketches_of_every_sample_are_symmetric_and_can_be_saved)
{
    g_autoptr(MsStyle) style = style_of_samples();
    uint32_t count = test_scaled(4 * style->models->len), sound = 0;
    for (uint32_t i = 0; i < count; i++) {
        MsRandom random = ms_random_branch(1, i);
        MsSketch sketch = {.model = style->models->pdata[i % style->models->len],
                           .random = &random,
                           .effort = 0.6 + 0.1 * (i % 9),
                           .boldness = 0.1 * (i % 11)};
        bool drawn = ms_sketch_outline(&sketch);
        g_autoptr(MsLevel) level = sketch.level;
        ms_sketch_cast(&sketch, MS_THING_NONE, false);
        if (!drawn || !ms_sketch_paint(&sketch))
            continue;
        ms_sketch_aim(&sketch);
        ms_sketch_reseed(&sketch);
        assert_symmetric(&sketch);
        if (!ms_is_sound_at_sight(level))
            continue;
        g_autoptr(MsLevelFile) file = ms_level_file_holding(level);
        assert_true(ms_levels_equal(file->level, level));
        sound++;
    }
    assert_in_range(sound, count / 2, count);
}

static MsLevel *generate_like(const char *json, MsWish wish)
{
    g_autoptr(MsStyle) style = ms_style_new();
    g_autoptr(MsLevel) source = test_level(json);
    assert_true(ms_style_learn(style, source, NULL));
    wish.win_rate = 0.5;
    return ms_generate(style, &wish, 0).level;
}

static void assert_keeps_its_promises(const MsLevel *level)
{
    assert_non_null(level);
    g_autoptr(MsValidation) validation =
        ms_validate(level, &(MsValidationOptions){.budget = MS_DEFAULT_BUDGET});
    assert_int_equal(validation->findings.count + validation->advice.count, 0);
    assert_true(level->has_target);
}

TEST(a_thing_that_no_level_has_gets_what_it_needs)
{
    static const char source[] =
        "{" SIX_BY_SIX "'goals': {'red': 30}, 'kit': {'kind': 'kit', 'version': 1, 'things': {"
        "'bone': {'layer': 'buried', 'size': 'any'}, 'chest': {'hitBy': ['clear:key']},"
        "'key': {'hitBy': ['match', 'blast'], 'can': ['fall', 'swap', 'match']}}}}";
    static const char *const needs[][2] = {{"bone", "jelly"}, {"chest", "key"}};
    for (int i = 0; i < MS_LENGTH(needs); i++) {
        g_autoptr(MsLevel) level = generate_like(source, (MsWish){.featured = needs[i][0]});
        assert_keeps_its_promises(level);
        assert_int_equal(level->goals[ms_thing_find(level->kit, needs[i][0])], MS_GOAL_ALL);
        assert_true(ms_board_count(&level->board, ms_thing_find(level->kit, needs[i][1])) > 0);
    }
}

TEST(a_well_gets_bricks_that_rest_on_the_floor)
{
    g_autoptr(MsLevel) level = generate_like(
        "{'version': 1, 'mode': 'falling', 'width': 7, 'height': 8, 'moves': 10, 'seeds': [1],"
        "'goals': {'lines': 4}, 'board': {'cells': ['.......', '.......', '.......', '.......',"
        "'.......', 'x......', 'xx.....', 'xxxx.xx']}}",
        (MsWish){0});
    assert_keeps_its_promises(level);
    assert_true(ms_board_count(&level->board, MS_THING_BRICK) > 0);
    MS_FOR_EACH_CELL (cell, &level->board)
        if (cell.y > 0 && !ms_board_thing(&level->board, MS_LAYER_CELLS, cell))
            assert_int_not_equal(
                ms_board_thing(&level->board, MS_LAYER_CELLS, ms_cell_next(cell, MS_UP)),
                MS_THING_BRICK);
}

TEST(a_half_painted_board_keeps_what_it_has)
{
    g_autoptr(MsLevel) start =
        test_level(WITH_CELLS("'#....#', '......', '......', '......', 's.....', 'ss....'"));
    g_autoptr(MsLevel) level = generate_like(STAIRS, (MsWish){.start = start});
    assert_keeps_its_promises(level);
    MS_FOR_EACH_CELL (cell, &start->board) {
        MsThing thing = ms_board_thing(&start->board, MS_LAYER_CELLS, cell);
        if (thing != MS_THING_DEALT)
            assert_int_equal(ms_board_thing(&level->board, MS_LAYER_CELLS, cell), thing);
    }
    assert_int_equal(ms_board_count(&level->board, MS_THING_STONE), 6);
    assert_int_equal(level->goals[MS_THING_STONE], MS_GOAL_ALL);
}

TEST(a_cancelled_wish_gives_no_level)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    assert_null(generate_like(STAIRS, (MsWish){.cancellable = cancellable}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_is_known_in_disguise),
        cmocka_unit_test(numbers_are_rounded_as_a_designer_would),
        cmocka_unit_test(sketches_of_every_sample_are_symmetric_and_can_be_saved),
        cmocka_unit_test(a_thing_that_no_level_has_gets_what_it_needs),
        cmocka_unit_test(a_well_gets_bricks_that_rest_on_the_floor),
        cmocka_unit_test(a_half_painted_board_keeps_what_it_has),
        cmocka_unit_test(a_cancelled_wish_gives_no_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
