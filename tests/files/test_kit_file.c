/* How a level finds its kit, and how kit files are loaded and saved. */
#include <glib/gstdio.h>

#include "files/level_file.h"
#include "files/pack.h"
#include "files/paths.h"
#include "scratch.h"
#include "support/levels.h"

#define KIT(hp) "{'kind': 'kit', 'version': 1, 'things': {'vase': {'hp': " #hp "}}}"
#define LEVEL(kit) \
    "{'version': 1, 'kit': " kit ", 'width': 3, 'height': 3, 'moves': 9, 'goals': {'vase': 1}}"

enum {
    THREADS = 4
};

static void write_json(const char *path, const char *json)
{
    g_autofree char *text = test_json(json);
    scratch_write(path, text);
}

static MsLevel *load(const char *path)
{
    g_autoptr(MsLevelFile) file = ms_level_file_load(path, NULL);
    if (!file->level)
        fail_msg("%s: %s", path, file->findings.items[0].message);
    return g_steal_pointer(&file->level);
}

static void expect_folder(const MsKit *kit, const char *folder)
{
    g_autofree char *real = ms_path_real(folder);
    assert_string_equal(kit->folder, real);
}

TEST(a_kit_is_found_from_the_real_folder_of_the_level)
{
    write_json("game/a.kit.json", KIT(2));
    write_json("game/levels/1.json", LEVEL("'..\\\\a.kit.json'"));
    scratch_link("link.json", "game/levels/1.json");
    g_autoptr(MsLevel) level = load("link.json");
    assert_int_equal(level->kit->things[0].max_depth, 2);
    assert_string_equal(level->kit_path, "../a.kit.json");
    expect_folder(level->kit, "game");
}

TEST(a_kit_in_place_has_the_folder_of_its_level)
{
    write_json("game/1.json", LEVEL(KIT(2)));
    g_autoptr(MsLevel) level = load("game/1.json");
    expect_folder(level->kit, "game");
    g_autoptr(MsLevelFile) held = ms_level_file_holding(level);
    expect_folder(held->level->kit, "game");
}

static gpointer load_on_thread(gpointer path)
{
    return ms_level_file_load(path, NULL);
}

TEST(all_threads_share_one_kit_until_its_file_changes)
{
    char path[] = "1.json";
    write_json("a.kit.json", KIT(2));
    write_json(path, LEVEL("'a.kit.json'"));
    GThread *threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        threads[i] = g_thread_new(NULL, load_on_thread, path);
    g_autoptr(MsLevel) before = load(path);
    for (int i = 0; i < THREADS; i++) {
        g_autoptr(MsLevelFile) file = g_thread_join(threads[i]);
        assert_ptr_equal(file->level->kit, before->kit);
    }
    write_json("a.kit.json", KIT(3)); /* of the same size, and within the same second */
    g_autoptr(MsLevel) after = load(path);
    assert_int_equal(after->kit->things[0].max_depth, 3);
    assert_int_equal(before->kit->things[0].max_depth, 2);
}

static MsLevelFile *expect_bad_kit(const char *cause)
{
    MsLevelFile *file = ms_level_file_load("1.json", NULL);
    assert_null(file->level);
    assert_int_equal(file->findings.count, 1);
    assert_int_equal(file->findings.items[0].code, MS_CODE_BAD_KIT);
    assert_int_equal(file->findings.items[0].column, 23);
    assert_non_null(strstr(file->findings.items[0].message, cause));
    assert_true(g_str_has_suffix(file->kit_path, "/a.json"));
    return file;
}

TEST(a_missing_or_broken_kit_is_one_error_in_the_level)
{
    write_json("1.json", LEVEL("'a.json'"));
    g_autoptr(MsLevelFile) missing = expect_bad_kit("does not exist");
    assert_null(missing->kit_file);

    write_json("a.json", "\n" KIT(0));
    g_autoptr(MsLevelFile) broken = expect_bad_kit("on its line 2");
    assert_int_equal(broken->kit_file->findings.count, 1);
    assert_int_equal(broken->kit_file->findings.items[0].code, MS_CODE_BAD_VALUE);

    assert_int_equal(g_remove("a.json"), 0);
    scratch_write("a.json/inside", "");
    ms_level_file_free(expect_bad_kit("it is a folder"));
}

static MsKit *supply_a(const char *path, gpointer kit)
{
    return g_str_has_suffix(path, "/a.json") ? ms_kit_ref(kit) : NULL;
}

TEST(a_supplied_kit_stands_in_for_its_file_alone)
{
    write_json("a.json", KIT(2));
    write_json("b.json", KIT(5));
    write_json("1.json", LEVEL("'a.json'"));
    write_json("2.json", LEVEL("'b.json'"));
    g_autoptr(MsKitFile) saved = ms_kit_file_load("a.json", NULL);
    g_autoptr(MsKit) edited = ms_kit_copy(saved->kit);
    edited->things[0].max_depth = 3;
    MsKitSupply supply = {supply_a, edited};
    g_autoptr(MsLevelFile) first = ms_level_file_load_with("1.json", &supply, NULL);
    g_autoptr(MsLevelFile) second = ms_level_file_load_with("2.json", &supply, NULL);
    assert_ptr_equal(first->level->kit, edited);
    assert_int_equal(second->level->kit->things[0].max_depth, 5);

    g_autoptr(MsLevelFile) homeless = ms_level_file_parse_at(first->text, NULL, NULL);
    assert_int_equal(homeless->findings.items[0].code, MS_CODE_BAD_KIT);
}

static void expect_saved_as(const MsLevel *level, const char *path, const char *kit_path)
{
    assert_true(ms_level_file_save(path, level, NULL));
    g_autoptr(MsLevel) back = load(path);
    assert_string_equal(back->kit_path, kit_path);
}

TEST(a_level_that_is_saved_elsewhere_keeps_its_kit)
{
    write_json("game/a.json", KIT(2));
    write_json("game/1.json", LEVEL("'./a.json'"));
    scratch_write("game/deep/er/file", "");
    scratch_write("games/file", "");
    scratch_link("link", "game/deep");
    g_autoptr(MsLevel) level = load("game/1.json");
    expect_saved_as(level, "game/2.json", "./a.json");
    expect_saved_as(level, "game/deep/er/2.json", "../../a.json");
    expect_saved_as(level, "games/2.json", "../game/a.json");
    expect_saved_as(level, "link/2.json", "../a.json");
    expect_saved_as(level, "2.json", "game/a.json");
}

TEST(a_kit_is_saved_only_if_it_would_open_again)
{
    write_json("a.json", KIT(2));
    g_autoptr(MsKitFile) file = ms_kit_file_load("a.json", NULL);
    g_autoptr(MsKit) kit = ms_kit_copy(file->kit);
    kit->things[0].max_depth = 4;
    assert_true(ms_kit_file_save("a.json", kit, NULL));
    g_autoptr(MsKitFile) back = ms_kit_file_load("a.json", NULL);
    assert_true(ms_kits_equal(back->kit, kit));
    assert_false(ms_kits_equal(back->kit, file->kit));

    g_autoptr(GError) error = NULL;
    kit->things[0].traits |= MS_TRAIT_SWAPS;
    assert_false(ms_kit_file_save("a.json", kit, &error));
    assert_non_null(strstr(error->message, "must be able to fall"));
    expect_contents("a.json", g_bytes_get_data(back->text, NULL));
}

TEST(kits_are_no_levels_of_a_pack)
{
    write_json("pack/a.json", KIT(2));
    write_json("pack/broken.json", "{'Kind' :\n'kit',}");
    write_json("pack/forgetful.kit.json", "{'things': {}}");
    write_json("pack/in-place.json", LEVEL(KIT(2)));
    write_json("pack/merged.json", "<<<<<<< ours\n" LEVEL(KIT(2)));
    write_json("pack/level.kit.json", LEVEL("null"));
    g_autoptr(GPtrArray) all = ms_pack_list_with_kits("pack", NULL);
    g_autoptr(GPtrArray) levels = ms_pack_list("pack", NULL);
    assert_int_equal(all->len, 6);
    assert_int_equal(levels->len, 3);
    assert_string_equal(((MsPackEntry *)levels->pdata[0])->id, "in-place");
    assert_string_equal(((MsPackEntry *)levels->pdata[1])->id, "level.kit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_kit_is_found_from_the_real_folder_of_the_level),
        SCRATCH_TEST(a_kit_in_place_has_the_folder_of_its_level),
        SCRATCH_TEST(all_threads_share_one_kit_until_its_file_changes),
        SCRATCH_TEST(a_missing_or_broken_kit_is_one_error_in_the_level),
        SCRATCH_TEST(a_supplied_kit_stands_in_for_its_file_alone),
        SCRATCH_TEST(a_level_that_is_saved_elsewhere_keeps_its_kit),
        SCRATCH_TEST(a_kit_is_saved_only_if_it_would_open_again),
        SCRATCH_TEST(kits_are_no_levels_of_a_pack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
