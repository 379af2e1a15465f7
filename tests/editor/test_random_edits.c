/* Thousands of random edits: each leaves a sound level, and undo and redo retrace them all. */
#include "core/fitting.h"
#include "core/random.h"
#include "editor/canvas/board_editor.h"
#include "editor/canvas/cursor.h"
#include "editor/document/clipboard.h"
#include "format/writer.h"
#include "game/position.h"
#include "sketch.h"
#include "support/levels.h"
#include "support/random_level.h"
#include "support/testing.h"

enum {
    LEVELS = 24,
    EDITS_EACH = 250
};

static MsRandom chance;

static int below(int bound)
{
    return ms_random_below(&chance, bound);
}

static MsCell any_cell(const MsLevel *level)
{
    return (MsCell){below(level->board.width), below(level->board.height)};
}

static MsTile any_tile_of_kit(const MsKit *kit)
{
    MsTile wish = {.thing = (uint16_t)ms_kit_thing(kit, below(kit->thing_count))};
    wish.depth = (uint8_t)below(4);
    wish.colors = (MsColorSet)below(MS_ALL_COLORS);
    return ms_tile_fitted(kit, wish);
}

/* Walls and gravity come from their own tools. */
static MsTile any_tile(const MsLevel *level)
{
    if (level->kit && level->kit->thing_count > 0 && below(2))
        return any_tile_of_kit(level->kit);
    for (;;) {
        MsTile tile;
        if (ms_tile_parse(level->mode, below(MS_LAYER_WALLS), (char)below(128), &tile))
            return tile;
    }
}

static void use_any_tool(MsBoardEditor *editor)
{
    static const MsTool *const tools[] = {&ms_brush_tool,  &ms_line_tool, &ms_rectangle_tool,
                                          &ms_fill_tool,   &ms_pick_tool, &ms_select_tool,
                                          &ms_portal_tool, &ms_wall_tool, &ms_gravity_tool};
    const MsLevel *level = ms_board_editor_get_level(editor);
    MsToolSettings settings = *ms_board_editor_get_settings(editor);
    settings.tool = tools[below(MS_LENGTH(tools))];
    settings.brush = any_tile(level);
    settings.mirror = below(4);
    settings.visible = below(4) ? MS_ALL_LAYERS : below(MS_ALL_LAYERS);
    ms_board_editor_set_settings(editor, &settings);

    ms_board_editor_press(editor, any_cell(level), below(3) == 0);
    for (int i = below(3); i > 0; i--)
        ms_board_editor_drag(editor, (MsCell){below(20) - 2, below(20) - 2});
    ms_board_editor_release(editor);
}

static void copy_and_paste(MsBoardEditor *editor)
{
    const MsLevel *level = ms_board_editor_get_level(editor);
    const MsToolSettings *settings = ms_board_editor_get_settings(editor);
    MsArea area = ms_area_between(any_cell(level), any_cell(level));
    MsClip clip;
    ms_level_copy_area(level, area, settings->visible | 1 << MS_LAYER_CELLS, &clip);
    g_autofree char *text = ms_clip_write(&clip, level);
    assert_true(ms_clip_parse(text, level, &clip, &(MsForeignValues){0}, NULL));
    ms_board_editor_paste(editor, &clip);
}

static void edit_any_area(MsBoardEditor *editor)
{
    MsLevel *level = ms_level_copy(ms_board_editor_get_level(editor));
    MsToolSettings settings = *ms_board_editor_get_settings(editor);
    MsArea area = ms_area_between(any_cell(level), any_cell(level));
    MsCell corner = {below(level->board.width - area.width + 1),
                     below(level->board.height - area.height + 1)};
    MsTile with = any_tile(level);
    int choice = below(5);
    if (choice == 0)
        ms_level_transform(level, area, below(4), corner);
    else if (choice == 1)
        ms_level_clear(level, area, settings.visible);
    else if (choice == 2)
        ms_level_replace(level, area, any_tile(level), below(4) ? &with : NULL);
    else if (choice == 3)
        ms_level_resize(level, below(5) - 2, below(5) - 2, below(5) - 2, below(5) - 2);
    else if (ms_board_editor_get_deal(editor))
        ms_level_keep_deal(level, area, ms_board_editor_get_deal(editor));
    ms_board_editor_commit(editor, level, &settings);
}

static void nudge(MsBoardEditor *editor)
{
    int right = below(3) - 1;
    ms_board_editor_nudge(editor, right, below(3) - 1);
}

static void flip(MsBoardEditor *editor)
{
    ms_board_editor_flip(editor, below(2 * MS_FLIP_DIAGONAL));
}

static void press_any_key(MsBoardEditor *editor)
{
    static const char symbols[] = "|_+<>^.#1adv";
    int choice = below(4);
    if (choice == 0)
        ms_cursor_step(editor, 1, below(3) - 1, true);
    else if (choice == 1)
        ms_cursor_erase(editor);
    else if (choice == 2)
        ms_cursor_apply(editor);
    else
        ms_cursor_type(editor, (gunichar)symbols[below(sizeof symbols - 1)]);
    ms_board_editor_release(editor);
}

static void make_any_edit(MsBoardEditor *editor)
{
    static void (*const edits[])(MsBoardEditor *) = {use_any_tool,  use_any_tool,   edit_any_area,
                                                     edit_any_area, copy_and_paste, nudge,
                                                     flip,          press_any_key};
    edits[below(MS_LENGTH(edits))](editor);
}

static void assert_sound(const MsLevel *level)
{
    g_autofree char *text = ms_level_write(level);
    g_autoptr(MsLevel) read = ms_level_read(text, strlen(text), NULL);
    if (!read || !test_levels_equal(read, level))
        fail_msg("this does not read back as it was:\n%s", text);

    /* A thing may be buried before the floor over it is painted. That is the one conflict allowed.
     */
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_board_thing(&level->board, MS_LAYER_BURIED, cell))
            ms_level_put(read, MS_LAYER_FLOOR, cell, ms_tile(MS_THING_JELLY));
    g_auto(MsFindings) findings = {0};
    ms_rules_free(ms_rules_new(read, &findings));
    for (int i = 0; i < findings.count; i++)
        if (findings.items[i].code == MS_CODE_LAYER_CONFLICT)
            fail_msg("%s\n%s", findings.items[i].message, text);
}

static void assert_text(MsDocument *document, const char *wanted)
{
    g_autofree char *text = ms_level_write(ms_document_get_level(document));
    assert_string_equal(text, wanted);
}

/* The level's text before the first edit, and after each that changed it. */
static GPtrArray *edit_at_random(MsDocument *document)
{
    g_autoptr(MsBoardEditor) editor = ms_board_editor_new();
    ms_board_editor_set_document(editor, document);
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i <= EDITS_EACH; i++) {
        if (i > 0)
            make_any_edit(editor);
        assert_sound(ms_document_get_level(document));
        g_autofree char *text = ms_level_write(ms_document_get_level(document));
        if (i == 0 || !g_str_equal(text, texts->pdata[texts->len - 1]))
            g_ptr_array_add(texts, g_steal_pointer(&text));
    }
    return texts;
}

static MsLevel *new_kit_level(void)
{
    MsLevel *level = sketch_kit_level("cells/......./......./......./......./......./.......");
    for (int i = 0; i < 3; i++) {
        level->spawns[level->spawn_count++] = (MsSpawn){.first_count = 1, .first = {MS_THING_BLUE}};
        ms_cell_set_add(&level->spawns[i].at, (MsCell){2 * i, 0});
        level->tutorial[level->tutorial_count++] =
            (MsTutorialMove){{i, 2 * i}, {i + 1, 2 * i}, ms_copy_text("Swap")};
    }
    level->drops[level->drop_count++] = (MsDrop){.piece = MS_THING_STONE, .every = 2};
    ms_cell_set_add(&level->drops[0].at, at("d1"));
    return level;
}

static MsLevel *new_level(uint32_t seed)
{
    if (seed % 8 == 0)
        return ms_level_new_starter(MS_MODE_FALLING, 10, 20);
    return seed % 2 ? new_kit_level() : random_level(seed);
}

TEST(undoing_all_gives_the_first_bytes_and_redoing_all_the_last)
{
    guint steps = 0;
    for (uint32_t seed = 0; seed < LEVELS; seed++) {
        chance = (MsRandom){seed};
        g_autoptr(MsDocument) document = ms_document_new(new_level(seed));
        g_autoptr(GPtrArray) texts = edit_at_random(document);
        for (guint i = texts->len - 1; i > 0; i--) {
            ms_document_undo(document);
            assert_text(document, texts->pdata[i - 1]);
        }
        assert_false(ms_document_can_undo(document) || ms_document_is_modified(document));
        for (guint i = 1; i < texts->len; i++) {
            ms_document_redo(document);
            assert_text(document, texts->pdata[i]);
        }
        assert_false(ms_document_can_redo(document));
        steps += texts->len;
    }
    assert_true(steps > 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undoing_all_gives_the_first_bytes_and_redoing_all_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
