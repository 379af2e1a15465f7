/* A document and its file: saving, outside changes, and files that do not parse. */
#include <glib/gstdio.h>

#include "core/edits.h"
#include "desk.h"

static const char untidy[] = "{\"goals\": {\"red\": 3}, \"moves\": 7.0, \"version\": 1,\r\n"
                             "\"width\": 2, \"height\": 1, \"board\": {\"cells\": [\"R.\"]},\r\n"
                             "\"meta\": {\"id\": 9007199254740993}}";

TEST(modified_means_different_from_the_file)
{
    g_autoptr(MsDocument) document = open_level("a.json", 10);
    set_moves(document, 10);
    assert_false(ms_document_is_modified(document) || ms_document_can_undo(document));
    set_moves(document, 11);
    assert_true(ms_document_is_modified(document));
    set_moves(document, 10);
    assert_false(ms_document_is_modified(document));

    set_moves(document, 12);
    assert_true(ms_document_save(document, NULL));
    assert_false(ms_document_is_modified(document));
    ms_document_undo(document);
    assert_true(ms_document_is_modified(document));
}

static void note_property(GString *heard, GParamSpec *property)
{
    g_string_append_printf(heard, "%s ", property->name);
}

static void expect_heard(GString *heard, const char *properties)
{
    assert_string_equal(g_strchomp(heard->str), properties);
    g_string_truncate(heard, 0);
}

TEST(only_the_properties_that_change_are_notified)
{
    g_autoptr(GString) heard = g_string_new(NULL);
    g_autoptr(MsDocument) document = open_level("a.json", 10);
    g_signal_connect_swapped(document, "notify", G_CALLBACK(note_property), heard);
    set_moves(document, 11);
    expect_heard(heard, "level modified");
    set_moves(document, 12);
    ms_document_check_file(document);
    expect_heard(heard, "level");

    write_level("a.json", 13);
    ms_document_check_file(document);
    expect_heard(heard, "conflict");
    ms_document_keep_edits(document);
    expect_heard(heard, "conflict");
    assert_true(ms_document_save_as(document, "b.json", NULL));
    expect_heard(heard, "path modified");
}

TEST(saving_without_edits_leaves_the_bytes_alone)
{
    scratch_write("a.json", untidy);
    g_autoptr(MsDocument) document = ms_document_open("a.json", NULL);
    assert_false(ms_document_is_modified(document));
    assert_true(ms_document_save(document, NULL));
    expect_contents("a.json", untidy);
}

TEST(painting_one_cell_changes_one_character_and_keeps_meta)
{
    scratch_write("a.json", untidy);
    g_autoptr(MsDocument) document = ms_document_open("a.json", NULL);
    assert_true(ms_document_save_as(document, "b.json", NULL));
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents("b.json", &text, NULL, NULL));
    assert_non_null(strstr(text, "9007199254740993"));

    MsLevel *level = ms_level_copy(ms_document_get_level(document));
    ms_level_paint(level, MS_LAYER_CELLS, (MsCell){1, 0}, ms_tile(MS_THING_BLOCKED));
    ms_document_commit(document, level, NULL);
    assert_true(ms_document_save(document, NULL));
    strstr(text, "\"r.\"")[2] = '#';
    expect_contents("b.json", text);
    expect_contents("a.json", untidy);
}

TEST(a_failed_save_keeps_the_file_and_the_edits)
{
    g_autoptr(MsDocument) document = open_level("pack/a.json", 10);
    set_moves(document, 11);
    g_chmod("pack", 0555);
    g_autoptr(GError) error = NULL;
    assert_false(ms_document_save(document, &error));
    assert_non_null(strstr(error->message, "Permission denied"));
    assert_false(ms_document_save_as(document, "pack/b.json", NULL));
    g_chmod("pack", 0755);

    assert_int_equal(moves_in_file("pack/a.json"), 10);
    assert_true(ms_document_is_modified(document));
    assert_true(g_str_has_suffix(ms_document_get_path(document), "/a.json"));
}

TEST(an_outside_change_reloads_as_an_undo_step_even_behind_a_link)
{
    write_level("real/a.json", 10);
    scratch_link("a.json", "real/a.json");
    g_autoptr(MsDocument) document = ms_document_open("a.json", NULL);
    write_level("real/a.json", 20);
    run_until(moves_of(document) == 20);
    assert_false(ms_document_is_modified(document));
    ms_document_undo(document);
    assert_int_equal(moves_of(document), 10);
    assert_true(ms_document_is_modified(document));
}

TEST(a_save_just_after_an_outside_change_waits_for_an_answer)
{
    g_autoptr(MsDocument) document = open_level("a.json", 10);
    set_moves(document, 11);
    write_level("a.json", 20);
    assert_false(ms_document_save(document, NULL));
    assert_true(ms_document_has_conflict(document));
    assert_int_equal(moves_in_file("a.json"), 20);

    ms_document_keep_edits(document);
    assert_true(ms_document_save(document, NULL));
    assert_int_equal(moves_in_file("a.json"), 11);
}

TEST(reloading_over_edits_can_be_undone)
{
    g_autoptr(MsDocument) document = open_level("a.json", 10);
    set_moves(document, 11);
    write_level("a.json", 20);
    ms_document_check_file(document);
    ms_document_reload(document);
    assert_int_equal(moves_of(document), 20);
    assert_false(ms_document_has_conflict(document));
    ms_document_undo(document);
    assert_int_equal(moves_of(document), 11);
}

TEST(a_file_that_was_only_reformatted_is_no_conflict)
{
    scratch_write("a.json", untidy);
    g_autoptr(MsDocument) document = ms_document_open("a.json", NULL);
    set_moves(document, 11);
    assert_true(ms_level_file_save("a.json", ms_document_get_file(document)->level, NULL));
    ms_document_check_file(document);
    assert_false(ms_document_has_conflict(document));
    assert_int_equal(moves_of(document), 11);
}

TEST(a_file_that_does_not_parse_opens_with_its_errors_until_it_is_mended)
{
    scratch_write("a.json", "{\n,");
    g_autoptr(MsDocument) document = ms_document_open("a.json", NULL);
    assert_null(ms_document_get_level(document));
    assert_int_equal(ms_document_get_file(document)->findings.items[0].line, 2);
    assert_false(ms_document_save(document, NULL));
    expect_contents("a.json", "{\n,");

    write_level("a.json", 20);
    ms_document_check_file(document);
    assert_int_equal(moves_of(document), 20);
    assert_false(ms_document_can_undo(document));
}

TEST(a_file_that_breaks_is_never_overwritten_and_the_last_level_is_an_undo_away)
{
    g_autoptr(MsDocument) document = open_level("a.json", 10);
    assert_true(g_file_set_contents("a.json", "<<<<<<< HEAD", -1, NULL));
    ms_document_check_file(document);
    assert_null(ms_document_get_level(document));
    ms_document_undo(document);
    assert_false(ms_document_save(document, NULL) || ms_document_save_as(document, "a.json", NULL));
    expect_contents("a.json", "<<<<<<< HEAD");

    assert_true(ms_document_save_as(document, "b.json", NULL));
    assert_int_equal(moves_in_file("b.json"), 10);
    assert_false(ms_document_can_redo(document));
}

TEST(a_level_whose_file_is_gone_is_unsaved)
{
    g_autoptr(MsDocument) document = open_level("a.json", 10);
    g_remove("a.json");
    ms_document_check_file(document);
    assert_true(ms_document_is_modified(document));
    assert_true(ms_document_save(document, NULL));
    assert_int_equal(moves_in_file("a.json"), 10);
}

TEST(a_file_that_cannot_be_read_is_not_taken_for_gone)
{
    g_autoptr(MsDocument) document = open_level("a.json", 10);
    set_moves(document, 11);
    write_level("a.json", 20);
    g_chmod("a.json", 0200);
    assert_false(ms_document_save(document, NULL));
    g_chmod("a.json", 0600);
    assert_int_equal(moves_in_file("a.json"), 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(modified_means_different_from_the_file),
        SCRATCH_TEST(only_the_properties_that_change_are_notified),
        SCRATCH_TEST(saving_without_edits_leaves_the_bytes_alone),
        SCRATCH_TEST(painting_one_cell_changes_one_character_and_keeps_meta),
        SCRATCH_TEST(a_failed_save_keeps_the_file_and_the_edits),
        SCRATCH_TEST(an_outside_change_reloads_as_an_undo_step_even_behind_a_link),
        SCRATCH_TEST(a_save_just_after_an_outside_change_waits_for_an_answer),
        SCRATCH_TEST(reloading_over_edits_can_be_undone),
        SCRATCH_TEST(a_file_that_was_only_reformatted_is_no_conflict),
        SCRATCH_TEST(a_file_that_does_not_parse_opens_with_its_errors_until_it_is_mended),
        SCRATCH_TEST(a_file_that_breaks_is_never_overwritten_and_the_last_level_is_an_undo_away),
        SCRATCH_TEST(a_level_whose_file_is_gone_is_unsaved),
        SCRATCH_TEST(a_file_that_cannot_be_read_is_not_taken_for_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
