/* The form: how typing and clicking become undo steps. */
#include "support/testing.h"

#include "../desk.h"
#include "editor/inspector/form.h"
#include "support/levels.h"

static const MsSetting moves = {MS_SETTING_MOVES, 0}, width = {MS_SETTING_WIDTH, 0};

static MsDocument *new_document(void)
{
    return ms_document_new(test_level("{'version': 1, 'width': 3, 'height': 1, 'moves': 20, "
                                      "'goals': {'red': 1}, 'board': {'cells': ['..#']}}"));
}

static MsForm *new_form(MsDocument *document)
{
    MsForm *form = ms_form_new();
    ms_form_set_document(form, document);
    return form;
}

TEST(typing_is_one_step_and_crops_nothing_on_the_way)
{
    g_autoptr(MsDocument) document = new_document();
    g_autoptr(MsForm) form = new_form(document);
    assert_false(ms_form_type(form, width, ""));
    assert_true(ms_form_type(form, width, "1"));
    assert_true(ms_form_type(form, width, "12"));

    const MsBoard *board = &ms_document_get_level(document)->board;
    assert_int_equal(board->width, 12);
    assert_int_equal(ms_board_thing(board, MS_LAYER_CELLS, (MsCell){2, 0}), MS_THING_BLOCKED);
    ms_document_undo(document);
    assert_int_equal(ms_document_get_level(document)->board.width, 3);
    assert_false(ms_document_can_undo(document));
}

TEST(refused_typing_leaves_the_level_from_before_it)
{
    g_autoptr(MsDocument) document = new_document();
    g_autoptr(MsForm) form = new_form(document);
    ms_form_type(form, moves, "100");
    assert_false(ms_form_type(form, moves, "1000"));
    assert_int_equal(moves_of(document), 20);
    assert_false(ms_document_can_undo(document));
}

TEST(each_field_and_each_visit_is_a_step_of_its_own)
{
    g_autoptr(MsDocument) document = new_document();
    g_autoptr(MsForm) form = new_form(document);
    ms_form_type(form, moves, "5");
    ms_form_end_typing(form);
    ms_form_type(form, moves, "6");
    ms_form_type(form, width, "4");
    ms_document_undo(document);
    assert_int_equal(moves_of(document), 6);
    ms_document_undo(document);
    assert_int_equal(moves_of(document), 5);
}

TEST(typing_never_takes_back_an_edit_from_elsewhere)
{
    g_autoptr(MsDocument) document = new_document();
    g_autoptr(MsForm) form = new_form(document);
    ms_form_type(form, width, "4");
    set_moves(document, 7);
    ms_form_type(form, width, "5");
    ms_form_cancel_typing(form);
    assert_int_equal(moves_of(document), 7);
    assert_int_equal(ms_document_get_level(document)->board.width, 4);
}

static void echo(MsForm *form, int *shown)
{
    ms_form_type(form, moves, "1");
    ms_form_set(form, moves, 2);
    ++*shown;
}

TEST(showing_a_level_never_edits_it)
{
    g_autoptr(MsDocument) document = new_document();
    g_autoptr(MsForm) form = ms_form_new();
    int shown = 0;
    g_signal_connect(form, "show", G_CALLBACK(echo), &shown);
    ms_form_set_document(form, document);
    assert_int_equal(shown, 1);
    assert_false(ms_document_can_undo(document));
}

static void note_edit(GString *log, gboolean continues)
{
    g_string_append(log, continues ? "more " : "new ");
}

TEST(edits_of_a_held_level_tell_which_belong_together)
{
    g_autoptr(MsForm) form = ms_form_new();
    g_autoptr(GString) log = g_string_new(NULL);
    g_signal_connect_swapped(form, "edited", G_CALLBACK(note_edit), log);
    ms_form_hold_level(form, ms_level_new_starter(MS_MODE_SWAP, 5, 5));
    ms_form_type(form, moves, "1");
    ms_form_type(form, moves, "12");
    ms_form_set(form, width, 6);
    ms_form_set(form, width, 6);
    assert_string_equal(log->str, "new more new ");
    assert_int_equal(ms_form_get_level(form)->moves, 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_is_one_step_and_crops_nothing_on_the_way),
        cmocka_unit_test(refused_typing_leaves_the_level_from_before_it),
        cmocka_unit_test(each_field_and_each_visit_is_a_step_of_its_own),
        cmocka_unit_test(typing_never_takes_back_an_edit_from_elsewhere),
        cmocka_unit_test(showing_a_level_never_edits_it),
        cmocka_unit_test(edits_of_a_held_level_tell_which_belong_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
