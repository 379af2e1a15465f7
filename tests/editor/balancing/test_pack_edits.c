/* Edits of many levels and of their order, and how they are undone. */
#include "support/testing.h"

#include <glib/gstdio.h>

#include "../shelf.h"
#include "editor/pack/columns.h"
#include "editor/pack/pack_files.h"
#include "files/order.h"

#define ORDER "pack/" MS_ORDER_FILE
#define TYPED "{\"version\":1,  \"width\":4, \"height\":4, \"moves\":7, \"goals\":{\"red\":3}}"

static MsPackHistory *open_three(MsPack **pack)
{
    write_level("pack/1.json", 5);
    write_level("pack/2.json", 6);
    scratch_write("pack/3.json", TYPED);
    MsPackHistory *history = open_history();
    *pack = ms_pack_history_get_pack(history);
    return history;
}

/* Takes the levels. */
static const char *set(MsPackHistory *history, MsLevelColumnId column, GPtrArray *levels,
                       const char *text)
{
    ms_level_column_set((MsLevelColumn){column, NULL}, history, levels, text);
    g_ptr_array_unref(levels);
    return settle(history);
}

static const char *perform(MsPackHistory *history, MsPackEdit *edit)
{
    ms_pack_history_perform(history, edit);
    return settle(history);
}

static const char *step(MsPackHistory *history, MsPackDirection direction)
{
    ms_pack_history_step(history, direction);
    return settle(history);
}

static void expect_moves(int first, int second, int third)
{
    assert_int_equal(moves_in_file("pack/1.json"), first);
    assert_int_equal(moves_in_file("pack/2.json"), second);
    assert_int_equal(moves_in_file("pack/3.json"), third);
}

TEST(a_bulk_change_is_one_step_and_is_undone_to_the_same_bytes)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    assert_string_equal(set(history, MS_LEVEL_LIMIT, LEVELS(pack, 0, 2), "+10"), "");
    expect_moves(15, 6, 17);
    assert_int_equal(moves_of(current_document(pack)), 15);
    assert_true(lists(pack, "1 2 3"));

    assert_string_equal(step(history, MS_PACK_UNDO), "");
    expect_contents("pack/3.json", TYPED);
    assert_int_equal(moves_of(current_document(pack)), 5);
    assert_false(ms_pack_history_can_step(history, MS_PACK_UNDO));
    step(history, MS_PACK_REDO);
    expect_moves(15, 6, 17);
}

TEST(edits_that_follow_each_other_at_once_build_on_each_other)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    g_autoptr(GPtrArray) all = LEVELS(pack, 0, 1, 2);
    for (int i = 0; i < 3; i++)
        ms_level_column_set((MsLevelColumn){MS_LEVEL_LIMIT, NULL}, history, all, "+1");
    assert_string_equal(step(history, MS_PACK_UNDO), "");
    expect_moves(7, 8, 9);
}

TEST(a_level_that_stays_the_same_is_not_rewritten)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    set(history, MS_LEVEL_LIMIT, LEVELS(pack, 2), "7");
    expect_contents("pack/3.json", TYPED);
    assert_false(ms_pack_history_can_step(history, MS_PACK_UNDO));
}

TEST(a_change_that_fails_half_way_keeps_what_it_wrote_as_a_step)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    g_chmod("pack/2.json", 0444);
    assert_true(g_pattern_match_simple("cannot write */2.json: the file is read-only\n",
                                       set(history, MS_LEVEL_LIMIT, LEVELS(pack, 0, 1, 2), "9")));
    expect_moves(9, 6, 9);

    g_chmod("pack/3.json", 0444);
    assert_non_null(strstr(step(history, MS_PACK_UNDO), "3.json: the file is read-only"));
    expect_moves(5, 6, 9);
    g_chmod("pack/3.json", 0644);
    assert_string_equal(step(history, MS_PACK_UNDO), "");
    expect_contents("pack/3.json", TYPED);
}

TEST(undoing_spares_a_file_that_has_changed_since_and_waits_for_unsaved_edits)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    set(history, MS_LEVEL_LIMIT, LEVELS(pack, 0, 1, 2), "9");
    write_level("pack/2.json", 40);
    set_moves(current_document(pack), 30);
    assert_non_null(strstr(step(history, MS_PACK_UNDO), "has unsaved edits"));
    expect_moves(9, 40, 9);

    ms_document_undo(current_document(pack));
    assert_non_null(strstr(step(history, MS_PACK_UNDO), "2.json: it has changed since"));
    expect_moves(5, 40, 7);
    assert_false(ms_pack_history_can_step(history, MS_PACK_UNDO));
}

TEST(a_level_with_unsaved_edits_changes_in_its_document)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    set_moves(current_document(pack), 30);
    set(history, MS_LEVEL_LIMIT, LEVELS(pack, 0, 1), "+1");
    assert_int_equal(moves_of(current_document(pack)), 31);
    expect_moves(5, 7, 7);
    step(history, MS_PACK_UNDO);
    assert_int_equal(moves_of(current_document(pack)), 30);
    expect_moves(5, 6, 7);
}

TEST(a_change_tells_how_many_of_its_levels_stay_unsaved)
{
    MsPackChange *change = ms_pack_change_new(MS_PACK_CHANGE_LEVELS);
    MsPackStep *first = ms_pack_step_new("1.json", NULL, NULL);
    g_ptr_array_add(change->steps, first);
    g_ptr_array_add(change->steps, ms_pack_step_new("2.json", NULL, NULL));
    g_autofree char *saved = ms_pack_change_describe(change);
    assert_string_equal(saved, "Changed 2 levels");
    first->in_document = true;
    g_autofree char *unsaved = ms_pack_change_describe(change);
    assert_string_equal(unsaved, "Changed 2 levels; 1 is not saved yet");
    ms_pack_change_free(change);
}

TEST(moving_writes_the_order_and_renames_nothing)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    set(history, MS_LEVEL_PLACE, LEVELS(pack, 2), "1");
    expect_contents(ORDER, "3\n1\n2\n");
    set(history, MS_LEVEL_EPISODE, LEVELS(pack, 1, 2), "Cave");
    set(history, MS_LEVEL_PLACE, LEVELS(pack, 0), "99");
    assert_true(lists(pack, "1:Cave 2:Cave 3:Cave"));

    g_autofree char *renamed = ms_pack_renamed_path(level_at(pack, 1)->path, "boss", NULL);
    assert_true(ms_pack_rename(pack, level_at(pack, 1)->path, renamed, NULL));
    settle(history);
    assert_true(lists(pack, "1:Cave boss:Cave 3:Cave"));
    assert_int_equal(ms_pack_get_problems(pack)->len, 0);
}

TEST(a_level_at_the_end_leaves_the_order_alone_and_one_in_the_middle_joins_it)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    perform(history, ms_pack_plan_new_level(pack, MS_MODE_FALLING, level_at(pack, 2), true));
    assert_true(lists(pack, "1 2 3 4-?????"));
    assert_false(g_file_test(ORDER, G_FILE_TEST_EXISTS));
    assert_int_equal(ms_document_get_level(current_document(pack))->mode, MS_MODE_FALLING);

    perform(history, ms_pack_plan_new_level(pack, MS_MODE_SWAP, level_at(pack, 1), false));
    assert_true(lists(pack, "1 5-????? 2 3 4-?????"));
    step(history, MS_PACK_UNDO);
    assert_true(lists(pack, "1 2 3 4-?????"));
    assert_false(g_file_test(ORDER, G_FILE_TEST_EXISTS));
    assert_ptr_equal(ms_pack_get_current(pack), level_at(pack, 1));
}

TEST(two_branches_give_their_new_levels_different_names)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history G_GNUC_UNUSED = open_three(&pack);
    g_random_set_seed(1);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int branch = 0; branch < 20; branch++) {
        MsPackEdit *edit = ms_pack_plan_new_level(pack, MS_MODE_SWAP, NULL, true);
        assert_true(g_hash_table_add(names, g_strdup(ms_pack_edit_level(edit, 0)->path)));
        ms_pack_edit_free(edit);
    }
}

TEST(a_copy_follows_its_original_with_the_unsaved_edits_and_a_marked_name)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    MsLevel *edited = ms_level_copy(level_at(pack, 0)->level);
    g_autofree char *name = g_strdup_printf("地%0*d", MS_MAX_NAME - 1, 0);
    edited->name = ms_copy_text(name);
    ms_document_commit(current_document(pack), edited, NULL);
    perform(history,
            ms_pack_plan_copy(pack, level_at(pack, 0), level_at(pack, 0)->level, "(copy)"));
    assert_true(lists(pack, "1! 1-????? 2 3"));
    const char *marked = ms_document_get_level(current_document(pack))->name;
    assert_true(g_str_has_prefix(marked, "地0") && g_str_has_suffix(marked, "0 (copy)"));
    assert_int_equal(g_utf8_strlen(marked, -1), MS_MAX_NAME);
}

TEST(a_level_that_cannot_be_written_gets_no_line_in_the_order)
{
    write_level("pack/closed/1.json", 5);
    write_level("pack/closed/2.json", 5);
    g_chmod("pack/closed", 0555);
    g_autoptr(MsPackHistory) history = open_history();
    MsPack *pack = ms_pack_history_get_pack(history);
    assert_non_null(strstr(
        perform(history, ms_pack_plan_new_level(pack, MS_MODE_SWAP, level_at(pack, 0), true)),
        "Permission denied"));
    assert_false(g_file_test(ORDER, G_FILE_TEST_EXISTS));
}

TEST(an_insertion_is_undone_whole_or_not_at_all)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    perform(history, ms_pack_plan_new_level(pack, MS_MODE_SWAP, level_at(pack, 0), true));
    set_moves(current_document(pack), 33);
    assert_true(ms_document_save(current_document(pack), NULL));
    assert_non_null(strstr(step(history, MS_PACK_UNDO), "it has changed since"));
    assert_true(lists(pack, "1 4-????? 2 3"));
    assert_false(ms_pack_history_can_step(history, MS_PACK_UNDO));
}

TEST(what_was_undone_in_the_level_can_be_undone_in_the_pack_too)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    set(history, MS_LEVEL_LIMIT, LEVELS(pack, 0), "9");
    ms_document_undo(current_document(pack));
    assert_string_equal(step(history, MS_PACK_UNDO), "");
    expect_moves(5, 6, 7);
    assert_true(lists(pack, "1 2 3"));
}

TEST(a_new_level_goes_to_the_end_whatever_the_others_are_called)
{
    write_level("pack/boss-k3f7q.json", 5);
    write_level("pack/cellar.json", 5);
    g_autoptr(MsPackHistory) history = open_history();
    MsPack *pack = ms_pack_history_get_pack(history);
    perform(history, ms_pack_plan_new_level(pack, MS_MODE_SWAP, NULL, true));
    assert_true(lists(pack, "boss-k3f7q cellar 01-?????"));
}

/* It takes until it is stopped, on each level but the first. */
static char *linger(MsLevel **level, gconstpointer argument G_GNUC_UNUSED,
                    GCancellable *cancellable)
{
    while ((*level)->moves != 5 && !g_cancellable_is_cancelled(cancellable))
        g_usleep(1000);
    (*level)->moves = 50;
    return NULL;
}

static void begin_long_edit(MsPackHistory *history, MsPack *pack)
{
    g_autoptr(GPtrArray) all = LEVELS(pack, 0, 1, 2);
    MsPackEdit *edit = ms_pack_plan(pack, MS_PACK_CHANGE_LEVELS, all);
    edit->change = linger;
    ms_pack_history_perform(history, edit);
    int finished = 0, total = 0;
    run_until(ms_pack_history_get_progress(history, &finished, &total) && finished == 1);
}

TEST(what_a_stopped_edit_has_done_can_be_undone)
{
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    begin_long_edit(history, pack);
    ms_pack_history_cancel(history);
    settle(history);
    expect_moves(50, 6, 7);
    step(history, MS_PACK_UNDO);
    expect_moves(5, 6, 7);
}

TEST(opening_another_pack_ends_the_edits_of_this_one)
{
    MsPack *pack;
    write_level("other/1.json", 5);
    g_autoptr(MsPackHistory) history = open_three(&pack);
    begin_long_edit(history, pack);
    g_autoptr(GPtrArray) last = LEVELS(pack, 2);
    ms_level_column_set((MsLevelColumn){MS_LEVEL_LIMIT, NULL}, history, last, "9");
    assert_true(ms_workspace_open(ms_pack_get_workspace(pack), "other", NULL));
    settle(history);
    expect_moves(50, 6, 7);
    assert_false(ms_pack_history_can_step(history, MS_PACK_UNDO));
}

TEST(mending_removes_only_the_faulty_lines)
{
    scratch_write(ORDER, "# Ours\n<<<<<<< HEAD\n3\ngone\n=======\n2\n3\n>>>>>>> theirs\n1\n");
    MsPack *pack;
    g_autoptr(MsPackHistory) history = open_three(&pack);
    assert_int_equal(ms_pack_get_problems(pack)->len, 5);
    g_mkdir("pack/closed", 0);
    assert_non_null(
        strstr(perform(history, ms_pack_plan(pack, MS_PACK_MEND_ORDER, NULL)), "closed"));
    g_rmdir("pack/closed");
    perform(history, ms_pack_plan(pack, MS_PACK_MEND_ORDER, NULL));
    expect_contents(ORDER, "# Ours\n3\n2\n1\n");
    assert_int_equal(ms_pack_get_problems(pack)->len, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_bulk_change_is_one_step_and_is_undone_to_the_same_bytes),
        SCRATCH_TEST(edits_that_follow_each_other_at_once_build_on_each_other),
        SCRATCH_TEST(a_level_that_stays_the_same_is_not_rewritten),
        SCRATCH_TEST(a_change_that_fails_half_way_keeps_what_it_wrote_as_a_step),
        SCRATCH_TEST(undoing_spares_a_file_that_has_changed_since_and_waits_for_unsaved_edits),
        SCRATCH_TEST(a_level_with_unsaved_edits_changes_in_its_document),
        SCRATCH_TEST(a_change_tells_how_many_of_its_levels_stay_unsaved),
        SCRATCH_TEST(moving_writes_the_order_and_renames_nothing),
        SCRATCH_TEST(a_level_at_the_end_leaves_the_order_alone_and_one_in_the_middle_joins_it),
        SCRATCH_TEST(two_branches_give_their_new_levels_different_names),
        SCRATCH_TEST(a_copy_follows_its_original_with_the_unsaved_edits_and_a_marked_name),
        SCRATCH_TEST(a_level_that_cannot_be_written_gets_no_line_in_the_order),
        SCRATCH_TEST(an_insertion_is_undone_whole_or_not_at_all),
        SCRATCH_TEST(what_was_undone_in_the_level_can_be_undone_in_the_pack_too),
        SCRATCH_TEST(a_new_level_goes_to_the_end_whatever_the_others_are_called),
        SCRATCH_TEST(what_a_stopped_edit_has_done_can_be_undone),
        SCRATCH_TEST(opening_another_pack_ends_the_edits_of_this_one),
        SCRATCH_TEST(mending_removes_only_the_faulty_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
