/* The pack's list, its files, the recent packs and the copy of the samples. */
#include "support/testing.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "../shelf.h"
#include "analysis/cache.h"
#include "editor/pack/pack_files.h"
#include "editor/pack/recent.h"
#include "editor/pack/samples.h"

static void write_goal(const char *path, const char *goal)
{
    g_autofree char *text = g_strdup_printf("{\"version\": 1, \"width\": 4, \"height\": 4, "
                                            "\"moves\": 2, \"goals\": {\"%s\": 30}}",
                                            goal);
    scratch_write(path, text);
}

static MsStanding standing_at(MsPack *pack, guint index)
{
    return level_at(pack, index)->judgement.standing;
}

TEST(levels_are_judged_in_the_background_and_follow_the_disk)
{
    write_goal("pack/2.json", "score");
    write_goal("pack/10.json", "crate");
    scratch_write("pack/cave/1.json", "{");
    g_mkdir("pack/empty", 0777);
    g_autoptr(MsPack) pack = open_pack(NULL);
    run_until(!ms_pack_is_busy(pack));
    assert_true(lists(pack, "2 10 cave/1"));
    assert_int_equal(standing_at(pack, 0), MS_STANDING_SOLVABLE);
    assert_int_equal(level_at(pack, 0)->judgement.rate.wins, MS_TARGET_GAMES);
    assert_int_equal(standing_at(pack, 1), MS_STANDING_UNSOLVABLE);
    assert_int_equal(standing_at(pack, 2), MS_STANDING_UNREADABLE);

    write_goal("pack/cave/1.json", "score");
    run_until(standing_at(pack, 2) == MS_STANDING_SOLVABLE);
    write_goal("pack/empty/1.json", "score");
    run_until(lists(pack, "2 10 cave/1 empty/1"));
    g_remove("pack/10.json");
    run_until(lists(pack, "2 cave/1 empty/1"));
}

TEST(an_edit_voids_the_judgement_and_a_discarded_one_brings_the_file_back)
{
    write_goal("pack/1.json", "score");
    g_autoptr(MsPack) pack = open_pack(NULL);
    run_until(standing_at(pack, 0) == MS_STANDING_SOLVABLE);

    MsLevel *edited = ms_level_copy(level_at(pack, 0)->level);
    edited->goals[MS_THING_CRATE] = 1;
    ms_document_commit(current_document(pack), edited, NULL);
    assert_true(lists(pack, "1!"));
    assert_int_equal(standing_at(pack, 0), MS_STANDING_PENDING);
    run_until(standing_at(pack, 0) == MS_STANDING_UNSOLVABLE);

    ms_workspace_close(ms_pack_get_workspace(pack), current_document(pack));
    run_until(standing_at(pack, 0) == MS_STANDING_SOLVABLE);
    assert_true(lists(pack, "1"));
}

static void write_judged_pack(const char *cache)
{
    write_goal("pack/1.json", "score");
    write_goal("pack/2.json", "crate");
    scratch_write("pack/3.json", "{\"version\": 1, \"width\": 4, \"height\": 4, \"moves\": 2, "
                                 "\"goals\": {\"red\": 3}, \"target\": {\"winRate\": [0, 1]}}");
    g_autoptr(MsPack) pack = open_pack(cache);
    run_until(!ms_pack_is_busy(pack));
}

static void count_judging(int *count)
{
    ++*count;
}

/* How many times the judge had to pass a judgement on a level other than the open one. */
static int reopen_judged_pack(const char *cache)
{
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    g_autoptr(MsPack) pack = ms_pack_new(workspace, cache);
    assert_true(ms_workspace_open(workspace, "pack", NULL));
    ms_workspace_close(workspace, ms_workspace_get_current(workspace));
    int count = 0;
    g_signal_connect_swapped(ms_pack_get_judge(pack), "judged", G_CALLBACK(count_judging), &count);
    run_until(!ms_pack_is_busy(pack));
    assert_int_equal(standing_at(pack, 0), MS_STANDING_SOLVABLE);
    assert_int_equal(level_at(pack, 0)->judgement.rate.wins, MS_TARGET_GAMES);
    assert_int_equal(standing_at(pack, 2), MS_STANDING_OFF_TARGET);
    return count;
}

TEST(a_second_opening_judges_only_what_has_changed)
{
    write_judged_pack("cache");
    assert_int_equal(reopen_judged_pack("cache"), 0);
    write_goal("pack/2.json", "red");
    assert_int_equal(reopen_judged_pack("cache"), 2); /* roughly, and then fully */
    assert_int_equal(reopen_judged_pack("cache"), 0);
}

TEST(results_that_lay_unused_for_long_are_removed)
{
    write_judged_pack("cache");
    ms_cache_prune("cache", 1);
    assert_int_equal(reopen_judged_pack("cache"), 0);
    scratch_write("cache/other.txt", "");
    ms_cache_prune("cache", -1);
    assert_int_equal(reopen_judged_pack("cache"), 6);
    expect_contents("cache/other.txt", "");
}

static void refuse_solvable(MsPackLevel *level)
{
    assert_int_not_equal(level->judgement.standing, MS_STANDING_SOLVABLE);
}

TEST(a_level_that_is_off_target_never_passes_for_a_moment)
{
    scratch_write("pack/1.json",
                  "{\"version\": 1, \"width\": 4, \"height\": 4, \"moves\": 2, "
                  "\"goals\": {\"score\": 30}, \"target\": {\"winRate\": [10, 20]}}");
    g_autoptr(MsPack) pack = open_pack(NULL);
    g_signal_connect(level_at(pack, 0), "edited", G_CALLBACK(refuse_solvable), NULL);
    g_signal_connect(level_at(pack, 0), "judged", G_CALLBACK(refuse_solvable), NULL);
    run_until(standing_at(pack, 0) == MS_STANDING_OFF_TARGET);
}

TEST(a_new_level_does_not_wait_for_a_long_search)
{
    scratch_write("pack/1.json", "{\"version\": 1, \"width\": 9, \"height\": 9, \"moves\": 20, "
                                 "\"goals\": {\"red\": 9000}}");
    g_autoptr(MsPack) pack = open_pack(NULL);
    run_until(level_at(pack, 0)->judgement.judged == MS_JUDGED_ROUGHLY);
    write_goal("pack/2.json", "score");
    ms_pack_refresh(pack);
    run_until(lists(pack, "1 2") && standing_at(pack, 1) == MS_STANDING_SOLVABLE);
    assert_int_equal(level_at(pack, 0)->judgement.judged, MS_JUDGED_ROUGHLY);
}

TEST(a_folder_that_goes_says_so_and_is_listed_again_when_it_is_back)
{
    write_level("pack/1.json", 5);
    g_autoptr(MsPack) pack = open_pack(NULL);
    assert_int_equal(g_rename("pack", "away"), 0);
    ms_pack_refresh(pack);
    run_until(ms_pack_count_own(pack) == 0);
    assert_true(
        g_error_matches(ms_pack_get_problems(pack)->pdata[0], G_IO_ERROR, G_IO_ERROR_NOT_FOUND));

    run_until(!ms_pack_is_busy(pack));
    assert_int_equal(g_rename("away", "pack"), 0);
    run_until(ms_pack_count_own(pack) == 1);
    assert_int_equal(ms_pack_get_problems(pack)->len, 0);
}

TEST(a_linked_folder_is_followed_too)
{
    write_level("elsewhere/1.json", 5);
    g_mkdir("pack", 0777);
    assert_int_equal(symlink("../elsewhere", "pack/linked"), 0);
    g_autoptr(MsPack) pack = open_pack(NULL);
    run_until(!ms_pack_is_busy(pack));
    write_level("elsewhere/2.json", 5);
    run_until(lists(pack, "linked/1 linked/2"));
}

TEST(unsaved_edits_stay_listed_without_a_file)
{
    write_level("pack/1.json", 5);
    write_level("pack/2.json", 5);
    g_autoptr(MsPack) pack = open_pack(NULL);
    set_moves(current_document(pack), 6);
    g_autoptr(MsDocument) untitled = ms_document_new(ms_level_new_starter(MS_MODE_SWAP, 4, 4));
    ms_workspace_show_document(ms_pack_get_workspace(pack), untitled);
    g_remove("pack/1.json");
    run_until(lists(pack, "2 1! Untitled!"));

    assert_true(ms_workspace_save_as(ms_pack_get_workspace(pack), untitled, "pack/3.json", NULL));
    run_until(lists(pack, "2 3 1!"));
}

TEST(a_new_name_must_be_free_and_keep_the_level_in_its_pack)
{
    write_level("pack/1.json", 5);
    write_level("pack/2.json", 5);
    static const char *const refused[] = {"", " ", ".json", "2", "2.JSON", "../3", ".hidden"};
    for (int i = 0; i < MS_LENGTH(refused); i++)
        assert_null(ms_pack_renamed_path("pack/1.json", refused[i], NULL));
    g_autofree char *path = ms_pack_renamed_path("pack/1.json", " 1.5 地窖.json ", NULL);
    assert_string_equal(path, "pack/1.5 地窖.json");
}

TEST(recent_paths_come_latest_first_once_each_while_they_exist)
{
    g_autofree char *here = g_get_current_dir();
    g_setenv("XDG_STATE_HOME", here, TRUE);
    static const char *const opened[] = {"a\nb", "gone", "c", "a\nb"};
    for (int i = 0; i < MS_LENGTH(opened); i++) {
        g_mkdir(opened[i], 0777);
        ms_recent_add(opened[i]);
    }
    g_rmdir("gone");
    g_auto(GStrv) paths = ms_recent_list();
    assert_int_equal(g_strv_length(paths), 2);
    assert_string_equal(paths[0] + strlen(here), "/a\nb");
    assert_string_equal(paths[1] + strlen(here), "/c");
}

TEST(the_copy_of_the_samples_can_be_changed_and_is_then_kept)
{
    write_level("installed/falling/1.json", 5);
    g_chmod("installed/falling/1.json", 0444);
    scratch_write("installed/orchard/orchard.kit.json", "{}");
    scratch_write("installed/orchard/art/apple.png", "PNG");
    assert_true(ms_samples_copy("installed", "data/samples", NULL));
    expect_contents("data/samples/orchard/orchard.kit.json", "{}");
    expect_contents("data/samples/orchard/art/apple.png", "PNG");
    assert_int_equal(moves_in_file("data/samples/falling/1.json"), 5);
    assert_int_equal(g_access("data/samples/falling/1.json", W_OK), 0);

    write_level("data/samples/falling/1.json", 6);
    assert_true(ms_samples_copy("installed", "data/samples", NULL));
    assert_int_equal(moves_in_file("data/samples/falling/1.json"), 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(recent_paths_come_latest_first_once_each_while_they_exist),
        SCRATCH_TEST(levels_are_judged_in_the_background_and_follow_the_disk),
        SCRATCH_TEST(an_edit_voids_the_judgement_and_a_discarded_one_brings_the_file_back),
        SCRATCH_TEST(a_second_opening_judges_only_what_has_changed),
        SCRATCH_TEST(results_that_lay_unused_for_long_are_removed),
        SCRATCH_TEST(a_level_that_is_off_target_never_passes_for_a_moment),
        SCRATCH_TEST(a_new_level_does_not_wait_for_a_long_search),
        SCRATCH_TEST(a_folder_that_goes_says_so_and_is_listed_again_when_it_is_back),
        SCRATCH_TEST(a_linked_folder_is_followed_too),
        SCRATCH_TEST(unsaved_edits_stay_listed_without_a_file),
        SCRATCH_TEST(a_new_name_must_be_free_and_keep_the_level_in_its_pack),
        SCRATCH_TEST(the_copy_of_the_samples_can_be_changed_and_is_then_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
