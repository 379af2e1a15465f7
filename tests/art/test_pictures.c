/* A kit's PNG files: which is shown, which are refused, and that none is shown stale. */
#include "support/testing.h"

#include <cairo-svg.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"
#include "pixels.h"

#define FIRST 0xff102030U
#define SECOND 0xff708090U
#define THIRD 0xffd0e0f0U

/* A kit in a new folder, with "pot": five hit points and a painted colour. */
typedef MsKit TestKit;

static TestKit *new_kit(void)
{
    MsKit *kit = ms_kit_new();
    g_autofree char *folder = g_dir_make_tmp("art-XXXXXX", NULL);
    kit->folder = strdup(folder);
    MsThingInfo pot = ms_kit_default_thing("pot", MS_LAYER_CELLS);
    pot.max_depth = 5;
    pot.color = MS_COLOR_PAINTED;
    ms_kit_put_thing(kit, &pot);
    return kit;
}

static char *path_in(const MsKit *kit, const char *name)
{
    return g_build_filename(kit->folder, name, NULL);
}

static void remove_kit(TestKit *kit)
{
    g_autoptr(GDir) folder = g_dir_open(kit->folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *path = path_in(kit, name);
        assert_int_equal(g_remove(path), 0);
    }
    assert_int_equal(g_rmdir(kit->folder), 0);
    ms_kit_unref(kit);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestKit, remove_kit)

/* Its columns take the two colours in turn. */
static void write_stripes(const MsKit *kit, const char *name, MsCell size, uint32_t even,
                          uint32_t odd)
{
    g_autoptr(Picture) picture = new_picture(size.x, size.y, 1);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(picture);
    for (int i = 0; i < size.x * size.y; i++)
        pixels[i] = i % 2 ? odd : even;
    cairo_surface_mark_dirty(picture);
    g_autofree char *path = path_in(kit, name);
    assert_int_equal(cairo_surface_write_to_png(picture, path), CAIRO_STATUS_SUCCESS);
}

static void write_png(const MsKit *kit, const char *name, uint32_t color)
{
    write_stripes(kit, name, (MsCell){8, 8}, color, color);
}

static void add_art(MsKit *kit, MsArtFile file, const char *name, uint32_t color)
{
    g_autofree char *path = g_strdup(name);
    file.path = path;
    ms_kit_add_art(kit, &file);
    write_png(kit, name, color);
}

static MsTile pot(const MsKit *kit, int depth, MsThing color)
{
    MsTile tile = ms_tile_whole(kit, ms_thing_find(kit, "pot"), color);
    tile.depth = (uint8_t)depth;
    return tile;
}

static uint32_t shown(const MsKit *kit, MsTile tile, MsSprites *sprites)
{
    g_autoptr(Picture) icon = draw_icon((MsPainter){.size = SIZE, sprites, 1, kit}, tile);
    return pixel(icon, SIZE / 2, SIZE / 2);
}

static int tile_differences(const MsKit *kit, MsTile a, MsTile b)
{
    MsPainter painter = {.size = SIZE, .kit = kit};
    return icon_differences(painter, a, painter, b);
}

TEST(a_list_goes_by_hit_points_and_its_last_picture_serves_the_rest_with_a_number)
{
    g_autoptr(TestKit) kit = new_kit();
    add_art(kit, (MsArtFile){{"pot"}, .depth = 1}, "1.png", FIRST);
    add_art(kit, (MsArtFile){{"pot"}, .depth = 2}, "2.png", SECOND);
    for (int depth = 1; depth <= 5; depth++) {
        assert_int_equal(shown(kit, pot(kit, depth, 0), NULL), depth == 1 ? FIRST : SECOND);
        assert_true(tile_differences(kit, pot(kit, depth, 0), pot(kit, depth % 5 + 1, 0)) > 8);
    }
    g_autoptr(Picture) exact = draw_icon((MsPainter){.size = SIZE, .kit = kit}, pot(kit, 2, 0));
    for (int i = 0; i < SIZE * SIZE; i++)
        assert_int_equal(pixel(exact, i % SIZE, i / SIZE), SECOND);
    assert_int_equal(ms_art_color(kit, pot(kit, 2, 0)), SECOND & 0xffffff);
}

TEST(a_colour_has_its_own_picture_or_shows_on_the_common_one)
{
    g_autoptr(TestKit) kit = new_kit();
    add_art(kit, (MsArtFile){.thing = {"pot"}}, "any.png", FIRST);
    add_art(kit, (MsArtFile){{"pot"}, .color = MS_THING_RED}, "red.png", SECOND);
    assert_int_equal(shown(kit, pot(kit, 1, MS_THING_RED), NULL), SECOND);
    assert_int_equal(shown(kit, pot(kit, 1, MS_THING_BLUE), NULL), FIRST);
    assert_true(tile_differences(kit, pot(kit, 1, MS_THING_BLUE), pot(kit, 1, MS_THING_GREEN)) >
                SIZE);
}

TEST(pictures_by_colour_serve_no_other_colour_and_are_grey_for_none)
{
    g_autoptr(TestKit) kit = new_kit();
    g_autoptr(TestKit) plain = new_kit();
    add_art(kit, (MsArtFile){{"pot"}, .color = MS_THING_RED}, "red.png", 0xff800000);
    assert_int_equal(shown(kit, pot(kit, 1, 0), NULL), 0xff707070);
    MsTile blue = pot(kit, 1, MS_THING_BLUE);
    assert_int_equal(icon_differences((MsPainter){.size = SIZE, .kit = kit}, blue,
                                      (MsPainter){.size = SIZE, .kit = plain}, blue),
                     0);
}

TEST(every_built_in_can_have_a_picture)
{
    for (MsThing thing = 0; ms_thing_is_built_in(thing); thing++) {
        g_autoptr(TestKit) kit = new_kit();
        MsArtFile file = {0};
        g_strlcpy(file.thing.text, ms_thing_name(thing), sizeof file.thing.text);
        add_art(kit, file, "it.png", FIRST);
        assert_int_equal(shown(kit, ms_tile(thing), NULL), FIRST);
    }
}

TEST(one_picture_can_stand_for_a_special_and_its_piece)
{
    g_autoptr(TestKit) kit = new_kit();
    add_art(kit, (MsArtFile){{"row"}, .color = MS_THING_RED}, "red-row.png", FIRST);
    add_art(kit, (MsArtFile){.thing = {"blue"}}, "blue.png", SECOND);
    g_autoptr(Picture) red_row = draw_piece(kit, MS_THING_RED, MS_THING_ROW);
    g_autoptr(Picture) blue_bomb = draw_piece(kit, MS_THING_BLUE, MS_THING_BOMB);
    g_autoptr(Picture) green_row = draw_piece(kit, MS_THING_GREEN, MS_THING_ROW);
    g_autoptr(Picture) built_in = draw_piece(NULL, MS_THING_GREEN, MS_THING_ROW);
    assert_int_equal(pixel(red_row, SIZE / 2, SIZE / 2), FIRST);
    assert_int_equal(pixel(blue_bomb, SIZE / 2, SIZE / 2), SECOND);
    assert_int_equal(differences(green_row, built_in), 0);
}

TEST(a_large_picture_is_scaled_smoothly_and_never_stretched)
{
    g_autoptr(TestKit) kit = new_kit();
    add_art(kit, (MsArtFile){.thing = {"pot"}}, "pot.png", FIRST);
    write_stripes(kit, "pot.png", (MsCell){400, 200}, 0xff000000, 0xffffffff);
    g_autoptr(Picture) icon = draw_icon((MsPainter){.size = SIZE, .kit = kit}, pot(kit, 1, 0));
    for (int x = 1; x < SIZE - 1; x++) {
        assert_in_range(pixel(icon, x, SIZE / 2) & 0xff, 0x70, 0x90);
        assert_int_equal(pixel(icon, x, 2), 0);
    }
}

static cairo_status_t append(void *text, const unsigned char *bytes, unsigned length)
{
    g_string_append_len(text, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

TEST(an_svg_holds_a_picture_once_however_often_it_shows)
{
    g_autoptr(TestKit) kit = new_kit();
    add_art(kit, (MsArtFile){.thing = {"pot"}}, "pot.png", FIRST);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(Picture) svg = cairo_svg_surface_create_for_stream(append, text, 4 * SIZE, SIZE);
    g_autoptr(cairo_t) cairo = cairo_create(svg);
    for (int i = 0; i < 4; i++)
        ms_art_draw_tile(&(MsPainter){cairo, .size = SIZE, .kit = kit}, pot(kit, 1, 0), i * SIZE, 0,
                         1);
    cairo_surface_finish(svg);
    g_auto(GStrv) parts = g_strsplit(text->str, "data:image/png", -1);
    assert_int_equal(g_strv_length(parts), 2);
}

TEST(each_bad_file_is_refused_for_its_reason)
{
    g_autoptr(TestKit) kit = new_kit();
    g_autofree char *path = path_in(kit, "a.png");
    assert_int_equal(ms_art_check_file(kit, "a.png"), MS_ART_MISSING);
    assert_true(g_file_set_contents(path, "GIF89a, and enough for a whole header", -1, NULL));
    assert_int_equal(ms_art_check_file(kit, "a.png"), MS_ART_NOT_PNG);
    write_stripes(kit, "a.png", (MsCell){MS_MAX_ART_PIXELS, 2}, FIRST, SECOND);
    assert_int_equal(ms_art_check_file(kit, "a.png"), MS_ART_FINE);
    assert_int_equal(truncate(path, 60), 0);
    assert_int_equal(ms_art_check_file(kit, "a.png"), MS_ART_DAMAGED);
    assert_int_equal(truncate(path, MS_MAX_ART_BYTES + 1), 0);
    assert_int_equal(ms_art_check_file(kit, "a.png"), MS_ART_TOO_MANY_BYTES);

    /* With nothing behind the header, only the header can have told. */
    write_stripes(kit, "a.png", (MsCell){2, MS_MAX_ART_PIXELS + 1}, FIRST, SECOND);
    assert_int_equal(truncate(path, 24), 0);
    assert_int_equal(ms_art_check_file(kit, "a.png"), MS_ART_TOO_MANY_PIXELS);

    g_autofree char *pipe_path = path_in(kit, "pipe.png");
    assert_int_equal(mkfifo(pipe_path, 0600), 0);
    assert_int_equal(ms_art_check_file(kit, "pipe.png"), MS_ART_NOT_PNG);
    assert_int_equal(ms_art_check_file(kit, "."), MS_ART_NOT_PNG);
    assert_int_equal(ms_art_check_file(&(MsKit){0}, "a.png"), MS_ART_MISSING);
    for (MsArtFault fault = MS_ART_OUTSIDE; fault <= MS_ART_DAMAGED; fault++) {
        g_autofree char *reason = ms_art_explain_fault(fault, "a.png");
        assert_non_null(strstr(reason, "a.png"));
    }
}

TEST(no_path_or_link_leads_out_of_the_folder)
{
    g_autoptr(TestKit) kit = new_kit();
    g_autoptr(TestKit) other = new_kit();
    write_png(other, "far.png", FIRST);
    write_png(kit, "near.png", FIRST);
    g_autofree char *far = path_in(other, "far.png");
    g_autofree char *climbing = g_strconcat("..", strrchr(other->folder, '/'), "/far.png", NULL);
    const char *links[][2] = {{"out.png", far}, {"out", other->folder}, {"in.png", "near.png"}};
    for (int i = 0; i < MS_LENGTH(links); i++) {
        g_autofree char *path = path_in(kit, links[i][0]);
        assert_int_equal(symlink(links[i][1], path), 0);
    }
    const char *outside[] = {far, climbing, "../no-such.png", "out.png", "out/far.png"};
    for (int i = 0; i < MS_LENGTH(outside); i++)
        assert_int_equal(ms_art_check_file(kit, outside[i]), MS_ART_OUTSIDE);
    assert_int_equal(ms_art_check_file(kit, "in.png"), MS_ART_FINE);

    ms_kit_add_art(kit, &(MsArtFile){{"pot"}, .path = climbing});
    assert_int_equal(icon_differences((MsPainter){.size = SIZE, .kit = kit}, pot(kit, 1, 0),
                                      (MsPainter){.size = SIZE, .kit = other}, pot(kit, 1, 0)),
                     0);
}

TEST(sprites_are_kept_until_the_files_are_forgotten)
{
    g_autoptr(TestKit) kit = new_kit();
    g_autoptr(MsSprites) sprites = ms_sprites_new();
    add_art(kit, (MsArtFile){.thing = {"pot"}}, "pot.png", FIRST);
    assert_int_equal(shown(kit, pot(kit, 1, 0), sprites), FIRST);
    write_png(kit, "pot.png", SECOND);
    assert_int_equal(shown(kit, pot(kit, 1, 0), sprites), FIRST);
    ms_art_forget_files();
    assert_int_equal(shown(kit, pot(kit, 1, 0), sprites), SECOND);

    /* Without sprites, a changed file shows at once. */
    write_stripes(kit, "pot.png", (MsCell){200, 200}, THIRD, THIRD);
    assert_int_equal(shown(kit, pot(kit, 1, 0), NULL), THIRD);
}

TEST(sprites_never_take_a_new_kit_for_one_that_is_gone)
{
    g_autoptr(MsSprites) sprites = ms_sprites_new();
    for (uint32_t i = 0; i < 20; i++) {
        g_autoptr(TestKit) kit = new_kit();
        add_art(kit, (MsArtFile){.thing = {"red"}}, "red.png", FIRST + i);
        assert_int_equal(shown(kit, ms_tile(MS_THING_RED), sprites), FIRST + i);
    }
}

TEST(full_sprites_let_go_of_old_pictures_and_their_kits)
{
    g_autoptr(TestKit) kit = new_kit();
    g_autoptr(MsSprites) sprites = ms_sprites_new();
    shown(kit, pot(kit, 1, 0), sprites);
    assert_int_equal(kit->references, 2);
    for (int size = 1000; size < 1006; size++)
        cairo_surface_destroy(
            draw_icon((MsPainter){.size = size, sprites, 1}, ms_tile(MS_THING_NONE)));
    assert_int_equal(kit->references, 1);
}

static gpointer draw_often(gpointer kit)
{
    g_autoptr(MsSprites) sprites = ms_sprites_new();
    int right = 0;
    for (int i = 0; i < 50; i++) {
        right += shown(kit, pot(kit, 1, 0), i % 2 ? sprites : NULL) == FIRST;
        ms_art_forget_files();
    }
    return GINT_TO_POINTER(right);
}

TEST(threads_draw_one_kit_at_once)
{
    g_autoptr(TestKit) kit = new_kit();
    add_art(kit, (MsArtFile){.thing = {"pot"}}, "pot.png", FIRST);
    GThread *threads[4];
    for (int i = 0; i < MS_LENGTH(threads); i++)
        threads[i] = g_thread_new("painter", draw_often, kit);
    for (int i = 0; i < MS_LENGTH(threads); i++)
        assert_int_equal(GPOINTER_TO_INT(g_thread_join(threads[i])), 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_list_goes_by_hit_points_and_its_last_picture_serves_the_rest_with_a_number),
        cmocka_unit_test(a_colour_has_its_own_picture_or_shows_on_the_common_one),
        cmocka_unit_test(pictures_by_colour_serve_no_other_colour_and_are_grey_for_none),
        cmocka_unit_test(every_built_in_can_have_a_picture),
        cmocka_unit_test(one_picture_can_stand_for_a_special_and_its_piece),
        cmocka_unit_test(a_large_picture_is_scaled_smoothly_and_never_stretched),
        cmocka_unit_test(an_svg_holds_a_picture_once_however_often_it_shows),
        cmocka_unit_test(each_bad_file_is_refused_for_its_reason),
        cmocka_unit_test(no_path_or_link_leads_out_of_the_folder),
        cmocka_unit_test(sprites_are_kept_until_the_files_are_forgotten),
        cmocka_unit_test(sprites_never_take_a_new_kit_for_one_that_is_gone),
        cmocka_unit_test(full_sprites_let_go_of_old_pictures_and_their_kits),
        cmocka_unit_test(threads_draw_one_kit_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
