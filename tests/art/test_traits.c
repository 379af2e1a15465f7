/* A kit's things without pictures, judged by their pixels. */
#include "support/testing.h"

#include "core/memory.h"
#include "pixels.h"
#include "support/levels.h"

static const MsEffect put = {.kind = MS_EFFECT_PUT}, lose = {.kind = MS_EFFECT_LOSE};

/* An empty level of 3 by 3 cells whose kit has this one thing. */
static MsLevel *level_with(MsThingInfo thing)
{
    MsLevel *level = test_level("{'version': 1, 'width': 3, 'height': 3, 'moves': 1,"
                                " 'goals': {'red': 1}, 'board': {'cells': ['___', '___', '___']}}");
    MsKit *kit = ms_kit_new();
    ms_kit_put_thing(kit, &thing);
    ms_level_set_kit(level, kit, NULL);
    ms_kit_unref(kit);
    return level;
}

static MsTile whole_tile(const MsLevel *level)
{
    return ms_tile_whole(level->kit, ms_kit_thing(level->kit, 0), MS_THING_NONE);
}

static void place(MsLevel *level, MsTile tile)
{
    ms_board_set_whole(&level->board, ms_thing_layer(tile.thing), (MsCell){0, 0}, tile);
}

static Picture *draw_level(const MsLevel *level)
{
    return draw_scene((MsScene){.board = &level->board, .level = level});
}

static GPtrArray *new_album(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
}

static void add_unlike(GPtrArray *album, Picture *picture, int least)
{
    for (guint i = 0; i < album->len; i++)
        assert_in_range(differences(picture, album->pdata[i]), least, INT_MAX);
    g_ptr_array_add(album, picture);
}

static Picture *icon_of(MsThingInfo thing)
{
    g_autoptr(MsLevel) level = level_with(thing);
    return draw_icon((MsPainter){.size = SIZE, .kit = level->kit}, whole_tile(level));
}

TEST(each_trait_changes_the_drawing_under_one_name)
{
    MsThingInfo things[16];
    for (int i = 0; i < MS_LENGTH(things); i++)
        things[i] = ms_kit_default_thing("box", i < 10   ? MS_LAYER_CELLS
                                                : i < 13 ? MS_LAYER_LOCKS
                                                : i < 15 ? MS_LAYER_FLOOR
                                                         : MS_LAYER_BURIED);
    things[1].traits |= MS_TRAIT_FALLS;
    things[2].traits |= MS_TRAIT_FALLS;
    things[2].hit_by = MS_CAUSE_EXIT;
    things[3].traits |= MS_TRAIT_STOPS;
    things[4].traits |= MS_TRAIT_ENDLESS;
    things[5].on_turn = (MsEffects){&put, 1};
    things[6].on_turn = (MsEffects){&lose, 1};
    things[7].on_break = (MsEffects){&put, 1};
    things[8].hit_by = MS_CAUSE_BLAST;
    things[9].traits |= MS_TRAIT_MATCHES;
    things[11].traits |= MS_TRAIT_MATCHES;
    things[12].traits |= MS_TRAIT_MATCHES | MS_TRAIT_FALLS;
    things[14].traits &= ~(unsigned)MS_TRAIT_SWAPS;
    g_autoptr(GPtrArray) album = new_album();
    for (int i = 0; i < MS_LENGTH(things); i++)
        add_unlike(album, icon_of(things[i]), SIZE);
}

TEST(every_initial_has_a_drawing_of_its_own)
{
    g_autoptr(GPtrArray) album = new_album();
    for (const char *initial = "abcdefghijklmnopqrstuvwxyz"; *initial; initial++)
        add_unlike(album, icon_of(ms_kit_default_thing((char[]){*initial, 0}, MS_LAYER_CELLS)), 8);
}

TEST(a_drawing_stays_when_the_kit_gains_another_thing)
{
    g_autoptr(MsLevel) level = level_with(ms_kit_default_thing("vase", MS_LAYER_CELLS));
    MsKit *larger = ms_kit_copy(level->kit);
    MsThingInfo first = ms_kit_default_thing("acorn", MS_LAYER_CELLS);
    ms_kit_put_thing(larger, &first);
    assert_int_equal(icon_differences((MsPainter){.size = SIZE, .kit = level->kit},
                                      whole_tile(level), (MsPainter){.size = SIZE, .kit = larger},
                                      ms_tile(ms_thing_find(larger, "vase"))),
                     0);
    ms_kit_unref(larger);
}

TEST(all_hit_points_are_told_apart_in_every_layer)
{
    for (int layer = 0; layer < MS_OBSTACLE_LAYER_COUNT; layer++) {
        MsThingInfo thing = ms_kit_default_thing("box", ms_obstacle_layers[layer]);
        thing.max_depth = MS_MAX_HIT_POINTS;
        g_autoptr(MsLevel) level = level_with(thing);
        g_autoptr(GPtrArray) album = new_album();
        for (MsTile tile = whole_tile(level); tile.depth > 0; tile.depth--)
            add_unlike(album, draw_icon((MsPainter){.size = 48, .kit = level->kit}, tile), 3);
    }
}

TEST(each_colour_that_still_wears_a_thing_shows_unless_the_level_lacks_it)
{
    MsThingInfo wheel = ms_kit_default_thing("wheel", MS_LAYER_CELLS);
    wheel.traits |= MS_TRAIT_BIG;
    wheel.width = wheel.height = 2;
    wheel.color = MS_COLOR_EACH;
    g_autoptr(MsLevel) level = level_with(wheel);
    place(level, whole_tile(level));
    g_autoptr(Picture) whole = draw_level(level);
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++) {
        MsTile tile = whole_tile(level);
        tile.colors ^= ms_color_bit(color);
        place(level, tile);
        g_autoptr(Picture) worn = draw_level(level);
        assert_int_equal(differences(whole, worn) > SIZE, level->weights[color] > 0);
    }
}

/* How much of the picture depends on which piece lies with the thing. */
static int piece_showing(MsThingInfo thing)
{
    g_autoptr(MsLevel) level = level_with(thing);
    place(level, whole_tile(level));
    place(level, ms_tile(MS_THING_RED));
    g_autoptr(Picture) red = draw_level(level);
    place(level, ms_tile(MS_THING_GREEN));
    g_autoptr(Picture) green = draw_level(level);
    return differences(red, green);
}

TEST(a_cover_shows_its_piece_only_if_that_can_match)
{
    MsThingInfo cover = ms_kit_default_thing("case", MS_LAYER_LOCKS);
    assert_in_range(piece_showing(cover), 0, 4);
    cover.traits |= MS_TRAIT_MATCHES;
    assert_true(piece_showing(cover) > SIZE * SIZE / 4);
}

TEST(a_big_thing_covers_its_cells_and_no_others_and_its_icon_fits)
{
    MsThingInfo slab = ms_kit_default_thing("slab", MS_LAYER_CELLS);
    slab.traits |= MS_TRAIT_BIG;
    g_autoptr(MsSprites) sprites = ms_sprites_new();
    for (int i = 0; i < 9; i++) {
        g_autoptr(MsLevel) level = level_with(slab);
        g_autoptr(Picture) bare = draw_level(level);
        MsTile tile = whole_tile(level);
        tile.width = (uint8_t)(1 + i % 3);
        tile.height = (uint8_t)(1 + i / 3);
        place(level, tile);
        g_autoptr(Picture) picture = draw_level(level);
        MS_FOR_EACH_CELL (cell, &level->board)
            assert_int_equal(middle_of(picture, cell.x, cell.y) != middle_of(bare, cell.x, cell.y),
                             cell.x < tile.width && cell.y < tile.height);

        g_autoptr(Picture) icon = new_picture(2 * SIZE, 2 * SIZE, 1);
        g_autoptr(cairo_t) cairo = cairo_create(icon);
        ms_art_draw_icon(&(MsPainter){cairo, .size = SIZE, sprites, 1, level->kit}, tile, 0, 0);
        assert_true(pixel(icon, SIZE / 2, SIZE / 2) != 0);
        assert_int_equal(pixel(icon, SIZE + 1, SIZE / 2) | pixel(icon, SIZE / 2, SIZE + 1), 0);
    }
}

TEST(a_buried_thing_peeks_through_its_floor_beside_a_piece)
{
    g_autoptr(MsLevel) level = level_with(ms_kit_default_thing("shell", MS_LAYER_BURIED));
    place(level, ms_tile(MS_THING_GREEN));
    place(level, ms_tile_with_depth(MS_THING_JELLY, 3));
    g_autoptr(Picture) without = draw_level(level);
    place(level, whole_tile(level));
    g_autoptr(Picture) with = draw_level(level);
    assert_true(differences(with, without) > SIZE * SIZE / 10);
}

TEST(a_thing_of_another_kit_is_left_out)
{
    g_autoptr(MsLevel) level = level_with(ms_kit_default_thing("box", MS_LAYER_CELLS));
    g_autoptr(Picture) bare = draw_level(level);
    MsTile stranger = ms_tile(whole_tile(level).thing + 1);
    MsBoard stale = level->board;
    ms_board_set(&stale, MS_LAYER_CELLS, (MsCell){0, 0}, stranger);
    g_autoptr(Picture) picture = draw_scene((MsScene){.board = &stale, .level = level});
    g_autoptr(Picture) icon = draw_icon((MsPainter){.size = SIZE}, stranger);
    assert_int_equal(differences(picture, bare), 0);
    assert_int_equal(pixel(icon, SIZE / 2, SIZE / 2), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_trait_changes_the_drawing_under_one_name),
        cmocka_unit_test(every_initial_has_a_drawing_of_its_own),
        cmocka_unit_test(a_drawing_stays_when_the_kit_gains_another_thing),
        cmocka_unit_test(all_hit_points_are_told_apart_in_every_layer),
        cmocka_unit_test(each_colour_that_still_wears_a_thing_shows_unless_the_level_lacks_it),
        cmocka_unit_test(a_cover_shows_its_piece_only_if_that_can_match),
        cmocka_unit_test(a_big_thing_covers_its_cells_and_no_others_and_its_icon_fits),
        cmocka_unit_test(a_buried_thing_peeks_through_its_floor_beside_a_piece),
        cmocka_unit_test(a_thing_of_another_kit_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
