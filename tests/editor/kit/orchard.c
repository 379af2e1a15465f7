/* A small pack with a kit, for tests. */
#include "orchard.h"

#include <cairo.h>

#include "support/levels.h"

void write_json(const char *path, const char *json)
{
    g_autofree char *text = test_json(json);
    scratch_write(path, text);
}

void write_kit(const char *things)
{
    g_autofree char *json =
        g_strdup_printf("{'kind': 'kit', 'version': 1, 'things': {%s}}", things);
    write_json(KIT_PATH, json);
}

void write_picture(const char *path, uint32_t color)
{
    scratch_write(path, "");
    cairo_surface_t *picture =
        cairo_image_surface_create_for_data((unsigned char *)&color, CAIRO_FORMAT_RGB24, 1, 1, 4);
    assert_int_equal(cairo_surface_write_to_png(picture, path), CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(picture);
}

#define START "{'version': 1, 'width': 4, 'height': 2, 'moves': 20, "
#define VASES                                                                                 \
    "'legend': {'a': {'thing': 'vase'}, 'd': {'thing': 'vase', 'hp': 2}}, 'goals': {'vase': " \
    "'all'}, 'board': {'cells': ['ad..', '....']}}"

MsWorkspace *open_orchard(void)
{
    write_kit("'vase': {'hp': 3}");
    write_json("pack/1.json", START "'kit': 'orchard.kit.json', " VASES);
    write_json("pack/deep/2.json", START "'kit': '../orchard.kit.json', " VASES);
    write_json("pack/3.json", START "'kit': 'orchard.kit.json', 'goals': {'red': 5}, "
                                    "'board': {'cells': ['....', '....']}}");
    MsWorkspace *workspace = ms_workspace_new();
    assert_true(ms_workspace_open(workspace, "pack", NULL));
    assert_non_null(current_level(workspace));
    return workspace;
}

bool file_has(const char *path, const char *part)
{
    g_autofree char *text = NULL, *wanted = test_json(part);
    return g_file_get_contents(path, &text, NULL, NULL) && strstr(text, wanted);
}

void assert_top_row(const MsLevel *level, const char *expected)
{
    assert_non_null(level);
    g_autoptr(GString) row = g_string_new(NULL);
    for (int x = 0; x < level->board.width; x++) {
        MsTile tile = ms_board_get(&level->board, MS_LAYER_CELLS, (MsCell){x, 0});
        if (tile.thing == MS_THING_DEALT)
            g_string_append(row, " .");
        else
            g_string_append_printf(row, " %s:%d", ms_thing_info(level->kit, tile.thing)->name,
                                   tile.depth);
    }
    assert_string_equal(row->str + 1, expected);
}

void assert_top_row_in_file(const char *path, const char *expected)
{
    g_autoptr(MsLevelFile) file = ms_level_file_load(path, NULL);
    assert_top_row(file->level, expected);
}

const MsLevel *current_level(MsWorkspace *workspace)
{
    return ms_document_get_level(ms_workspace_get_current(workspace));
}

MsKitForm *form_on(MsWorkspace *workspace, const char *thing)
{
    MsKitForm *form = ms_kit_form_new(workspace);
    ms_kit_form_choose(form, ms_thing_find(ms_kit_form_get_kit(form), thing));
    assert_int_not_equal(ms_kit_form_get_thing(form), MS_THING_NONE);
    return form;
}

gboolean turn(MsKitForm *form, MsKnobId id, int value)
{
    return ms_kit_form_turn(form, (MsKnob){.id = id}, value, NULL);
}
