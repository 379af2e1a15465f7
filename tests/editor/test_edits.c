/* Edits keep a level's layers, portals and drops consistent. */
#include "files/level_file.h"
#include "sketch.h"

static void paint(MsLevel *level, const char *cell, MsThing thing)
{
    ms_level_paint(level, ms_thing_layer(thing), at(cell), ms_tile(thing));
}

static void add_drop(MsLevel *level, const char *cell)
{
    MsDrop *drop = &level->drops[level->drop_count++];
    *drop = (MsDrop){.piece = MS_THING_STONE, .every = 2};
    ms_cell_set_add(&drop->at, at(cell));
}

static void assert_drop_at(const MsLevel *level, const char *cells)
{
    g_autofree char *actual = ms_cell_set_describe(&level->drops[0].at);
    assert_string_equal(actual, cells);
}

TEST(blocking_a_cell_removes_all_that_it_held)
{
    g_autoptr(MsLevel) level = sketch_level("cells/r./specials/+./floor/2./locks/1./portals/a1-b1");
    paint(level, "a1", MS_THING_BLOCKED);
    assert_sketch(level, "#.");
}

TEST(a_crate_keeps_its_floor_but_no_special_or_lock)
{
    g_autoptr(MsLevel) level = sketch_level("cells/r/specials/+/floor/2/locks/1");
    paint(level, "a1", MS_THING_CRATE);
    assert_sketch(level, "cells/1/floor/2");
}

TEST(nothing_is_painted_where_it_cannot_be)
{
    g_autoptr(MsLevel) level = sketch_level("#1s");
    paint(level, "a1", MS_THING_JELLY);
    paint(level, "a1", MS_THING_SPAWNER);
    paint(level, "b1", MS_THING_LOCK);
    paint(level, "c1", MS_THING_BOMB);
    paint(level, "c1", MS_THING_BRICK);
    paint(level, "d1", MS_THING_RED);
    ms_level_link(level, at("a1"), at("b1"));
    ms_level_link(level, at("b1"), at("b1"));
    assert_sketch(level, "#1s");
}

TEST(the_first_spawner_starts_from_the_defaults_and_returning_leaves_no_diff)
{
    g_autoptr(MsLevel) original = sketch_level("#./..");
    g_autoptr(MsLevel) level = ms_level_copy(original);
    paint(level, "b2", MS_THING_SPAWNER);
    assert_sketch(level, "cells/#./../spawners/.v/vv");
    ms_level_paint(level, MS_LAYER_SPAWNERS, at("b2"), ms_tile(MS_THING_NONE));
    assert_true(ms_levels_equal(level, original));
}

TEST(erasing_the_last_exit_leaves_a_layer_without_any)
{
    g_autoptr(MsLevel) level = sketch_level("./.");
    ms_level_paint(level, MS_LAYER_EXITS, at("a2"), ms_tile(MS_THING_NONE));
    assert_sketch(level, "cells/././exits/./.");
}

TEST(a_portal_replaces_those_that_share_an_end)
{
    g_autoptr(MsLevel) level = sketch_level("cells/.../.../portals/a2-b1/b2-c1/c2-a1");
    ms_level_link(level, at("a2"), at("c1"));
    assert_sketch(level, "cells/.../.../portals/c2-a1/a2-c1");
}

TEST(a_drop_follows_its_columns_spawner)
{
    g_autoptr(MsLevel) level = sketch_level("../..");
    add_drop(level, "b1");
    paint(level, "b1", MS_THING_BLOCKED);
    assert_drop_at(level, "b2");
    paint(level, "b1", MS_THING_DEALT);
    assert_drop_at(level, "b1");
}

TEST(a_drop_goes_with_its_last_spawner_rather_than_use_them_all)
{
    g_autoptr(MsLevel) level = sketch_level("...");
    add_drop(level, "a1");
    add_drop(level, "c1");
    add_drop(level, "c1");
    ms_cell_set_add(&level->drops[2].at, at("b1"));
    level->drops[level->drop_count++] = (MsDrop){.piece = MS_THING_STONE, .every = 3};

    paint(level, "a1", MS_THING_BLOCKED);
    assert_int_equal(level->drop_count, 3);
    assert_drop_at(level, "c1");
    assert_true(ms_level_resize(level, 0, 0, -1, 0));
    assert_int_equal(level->drop_count, 2);
    assert_drop_at(level, "b1");
    assert_int_equal(level->drops[1].every, 3);
}

TEST(resizing_carries_portals_and_drops)
{
    g_autoptr(MsLevel) level = sketch_level("cells/r../..g/portals/a2-b1/b2-a1");
    add_drop(level, "c1");
    assert_true(ms_level_resize(level, 1, 1, 0, 0));
    assert_sketch(level, "cells/..../.r../...g/portals/b3-c2/c3-b2");
    assert_drop_at(level, "d1");
    assert_true(ms_level_resize(level, -2, -1, 1, 0));
    assert_sketch(level, ".../.g.");
    assert_drop_at(level, "b1");
}

TEST(painted_spawners_and_exits_keep_to_the_ends_of_their_columns)
{
    g_autoptr(MsLevel) level =
        sketch_level("cells/.../.../.../spawners/v.v/.v./.../exits/.../.../.v.");
    add_drop(level, "c1");
    assert_true(ms_level_resize(level, 1, 1, 0, 1));
    assert_sketch(level, "cells/..../..../..../..../..../spawners/vv.v/..../..v./..../..../"
                         "exits/..../..../..../..../..v.");
    assert_true(ms_level_resize(level, 0, -2, 1, -1));
    assert_sketch(level, "cells/...../...../exits/...../..v..");
    assert_drop_at(level, "d1");
}

TEST(resizing_keeps_to_the_modes_limits)
{
    g_autoptr(MsLevel) level = sketch_level("r");
    assert_false(ms_level_resize(level, -1, 0, 0, 0));
    assert_false(ms_level_resize(level, 0, 0, 0, 16));
    assert_sketch(level, "r");

    g_autoptr(MsLevel) well = ms_level_new_starter(MS_MODE_FALLING, 4, 4);
    assert_false(ms_level_resize(well, 0, -1, 0, 0));
    assert_true(ms_level_resize(well, 6, 28, 6, 0));
}

TEST(a_move_takes_portal_ends_along_and_covers_others)
{
    g_autoptr(MsLevel) level = sketch_level("cells/r../.../floor/1../.../portals/a2-a1/c2-c1");
    ms_level_transform(level, ms_area_between(at("a1"), at("a1")), 0, at("c1"));
    assert_sketch(level, "cells/..r/.../floor/..1/.../portals/a2-c1");
}

TEST(flips_stay_within_their_area)
{
    g_autoptr(MsLevel) level = sketch_level("cells/#rgb/#yp./portals/d2-b1");
    MsArea area = ms_area_between(at("d2"), at("b1"));
    ms_level_transform(level, area, MS_FLIP_LEFT_RIGHT, at("b1"));
    assert_sketch(level, "cells/#bgr/#.py/portals/b2-d1");
    ms_level_transform(level, area, MS_FLIP_UP_DOWN, at("b1"));
    assert_sketch(level, "cells/#.py/#bgr/portals/b1-d2");
}

TEST(flipping_up_and_down_leaves_spawners_and_exits_at_the_ends_of_their_columns)
{
    g_autoptr(MsLevel) level =
        sketch_level("cells/#../.../.../..r/spawners/..v/vv./.../.../exits/.../.../.../v..");
    add_drop(level, "a2");
    ms_level_flip(level, MS_FLIP_UP_DOWN);
    assert_sketch(level, "cells/..r/.../.../#../spawners/v.v/.../.v./.../exits/.../.../v../...");
    assert_drop_at(level, "a1");
    ms_level_transform(level, ms_area_between(at("b1"), at("c2")),
                       MS_FLIP_UP_DOWN | MS_FLIP_LEFT_RIGHT, at("b1"));
    assert_sketch(level, "cells/.../.r./.../#../spawners/vv./.../.v./.../exits/.../.../v../...");
}

TEST(clearing_spares_other_layers_and_the_default_spawners)
{
    g_autoptr(MsLevel) level = sketch_level("cells/rg/floor/12/locks/11");
    ms_level_clear(level, ms_area_between(at("a1"), at("a1")),
                   MS_ALL_LAYERS & ~(1U << MS_LAYER_FLOOR));
    assert_sketch(level, "cells/.g/floor/12/locks/.1");
}

TEST(a_paste_is_cut_off_at_the_edge)
{
    g_autoptr(MsLevel) source = sketch_level("cells/rg/by/portals/a2-a1/b2-b1");
    g_autoptr(MsLevel) level = sketch_level("cells/../../floor/11/11");
    MsClip clip;
    ms_level_copy_area(source, ms_area_between(at("a1"), at("b2")), MS_ALL_LAYERS, &clip);
    ms_level_paste(level, &clip, at("b1"));
    assert_sketch(level, "cells/.r/.b/floor/1./1./portals/b2-b1");
}

TEST(keeping_the_deal_paints_only_dealt_cells)
{
    g_autoptr(MsLevel) level = sketch_level("cells/.s../specials/+...");
    g_autoptr(MsLevel) deal = sketch_level("rgby");
    ms_level_keep_deal(level, ms_area_between(at("a1"), at("c1")), &deal->board);
    assert_sketch(level, "cells/rsb./specials/+...");
}

TEST(a_rotation_turns_the_board_with_its_blasters_and_portals)
{
    static const char first[] = "cells/rgb/y#1/specials/-|+/.../portals/a2-c1";
    g_autoptr(MsLevel) level = sketch_level(first);
    ms_level_flip(level, MS_ROTATE_RIGHT);
    assert_sketch(level, "cells/yr/#g/1b/specials/.|/.-/.+/portals/a1-b3");
    ms_level_flip(level, MS_ROTATE_LEFT);
    assert_sketch(level, first);
}

TEST(any_two_flips_do_what_their_combination_does)
{
    for (MsFlip first = 0; first < 2 * MS_FLIP_DIAGONAL; first++)
        for (MsFlip second = 0; second < 2 * MS_FLIP_DIAGONAL; second++) {
            g_autoptr(MsLevel) twice = sketch_level("cells/rgb/ypo/specials/-../.../portals/a2-b1");
            g_autoptr(MsLevel) once = ms_level_copy(twice);
            ms_level_flip(twice, first);
            ms_level_flip(twice, second);
            ms_level_flip(once, ms_flip_then(first, second));
            assert_true(ms_levels_equal(once, twice));
        }
}

TEST(a_rotation_leaves_the_ends_of_columns_and_takes_other_spawners_along)
{
    g_autoptr(MsLevel) level =
        sketch_level("cells/r../.../.../spawners/.vv/..v/.../exits/.../.../.v.");
    add_drop(level, "b1");
    ms_cell_set_add(&level->drops[0].at, at("c2"));
    ms_level_flip(level, MS_ROTATE_RIGHT);
    assert_sketch(level, "cells/..r/.../.../spawners/.vv/.../.v./exits/.../.../.v.");
    assert_drop_at(level, "b1 and b3");
}

TEST(a_board_that_a_rotation_narrows_keeps_its_outer_exit_and_drop)
{
    g_autoptr(MsLevel) level = sketch_level("cells/...../...../...../exits/...../...../v....");
    add_drop(level, "e1");
    ms_level_flip(level, MS_ROTATE_LEFT);
    assert_sketch(level, "cells/.../.../.../.../.../exits/.../.../.../.../v..");
    assert_drop_at(level, "c1");
}

TEST(a_well_rotates_only_if_it_is_low_enough)
{
    g_autoptr(MsLevel) low = ms_level_new_starter(MS_MODE_FALLING, 4, 16);
    g_autoptr(MsLevel) high = ms_level_new_starter(MS_MODE_FALLING, 4, 17);
    assert_true(ms_level_can_flip(low, MS_ROTATE_RIGHT));
    assert_false(ms_level_can_flip(high, MS_ROTATE_RIGHT));
    assert_true(ms_level_can_flip(high, MS_FLIP_UP_DOWN));
}

static int replace(MsLevel *level, MsThing thing, MsThing with)
{
    MsTile tile = ms_tile(with);
    return ms_level_replace(level, ms_area_whole(&level->board), ms_tile(thing), &tile);
}

TEST(replacing_takes_only_the_same_tile_within_the_area)
{
    g_autoptr(MsLevel) level = sketch_level("1211");
    MsTile stone = ms_tile(MS_THING_STONE);
    MsArea area = ms_area_between(at("a1"), at("c1"));
    assert_int_equal(ms_level_replace(level, area, ms_tile(MS_THING_CRATE), &stone), 2);
    assert_sketch(level, "s2s1");
    assert_int_equal(ms_level_replace(level, area, stone, NULL), 2);
    assert_sketch(level, ".2.1");
}

TEST(replacing_crosses_layers_and_spares_cells_that_cannot_have_the_new_thing)
{
    g_autoptr(MsLevel) level = sketch_level("cells/r1#/floor/11./specials/+..");
    assert_int_equal(replace(level, MS_THING_JELLY, MS_THING_LOCK), 1);
    assert_sketch(level, "cells/r1#/specials/+../floor/.1./locks/1..");
    replace(level, MS_THING_RED, MS_THING_BLUE);
    replace(level, MS_THING_BLOCKED, MS_THING_CARPET);
    assert_sketch(level, "cells/b1./specials/+../floor/.1~/locks/1..");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocking_a_cell_removes_all_that_it_held),
        cmocka_unit_test(a_crate_keeps_its_floor_but_no_special_or_lock),
        cmocka_unit_test(nothing_is_painted_where_it_cannot_be),
        cmocka_unit_test(the_first_spawner_starts_from_the_defaults_and_returning_leaves_no_diff),
        cmocka_unit_test(erasing_the_last_exit_leaves_a_layer_without_any),
        cmocka_unit_test(a_portal_replaces_those_that_share_an_end),
        cmocka_unit_test(a_drop_follows_its_columns_spawner),
        cmocka_unit_test(a_drop_goes_with_its_last_spawner_rather_than_use_them_all),
        cmocka_unit_test(resizing_carries_portals_and_drops),
        cmocka_unit_test(painted_spawners_and_exits_keep_to_the_ends_of_their_columns),
        cmocka_unit_test(resizing_keeps_to_the_modes_limits),
        cmocka_unit_test(a_move_takes_portal_ends_along_and_covers_others),
        cmocka_unit_test(flips_stay_within_their_area),
        cmocka_unit_test(
            flipping_up_and_down_leaves_spawners_and_exits_at_the_ends_of_their_columns),
        cmocka_unit_test(clearing_spares_other_layers_and_the_default_spawners),
        cmocka_unit_test(a_paste_is_cut_off_at_the_edge),
        cmocka_unit_test(keeping_the_deal_paints_only_dealt_cells),
        cmocka_unit_test(a_rotation_turns_the_board_with_its_blasters_and_portals),
        cmocka_unit_test(any_two_flips_do_what_their_combination_does),
        cmocka_unit_test(a_rotation_leaves_the_ends_of_columns_and_takes_other_spawners_along),
        cmocka_unit_test(a_board_that_a_rotation_narrows_keeps_its_outer_exit_and_drop),
        cmocka_unit_test(a_well_rotates_only_if_it_is_low_enough),
        cmocka_unit_test(replacing_takes_only_the_same_tile_within_the_area),
        cmocka_unit_test(replacing_crosses_layers_and_spares_cells_that_cannot_have_the_new_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
