/* The art, judged by its pixels. */
#include "support/testing.h"

#include "core/memory.h"
#include "pixels.h"
#include "support/levels.h"
#include "support/random_level.h"

static int list_tiles(MsTile *tiles)
{
    int count = 0;
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++)
        for (int depth = 1; depth <= MAX(ms_thing_info(NULL, thing)->max_depth, 1); depth++)
            tiles[count++] = ms_tile_with_depth(thing, depth);
    return count;
}

TEST(every_tile_has_an_icon_of_its_own_in_both_themes)
{
    MsTile tiles[2 * MS_BUILT_IN_COUNT];
    int count = list_tiles(tiles);
    for (MsTheme theme = 0; theme < MS_THEME_COUNT; theme++) {
        g_autoptr(GPtrArray) seen =
            g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
        g_ptr_array_add(seen, new_picture(SIZE, SIZE, 1));
        for (int i = 0; i < count; i++) {
            Picture *icon = draw_icon((MsPainter){.theme = theme, .size = SIZE}, tiles[i]);
            for (guint other = 0; other < seen->len; other++)
                assert_true(differences(icon, seen->pdata[other]) >= 10);
            g_ptr_array_add(seen, icon);
        }
    }
}

TEST(gems_differ_by_their_outlines_alone)
{
    for (MsThing a = MS_THING_RED; a <= MS_THING_WHITE; a++)
        for (MsThing b = MS_THING_RED; b < a; b++) {
            g_autoptr(Picture) first = draw_icon((MsPainter){.size = 96}, ms_tile(a));
            g_autoptr(Picture) second = draw_icon((MsPainter){.size = 96}, ms_tile(b));
            assert_true(count_differences(first, second, 0xff000000) > 96 * 96 / 25);
        }
}

TEST(sprites_look_like_vectors_at_every_scale_and_after_the_cache_fills)
{
    static const int sizes[] = {6, SIZE, 300};
    g_autoptr(MsSprites) sprites = ms_sprites_new();
    for (int i = 0; i < 4 * MS_LENGTH(sizes); i++)
        for (MsThing thing = MS_THING_RED; thing <= MS_THING_CRATE; thing++) {
            MsPainter painter = {NULL, i % 2, sizes[i / 4], .scale = 1 + i / 2 % 2};
            g_autoptr(Picture) vectors = draw_icon(painter, ms_tile(thing));
            painter.sprites = sprites;
            g_autoptr(Picture) sprite = draw_icon(painter, ms_tile(thing));
            assert_int_equal(differences(vectors, sprite), 0);
        }
}

TEST(layers_show_under_and_over_every_piece)
{
    static const MsThing layered[] = {MS_THING_JELLY, MS_THING_LOCK};
    for (MsThing piece = MS_THING_RED; piece <= MS_THING_WHITE; piece++)
        for (int i = 0; i < 2 * MS_LENGTH(layered); i++) {
            MsTile tile = ms_tile_with_depth(layered[i / 2], 1 + i % 2);
            MsLayer layer = ms_thing_layer(tile.thing);
            MsBoard fewer = {.width = 1, .height = 1};
            ms_board_set(&fewer, MS_LAYER_CELLS, (MsCell){0, 0}, ms_tile(piece));
            ms_board_set(&fewer, layer, (MsCell){0, 0}, tile);
            MsBoard more = fewer;
            more.tiles[layer][0][0].depth++;
            assert_true(scene_differences((MsScene){.board = &fewer}, (MsScene){.board = &more}) >
                        SIZE * SIZE / 20);
        }
}

TEST(a_floor_shows_around_whatever_lies_on_it)
{
    for (MsThing thing = MS_THING_RED; thing <= MS_THING_PRISM; thing++) {
        if (ms_thing_layer(thing) != MS_LAYER_CELLS)
            continue;
        MsBoard bare = {.width = 1, .height = 1};
        ms_board_set(&bare, MS_LAYER_CELLS, (MsCell){0, 0}, ms_tile(thing));
        MsBoard jelly = bare, carpet = bare;
        ms_board_set(&jelly, MS_LAYER_FLOOR, (MsCell){0, 0}, ms_tile(MS_THING_JELLY));
        ms_board_set(&carpet, MS_LAYER_FLOOR, (MsCell){0, 0}, ms_tile(MS_THING_CARPET));
        assert_true(scene_differences((MsScene){.board = &jelly}, (MsScene){.board = &carpet}) >
                    SIZE * SIZE / 3);
    }
}

TEST(the_rim_leaves_out_blocked_cells_and_takes_in_gaps)
{
    g_autoptr(MsLevel) level =
        test_level("{'version': 1, 'width': 4, 'height': 3, 'moves': 1, 'goals': {'red': 1},"
                   " 'board': {'cells': ['#___', '__#_', ':___']}}");
    g_autoptr(Picture) picture = draw_scene((MsScene){.board = &level->board});
    uint32_t empty = middle_of(picture, 1, 1), hole = middle_of(picture, 2, 1);
    uint32_t gap = middle_of(picture, 0, 2);
    assert_int_equal(middle_of(picture, 0, 0), 0);
    assert_int_equal(empty >> 24 & hole >> 24 & gap >> 24, 0xff);
    assert_true(empty != hole && hole != gap && gap != empty);
}

TEST(each_hidden_layer_and_a_deal_change_the_picture)
{
    g_autoptr(MsLevel) level =
        test_level("{'version': 1, 'width': 2, 'height': 2, 'moves': 1, 'goals': {'red': 1},"
                   " 'portals': [{'from': 'a2', 'to': 'b1'}], 'board': {'specials': ['+.', '..'],"
                   " 'floor': ['.1', '..'], 'locks': ['..', '1.'],"
                   " 'spawners': ['v.', '..'], 'exits': ['..', '.v']}}");
    ms_board_set(&level->board, MS_LAYER_WALLS, (MsCell){0, 0}, ms_tile(MS_THING_WALL_BOTH));
    ms_board_set(&level->board, MS_LAYER_GRAVITY, (MsCell){1, 1}, ms_tile(MS_THING_GRAVITY_LEFT));
    MsKit *kit = ms_kit_new();
    MsThingInfo shell = ms_kit_default_thing("shell", MS_LAYER_BURIED);
    ms_kit_put_thing(kit, &shell);
    ms_level_set_kit(level, kit, NULL);
    ms_board_set(&level->board, MS_LAYER_BURIED, (MsCell){1, 0}, ms_tile(ms_kit_thing(kit, 0)));
    ms_kit_unref(kit);
    MsScene whole = {.board = &level->board, .level = level, .idle_exits = true}, other = whole;
    for (other.hidden = 1; other.hidden <= MS_PORTAL_LAYER; other.hidden <<= 1)
        assert_true(scene_differences(whole, other) > 10);

    MsBoard deal = level->board;
    ms_board_set(&deal, MS_LAYER_CELLS, (MsCell){1, 1}, ms_tile(MS_THING_RED));
    MsScene faded = {.board = &level->board, .deal = &deal};
    assert_true(scene_differences(faded, (MsScene){.board = &level->board}) > 100);
    assert_true(scene_differences(faded, (MsScene){.board = &deal}) > 100);
}

static const MsThing specials[] = {MS_THING_ROW, MS_THING_COLUMN, MS_THING_BOMB, MS_THING_HOMING};

TEST(a_special_shows_both_its_kind_and_its_piece)
{
    enum {
        PIECES = MS_COLOR_COUNT + 2
    };
    g_autoptr(GPtrArray) seen =
        g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    for (int i = 0; i < PIECES * MS_LENGTH(specials); i++) {
        int place = i % PIECES;
        MsThing piece = place < MS_COLOR_COUNT    ? MS_THING_RED + place
                        : place == MS_COLOR_COUNT ? MS_THING_DEALT
                                                  : MS_THING_COLORLESS;
        Picture *picture = draw_piece(NULL, piece, specials[i / PIECES]);
        for (guint other = 0; other < seen->len; other++)
            assert_true(differences(picture, seen->pdata[other]) > SIZE * SIZE / 10);
        g_ptr_array_add(seen, picture);
    }
}

/* Whether the tile changes the pixel at the middle of that side of the middle cell of nine. */
static bool marks_side(MsTile tile, MsDirection gravity, MsDirection side)
{
    g_autoptr(Picture) picture = new_picture(3 * SIZE, 3 * SIZE, 1);
    g_autoptr(cairo_t) cairo = cairo_create(picture);
    ms_art_draw_tile(&(MsPainter){.cairo = cairo, .size = SIZE, .gravity = gravity}, tile, SIZE,
                     SIZE, 1);
    MsCell halves = ms_cell_next((MsCell){3, 3}, side);
    return pixel(picture, halves.x * SIZE / 2, halves.y * SIZE / 2) != 0;
}

TEST(walls_lie_on_their_edges_and_tabs_turn_with_gravity)
{
    for (MsDirection gravity = 0; gravity < MS_DIRECTION_COUNT; gravity++)
        for (MsDirection side = 0; side < MS_DIRECTION_COUNT; side++) {
            assert_int_equal(marks_side(ms_tile(MS_THING_EXIT), gravity, side), side == gravity);
            assert_int_equal(marks_side(ms_tile(MS_THING_SPAWNER), gravity, side),
                             side == ms_direction_turned(gravity, 2));
            assert_int_equal(marks_side(ms_tile(MS_THING_WALL_RIGHT), gravity, side),
                             side == MS_RIGHT);
            assert_int_equal(marks_side(ms_tile(MS_THING_WALL_BELOW), gravity, side),
                             side == MS_DOWN);
            assert_int_equal(marks_side(ms_tile(MS_THING_WALL_BOTH), gravity, side),
                             side == MS_RIGHT || side == MS_DOWN);
        }
}

TEST(gravity_is_quiet_in_a_game_and_bold_in_the_editor)
{
    MsBoard down = {.width = 1, .height = 1};
    ms_board_set(&down, MS_LAYER_CELLS, (MsCell){0, 0}, ms_tile(MS_THING_RED));
    MsBoard left = down, up = down;
    ms_board_set(&left, MS_LAYER_GRAVITY, (MsCell){0, 0}, ms_tile(MS_THING_GRAVITY_LEFT));
    ms_board_set(&up, MS_LAYER_GRAVITY, (MsCell){0, 0}, ms_tile(MS_THING_GRAVITY_UP));
    int quiet = scene_differences((MsScene){.board = &left}, (MsScene){.board = &up});
    int bold = scene_differences((MsScene){&left, .bold_gravity = true},
                                 (MsScene){&up, .bold_gravity = true});
    assert_true(quiet > 10 && bold > 3 * quiet);
    assert_int_equal(
        scene_differences((MsScene){.board = &down}, (MsScene){&down, .bold_gravity = true}), 0);
}

TEST(a_flight_starts_on_its_cell_and_ends_on_its_target)
{
    MsFlight flight = {{0, 1}, {4, 1}, MS_THING_RED, MS_THING_NONE};
    for (int end = 0; end < 2; end++) {
        g_autoptr(Picture) picture = new_picture(6 * SIZE, 3 * SIZE, 1);
        g_autoptr(cairo_t) cairo = cairo_create(picture);
        cairo_translate(cairo, MARGIN, MARGIN);
        ms_art_draw_flight(&(MsPainter){.cairo = cairo, .size = SIZE}, flight, end);
        assert_int_equal(middle_of(picture, 0, 1) != 0, !end);
        assert_int_equal(middle_of(picture, 4, 1) != 0, end);
    }
}

static bool shows_exits(const char *keys)
{
    g_autofree char *text =
        g_strdup_printf("{'version': 1, 'width': 2, 'height': 1, 'moves': 1, %s}", keys);
    g_autoptr(MsLevel) level = test_level(text);
    MsScene whole = {.board = &level->board, .level = level}, without = whole;
    without.hidden = 1 << MS_LAYER_EXITS;
    return scene_differences(whole, without) > 0;
}

TEST(default_exits_show_only_where_there_is_cargo)
{
    assert_false(shows_exits("'goals': {'red': 1}"));
    assert_true(shows_exits("'goals': {'cargo': 1}"));
    assert_true(shows_exits("'goals': {'red': 1}, 'board': {'cells': ['@.']}"));
    assert_true(shows_exits("'goals': {'red': 1}, 'drops': [{'piece': 'cargo', 'every': 2}]"));
}

TEST(no_two_portals_look_alike)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < 2 * MS_MAX_PORTALS; i++) {
        g_autoptr(Picture) picture = new_picture(SIZE, 2 * SIZE, 1);
        g_autoptr(cairo_t) cairo = cairo_create(picture);
        ms_art_draw_portal(&(MsPainter){.cairo = cairo, .size = SIZE}, i / 2, i % 2, 0, SIZE / 2.0);
        assert_true(g_hash_table_add(
            seen, g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(picture),
                                              4 * SIZE * 2 * SIZE)));
    }
}

/* Two pixels more than the margin, on every side, must stay clear. */
static void assert_inside_margin(const MsLevel *level, int size, MsSprites *sprites)
{
    int border = ms_art_margin(size) + 2;
    int width = level->board.width * size + 2 * border;
    int height = level->board.height * size + 2 * border;
    g_autoptr(Picture) picture = new_picture(width, height, 1);
    g_autoptr(cairo_t) cairo = cairo_create(picture);
    cairo_translate(cairo, border, border);
    ms_art_draw_board(&(MsPainter){cairo, MS_THEME_DARK, size, sprites, .scale = 1},
                      &(MsScene){.board = &level->board, .level = level});
    assert_int_equal(cairo_status(cairo), CAIRO_STATUS_SUCCESS);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (x < 2 || y < 2 || x >= width - 2 || y >= height - 2)
                assert_int_equal(pixel(picture, x, y), 0);
    assert_int_equal(ms_art_fit(&level->board, width - 4, height - 4), size);
}

TEST(any_board_fits_its_margin)
{
    g_autoptr(MsSprites) sprites = ms_sprites_new();
    for (uint32_t seed = 0; seed < 60; seed++) {
        g_autoptr(MsLevel) level = random_level(seed);
        assert_inside_margin(level, seed % 2 ? 6 : 20, sprites);
    }
}

TEST(a_chequered_board_of_the_largest_size_has_a_rim)
{
    g_autoptr(MsLevel) level = ms_level_new(MS_MODE_FALLING, MS_MAX_WIDTH, MS_MAX_HEIGHT);
    MS_FOR_EACH_CELL (cell, &level->board)
        if ((cell.x + cell.y) % 2)
            ms_board_set(&level->board, MS_LAYER_CELLS, cell, ms_tile(MS_THING_BLOCKED));
    assert_inside_margin(level, 8, NULL);
    assert_int_equal(ms_art_fit(&level->board, 0, 0), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tile_has_an_icon_of_its_own_in_both_themes),
        cmocka_unit_test(gems_differ_by_their_outlines_alone),
        cmocka_unit_test(sprites_look_like_vectors_at_every_scale_and_after_the_cache_fills),
        cmocka_unit_test(layers_show_under_and_over_every_piece),
        cmocka_unit_test(a_floor_shows_around_whatever_lies_on_it),
        cmocka_unit_test(the_rim_leaves_out_blocked_cells_and_takes_in_gaps),
        cmocka_unit_test(each_hidden_layer_and_a_deal_change_the_picture),
        cmocka_unit_test(a_special_shows_both_its_kind_and_its_piece),
        cmocka_unit_test(walls_lie_on_their_edges_and_tabs_turn_with_gravity),
        cmocka_unit_test(gravity_is_quiet_in_a_game_and_bold_in_the_editor),
        cmocka_unit_test(a_flight_starts_on_its_cell_and_ends_on_its_target),
        cmocka_unit_test(default_exits_show_only_where_there_is_cargo),
        cmocka_unit_test(no_two_portals_look_alike),
        cmocka_unit_test(any_board_fits_its_margin),
        cmocka_unit_test(a_chequered_board_of_the_largest_size_has_a_rim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
