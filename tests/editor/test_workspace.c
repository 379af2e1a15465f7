/* The open documents, and the drafts that stand behind their edits. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "desk.h"
#include "editor/document/draft.h"
#include "editor/document/drafts.h"

static MsDocument *show(MsWorkspace *workspace, const char *path)
{
    assert_true(ms_workspace_show(workspace, path, NULL));
    return ms_workspace_get_current(workspace);
}

static MsWorkspace *open_pack(void)
{
    write_level("pack/10.json", 10);
    write_level("pack/2.json", 2);
    MsWorkspace *workspace = ms_workspace_new();
    assert_true(ms_workspace_open(workspace, "pack/", NULL));
    return workspace;
}

TEST(each_level_keeps_its_edits_while_another_is_shown)
{
    g_autoptr(MsWorkspace) workspace = open_pack();
    assert_int_equal(moves_of(ms_workspace_get_current(workspace)), 2);
    set_moves(ms_workspace_get_current(workspace), 3);
    assert_int_equal(moves_of(show(workspace, "pack/10.json")), 10);
    assert_false(ms_workspace_show(workspace, "pack/none.json", NULL));

    MsDocument *first = show(workspace, "pack/../pack/2.json");
    assert_int_equal(moves_of(first), 3);
    assert_true(ms_document_can_undo(first));
}

TEST(a_renamed_level_keeps_its_edits_and_replaces_nothing)
{
    g_autoptr(MsWorkspace) workspace = open_pack();
    MsDocument *document = ms_workspace_get_current(workspace);
    set_moves(document, 3);
    assert_false(ms_workspace_rename(workspace, "pack/2.json", "pack/10.json", NULL));
    assert_true(ms_workspace_rename(workspace, "pack/2.json", "pack/5.json", NULL));
    assert_ptr_equal(ms_workspace_find(workspace, "pack/5.json"), document);
    assert_true(ms_document_save(document, NULL));
    assert_int_equal(moves_in_file("pack/5.json"), 3);
    assert_int_equal(moves_in_file("pack/10.json"), 10);
    assert_int_equal(moves_in_file("pack/2.json"), 0);

    ms_workspace_forget(workspace, "pack/5.json");
    assert_null(ms_workspace_get_current(workspace));
}

TEST(saving_as_an_open_level_never_pushes_out_its_edits)
{
    g_autoptr(MsWorkspace) workspace = open_pack();
    MsDocument *first = ms_workspace_get_current(workspace);
    MsDocument *second = show(workspace, "pack/10.json");
    set_moves(first, 3);
    assert_false(ms_workspace_save_as(workspace, second, "pack/2.json", NULL));
    ms_document_undo(first);
    assert_true(ms_workspace_save_as(workspace, second, "pack/2.json", NULL));
    assert_int_equal(ms_workspace_get_documents(workspace)->len, 1);
    assert_int_equal(moves_in_file("pack/2.json"), 10);
}

/* What a run that began now would offer. It answers "not now". */
static void assert_offered(const char *wanted)
{
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    g_autoptr(MsDrafts) drafts = ms_drafts_new(workspace, "drafts");
    g_auto(GStrv) names = ms_drafts_list_orphans(drafts, MS_ORPHANS_WHOLE);
    g_autofree char *offered = g_strjoinv(" ", names);
    assert_string_equal(offered, wanted);
}

static void end_with_an_edit(void)
{
    g_autoptr(MsWorkspace) workspace = open_pack();
    MsDrafts *drafts = ms_drafts_new(workspace, "drafts");
    set_moves(ms_workspace_get_current(workspace), 3);
    g_object_unref(drafts);
}

TEST(a_draft_is_offered_until_it_is_restored_and_saved)
{
    end_with_an_edit();
    assert_offered("pack/2.json");
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    MsDrafts *drafts = ms_drafts_new(workspace, "drafts");
    assert_offered("");

    ms_drafts_restore_orphans(drafts);
    MsDocument *document = ms_workspace_get_current(workspace);
    assert_int_equal(moves_of(document), 3);
    assert_int_equal(moves_in_file("pack/2.json"), 2);
    assert_true(ms_document_save(document, NULL));
    g_object_unref(drafts);
    assert_offered("");
}

TEST(a_draft_of_a_file_that_has_changed_since_is_a_conflict)
{
    end_with_an_edit();
    write_level("pack/2.json", 4);
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    g_autoptr(MsDrafts) drafts = ms_drafts_new(workspace, "drafts");
    ms_drafts_restore_orphans(drafts);
    assert_true(ms_document_has_conflict(ms_workspace_get_current(workspace)));
}

TEST(a_discarded_draft_is_gone)
{
    end_with_an_edit();
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    MsDrafts *drafts = ms_drafts_new(workspace, "drafts");
    ms_drafts_discard_orphans(drafts, MS_ORPHANS_WHOLE);
    g_object_unref(drafts);
    assert_int_equal(g_rmdir("drafts"), 0);
}

TEST(a_draft_whose_file_is_gone_is_saved_in_its_place)
{
    end_with_an_edit();
    g_remove("pack/2.json");
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    g_autoptr(MsDrafts) drafts = ms_drafts_new(workspace, "drafts");
    ms_drafts_restore_orphans(drafts);
    assert_false(ms_document_has_conflict(ms_workspace_get_current(workspace)));
    assert_true(ms_document_save(ms_workspace_get_current(workspace), NULL));
    assert_int_equal(moves_in_file("pack/2.json"), 3);
}

TEST(a_draft_whose_folder_is_gone_comes_back_as_a_new_level)
{
    end_with_an_edit();
    g_rename("pack", "moved");
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    MsDrafts *drafts = ms_drafts_new(workspace, "drafts");
    ms_drafts_restore_orphans(drafts);
    assert_int_equal(moves_of(ms_workspace_get_current(workspace)), 3);
    g_object_unref(drafts);
    assert_offered("Untitled Level");
}

TEST(a_draft_is_offered_where_it_cannot_be_moved)
{
    end_with_an_edit();
    g_chmod("drafts", 0555);
    assert_offered("pack/2.json");
}

TEST(a_draft_that_is_cut_short_anywhere_is_known_to_be_damaged)
{
    g_autoptr(MsDocument) document = open_level("a.json", 10);
    g_autofree char *text = ms_draft_write(document);
    for (char *end = strrchr(text, '}'); end >= text; end--) {
        *end = '\0';
        scratch_write("cut.draft", text);
        g_autoptr(MsDraft) draft = ms_draft_load("cut.draft");
        assert_null(draft->level);
    }
}

static void remember(bool *flag)
{
    *flag = true;
}

TEST(drafts_that_cannot_be_written_are_reported)
{
    scratch_write("drafts", "a file in the way");
    g_autoptr(MsWorkspace) workspace = open_pack();
    g_autoptr(MsDrafts) drafts = ms_drafts_new(workspace, "drafts");
    bool failed = false;
    g_signal_connect_swapped(drafts, "failed", G_CALLBACK(remember), &failed);
    set_moves(ms_workspace_get_current(workspace), 3);
    run_until(failed);
}

/* Until the limit that it returns is set again, no file grows. */
static struct rlimit fill_disk(void)
{
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, before.rlim_max});
    return before;
}

TEST(a_full_disk_is_reported_and_the_draft_is_written_once_there_is_room)
{
    g_autoptr(MsWorkspace) workspace = open_pack();
    MsDrafts *drafts = ms_drafts_new(workspace, "drafts");
    bool failed = false;
    g_signal_connect_swapped(drafts, "failed", G_CALLBACK(remember), &failed);
    struct rlimit room = fill_disk();
    set_moves(ms_workspace_get_current(workspace), 3);
    run_until(failed);
    setrlimit(RLIMIT_FSIZE, &room);
    g_object_unref(drafts);
    assert_offered("pack/2.json");
}

TEST(restoring_on_a_full_disk_keeps_the_draft)
{
    end_with_an_edit();
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    MsDrafts *drafts = ms_drafts_new(workspace, "drafts");
    struct rlimit room = fill_disk();
    ms_drafts_restore_orphans(drafts);
    g_object_unref(drafts);
    setrlimit(RLIMIT_FSIZE, &room);
    assert_offered("pack/2.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_level_keeps_its_edits_while_another_is_shown),
        SCRATCH_TEST(a_renamed_level_keeps_its_edits_and_replaces_nothing),
        SCRATCH_TEST(saving_as_an_open_level_never_pushes_out_its_edits),
        SCRATCH_TEST(a_draft_is_offered_until_it_is_restored_and_saved),
        SCRATCH_TEST(a_draft_of_a_file_that_has_changed_since_is_a_conflict),
        SCRATCH_TEST(a_discarded_draft_is_gone),
        SCRATCH_TEST(a_draft_whose_file_is_gone_is_saved_in_its_place),
        SCRATCH_TEST(a_draft_whose_folder_is_gone_comes_back_as_a_new_level),
        SCRATCH_TEST(a_draft_is_offered_where_it_cannot_be_moved),
        SCRATCH_TEST(a_draft_that_is_cut_short_anywhere_is_known_to_be_damaged),
        SCRATCH_TEST(drafts_that_cannot_be_written_are_reported),
        SCRATCH_TEST(a_full_disk_is_reported_and_the_draft_is_written_once_there_is_room),
        SCRATCH_TEST(restoring_on_a_full_disk_keeps_the_draft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
