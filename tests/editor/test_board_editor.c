/* The tools, as strokes and keys reach them through the board editor. */
#include "editor/canvas/cursor.h"
#include "editor/canvas/layout.h"
#include "sketch.h"

typedef struct {
    MsDocument *document;
    MsBoardEditor *editor;
} Bench;

static void clear_bench(Bench *bench)
{
    g_object_unref(bench->editor);
    g_object_unref(bench->document);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, clear_bench)

static Bench set_up(const char *sketch, const MsTool *tool, MsThing brush, MsFlip mirror)
{
    Bench bench = {ms_document_new(sketch_level(sketch)), ms_board_editor_new()};
    ms_board_editor_set_document(bench.editor, bench.document);
    MsToolSettings settings = {tool, ms_tile(brush), mirror, .visible = MS_ALL_LAYERS};
    ms_board_editor_set_settings(bench.editor, &settings);
    return bench;
}

/* `path` is cells with a space between them. */
static void stroke(const Bench *bench, const char *path, bool erasing)
{
    g_auto(GStrv) cells = g_strsplit(path, " ", -1);
    ms_board_editor_press(bench->editor, at(cells[0]), erasing);
    for (char **cell = cells + 1; *cell; cell++)
        ms_board_editor_drag(bench->editor, at(*cell));
    ms_board_editor_release(bench->editor);
}

#define assert_board(bench, sketch) assert_sketch(ms_document_get_level((bench).document), sketch)

TEST(a_fast_drag_leaves_no_holes_and_is_one_step)
{
    g_auto(Bench) bench = set_up("...../...../.....", &ms_brush_tool, MS_THING_RED, 0);
    stroke(&bench, "a1 c3 z3", false);
    assert_board(bench, "r..../.r.../..rrr");
    ms_document_undo(bench.document);
    assert_false(ms_document_can_undo(bench.document));
    assert_board(bench, "...../...../.....");
}

TEST(mirrors_paint_the_middle_of_an_odd_board_once)
{
    g_auto(Bench) bench = set_up("...../...../.....", &ms_brush_tool, MS_THING_CRATE,
                                 MS_FLIP_LEFT_RIGHT | MS_FLIP_UP_DOWN);
    stroke(&bench, "a1", false);
    stroke(&bench, "c2", false);
    assert_board(bench, "1...1/..1../1...1");
}

TEST(a_rectangle_can_shrink_again)
{
    g_auto(Bench) bench = set_up(".../.../...", &ms_rectangle_tool, MS_THING_BLOCKED, 0);
    stroke(&bench, "a1 c3 b2", false);
    assert_board(bench, "##./##./...");
}

TEST(a_fill_stops_at_cells_that_cannot_hold_it)
{
    g_auto(Bench) bench = set_up("r.#./1#..", &ms_fill_tool, MS_THING_JELLY, 0);
    g_autoptr(MsLevel) ghost = ms_board_editor_foresee(bench.editor, at("a1"));
    assert_sketch(ghost, "cells/r.#./1#../floor/11../1...");
    assert_false(ms_document_is_modified(bench.document));
    stroke(&bench, "a1", false);
    assert_board(bench, "cells/r.#./1#../floor/11../1...");
}

TEST(erasing_takes_the_brushs_layer_or_else_the_top_one)
{
    g_auto(Bench) bench =
        set_up("cells/rgb/floor/11./locks/..1", &ms_brush_tool, MS_THING_JELLY, 0);
    stroke(&bench, "a1 c1", true);
    assert_board(bench, "cells/rgb/locks/..1");
    stroke(&bench, "c1", true);
    assert_board(bench, "rgb");
}

TEST(picking_takes_the_top_tile_and_returns_to_the_brush)
{
    g_auto(Bench) bench = set_up("cells/3./floor/1.", &ms_pick_tool, MS_THING_RED, 0);
    stroke(&bench, "a1", false);
    stroke(&bench, "b1", false);
    assert_board(bench, "cells/33/floor/1.");
}

TEST(a_selection_moves_no_further_than_the_edge)
{
    g_auto(Bench) bench = set_up("rg../....", &ms_select_tool, MS_THING_RED, 0);
    stroke(&bench, "a1 b1", false);
    assert_false(ms_document_can_undo(bench.document));
    stroke(&bench, "a1 d2", false);
    assert_board(bench, "..../..rg");
}

TEST(a_drag_that_returns_to_its_start_is_no_step)
{
    g_auto(Bench) bench = set_up("../..", &ms_portal_tool, MS_THING_RED, 0);
    stroke(&bench, "a2 b1 a2", false);
    assert_false(ms_document_can_undo(bench.document));
}

TEST(the_keys_draw_a_portal_and_escape_takes_one_back)
{
    g_auto(Bench) bench = set_up("../..", &ms_portal_tool, MS_THING_RED, 0);
    ms_cursor_apply(bench.editor);
    ms_cursor_step(bench.editor, 1, 1, false);
    ms_cursor_apply(bench.editor);
    ms_cursor_apply(bench.editor);
    ms_cursor_step(bench.editor, -1, 0, false);
    assert_board(bench, "cells/../../portals/a1-b2/b2-a2");
    assert_true(ms_board_editor_cancel(bench.editor));
    assert_board(bench, "cells/../../portals/a1-b2");
}

TEST(an_undo_in_the_middle_of_a_drag_ends_it)
{
    g_auto(Bench) bench = set_up("...", &ms_brush_tool, MS_THING_RED, 0);
    ms_board_editor_press(bench.editor, at("a1"), false);
    ms_document_undo(bench.document);
    ms_board_editor_drag(bench.editor, at("c1"));
    assert_board(bench, "...");
}

TEST(an_edge_that_is_pulled_in_and_out_again_loses_nothing)
{
    g_auto(Bench) bench = set_up("rgb", &ms_brush_tool, MS_THING_RED, 0);
    ms_board_editor_grip(bench.editor);
    ms_board_editor_pull_edge(bench.editor, MS_EDGE_LEFT, -9);
    assert_board(bench, "b");
    ms_board_editor_pull_edge(bench.editor, MS_EDGE_LEFT, 1);
    assert_board(bench, ".rgb");
}

TEST(a_pull_does_not_carry_over_to_another_level)
{
    g_auto(Bench) bench = set_up("rgb", &ms_brush_tool, MS_THING_RED, 0);
    g_autoptr(MsDocument) other = ms_document_new(sketch_level("###"));
    ms_board_editor_grip(bench.editor);
    ms_board_editor_set_document(bench.editor, other);
    ms_board_editor_pull_edge(bench.editor, MS_EDGE_LEFT, -1);
    assert_sketch(ms_document_get_level(other), "###");
}

static void paste(const Bench *bench, const char *sketch)
{
    g_autoptr(MsLevel) source = sketch_level(sketch);
    MsArea whole = ms_area_whole(&source->board);
    MsClip clip;
    ms_level_copy_area(source, whole, MS_ALL_LAYERS, &clip);
    ms_board_editor_paste(bench->editor, &clip);
}

TEST(a_paste_moves_to_fit_and_grows_a_board_that_is_too_small)
{
    g_auto(Bench) bench = set_up("###", &ms_brush_tool, MS_THING_RED, 0);
    ms_cursor_step(bench.editor, 2, 0, false);
    paste(&bench, "rg/by");
    assert_board(bench, "#rg/.by");
}

TEST(a_paste_that_is_flipped_and_dragged_away_gives_back_what_it_covered)
{
    g_auto(Bench) bench = set_up("123/45#", &ms_brush_tool, MS_THING_RED, 0);
    paste(&bench, "rg");
    ms_board_editor_flip(bench.editor, MS_FLIP_LEFT_RIGHT);
    stroke(&bench, "a1 a2", false);
    assert_board(bench, "123/gr#");
    stroke(&bench, "a2 b1", false);
    assert_board(bench, "1gr/45#");
}

TEST(a_nudged_cell_spares_those_that_it_passes_until_it_is_dropped)
{
    g_auto(Bench) bench = set_up("r123", &ms_brush_tool, MS_THING_RED, 0);
    ms_board_editor_nudge(bench.editor, 1, 0);
    ms_board_editor_nudge(bench.editor, 1, 0);
    assert_board(bench, ".1r3");
    ms_board_editor_cancel(bench.editor);
    ms_board_editor_nudge(bench.editor, 1, 0);
    assert_board(bench, ".1.r");
}

TEST(moving_a_paste_takes_back_no_later_edit)
{
    g_auto(Bench) bench = set_up("123", &ms_brush_tool, MS_THING_RED, 0);
    paste(&bench, "r");
    MsLevel *edited = ms_level_copy(ms_document_get_level(bench.document));
    edited->moves = 77;
    ms_document_commit(bench.document, edited, NULL);
    ms_board_editor_nudge(bench.editor, 1, 0);
    assert_board(bench, ".r3");
    assert_int_equal(ms_document_get_level(bench.document)->moves, 77);
}

TEST(points_on_the_very_edge_fall_on_the_right_side)
{
    static const MsCell sizes[] = {{1, 1}, {7, 6}, {16, 32}};
    for (int i = 0; i < MS_LENGTH(sizes); i++) {
        MsBoard board = {.width = sizes[i].x, .height = sizes[i].y};
        MsLayout fit = ms_layout_fit(&board, 500, 480);
        int right = fit.x + fit.width, bottom = fit.y + fit.height;
        assert_true(fit.x > 0 && fit.y > 0 && right < 500 && bottom < 480);
        assert_true(ms_cell_equal(ms_layout_cell_at(&fit, fit.x, fit.y), at("a1")));
        assert_true(ms_board_contains(&board, ms_layout_cell_at(&fit, right - 0.1, bottom - 0.1)));
        assert_false(ms_board_contains(&board, ms_layout_cell_at(&fit, right, fit.y)));
        assert_false(ms_board_contains(&board, ms_layout_cell_at(&fit, fit.x, bottom)));
        assert_false(ms_board_contains(&board, ms_layout_cell_at(&fit, fit.x - 0.1, fit.y)));
    }
}

TEST(a_line_runs_straight_from_the_press_to_the_release)
{
    g_auto(Bench) bench = set_up("...../...../.....", &ms_line_tool, MS_THING_RED, 0);
    stroke(&bench, "a1 a3 e1 e3", false);
    assert_board(bench, "r..../.rr../...rr");
    stroke(&bench, "c2 e3 a2", true);
    assert_board(bench, "r..../...../...rr");
    ms_document_undo(bench.document);
    ms_document_undo(bench.document);
    assert_false(ms_document_can_undo(bench.document));
}

TEST(a_selection_that_is_rotated_all_the_way_round_changes_nothing)
{
    g_auto(Bench) bench = set_up("rgb/123/45s", &ms_select_tool, MS_THING_RED, 0);
    stroke(&bench, "a1 c1", false);
    assert_true(ms_board_editor_flip(bench.editor, MS_ROTATE_RIGHT));
    assert_board(bench, ".r./1g3/4bs");
    ms_board_editor_flip(bench.editor, MS_ROTATE_RIGHT);
    assert_board(bench, "bgr/123/45s");
    ms_board_editor_flip(bench.editor, MS_ROTATE_RIGHT);
    ms_board_editor_flip(bench.editor, MS_ROTATE_RIGHT);
    assert_board(bench, "rgb/123/45s");
}

TEST(a_rotated_paste_gives_back_what_it_covered)
{
    g_auto(Bench) bench = set_up("12/34", &ms_brush_tool, MS_THING_RED, 0);
    paste(&bench, "cells\nrg\nspecials\n-.\nportals\na1-b1");
    ms_board_editor_flip(bench.editor, MS_ROTATE_LEFT);
    assert_board(bench, "cells/g2/r4/specials/../|./portals/a2-a1");
    ms_board_editor_nudge(bench.editor, 1, 0);
    assert_board(bench, "cells/1g/3r/specials/../.|/portals/b2-b1");
}

TEST(a_selection_without_room_to_rotate_stays_unless_it_is_the_whole_board)
{
    g_auto(Bench) bench = set_up("rgb/123", &ms_select_tool, MS_THING_RED, 0);
    stroke(&bench, "a1 c1", false);
    assert_false(ms_board_editor_flip(bench.editor, MS_ROTATE_RIGHT));
    assert_false(ms_document_can_undo(bench.document));
    stroke(&bench, "c2 a1", false);
    assert_true(ms_board_editor_flip(bench.editor, MS_ROTATE_RIGHT));
    assert_board(bench, "1r/2g/3b");
    assert_true(
        ms_area_equal(ms_board_editor_get_settings(bench.editor)->selection, (MsArea){0, 0, 2, 3}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_drag_leaves_no_holes_and_is_one_step),
        cmocka_unit_test(mirrors_paint_the_middle_of_an_odd_board_once),
        cmocka_unit_test(a_rectangle_can_shrink_again),
        cmocka_unit_test(a_fill_stops_at_cells_that_cannot_hold_it),
        cmocka_unit_test(erasing_takes_the_brushs_layer_or_else_the_top_one),
        cmocka_unit_test(picking_takes_the_top_tile_and_returns_to_the_brush),
        cmocka_unit_test(a_selection_moves_no_further_than_the_edge),
        cmocka_unit_test(a_drag_that_returns_to_its_start_is_no_step),
        cmocka_unit_test(the_keys_draw_a_portal_and_escape_takes_one_back),
        cmocka_unit_test(an_undo_in_the_middle_of_a_drag_ends_it),
        cmocka_unit_test(an_edge_that_is_pulled_in_and_out_again_loses_nothing),
        cmocka_unit_test(a_pull_does_not_carry_over_to_another_level),
        cmocka_unit_test(a_paste_moves_to_fit_and_grows_a_board_that_is_too_small),
        cmocka_unit_test(a_paste_that_is_flipped_and_dragged_away_gives_back_what_it_covered),
        cmocka_unit_test(a_nudged_cell_spares_those_that_it_passes_until_it_is_dropped),
        cmocka_unit_test(moving_a_paste_takes_back_no_later_edit),
        cmocka_unit_test(points_on_the_very_edge_fall_on_the_right_side),
        cmocka_unit_test(a_line_runs_straight_from_the_press_to_the_release),
        cmocka_unit_test(a_selection_that_is_rotated_all_the_way_round_changes_nothing),
        cmocka_unit_test(a_rotated_paste_gives_back_what_it_covered),
        cmocka_unit_test(a_selection_without_room_to_rotate_stays_unless_it_is_the_whole_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
