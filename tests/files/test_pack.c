/* Which files make a pack, and in what order. */
#include <sys/stat.h>

#include "core/memory.h"
#include "files/pack.h"
#include "files/scratch.h"

static void make_files(const char *paths)
{
    g_auto(GStrv) list = g_strsplit(paths, " ", -1);
    for (char **path = list; *path; path++)
        scratch_write(*path, "{}");
}

/* Ids end in a space, and the messages of problems in a line break. */
static void expect_pack(const char *path, const char *ids, const char *messages)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    g_autoptr(GPtrArray) entries = ms_pack_list(path, problems);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        g_string_append_printf(found, "%s ", ((MsPackEntry *)entries->pdata[i])->id);
    assert_string_equal(found->str, ids);

    g_string_truncate(found, 0);
    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf(found, "%s\n", ((GError *)problems->pdata[i])->message);
    assert_string_equal(found->str, messages);
}

static void expect_first_path(const char *given, const char *path)
{
    g_autoptr(GPtrArray) entries = ms_pack_list(given, NULL);
    assert_string_equal(((MsPackEntry *)entries->pdata[0])->path, path);
}

TEST(natural_order_is_total)
{
    const char *rising[] = {
        "",
        "0",
        "00",
        "01",
        "1",
        "1a",
        "2",
        "10",
        "99999999999999999999",
        "100000000000000000000",
        "A",
        "a",
        "a/2",
        "a/10",
        "a b",
        "a-1",
        "a2",
        "A10",
        "b",
        "é",
    };
    for (int i = 0; i < MS_LENGTH(rising); i++)
        for (int j = 0; j < MS_LENGTH(rising); j++) {
            int order = ms_natural_compare(rising[i], rising[j]);
            if ((order > 0) != (i > j) || (order < 0) != (i < j))
                fail_msg("\"%s\" and \"%s\" give %d", rising[i], rising[j], order);
        }
}

TEST(a_pack_is_its_visible_json_files)
{
    make_files("p/10.json p/2.JSON p/w10/1.json p/w2/1.Json p/w2.json p/odd.json/in.json "
               "p/.hidden.json p/.git/1.json p/.json p/notes.txt p/2.json~ p/json");
    expect_pack("p", "2 10 odd.json/in w2 w2/1 w10/1 ", "");
    expect_pack("p/.git", "1 ", "");
}

TEST(paths_start_with_what_was_given)
{
    make_files("p/w/1.json");
    expect_first_path("p", "p/w/1.json");
    expect_first_path("./p/", "./p/w/1.json");
    expect_first_path("p/w/1.json", "p/w/1.json");
}

TEST(a_file_is_a_pack_of_one_whatever_its_name)
{
    make_files("p/1.json p/.draft");
    expect_pack("p/1.json", "1 ", "");
    expect_pack("p/.draft", ".draft ", "");
}

TEST(odd_names_are_kept_as_they_are)
{
    make_files("p/-rf.json p/a\nb.json p/caf\xE9.json p/%s.json p/糖.json");
    expect_pack("p", "%s -rf a\nb caf\xE9 糖 ", "");
}

TEST(each_folder_is_listed_once_and_by_its_own_name)
{
    make_files("p/z/1.json elsewhere/2.json beside.json");
    scratch_link("p/alias", "z");
    scratch_link("p/self", ".");
    scratch_link("p/up", "..");
    scratch_link("p/z/back", "..");
    scratch_link("p/loop", "loop");
    scratch_link("p/nowhere", "missing");
    scratch_link("p/more", "../elsewhere");
    scratch_link("p/one.json", "../beside.json");
    expect_pack("p", "more/2 one z/1 ", "");
}

TEST(what_cannot_be_read_is_reported_and_the_rest_is_listed)
{
    make_files("p/1.json p/shut/2.json p/z.json");
    chmod("p/shut", 0);
    assert_int_equal(mkfifo("p/pipe.json", 0644), 0);
    assert_int_equal(mkfifo("p/pipe", 0644), 0);
    scratch_link("p/gone.json", "missing");
    expect_pack("p", "1 z ",
                "cannot read p/gone.json: No such file or directory\n"
                "cannot read p/pipe.json: it is not a regular file\n"
                "cannot read p/shut: Permission denied\n");
    expect_pack("p/pipe", "", "cannot read p/pipe: it is not a regular file\n");
    expect_pack("q", "", "cannot read q: No such file or directory\n");
    expect_first_path("p", "p/1.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(natural_order_is_total),
        SCRATCH_TEST(a_pack_is_its_visible_json_files),
        SCRATCH_TEST(paths_start_with_what_was_given),
        SCRATCH_TEST(a_file_is_a_pack_of_one_whatever_its_name),
        SCRATCH_TEST(odd_names_are_kept_as_they_are),
        SCRATCH_TEST(each_folder_is_listed_once_and_by_its_own_name),
        SCRATCH_TEST(what_cannot_be_read_is_reported_and_the_rest_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
