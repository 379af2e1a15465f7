/* The art, judged by its pixels. */
#include "support/testing.h"

#include "art/art.h"
#include "core/memory.h"
#include "support/levels.h"
#include "support/random_level.h"

enum {
    SIZE = 32,
    MARGIN = SIZE / 4,
};

typedef cairo_surface_t Picture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)

static Picture *new_picture(int width, int height, int scale)
{
    Picture *picture =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_surface_set_device_scale(picture, scale, scale);
    return picture;
}

static uint32_t pixel(Picture *picture, int x, int y)
{
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(picture);
    return pixels[y * cairo_image_surface_get_width(picture) + x];
}

/* How many pixels differ clearly in one of the channels in `mask`. */
static int count_differences(Picture *a, Picture *b, uint32_t mask)
{
    int count = 0;
    for (int y = 0; y < cairo_image_surface_get_height(a); y++)
        for (int x = 0; x < cairo_image_surface_get_width(a); x++) {
            uint32_t first = pixel(a, x, y) & mask, second = pixel(b, x, y) & mask;
            bool differs = false;
            for (int shift = 0; shift < 32; shift += 8)
                differs |= abs((int)(first >> shift & 0xff) - (int)(second >> shift & 0xff)) > 24;
            count += differs;
        }
    return count;
}

static int differences(Picture *a, Picture *b)
{
    return count_differences(a, b, UINT32_MAX);
}

static Picture *draw_icon(MsPainter painter, MsTile tile)
{
    Picture *picture = new_picture(painter.size, painter.size, MAX(painter.scale, 1));
    g_autoptr(cairo_t) cairo = cairo_create(picture);
    painter.cairo = cairo;
    ms_art_draw_icon(&painter, tile, 0, 0);
    return picture;
}

static Picture *draw_scene(MsScene scene)
{
    Picture *picture = new_picture(scene.board->width * SIZE + 2 * MARGIN,
                                   scene.board->height * SIZE + 2 * MARGIN, 1);
    g_autoptr(cairo_t) cairo = cairo_create(picture);
    cairo_translate(cairo, MARGIN, MARGIN);
    ms_art_draw_board(&(MsPainter){.cairo = cairo, .size = SIZE}, &scene);
    return picture;
}

static int scene_differences(MsScene a, MsScene b)
{
    g_autoptr(Picture) first = draw_scene(a);
    g_autoptr(Picture) second = draw_scene(b);
    return differences(first, second);
}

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

static uint32_t middle_of(Picture *picture, int x, int y)
{
    return pixel(picture, MARGIN + x * SIZE + SIZE / 2, MARGIN + y * SIZE + SIZE / 2);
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
                   " 'floor': ['.1', '..'], 'locks': ['..', '1.']}}");
    MsScene whole = {.board = &level->board, .level = level, .idle_exits = true}, other = whole;
    for (other.hidden = 1; other.hidden <= MS_PORTAL_LAYER; other.hidden <<= 1)
        assert_true(scene_differences(whole, other) > 10);

    MsBoard deal = level->board;
    ms_board_set(&deal, MS_LAYER_CELLS, (MsCell){1, 1}, ms_tile(MS_THING_RED));
    MsScene faded = {.board = &level->board, .deal = &deal};
    assert_true(scene_differences(faded, (MsScene){.board = &level->board}) > 100);
    assert_true(scene_differences(faded, (MsScene){.board = &deal}) > 100);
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
        cmocka_unit_test(default_exits_show_only_where_there_is_cargo),
        cmocka_unit_test(no_two_portals_look_alike),
        cmocka_unit_test(any_board_fits_its_margin),
        cmocka_unit_test(a_chequered_board_of_the_largest_size_has_a_rim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
