/* Open levels and drafts whose files another program moves. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "desk.h"
#include "editor/document/drafts.h"

/* Opens pack/1.json and pack/2.json, whose limits are their numbers, and shows the second. */
static MsWorkspace *open_both(void)
{
    write_level("pack/1.json", 1);
    write_level("pack/2.json", 2);
    MsWorkspace *workspace = ms_workspace_new();
    assert_true(ms_workspace_open(workspace, "pack", NULL));
    assert_true(ms_workspace_show(workspace, "pack/2.json", NULL));
    return workspace;
}

static MsDocument *edit_current(MsWorkspace *workspace)
{
    set_moves(ms_workspace_get_current(workspace), 9);
    return ms_workspace_get_current(workspace);
}

static void move(const char *from, const char *to)
{
    g_autofree char *folder = g_path_get_dirname(to);
    g_mkdir_with_parents(folder, 0700);
    assert_int_equal(g_rename(from, to), 0);
}

TEST(a_file_is_followed_after_each_save_whoever_made_it)
{
    g_autoptr(MsWorkspace) workspace = open_both();
    MsDocument *document = edit_current(workspace);
    assert_true(ms_document_save(document, NULL));
    move("pack/2.json", "other/3.json");
    run_until(ms_workspace_find(workspace, "other/3.json") == document);

    write_level("spare", 4);
    move("spare", "other/3.json");
    run_until(moves_of(document) == 4);
    move("other/3.json", "other/4.json");
    write_level("spare", 5);
    move("spare", "other/4.json");
    run_until(moves_of(document) == 5);
    assert_ptr_equal(ms_workspace_find(workspace, "other/4.json"), document);
    assert_false(ms_document_is_modified(document));
}

TEST(two_levels_exchange_their_names)
{
    g_autoptr(MsWorkspace) workspace = open_both();
    MsDocument *document = edit_current(workspace);
    move("pack/1.json", "pack/spare");
    move("pack/2.json", "pack/1.json");
    move("pack/spare", "pack/2.json");
    assert_true(ms_document_save(document, NULL));
    assert_int_equal(moves_in_file("pack/1.json"), 9);
    assert_int_equal(moves_of(ms_workspace_find(workspace, "pack/2.json")), 1);
    assert_false(ms_document_can_undo(ms_workspace_find(workspace, "pack/2.json")));
}

TEST(a_level_that_is_moved_onto_another_takes_its_place)
{
    g_autoptr(MsWorkspace) workspace = open_both();
    move("pack/1.json", "pack/2.json");
    ms_workspace_follow_moves(workspace);
    assert_int_equal(ms_workspace_get_documents(workspace)->len, 1);
    assert_int_equal(moves_of(ms_workspace_get_current(workspace)), 1);
}

TEST(the_edits_of_a_level_that_was_replaced_stay_open)
{
    g_autoptr(MsWorkspace) workspace = open_both();
    MsDocument *document = edit_current(workspace);
    move("pack/1.json", "pack/2.json");
    ms_workspace_follow_moves(workspace);
    assert_int_equal(moves_of(ms_workspace_find(workspace, "pack/2.json")), 1);
    assert_int_equal(moves_of(document), 9);
    assert_null(ms_document_get_path(document));
    assert_true(ms_document_is_modified(document));
}

TEST(of_two_levels_that_are_moved_to_one_name_the_last_stays)
{
    g_autoptr(MsWorkspace) workspace = open_both();
    move("pack/1.json", "pack/3.json");
    move("pack/2.json", "pack/3.json");
    ms_workspace_follow_moves(workspace);
    assert_int_equal(ms_workspace_get_documents(workspace)->len, 1);
    assert_int_equal(moves_of(ms_workspace_find(workspace, "pack/3.json")), 2);
}

TEST(a_backup_and_the_trash_are_not_followed)
{
    g_autoptr(MsWorkspace) workspace = open_both();
    MsDocument *document = ms_workspace_get_current(workspace);
    move("pack/2.json", "pack/2.json~");
    write_level("pack/2.json", 3);
    ms_document_check_file(document);
    assert_int_equal(moves_of(document), 3);

    scratch_write("Trash/info/2.json.trashinfo", "[Trash Info]\n");
    move("pack/2.json", "Trash/files/2.json");
    ms_document_check_file(document);
    assert_ptr_equal(ms_workspace_find(workspace, "pack/2.json"), document);
    assert_true(ms_document_is_modified(document));
}

TEST(a_level_stays_in_a_pack_that_was_opened_through_a_link)
{
    write_level("real/forest/1.json", 1);
    assert_int_equal(symlink("real", "link"), 0);
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    assert_true(ms_workspace_open(workspace, "link", NULL));
    move("real/forest/1.json", "real/cave/1.json");
    ms_workspace_follow_moves(workspace);
    assert_non_null(ms_workspace_find(workspace, "link/cave/1.json"));
}

static void end_with_an_edit(void)
{
    g_autoptr(MsWorkspace) workspace = open_both();
    MsDrafts *drafts = ms_drafts_new(workspace, "drafts");
    edit_current(workspace);
    g_object_unref(drafts);
}

static void assert_restored_at(const char *path)
{
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    assert_true(ms_workspace_open(workspace, "pack", NULL));
    g_autoptr(MsDrafts) drafts = ms_drafts_new(workspace, "drafts");
    ms_drafts_restore_orphans(drafts);
    assert_true(ms_document_save(ms_workspace_get_current(workspace), NULL));
    assert_int_equal(moves_in_file(path), 9);
}

TEST(a_draft_finds_its_file_elsewhere_in_the_pack)
{
    end_with_an_edit();
    move("pack/2.json", "pack/cave/5.json");
    assert_restored_at("pack/cave/5.json");
}

TEST(a_draft_does_not_guess_between_two_copies_of_its_file)
{
    end_with_an_edit();
    move("pack/2.json", "pack/3.json");
    write_level("pack/4.json", 2);
    assert_restored_at("pack/2.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_file_is_followed_after_each_save_whoever_made_it),
        SCRATCH_TEST(two_levels_exchange_their_names),
        SCRATCH_TEST(a_level_that_is_moved_onto_another_takes_its_place),
        SCRATCH_TEST(the_edits_of_a_level_that_was_replaced_stay_open),
        SCRATCH_TEST(of_two_levels_that_are_moved_to_one_name_the_last_stays),
        SCRATCH_TEST(a_backup_and_the_trash_are_not_followed),
        SCRATCH_TEST(a_level_stays_in_a_pack_that_was_opened_through_a_link),
        SCRATCH_TEST(a_draft_finds_its_file_elsewhere_in_the_pack),
        SCRATCH_TEST(a_draft_does_not_guess_between_two_copies_of_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
