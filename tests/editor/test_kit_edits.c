/* Editing a kit's things, walls and gravity, through the board editor and the clipboard. */
#include "core/kit_edits.h"
#include "core/random.h"
#include "editor/canvas/cursor.h"
#include "editor/canvas/layout.h"
#include "editor/document/clipboard.h"
#include "files/level_file.h"
#include "sketch.h"
#include "support/levels.h"

static MsBoardEditor *set_up(const char *sketch, const MsTool *tool, const char *brush,
                             MsFlip mirror)
{
    g_autoptr(MsDocument) document = ms_document_new(sketch_kit_level(sketch));
    MsBoardEditor *editor = ms_board_editor_new();
    ms_board_editor_set_document(editor, document);
    MsToolSettings settings = {tool, sketch_tile(ms_board_editor_get_level(editor), brush), mirror,
                               .visible = MS_ALL_LAYERS};
    ms_board_editor_set_settings(editor, &settings);
    return editor;
}

/* `path` is cells with a space between them. */
static void stroke(MsBoardEditor *editor, const char *path, bool erasing)
{
    g_auto(GStrv) cells = g_strsplit(path, " ", -1);
    ms_board_editor_press(editor, at(cells[0]), erasing);
    for (char **cell = cells + 1; *cell; cell++)
        ms_board_editor_drag(editor, at(*cell));
    ms_board_editor_release(editor);
}

#define assert_board(editor, sketch) assert_sketch(ms_board_editor_get_level(editor), sketch)

static void assert_cells(MsCellSet cells, const char *names)
{
    g_autofree char *actual = ms_cell_set_describe(&cells);
    assert_string_equal(actual, names);
}

static void assert_ends(const MsLevel *level, const char *spawners, const char *exits)
{
    assert_cells(ms_board_find(&level->board, MS_THING_SPAWNER), spawners);
    assert_cells(ms_board_find(&level->board, MS_THING_EXIT), exits);
}

TEST(a_symbol_lasts_and_can_be_typed)
{
    g_autoptr(MsBoardEditor) editor = set_up("....", &ms_brush_tool, "vase hp=1", 0);
    stroke(editor, "d1", false);
    ms_cursor_step(editor, -3, 0, false);
    ms_cursor_paint(editor, sketch_tile(ms_board_editor_get_level(editor), "vase"));
    ms_cursor_step(editor, 1, 0, false);
    assert_true(ms_cursor_type(editor, 'V'));
    assert_false(ms_cursor_type(editor, 'q'));
    assert_board(editor, "cells/av.v/legend/a vase/v vase hp=1");
}

TEST(big_things_lie_edge_to_edge_from_the_first_and_keep_to_the_board)
{
    g_autoptr(MsBoardEditor) editor = set_up("...../...../.....", &ms_brush_tool, "pie", 0);
    stroke(editor, "e3 a3", false);
    assert_board(editor, "cells/...../...../...../big/b2 pie 2x2/d2 pie 2x2");
}

TEST(a_mirror_image_never_covers_the_thing_itself)
{
    g_autoptr(MsBoardEditor) editor =
        set_up("...../...../...../.....", &ms_brush_tool, "pie", MS_FLIP_LEFT_RIGHT);
    stroke(editor, "a1", false);
    stroke(editor, "b3", false);
    assert_board(editor, "cells/...../...../...../...../big/a1 pie 2x2/d1 pie 2x2/b3 pie 2x2");
}

TEST(a_thing_of_any_size_spans_the_drag_and_a_pick_keeps_its_size)
{
    g_autoptr(MsBoardEditor) editor = set_up("..../..../....", &ms_brush_tool, "hedge", 0);
    stroke(editor, "b3 d1 a1", false);
    MsToolSettings settings = *ms_board_editor_get_settings(editor);
    ms_tool_settings_pick(&settings, ms_board_editor_get_level(editor), at("b2"));
    ms_board_editor_set_settings(editor, &settings);
    stroke(editor, "d2", false);
    assert_board(editor, "cells/..../..../..../big/a1 hedge 2x3/c1 hedge 2x3");
}

TEST(whatever_would_cut_a_big_thing_removes_it_whole)
{
    static const char sketch[] = "cells/..../..../big/a1 pie 2x2/c1 tarp 2x2/b1 shell 2x1";
    g_autoptr(MsLevel) level = sketch_kit_level(sketch);
    ms_level_paint(level, MS_LAYER_CELLS, at("b2"), ms_tile(MS_THING_RED));
    ms_level_paint(level, MS_LAYER_CELLS, at("c1"), ms_tile(MS_THING_BLOCKED));
    assert_sketch(level, "..#./.r..");

    g_autoptr(MsLevel) cropped = sketch_kit_level(sketch);
    ms_level_resize(cropped, -1, 0, 0, 0);
    assert_sketch(cropped, "cells/.../.../big/b1 tarp 2x2/a1 shell 2x1");
}

TEST(a_selection_takes_big_things_whole_and_gives_back_those_it_covered)
{
    g_autoptr(MsBoardEditor) editor =
        set_up("cells/..../..../..../big/a1 log/c1 pie", &ms_select_tool, "pie", 0);
    stroke(editor, "b1", false);
    stroke(editor, "b1 c1", false);
    assert_board(editor, "cells/..../..../..../big/b1 log 2x1");
    ms_board_editor_nudge(editor, 0, 2);
    assert_board(editor, "cells/..../..../..../big/c1 pie 2x2/b3 log 2x1");
}

TEST(any_size_turns_but_a_fixed_oblong_keeps_the_board_from_turning)
{
    g_autoptr(MsBoardEditor) editor =
        set_up("cells/.../.../big/a1 hedge 3x1/a2 log", &ms_brush_tool, "pie", 0);
    assert_false(ms_board_editor_flip(editor, MS_ROTATE_RIGHT));
    assert_true(ms_board_editor_flip(editor, MS_FLIP_LEFT_RIGHT));
    assert_board(editor, "cells/.../.../big/a1 hedge 3x1/b2 log 2x1");
    stroke(editor, "c2", true);
    assert_true(ms_board_editor_flip(editor, MS_ROTATE_RIGHT));
    assert_board(editor, "cells/../../../big/b1 hedge 1x3");
}

TEST(a_fill_and_a_replacement_pack_big_things_in)
{
    g_autoptr(MsBoardEditor) editor = set_up("#..../.....", &ms_fill_tool, "pie", 0);
    stroke(editor, "c1", false);
    g_autoptr(MsLevel) level = ms_level_copy(ms_board_editor_get_level(editor));
    MsTile hedge = sketch_tile(level, "hedge"), stone = ms_tile(MS_THING_STONE);
    MsArea left = ms_area_between(at("a1"), at("b2")), all = ms_area_whole(&level->board);
    assert_int_equal(ms_level_replace(level, left, sketch_tile(level, "pie"), &stone), 4);
    assert_int_equal(ms_level_replace(level, all, sketch_tile(level, "pie"), &hedge), 4);
    assert_sketch(level, "cells/#ss../.ss../big/d1 hedge 2x2");

    g_autoptr(MsLevel) row = sketch_kit_level("cells/.../big/a1 hedge 3x1");
    MsTile log = sketch_tile(row, "log");
    assert_int_equal(ms_level_replace(row, ms_area_whole(&row->board), hedge, &log), 3);
    assert_sketch(row, "cells/.../big/a1 log 2x1");
}

TEST(the_brush_follows_a_rename_and_its_undo_but_takes_no_stranger)
{
    g_autoptr(MsBoardEditor) editor = set_up("..", &ms_brush_tool, "vase", 0);
    MsDocument *document = ms_board_editor_get_document(editor);
    const MsKit *kit = ms_document_get_level(document)->kit;
    g_autoptr(MsKit) renamed = ms_kit_copy(kit);
    ms_kit_rename_thing(renamed, "vase", "amphora");
    MsKitMap map = ms_kit_map_by_name(kit, renamed);
    MsKitMap replacing = map;
    map.places[ms_kit_find(kit, "vase")] = ms_kit_find(renamed, "amphora");

    const MsTile *brush = &ms_board_editor_get_settings(editor)->brush;
    ms_document_commit_kit(document, renamed, &map, NULL);
    assert_int_equal(brush->thing, ms_thing_find(renamed, "amphora"));
    ms_document_undo(document);
    assert_int_equal(brush->thing, ms_thing_find(kit, "vase"));

    g_autoptr(MsKit) replaced = ms_kit_copy(renamed);
    ms_document_commit_kit(document, replaced, &replacing, NULL);
    assert_int_equal(brush->thing, MS_THING_BLOCKED);
}

TEST(the_brush_is_found_again_by_name_in_another_kit)
{
    g_autoptr(MsBoardEditor) editor = set_up("..", &ms_brush_tool, "box hp=1 blue", 0);
    MsLevel *level = ms_level_copy(ms_board_editor_get_level(editor));
    g_autoptr(MsKit) kit = ms_kit_copy(level->kit);
    MsThingInfo first = ms_kit_default_thing("acorn", MS_LAYER_CELLS);
    ms_kit_put_thing(kit, &first);
    ms_level_set_kit(level, kit, NULL);
    g_autoptr(MsDocument) other = ms_document_new(level);
    ms_board_editor_set_document(editor, other);
    stroke(editor, "a1", false);
    assert_board(editor, "cells/a./legend/a box hp=1 blue");

    g_autoptr(MsDocument) plain = ms_document_new(sketch_level(".."));
    ms_board_editor_set_document(editor, plain);
    stroke(editor, "a1", false);
    assert_board(editor, "#.");
}

TEST(walls_run_between_corners_and_follow_mirrors)
{
    g_autoptr(MsBoardEditor) editor =
        set_up("..../..../....", &ms_wall_tool, "vase", MS_FLIP_LEFT_RIGHT);
    stroke(editor, "a1 b1 b3 a3", false);
    assert_board(editor, "cells/..../..../..../walls/|.|./+.|_/....");
    stroke(editor, "e3 d3 d2", true);
    assert_board(editor, "cells/..../..../..../walls/|.|./..../....");
}

TEST(a_click_means_the_nearest_side_unless_it_is_on_a_corner)
{
    MsLayout layout = {.x = 5, .y = 5, .size = 10};
    MsCellSide side = ms_layout_side_at(&layout, 14, 19),
               corner = ms_layout_side_at(&layout, 14, 16);
    assert_true(ms_cell_equal(side.near, at("b2")) && ms_cell_equal(side.far, at("b3")));
    assert_true(ms_cell_equal(corner.near, at("b2")) && ms_cell_equal(corner.far, at("b2")));
}

TEST(the_keys_paint_walls_and_gravity)
{
    g_autoptr(MsBoardEditor) walls = set_up("../..", &ms_wall_tool, "vase", 0);
    ms_cursor_apply(walls);
    ms_cursor_apply(walls);
    ms_cursor_step(walls, 0, 1, false);
    assert_true(ms_cursor_type(walls, '|'));
    assert_board(walls, "cells/../../walls/_./|.");

    g_autoptr(MsBoardEditor) gravity = set_up("../..", &ms_gravity_tool, "vase", 0);
    ms_cursor_step(gravity, 1, 1, true);
    assert_true(ms_cursor_type(gravity, '<'));
    assert_ends(ms_board_editor_get_level(gravity), "b1 and b2", "a1 and a2");
}

TEST(walls_turn_and_a_level_without_gravity_stays_without)
{
    g_autoptr(MsLevel) level = sketch_level("cells/.../.../walls/+../.|.");
    ms_level_flip(level, MS_ROTATE_RIGHT);
    assert_sketch(level, "cells/../../../walls/|_/_./..");
    ms_level_resize(level, 0, -1, 0, 0);
    assert_sketch(level, "cells/../../walls/_./..");
}

TEST(a_bend_moves_spawners_and_drops_and_erasing_it_leaves_no_trace)
{
    g_autoptr(MsBoardEditor) editor = set_up(".../.../...", &ms_gravity_tool, "vase", 0);
    MsLevel *level = ms_level_copy(ms_board_editor_get_level(editor));
    level->drops[level->drop_count++] = (MsDrop){.piece = MS_THING_STONE, .every = 2};
    ms_cell_set_add(&level->drops[0].at, at("c1"));
    ms_board_editor_commit(editor, level, ms_board_editor_get_settings(editor));

    stroke(editor, "a1 c1 c2", false);
    assert_board(editor, "cells/.../.../.../gravity/>>./.../...");
    assert_ends(ms_board_editor_get_level(editor), "a1, a2 and b2", "a3, b3 and c3");
    assert_cells(ms_board_editor_get_level(editor)->drops[0].at, "a1");
    stroke(editor, "a1 b1", true);
    assert_board(editor, ".../.../...");
}

TEST(a_stream_that_had_no_exit_gets_none)
{
    g_autoptr(MsBoardEditor) editor =
        set_up("cells/.../.../exits/.../..v", &ms_gravity_tool, "vase", 0);
    stroke(editor, "a2 a1", false);
    stroke(editor, "c2 c1", false);
    assert_ends(ms_board_editor_get_level(editor), "b1, a2 and c2", "c1");
}

TEST(a_stream_passes_gaps_and_portals_and_stops_at_a_wall)
{
    g_autoptr(MsLevel) level = sketch_level("cells/../:./../walls/../._/../portals/a3-b1");
    assert_cells(ms_level_stream(level, at("a1")), "a1, b1, b2 and a3");
}

TEST(gravity_turns_with_the_board_and_takes_spawns_and_the_tutorial_along)
{
    g_autoptr(MsLevel) level = sketch_level("cells/.../.../gravity/>>>/>>>");
    level->spawns[level->spawn_count++] = (MsSpawn){.weights = {1}};
    ms_cell_set_add(&level->spawns[0].at, at("a1"));
    level->tutorial[level->tutorial_count++] =
        (MsTutorialMove){at("b1"), at("c1"), ms_copy_text("")};

    ms_level_resize(level, 1, 0, 0, 0);
    ms_level_flip(level, MS_ROTATE_LEFT);
    assert_sketch(level, "cells/../../../../gravity/^^/^^/^^/^^");
    assert_ends(level, "a4 and b4", "a1 and b1");
    assert_cells(level->spawns[0].at, "a4");
    assert_string_equal(ms_tutorial_word(&level->tutorial[0]).text, "a2-a1");

    ms_level_resize(level, 0, -1, 0, 0);
    assert_int_equal(level->tutorial_count, 0);
}

/* What the text pastes as, or else the cause. */
static void assert_pastes(const MsLevel *level, const char *text, const char *wanted)
{
    g_autoptr(GError) error = NULL;
    MsClip clip;
    g_autofree char *actual = ms_clip_parse(text, level, &clip, &(MsForeignValues){0}, &error)
                                  ? sketch_of_clip(&clip, level)
                                  : g_strdup(error->message);
    assert_string_equal(actual, wanted);
}

TEST(a_paste_names_what_the_kit_lacks_or_has_otherwise)
{
    static const char *const cases[][2] = {
        {"a.\nlegend\na urn\nbig\na1 cake 2x1", "This level’s kit lacks: urn, cake."},
        {"a.\nlegend\na pie", "Line 3: “pie” has another size in this level’s kit."},
        {"...\nbig\na1 log 3x1", "Line 3: “log” has another size in this level’s kit."},
        {"r..\nbig\na1 log", "Line 3: the grid has no room for “log” at a1."},
        {"r\nlegend\nr vase", "Line 3: “r” cannot be one more symbol of the legend."},
        {"q\nlegend\nq vase hp=50 red", "cells/v/legend/v vase"},
    };
    g_autoptr(MsLevel) level = sketch_kit_level(".");
    for (int i = 0; i < MS_LENGTH(cases); i++)
        assert_pastes(level, cases[i][0], cases[i][1]);
    g_autoptr(MsLevel) plain = sketch_level(".");
    assert_pastes(plain, "a\nlegend\na vase", "This level has no kit, and so lacks: vase.");
}

TEST(any_symbol_survives_the_clipboard)
{
    static const gunichar symbols[] = {';', '[', ']', '{', '}', '\'', '`', '-', U'é', U'🏺'};
    for (int i = 0; i < MS_LENGTH(symbols); i++) {
        g_autoptr(MsLevel) level = sketch_kit_level(".../...");
        MsTile vase = sketch_tile(level, "vase");
        ms_legend_add(&level->legend, (MsLegendEntry){.symbol = symbols[i], .tile = vase});
        MS_FOR_EACH_CELL (cell, &level->board)
            ms_level_paint(level, MS_LAYER_CELLS, cell, vase);
        g_autofree char *sketch = sketch_of_level(level);
        g_autoptr(MsLevel) other = sketch_kit_level(sketch);
        assert_sketch(other, "cells/vvv/vvv/legend/v vase");

        MsRowText row = ms_board_row(&level->board, &level->legend, level->mode, MS_LAYER_CELLS, 0);
        g_autofree char *bare = g_strdup_printf("%s\n%s\n", row.text, row.text);
        g_autofree char *quoted = g_strdup_printf("[\"%s\",\n\"%s\"]", row.text, row.text);
        assert_pastes(level, bare, sketch);
        assert_pastes(level, quoted, sketch);
    }
}

TEST(a_row_that_spells_a_heading_stays_a_row)
{
    g_autoptr(MsLevel) level = sketch_kit_level("b.g");
    MsTile vase = sketch_tile(level, "vase");
    ms_legend_add(&level->legend, (MsLegendEntry){.symbol = 'i', .tile = vase});
    ms_level_paint(level, MS_LAYER_CELLS, at("b1"), vase);
    g_autofree char *sketch = sketch_of_level(level);
    g_autoptr(MsLevel) other = sketch_kit_level(sketch);
    assert_sketch(other, "cells/bvg/legend/v vase");
}

TEST(damaged_text_with_a_kit_pastes_to_a_level_that_reads_back_or_is_refused)
{
    static const char sound[] = "cells\na.d.\n\"...;\"\n....\nlocks\n...i\n....\n....\n"
                                "walls\n|...\n.._.\n....\ngravity\n>>..\n....\n....\n"
                                "legend\n\"; vase hp=2\"\na apple\nd box blue\ni ice\n"
                                "big\na2 wheel 2x2 red green\nb1 shell 1x3\n";
    static const char noise[] = "\n\t ,;:\"[]'=.#^<|_adix0129\xe2";
    MsRandom random = {1};
    int accepted = 0;
    for (int round = 0; round < 1500; round++) {
        g_autofree char *text = g_strdup(sound);
        for (int i = round % 3; i >= 0; i--) {
            int place = ms_random_below(&random, sizeof sound - 1);
            text[place] = noise[ms_random_below(&random, sizeof noise)];
        }
        g_autoptr(MsLevel) level = sketch_kit_level("cells/...../...../...../big/b1 pie/d2 tarp");
        MsClip clip;
        if (!ms_clip_parse(text, level, &clip, &(MsForeignValues){0}, NULL))
            continue;
        accepted++;
        ms_level_paste(level, &clip, (MsCell){round % 4, round % 2});
        g_autoptr(MsLevelFile) saved = ms_level_file_holding(level);
        assert_true(saved->level && test_levels_equal(saved->level, level));
    }
    assert_in_range(accepted, 30, 1400);
}

static char *level_with_kit(const char *kit, const char *thing)
{
    g_autofree char *json = g_strdup_printf(
        "{'version': 1, 'kit': %s, 'width': 3, 'height': 1, 'moves': 5, 'goals': {'red': 1},"
        " 'legend': {'z': {'thing': '%s'}}, 'big': [{'thing': 'log', 'at': 'b1'}],"
        " 'board': {'cells': ['z..']}}",
        kit, thing);
    return test_json(json);
}

TEST(a_whole_level_pastes_whether_it_names_its_kit_or_holds_it)
{
    static const char own_kit[] = "{'things': {'urn': {}, 'vase': {}, 'log': {'size': [2, 1]}}}";
    g_autofree char *names = level_with_kit("'../a.kit.json'", "vase");
    g_autofree char *holds = level_with_kit(own_kit, "vase");
    g_autofree char *other = level_with_kit(own_kit, "urn");
    g_autoptr(MsLevel) level = sketch_kit_level(".");
    g_autoptr(MsLevel) plain = sketch_level(".");
    assert_pastes(level, names, "cells/v../legend/v vase/big/b1 log 2x1");
    assert_pastes(level, holds, "cells/v../legend/v vase/big/b1 log 2x1");
    assert_pastes(level, other, "This level’s kit lacks: urn.");
    assert_pastes(plain, names,
                  "The copied level needs the kit “../a.kit.json”, and this level has none.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_symbol_lasts_and_can_be_typed),
        cmocka_unit_test(big_things_lie_edge_to_edge_from_the_first_and_keep_to_the_board),
        cmocka_unit_test(a_mirror_image_never_covers_the_thing_itself),
        cmocka_unit_test(a_thing_of_any_size_spans_the_drag_and_a_pick_keeps_its_size),
        cmocka_unit_test(whatever_would_cut_a_big_thing_removes_it_whole),
        cmocka_unit_test(a_selection_takes_big_things_whole_and_gives_back_those_it_covered),
        cmocka_unit_test(any_size_turns_but_a_fixed_oblong_keeps_the_board_from_turning),
        cmocka_unit_test(a_fill_and_a_replacement_pack_big_things_in),
        cmocka_unit_test(the_brush_follows_a_rename_and_its_undo_but_takes_no_stranger),
        cmocka_unit_test(the_brush_is_found_again_by_name_in_another_kit),
        cmocka_unit_test(walls_run_between_corners_and_follow_mirrors),
        cmocka_unit_test(a_click_means_the_nearest_side_unless_it_is_on_a_corner),
        cmocka_unit_test(the_keys_paint_walls_and_gravity),
        cmocka_unit_test(walls_turn_and_a_level_without_gravity_stays_without),
        cmocka_unit_test(a_bend_moves_spawners_and_drops_and_erasing_it_leaves_no_trace),
        cmocka_unit_test(a_stream_that_had_no_exit_gets_none),
        cmocka_unit_test(a_stream_passes_gaps_and_portals_and_stops_at_a_wall),
        cmocka_unit_test(gravity_turns_with_the_board_and_takes_spawns_and_the_tutorial_along),
        cmocka_unit_test(a_paste_names_what_the_kit_lacks_or_has_otherwise),
        cmocka_unit_test(any_symbol_survives_the_clipboard),
        cmocka_unit_test(a_row_that_spells_a_heading_stays_a_row),
        cmocka_unit_test(damaged_text_with_a_kit_pastes_to_a_level_that_reads_back_or_is_refused),
        cmocka_unit_test(a_whole_level_pastes_whether_it_names_its_kit_or_holds_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
