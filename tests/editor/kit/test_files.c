/* Levels with a kit as documents: their files, the kit's file, and their drafts. */
#include <glib/gstdio.h>

#include "../shelf.h"
#include "editor/document/drafts.h"
#include "editor/document/kit_choice.h"
#include "editor/kit/presets.h"
#include "editor/pack/pack_files.h"
#include "orchard.h"

#define WHOLE "vase:3 vase:2 . ."
#define RENAMED "urn:3 urn:2 . ."

static MsDocument *show(MsWorkspace *workspace, const char *path)
{
    assert_true(ms_workspace_open(workspace, path, NULL));
    return ms_workspace_get_current(workspace);
}

static void rename_vase(MsWorkspace *workspace)
{
    g_autoptr(MsKitForm) form = form_on(workspace, "vase");
    assert_true(ms_kit_form_rename(form, "urn"));
}

TEST(a_level_saved_in_another_folder_keeps_its_kit_and_its_history)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    MsDocument *document = ms_workspace_get_current(workspace);
    set_moves(document, 7);
    g_mkdir("other", 0777);
    assert_true(ms_workspace_save_as(workspace, document, "other/1.json", NULL));
    assert_true(file_has("other/1.json", "'../pack/orchard.kit.json'"));
    assert_false(ms_document_is_modified(document));

    ms_document_undo(document);
    assert_true(ms_document_save(document, NULL));
    assert_top_row_in_file("other/1.json", WHOLE);
    assert_int_equal(moves_in_file("other/1.json"), 20);
    assert_false(ms_workspace_save_as(workspace, document, KIT_PATH, NULL));

    rename_vase(workspace);
    assert_true(ms_document_save(document, NULL));
    assert_top_row_in_file("other/1.json", RENAMED);
}

TEST(a_kit_in_place_takes_its_pictures_to_another_folder)
{
    write_picture("a/vase.png", 0xff0000);
    write_picture("b/art/vase.png", 0x00ff00);
    write_json("a/1.json", "{'version': 1, 'width': 3, 'height': 1, 'moves': 5, 'goals': {'red': "
                           "5}, 'kit': {'art': {'red': 'vase.png'}}, 'board': {'cells': ['...']}}");
    g_autoptr(MsDocument) document = ms_document_open("a/1.json", NULL);
    assert_true(ms_document_save_as(document, "b/1.json", NULL));
    assert_true(file_has("b/1.json", "'art/vase-2.png'"));
    assert_true(g_file_test("b/art/vase-2.png", G_FILE_TEST_EXISTS));
    assert_true(g_str_has_suffix(ms_document_get_level(document)->kit->folder, "/b"));
    assert_false(ms_document_is_modified(document));
}

TEST(a_level_waits_with_its_edits_for_a_kit_that_it_cannot_follow)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    MsDocument *document = ms_workspace_get_current(workspace);
    set_moves(document, 7);
    for (int trouble = 0; trouble < 3; trouble++) {
        if (trouble == 0)
            g_remove(KIT_PATH);
        else
            write_kit(trouble == 1 ? "'vase': " : "'pie': {}");
        run_until(!ms_document_get_level(document));
        assert_true(ms_document_is_modified(document));
        assert_false(ms_document_save(document, NULL));
        assert_false(ms_document_save_as(document, "copy.json", NULL));

        write_kit("'apple': {}, 'vase': {'hp': 3}");
        run_until(ms_document_get_level(document));
        assert_top_row(ms_document_get_level(document), WHOLE);
        assert_int_equal(moves_of(document), 7);
        assert_false(ms_document_has_conflict(document));
    }
    ms_document_undo(document);
    assert_top_row(ms_document_get_level(document), WHOLE);
    assert_false(ms_document_is_modified(document));
}

TEST(a_level_that_was_opened_without_its_kit_opens_when_that_comes)
{
    g_object_unref(open_orchard());
    g_remove(KIT_PATH);
    g_autoptr(MsDocument) document = ms_document_open("pack/1.json", NULL);
    assert_int_equal(ms_document_get_file(document)->findings.count, 1);
    write_kit("'vase': {'hp': 5}");
    run_until(ms_document_get_level(document));
    assert_top_row(ms_document_get_level(document), "vase:5 vase:2 . .");
    assert_false(ms_document_is_modified(document));
}

TEST(a_kit_that_changes_under_unsaved_edits_is_asked_about)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    MsDocument *document = ms_workspace_get_current(workspace);
    rename_vase(workspace);
    write_kit("'vase': {'hp': 4}");
    assert_false(ms_document_save(document, NULL));
    assert_true(ms_document_has_kit_conflict(document));
    ms_document_reload(document);
    assert_top_row(ms_document_get_level(document), "vase:4 vase:2 . .");
    assert_false(ms_document_is_modified(document));
    ms_document_undo(document);
    assert_true(ms_document_save(document, NULL));
    assert_top_row_in_file("pack/deep/2.json", RENAMED);
}

TEST(saving_a_rename_updates_the_files_and_spares_other_levels_edits)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    MsDocument *first = ms_workspace_get_current(workspace);
    set_moves(first, 7);
    MsDocument *third = show(workspace, "pack/3.json");
    rename_vase(workspace);
    assert_top_row(ms_document_get_level(first), RENAMED);
    assert_top_row_in_file("pack/1.json", WHOLE);
    assert_true(ms_document_is_modified(third));

    assert_true(ms_document_save(third, NULL));
    assert_false(ms_document_is_modified(third));
    assert_top_row_in_file("pack/deep/2.json", RENAMED);
    assert_top_row_in_file("pack/1.json", RENAMED);
    assert_true(file_has("pack/3.json", "{'version': 1, 'width'"));
    assert_int_equal(moves_in_file("pack/1.json"), 20);
    assert_int_equal(moves_of(first), 7);
    assert_false(ms_document_has_conflict(first));

    ms_document_undo(third);
    assert_true(ms_document_save(third, NULL));
    assert_top_row_in_file("pack/deep/2.json", WHOLE);
}

TEST(a_save_that_fails_half_way_puts_back_what_it_wrote)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    MsDocument *document = ms_workspace_get_current(workspace);
    rename_vase(workspace);
    g_chmod("pack/deep/2.json", 0444);
    g_autoptr(GError) error = NULL;
    assert_false(ms_document_save(document, &error));
    assert_non_null(strstr(error->message, "2.json"));
    assert_true(file_has("pack/1.json", "{'version': 1, 'width'"));
    assert_top_row_in_file("pack/1.json", WHOLE);

    g_chmod("pack/deep/2.json", 0644);
    assert_true(ms_document_save(document, NULL));
    assert_top_row_in_file("pack/deep/2.json", RENAMED);
}

TEST(the_edits_of_a_level_and_of_its_kit_undo_in_their_order)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    MsDocument *document = ms_workspace_get_current(workspace);
    g_autoptr(MsKitForm) form = form_on(workspace, "vase");
    set_moves(document, 7);
    assert_true(ms_kit_form_delete(form));
    set_moves(document, 8);
    ms_document_undo(document);
    assert_top_row(ms_document_get_level(document), ". . . .");
    ms_document_undo(document);
    assert_top_row(ms_document_get_level(document), WHOLE);
    assert_int_equal(moves_of(document), 7);
    ms_document_undo(document);
    assert_false(ms_document_is_modified(document));
    ms_document_redo(document);
    ms_document_redo(document);
    assert_top_row(ms_document_get_level(document), ". . . .");
    assert_int_equal(moves_of(document), 7);
}

TEST(a_kits_edits_go_with_the_last_level_that_owns_them)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    MsDocument *onlooker = ms_workspace_get_current(workspace);
    MsDocument *second = show(workspace, "pack/deep/2.json");
    rename_vase(workspace);
    MsDocument *third = show(workspace, "pack/3.json");
    set_moves(third, 7);
    assert_false(ms_document_is_modified(onlooker));
    ms_workspace_close(workspace, second);
    assert_top_row(ms_document_get_level(onlooker), RENAMED);
    ms_workspace_close(workspace, third);
    assert_top_row(ms_document_get_level(onlooker), WHOLE);
}

TEST(a_kits_edits_outlast_an_outside_change_to_the_level_that_owns_them)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    MsDocument *document = ms_workspace_get_current(workspace);
    rename_vase(workspace);
    write_level("pack/1.json", 5);
    ms_document_check_file(document);
    assert_true(ms_document_has_conflict(document));
    assert_top_row(ms_document_get_level(document), RENAMED);
}

TEST(saving_notices_a_kit_that_has_only_just_changed)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    MsDocument *document = ms_workspace_get_current(workspace);
    set_moves(document, 7);
    write_kit("'pie': {}");
    assert_false(ms_document_save(document, NULL));
    assert_true(file_has("pack/1.json", "'moves': 20"));
}

TEST(a_kits_edits_follow_a_pack_that_is_moved)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    MsDocument *document = ms_workspace_get_current(workspace);
    rename_vase(workspace);
    g_rename("pack", "moved");
    ms_document_check_file(document);
    assert_top_row(ms_document_get_level(document), RENAMED);
    assert_true(ms_document_save(document, NULL));
    assert_top_row_in_file("moved/1.json", RENAMED);
    assert_top_row_in_file("moved/deep/2.json", RENAMED);
}

static void write_drafts(MsWorkspace *workspace)
{
    g_object_unref(ms_drafts_new(workspace, "drafts"));
}

static void leave_drafts(void)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    rename_vase(workspace);
    g_autoptr(MsKitForm) form = ms_kit_form_new(workspace);
    assert_true(ms_kit_form_add_preset(form, ms_thing_find(ms_presets(), "statue")));
    for (int i = 0; i < 2; i++) {
        MsDocument *document = show(workspace, i == 0 ? "pack/1.json" : "pack/3.json");
        MsLevel *level = ms_level_copy(ms_document_get_level(document));
        ms_board_set(&level->board, MS_LAYER_CELLS, (MsCell){3, 0},
                     ms_tile(ms_thing_find(level->kit, "statue")));
        ms_document_commit(document, level, NULL);
    }
    write_drafts(workspace);
}

static MsWorkspace *restore_drafts(void)
{
    MsWorkspace *workspace = ms_workspace_new();
    g_autoptr(MsDrafts) drafts = ms_drafts_new(workspace, "drafts");
    ms_drafts_restore_orphans(drafts);
    return workspace;
}

TEST(drafts_bring_back_a_kits_edits_and_the_levels_that_rest_on_them)
{
    leave_drafts();
    g_autoptr(MsWorkspace) workspace = restore_drafts();
    assert_top_row(ms_document_get_level(show(workspace, "pack/3.json")), ". . . statue:1");
    assert_true(ms_document_save(show(workspace, "pack/1.json"), NULL));
    assert_top_row_in_file("pack/1.json", "urn:3 urn:2 . statue:1");
    assert_top_row_in_file("pack/deep/2.json", RENAMED);
}

static void leave_draft_without_vase(void)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    g_autoptr(MsKitForm) form = form_on(workspace, "vase");
    assert_true(ms_kit_form_delete(form));
    write_drafts(workspace);
}

TEST(a_draft_keeps_a_kit_whose_last_thing_was_deleted)
{
    leave_draft_without_vase();
    g_autoptr(MsWorkspace) workspace = restore_drafts();
    assert_true(ms_document_save(show(workspace, "pack/1.json"), NULL));
    assert_top_row_in_file("pack/deep/2.json", ". . . .");
}

TEST(a_draft_outlives_its_kits_file)
{
    leave_drafts();
    g_remove(KIT_PATH);
    g_object_unref(restore_drafts());
    write_kit("'vase': {'hp': 3}, 'pie': {}");
    g_autoptr(MsWorkspace) workspace = restore_drafts();
    MsDocument *document = show(workspace, "pack/1.json");
    assert_top_row(ms_document_get_level(document), "urn:3 urn:2 . statue:1");
    assert_true(ms_document_has_kit_conflict(document));
}

TEST(the_pack_list_follows_the_kit_and_its_pictures)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    g_autoptr(MsPack) pack = ms_pack_new(workspace, NULL);
    run_until(ms_pack_count_own(pack) > 0);
    assert_int_equal(ms_pack_count_own(pack), 3);
    const MsPackLevel *closed = ms_pack_get_levels(pack)->pdata[2];
    run_until(closed->level);

    write_json(KIT_PATH, "{'kind': 'kit', 'version': 1, 'things': {'vase': {'hp': 4}}, "
                         "'art': {'vase': 'vase.png'}}");
    run_until(closed->level && closed->level->kit->art_count == 1);
    MsJudge *judge = ms_pack_get_judge(pack);
    run_until(ms_judge_get_validation(judge));
    const MsFindings *findings = &ms_judge_get_validation(judge)->findings;
    assert_int_equal(findings->items[findings->count - 1].code, MS_CODE_MISSING_ART);

    int count = findings->count;
    g_autoptr(MsKit) before = ms_kit_ref(closed->level->kit);
    write_picture("pack/vase.png", 0xff0000);
    run_until(closed->level->kit != before && ms_judge_get_validation(judge));
    assert_int_equal(ms_judge_get_validation(judge)->findings.count, count - 1);

    rename_vase(workspace);
    run_until(ms_kit_find(closed->level->kit, "urn") == 0);
    assert_top_row(closed->level, "urn:4 urn:2 . .");
}

TEST(new_and_duplicated_levels_have_the_kit_and_read_without_its_edits)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    g_autoptr(MsPack) pack = ms_pack_new(workspace, NULL);
    run_until(ms_pack_count_own(pack) > 0);
    rename_vase(workspace);
    g_autoptr(MsPackHistory) history = ms_pack_history_new(pack);
    const MsPackLevel *first = ms_pack_get_current(pack);
    ms_pack_history_perform(history, ms_pack_plan_copy(pack, first, first->level, "(copy)"));
    assert_string_equal(settle(history), "");
    assert_top_row(current_level(workspace), RENAMED);
    assert_top_row_in_file(ms_pack_get_current(pack)->path, WHOLE);
    ms_pack_history_perform(history, ms_pack_plan_new_level(pack, MS_MODE_SWAP, NULL, true));
    assert_string_equal(settle(history), "");
    assert_true(file_has(ms_pack_get_current(pack)->path, "'kit': 'orchard.kit.json'"));

    assert_true(ms_workspace_start(workspace, MS_MODE_SWAP, NULL));
    MsDocument *untitled = ms_workspace_get_current(workspace);
    assert_true(ms_workspace_save_as(workspace, untitled, "pack/deep/5.json", NULL));
    assert_true(file_has("pack/deep/5.json", "'kit': '../orchard.kit.json'"));
    assert_false(ms_document_is_modified(untitled));
}

TEST(opening_a_kit_shows_a_level_that_has_it)
{
    g_object_unref(open_orchard());
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    assert_true(g_str_has_suffix(ms_document_get_path(show(workspace, KIT_PATH)), "/1.json"));
    write_json("alone/a.json", "{'kind': 'kit', 'version': 1, 'name': 'Alone'}");
    assert_string_equal(ms_document_get_level(show(workspace, "alone/a.json"))->kit->name, "Alone");
    write_json("alone/b.json", "{'kind': 'kit', 'version': 1, 'name': 1}");
    assert_false(ms_workspace_open(workspace, "alone/b.json", NULL));
}

TEST(a_new_kit_gets_a_file_that_replaces_none)
{
    write_level("pack/deep/1.json", 5);
    scratch_write("pack/pack.kit.json", "taken");
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    assert_true(ms_workspace_open(workspace, "pack", NULL));
    g_autoptr(MsKit) kit = ms_kit_new_in_style(&ms_play_styles[1]);
    assert_true(ms_kit_use_new(workspace, kit, NULL));
    expect_contents("pack/pack.kit.json", "taken");
    assert_string_equal(current_level(workspace)->kit_path, "../pack-2.kit.json");
    assert_true(current_level(workspace)->options.fire_on_touch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_level_saved_in_another_folder_keeps_its_kit_and_its_history),
        SCRATCH_TEST(a_kit_in_place_takes_its_pictures_to_another_folder),
        SCRATCH_TEST(a_level_waits_with_its_edits_for_a_kit_that_it_cannot_follow),
        SCRATCH_TEST(a_level_that_was_opened_without_its_kit_opens_when_that_comes),
        SCRATCH_TEST(a_kit_that_changes_under_unsaved_edits_is_asked_about),
        SCRATCH_TEST(saving_a_rename_updates_the_files_and_spares_other_levels_edits),
        SCRATCH_TEST(a_save_that_fails_half_way_puts_back_what_it_wrote),
        SCRATCH_TEST(the_edits_of_a_level_and_of_its_kit_undo_in_their_order),
        SCRATCH_TEST(a_kits_edits_go_with_the_last_level_that_owns_them),
        SCRATCH_TEST(a_kits_edits_outlast_an_outside_change_to_the_level_that_owns_them),
        SCRATCH_TEST(saving_notices_a_kit_that_has_only_just_changed),
        SCRATCH_TEST(a_kits_edits_follow_a_pack_that_is_moved),
        SCRATCH_TEST(drafts_bring_back_a_kits_edits_and_the_levels_that_rest_on_them),
        SCRATCH_TEST(a_draft_keeps_a_kit_whose_last_thing_was_deleted),
        SCRATCH_TEST(a_draft_outlives_its_kits_file),
        SCRATCH_TEST(the_pack_list_follows_the_kit_and_its_pictures),
        SCRATCH_TEST(new_and_duplicated_levels_have_the_kit_and_read_without_its_edits),
        SCRATCH_TEST(opening_a_kit_shows_a_level_that_has_it),
        SCRATCH_TEST(a_new_kit_gets_a_file_that_replaces_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
