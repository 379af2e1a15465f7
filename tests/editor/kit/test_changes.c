/* Edits to a kit's things and art, and how a level follows a changed kit. */
#include "core/kit_edits.h"
#include "core/refit.h"
#include "orchard.h"
#include "support/levels.h"
#include "support/random_level.h"

static MsLevel *level_of(const char *kit, const char *rest)
{
    g_autofree char *json = g_strdup_printf(
        "{'version': 1, 'width': 4, 'height': 2, 'moves': 5, 'kit': {%s}, %s}", kit, rest);
    return test_level(json);
}

static MsKit *kit_of(const char *keys)
{
    g_autoptr(MsLevel) level =
        level_of(keys, "'goals': {'red': 1}, 'board': {'cells': ['....', '....']}");
    return ms_kit_ref(level->kit);
}

static void assert_kit(const MsKit *kit, const char *expected)
{
    g_autoptr(MsKit) wanted = kit_of(expected);
    g_autoptr(MsKitFile) got = ms_kit_file_holding(kit, "a"),
                         want = ms_kit_file_holding(wanted, "a");
    assert_string_equal(g_bytes_get_data(got->text, NULL), g_bytes_get_data(want->text, NULL));
}

#define CHEST(key)                                                                              \
    "'chest': {'hitBy': ['clear:" key "'], 'onBreak': [{'put': '" key "'}], 'onTurn': [{'put':" \
    "{'" key "': 2, 'moss': 1}, 'at': 'any', 'unlessHit': '" key "'}]}"

TEST(a_rename_and_a_removal_reach_every_mention)
{
    g_autoptr(MsKit) kit =
        kit_of("'things': {'key': {}, " CHEST("key") "}, 'art': {'key': 'k.png'}");
    ms_kit_rename_thing(kit, "key", "pass");
    assert_kit(kit, "'things': {'pass': {}, " CHEST("pass") "}, 'art': {'pass': 'k.png'}");
    ms_kit_remove_thing(kit, "pass");
    assert_kit(kit, "'things': {'chest': {'hitBy': [], 'onTurn': [{'put': 'moss', 'at': 'any'}]}}");
}

static void set_art(MsKit *kit, MsThing color, int depth, const char *path)
{
    ms_kit_set_art(kit, &(MsArtFile){{"box"}, color, depth, (char *)path});
}

#define BOX "'things': {'box': {'hp': 3, 'color': 'painted'}}"

TEST(a_picture_for_one_case_leaves_the_others_theirs)
{
    g_autoptr(MsKit) kit = kit_of(BOX);
    set_art(kit, MS_THING_RED, 2, "r.png");
    assert_kit(kit, BOX ", 'art': {'box': {'red': 'r.png'}}");
    set_art(kit, MS_THING_NONE, 0, "a.png");
    set_art(kit, MS_THING_NONE, 2, "b.png");
    assert_kit(kit, BOX ", 'art': {'box': ['a.png', 'b.png', 'a.png']}");
    set_art(kit, MS_THING_NONE, 3, "b.png");
    assert_kit(kit, BOX ", 'art': {'box': ['a.png', 'b.png']}");
    set_art(kit, MS_THING_RED, 0, "r.png");
    assert_int_equal(kit->art_count, 1 + 2 * (MS_COLOR_COUNT - 1));
    set_art(kit, MS_THING_NONE, 0, NULL);
    assert_kit(kit, BOX);
}

/* The level has two vases, a drop of them and the goal of all. */
static void expect_refit(const char *things, const char *top_row, unsigned losses)
{
    g_autoptr(MsLevel) level = level_of(
        "'things': {'vase': {'hp': 3, 'can': ['fall']}}",
        "'legend': {'a': {'thing': 'vase'}, 'd': {'thing': 'vase', 'hp': 2}}, 'goals': {'vase': "
        "'all'}, 'drops': [{'piece': 'vase', 'every': 2}], 'board': {'cells': ['ad..', '....']}");
    g_autofree char *keys = g_strdup_printf("'things': {%s}", things);
    g_autoptr(MsKit) kit = kit_of(keys);
    MsKitMap map = ms_kit_map_by_name(level->kit, kit);
    assert_true(losses == 0 || !ms_kit_map_keeps_levels(level->kit, kit, &map));
    assert_int_equal(ms_level_refit(level, kit, &map), losses);
    g_autoptr(MsLevelFile) file = ms_level_file_holding(level);
    assert_top_row(file->level, top_row);
}

TEST(a_level_follows_a_changed_thing_and_says_what_it_lost)
{
    expect_refit("'apple': {}, 'vase': {'hp': 5, 'can': ['fall']}", "vase:5 vase:2 . .", 0);
    expect_refit("'vase': {'can': ['fall']}", "vase:1 vase:1 . .", MS_LOSS_HIT_POINTS);
    expect_refit("'vase': {'hp': 3}", "vase:3 vase:2 . .", MS_LOSS_DROP);
    expect_refit("'vase': {'hp': 3, 'can': ['fall'], 'color': 'painted'}", "vase:3 vase:2 . .",
                 MS_LOSS_COLOR);
    expect_refit("'vase': {'hp': 3, 'can': ['fall'], 'layer': 'locks'}", ". . . .", MS_LOSS_PLACE);
    expect_refit("'vase': {'hp': 3, 'size': [2, 2]}", "vase:3 vase:3 . .",
                 MS_LOSS_PLACE | MS_LOSS_ROOM | MS_LOSS_DROP);
    expect_refit("'vase': {'hp': 'endless', 'can': ['fall']}", "vase:1 vase:1 . .",
                 MS_LOSS_HIT_POINTS | MS_LOSS_GOAL);
    expect_refit("'apple': {}", ". . . .", MS_LOSS_THING | MS_LOSS_GOAL);
}

TEST(a_drop_loses_its_colour_with_its_thing)
{
    g_autoptr(MsLevel) level =
        level_of("'things': {'vase': {'can': ['fall'], 'color': 'painted'}}",
                 "'goals': {'red': 1}, 'drops': [{'piece': 'vase', 'color': 'red', 'every': 2}]");
    g_autoptr(MsKit) kit = kit_of("'things': {'vase': {'can': ['fall']}}");
    MsKitMap map = ms_kit_map_by_name(level->kit, kit);
    assert_int_equal(ms_level_refit(level, kit, &map), MS_LOSS_COLOR);
    g_autoptr(MsLevelFile) file = ms_level_file_holding(level);
    assert_non_null(file->level);
    assert_int_equal(file->level->drop_count, 1);
}

static void refit_by_place(MsLevel *level, const MsKit *kit)
{
    MsKitMap map = {{0}};
    for (int i = 0; i < level->kit->thing_count; i++)
        map.places[i] = i < kit->thing_count ? i : -1;
    ms_level_refit(level, kit, &map);
}

TEST(any_level_follows_any_kit_and_its_own_changes_nothing)
{
    int tried = 0;
    for (uint32_t seed = 0; seed < test_scaled(500); seed++) {
        g_autoptr(MsLevel) level = random_kit_level(seed), other = random_kit_level(seed + 1);
        if (!level->kit || !other->kit)
            continue;
        g_autoptr(MsLevel) moved = ms_level_copy(level);
        refit_by_place(moved, level->kit);
        assert_true(ms_levels_equal(moved, level));

        refit_by_place(moved, other->kit);
        g_autoptr(MsLevelFile) file = ms_level_file_holding(moved);
        if (!file->level)
            fail_msg("seed %u: %s", seed, file->findings.items[0].message);
        tried++;
    }
    assert_true(tried > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rename_and_a_removal_reach_every_mention),
        cmocka_unit_test(a_picture_for_one_case_leaves_the_others_theirs),
        cmocka_unit_test(a_level_follows_a_changed_thing_and_says_what_it_lost),
        cmocka_unit_test(a_drop_loses_its_colour_with_its_thing),
        cmocka_unit_test(any_level_follows_any_kit_and_its_own_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
